#include "ui/viewer/viewer.h"

#include "core/image/resample.h"
#include "ui/common/widgets.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QComboBox>
#include <QSlider>
#include <QToolBar>

namespace gynseg {

Viewer::Viewer(StudySession& session)
    : m_session(session), m_toolBar(new QToolBar), m_tools(new QActionGroup(this)),
      m_caption(newLabel()), m_slider(new QSlider(Qt::Horizontal)),
      m_sliceText(newLabel({}, "muted"))
{
    auto* panes = new QHBoxLayout;
    panes->setSpacing(2);
    for (int i = 0; i < CaseImages::mostViews; ++i) {
        m_panes.push_back(newPane());
        panes->addWidget(m_panes.back().frame, 1);
    }
    setFocusProxy(m_panes.front().view);

    m_caption->setObjectName("caption");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_slider->setAccessibleName(tr("Slice"));
    m_slider->setToolTip(tr("Slice (wheel or arrow keys)"));
    m_slider->setFixedWidth(200);
    m_sliceText->setMinimumWidth(
        m_sliceText->fontMetrics().horizontalAdvance(tr("Slice %1 of %2").arg(888).arg(888)));
    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(12, 6, 4, 6);
    foot->setSpacing(10);
    foot->addWidget(m_caption, 1);
    foot->addWidget(m_slider);
    foot->addWidget(m_sliceText);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_toolBar);
    layout->addLayout(panes, 1);
    layout->addLayout(foot);

    connect(m_slider, &QSlider::valueChanged, &m_state, &ViewState::setSlice);
    connect(&m_state, &ViewState::changed, this, &Viewer::showSlice);
    addTool(Tool::WindowLevel, tr("Window"), tr("Drag to change window and level"), "windowTool",
            Qt::Key_0)
        ->setChecked(true);
    addTool(Tool::Crosshair, tr("Crosshair"),
            tr("Mark one point in every view; Shift+move does it with any tool"), "crosshairTool",
            Qt::Key_C);
}

Viewer::Pane Viewer::newPane()
{
    const Pane pane{new QWidget, new QComboBox, new SliceView(m_state)};
    pane.choice->setToolTip(tr("The sequence in this view"));
    pane.choice->setAccessibleName(tr("Sequence"));
    pane.choice->setProperty("role", "sequence");
    pane.choice->setFocusPolicy(Qt::TabFocus);
    pane.choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* layout = new QVBoxLayout(pane.frame);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(pane.choice);
    layout->addWidget(pane.view, 1);
    connect(pane.choice, &QComboBox::activated, this, [this, pane] { switchSequence(pane); });
    return pane;
}

QAction* Viewer::addTool(Tool tool, const QString& text, const QString& tip, const char* name,
                         const QKeySequence& key)
{
    QAction* action = newAction(m_toolBar, text, tip, name, {key});
    action->setCheckable(true);
    m_tools->addAction(action);
    connect(action, &QAction::triggered, this, [this, tool] {
        emit m_state.strokeEnded();
        m_state.setTool(tool);
    });
    return action;
}

void Viewer::addViewControls()
{
    m_toolBar->addSeparator();
    QAction* hide = newAction(m_toolBar, tr("Hide mask"), tr("Look at the image alone"), "hideMask",
                              {Qt::Key_G});
    hide->setCheckable(true);
    connect(hide, &QAction::triggered, this,
            [this](bool hidden) { m_state.showOverlays(!hidden); });
    connect(&m_state, &ViewState::changed, hide,
            [this, hide] { hide->setChecked(!m_state.overlaysShown()); });

    const QAction* reset = newAction(m_toolBar, tr("Reset view"),
                                     tr("Undo zoom, pan and window. Right-drag or Ctrl+wheel "
                                        "zooms; middle-drag or Shift+drag pans"),
                                     "resetView", {Qt::Key_R});
    connect(reset, &QAction::triggered, this, [this] {
        m_state.fit();
        for (const Pane& pane : m_panes)
            pane.view->resetWindow();
    });
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_toolBar->addWidget(spacer);
}

void Viewer::open(const CaseImages& images, std::vector<Overlay> overlays)
{
    m_case = images.entry;
    m_state.open(m_case.grid().upright(), std::move(overlays));
    for (std::size_t i = 0; i < m_panes.size(); ++i) {
        const Pane& pane = m_panes[i];
        const bool used = i < images.sequences.size();
        pane.frame->setVisible(used);
        pane.view->setSequence(used ? images.sequences[i] : SequenceImage());
    }
    nameSequences();
}

void Viewer::nameSequences()
{
    for (const Pane& pane : m_panes)
        pane.choice->clear();
    for (const Series& series : m_case.series) {
        QStringList parts{series.name};
        if (series.name == "DWI" && series.bValue)
            parts << tr("b = %1").arg(*series.bValue);
        if (!series.transform.isIdentity())
            parts << tr("aligned");
        if (const int percent = qRound(100 * coverage(series.placed(), m_case.grid()));
            percent < 100)
            parts << tr("covers %1%").arg(percent);
        for (const Pane& pane : m_panes)
            pane.choice->addItem(parts.join(", "), series.name);
    }
    for (const Pane& pane : m_panes)
        pane.choice->setCurrentIndex(pane.choice->findData(pane.view->sequence().name));
}

void Viewer::refreshSequences(const Case& entry)
{
    const auto same = [](const Series& a, const Series& b) {
        return a.checksum == b.checksum && a.placed() == b.placed();
    };
    if (entry.reference != m_case.reference ||
        std::ranges::equal(entry.series, m_case.series, same))
        return;
    const Case before = std::exchange(m_case, entry);
    nameSequences();
    for (const Pane& pane : m_panes) {
        const QString& name = pane.view->sequence().name;
        if (before.find(name) && !same(*before.find(name), *entry.find(name)))
            switchSequence(pane);
    }
}

void Viewer::switchSequence(const Pane& pane)
{
    const Series series = m_case.series.at(pane.choice->currentIndex());
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), series] { return SequenceImage::load(*study, series); },
        [this, pane, series, id = m_case.id](SequenceImage sequence) {
            if (id == m_case.id && pane.choice->currentData() == series.name &&
                m_case.find(series.name)->placed() == series.placed())
                pane.view->setSequence(std::move(sequence));
        },
        m_session.activity().errorHandler());
}

void Viewer::showSlice()
{
    const int slices = m_state.grid().size[2];
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, slices - 1);
    m_slider->setValue(m_state.slice());
    m_slider->setVisible(slices > 1);
    m_sliceText->setText(
        slices > 1 ? (m_state.grid().timeAxis ? tr("Frame %1 of %2") : tr("Slice %1 of %2"))
                         .arg(m_state.slice() + 1)
                         .arg(slices)
                   : QString());
}

} // namespace gynseg
