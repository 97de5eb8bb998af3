#include "ui/viewer/pane_grid.h"

#include "core/image/resample.h"

#include <QTimer>

namespace gynseg {
namespace {

using Cut = PaneSpec::Cut;

constexpr std::size_t mostPanes = 9;

QStringList labelsOf(const Case& entry)
{
    QStringList labels;
    for (const Series& series : entry.series) {
        QStringList parts{series.name};
        if (series.name == "DWI" && series.bValue && variantsOf(series.name, entry).empty())
            parts << PaneGrid::tr("b = %1").arg(*series.bValue);
        if (!series.transform.isIdentity())
            parts << PaneGrid::tr("aligned");
        if (series.isMain && series.name != entry.reference) {
            if (const int percent = qRound(100 * coverage(series.placed(), entry.grid()));
                percent < 100)
                parts << PaneGrid::tr("covers %1%").arg(percent);
        }
        labels << parts.join(", ");
    }
    return labels;
}

} // namespace

PaneGrid::PaneGrid(StudySession& session, ViewState& state) : m_session(session), m_state(state)
{
    setMinimumSize(240, 200);
    addPane();
    setFocusProxy(&pane(0).view());
}

void PaneGrid::addPane()
{
    const int index = static_cast<int>(m_panes.size());
    Pane* added = m_panes.emplace_back(new Pane(m_state));
    added->setParent(this);
    connect(added, &Pane::pointedAt, this, [this, added, index] {
        m_active = index;
        m_state.setActive(added->view().plane());
    });
    connect(added, &Pane::maximiseAsked, this, [this, index] {
        m_active = index;
        toggleMaximised();
    });
    connect(added, &Pane::specChosen, this,
            [this, index](const PaneSpec& spec) { change(index, spec); });
    connect(added, &Pane::closeAsked, this, [this, index] {
        ViewLayout layout = m_layout;
        layout.erase(layout.begin() + index);
        choose(layout);
    });
}

void PaneGrid::open(const Case& entry)
{
    const bool sameKind = !m_case.series.empty() && layoutKey(entry) == layoutKey(m_case);
    m_case = entry;
    m_labels = labelsOf(entry);
    const ViewLayout before =
        std::exchange(m_layout, fittedTo(layoutFrom(m_layouts.value(layoutKey(entry))), entry));
    m_maximised &= sameKind && before == m_layout;
    display();
    resetCameras();
    emit opened();
}

void PaneGrid::refresh(const Case& entry)
{
    const auto same = [](const Series& a, const Series& b) { return SequenceImage{a}.shows(b); };
    if (entry.reference != m_case.reference ||
        std::ranges::equal(entry.series, m_case.series, same))
        return;
    m_case = entry;
    m_labels = labelsOf(entry);
    m_layout = fittedTo(m_layout, entry);
    for (const SequenceImage& image : m_state.sequences())
        load(image.name());
    display();
}

void PaneGrid::change(int index, const PaneSpec& spec)
{
    // A plane and its reformats go on showing one sequence.
    ViewLayout layout = m_layout;
    const PaneSpec before = std::exchange(layout[index], spec);
    for (PaneSpec& other : layout) {
        if (other.sequence == before.sequence && other.cut != before.cut &&
            other.cut != Cut::OwnPlane && before.cut != Cut::OwnPlane)
            other.sequence = spec.sequence;
    }
    choose(layout);
}

void PaneGrid::addSeries(const QString& name)
{
    ViewLayout layout = m_layout;
    layout.resize(std::min(layout.size(), mostPanes - 1));
    layout.push_back({name, usualCut(*m_case.find(name), m_case)});
    choose(layout);
}

void PaneGrid::choose(const ViewLayout& layout)
{
    m_maximised &= layout.size() == m_layout.size();
    m_layout = fittedTo(layout, m_case);
    m_layouts[layoutKey(m_case)] = toVariant(m_layout);
    display();
}

QStringList PaneGrid::wantedSequences() const
{
    QStringList names;
    for (const QVariant& layout : m_layouts) {
        for (const PaneSpec& spec : layoutFrom(layout))
            names << spec.sequence << spec.fused;
    }
    return names;
}

void PaneGrid::display()
{
    while (m_panes.size() < m_layout.size())
        addPane();
    for (std::size_t i = 0; i < m_layout.size(); ++i) {
        m_panes[i]->display(m_layout[i], m_case, m_labels);
        load(m_layout[i].sequence);
        load(m_layout[i].fused);
    }
    for (std::size_t i = m_layout.size(); i < m_panes.size(); ++i)
        m_panes[i]->clear();
    if (std::cmp_greater_equal(m_active, m_layout.size()))
        m_active = 0;
    m_state.setActive(activePane().view().plane());
    arrange();
    emit m_state.changed();
}

void PaneGrid::load(const QString& name)
{
    const Series* series = m_case.find(name);
    if (!series || (m_state.sequence(name) && m_state.sequence(name)->shows(*series)))
        return;
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), wanted = *series] {
            return SequenceImage::load(*study, wanted);
        },
        [this](const SequenceImage& image) {
            if (const Series* now = m_case.find(image.name()); now && image.shows(*now))
                m_state.putSequence(image);
        },
        m_session.activity().errorHandler());
}

void PaneGrid::toggleMaximised()
{
    m_maximised = !m_maximised && m_layout.size() > 1;
    arrange();
}

void PaneGrid::resetCameras()
{
    for (Pane* one : m_panes)
        one->resetCamera();
}

void PaneGrid::resizeEvent(QResizeEvent* /*event*/)
{
    // A message that comes or goes must not move the image under a stroke.
    if (std::ranges::any_of(m_panes, [](const Pane* one) { return one->view().isDragged(); }))
        QTimer::singleShot(50, this, [this] { resizeEvent(nullptr); });
    else
        arrange();
}

void PaneGrid::arrange()
{
    constexpr int gap = 2;
    constexpr int head = 26;
    std::vector<Pane*> shown(m_panes.begin(), m_panes.begin() + std::ssize(m_layout));
    if (m_maximised)
        shown = {&activePane()};
    const int count = static_cast<int>(shown.size());
    const Geometry& grid = m_state.acquired().grid;
    const auto rowsFor = [&](int columns) { return (count + columns - 1) / columns; };
    const auto scaleFor = [&](int columns) {
        return std::min(double(width()) / columns / (grid.size[0] * grid.spacing.x),
                        (double(height()) / rowsFor(columns) - head) /
                            (grid.size[1] * grid.spacing.y));
    };
    int columns = std::max(count, 1);
    for (int fewer = count - 1; fewer > 0; --fewer) {
        if (scaleFor(fewer) > 1.1 * scaleFor(columns)) // one row is easier to compare along
            columns = fewer;
    }
    columns = count > 0 ? rowsFor(rowsFor(columns)) : 1; // two and two, not three and one
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        const int inRow = std::min(columns, count - row * columns);
        const auto x = [&](int edge) { return (width() + gap) * edge / inRow; };
        const auto y = [&](int edge) { return (height() + gap) * edge / rowsFor(columns); };
        shown[i]->setGeometry(x(column), y(row), x(column + 1) - x(column) - gap,
                              y(row + 1) - y(row) - gap);
    }
    for (Pane* one : m_panes)
        one->setVisible(std::ranges::contains(shown, one));
}

} // namespace gynseg
