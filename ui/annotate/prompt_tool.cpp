#include "ui/annotate/prompt_tool.h"

#include "core/workflows/split.h"
#include "core/workflows/suggestions.h"
#include "ui/viewer/view_painting.h"

#include <QRectF>

namespace gynseg {

namespace {

/// From shares of the frame to continuous indices.
QTransform fromShares(const Geometry& grid)
{
    return {double(grid.size[0]), 0, 0, double(grid.size[1]), -0.5, -0.5};
}

/// Stopping a worker waits for its last answer.
void dropLater(std::shared_ptr<Prompter> prompter)
{
    sharedPool().start([last = std::move(prompter)] {});
}

} // namespace

PromptTool::PromptTool(const Workbench& bench, StudySession* session)
    : DrawingTool(bench), m_session(*session)
{
    QObject::connect(&bench.editor, &MaskEditor::previewEnded, &m_connections,
                     [this] { m_prompt = {.carryOn = m_prompt.carryOn}; });
}

PromptTool::~PromptTool()
{
    dropLater(std::move(m_prompter));
}

QString PromptTool::objection()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    const Case* entry = snapshot.findCase(bench().editor.currentCase().id);
    const Model* model = entry ? promptableModelFor(*entry, snapshot.models) : nullptr;
    if (!model)
        return MaskEditor::tr("First train a model with the recipe promptable, on the Train page");
    if (!m_prompter || m_prompter->model().uuid != model->uuid)
        dropLater(std::exchange(m_prompter, std::make_shared<Prompter>(m_session.study(), *model)));
    return objectionToAssistance(*entry, bench().editor.drawings().front()->blinded,
                                 snapshot.suggestsOnTestCases);
}

void PromptTool::prepare()
{
    if (bench().editor.currentCase().id == 0 || !objection().isEmpty())
        return;
    const Case& entry = *m_session.snapshot()->findCase(bench().editor.currentCase().id);
    inBackground(
        sharedPool(), &m_connections,
        [prompter = m_prompter, study = m_session.study(), entry,
         place = m_session.snapshot()->awaitsSet(entry)] {
            if (place)
                placeNewPatients(*study);
            prompter->prepare(entry);
            return place;
        },
        [this](bool placed) {
            if (placed)
                m_session.refresh();
        },
        m_session.activity().errorHandler());
}

void PromptTool::setCarryOn(bool on)
{
    m_prompt.carryOn = on;
    outline();
}

void PromptTool::press(const Pointer& pointer)
{
    QString remark = objection();
    if (pointer.plane.grid != bench().view.acquired().grid)
        remark = MaskEditor::tr("Point at a view of the masks' own slices for that");
    else if (bench().editor.hasPreview() && (m_prompt.box || !m_prompt.clicks.empty()) &&
             pointer.plane.slice != m_prompt.slice)
        remark = MaskEditor::tr("First apply the preview (Enter) or cancel it (Esc)");
    if (!remark.isEmpty())
        return emit bench().editor.remarked(remark);
    const QPointF at = fromShares(pointer.plane.grid).inverted().map(pointer.at);
    m_drag = QLineF(at, at);
    m_moved = false;
    m_outside = pointer.opposite;
    m_prompt.slice = pointer.plane.slice;
}

void PromptTool::drag(const Pointer& pointer)
{
    if (!m_drag)
        return;
    const QTransform toIndices = fromShares(pointer.plane.grid);
    m_drag->setP2(toIndices.inverted().map(pointer.at));
    const QLineF onScreen = pointer.toScreen.map(toIndices.map(*m_drag));
    m_moved = std::min(std::abs(onScreen.dx()), std::abs(onScreen.dy())) > 6;
}

void PromptTool::release()
{
    const std::optional<QLineF> drag = std::exchange(m_drag, std::nullopt);
    if (!drag)
        return;
    if (const QRectF box = QRectF(drag->p1(), drag->p2()).normalized(); m_moved)
        m_prompt = {m_prompt.slice,
                    FrameArea{{box.left(), box.width()}, {box.top(), box.height()}},
                    {},
                    m_prompt.carryOn};
    else if (m_prompt.box || !m_prompt.clicks.empty() || !m_outside)
        m_prompt.clicks.push_back({drag->x1(), drag->y1(), !m_outside});
    outline();
}

bool PromptTool::takeBack()
{
    if (!m_prompt.box && m_prompt.clicks.empty())
        return false;
    if (m_prompt.clicks.empty())
        m_prompt.box.reset();
    else
        m_prompt.clicks.pop_back();
    if (!m_prompt.box && m_prompt.clicks.empty())
        bench().editor.dropPreview();
    outline();
    return true;
}

void PromptTool::outline()
{
    const Case* entry = m_session.snapshot()->findCase(bench().editor.currentCase().id);
    if (!entry || (!m_prompt.box && m_prompt.clicks.empty()))
        return;
    const Prompt prompt = m_prompt; // replacing another preview clears it
    bench().editor.preview(
        promptGesture, [prompter = m_prompter, shown = *entry, prompt](const Mask&, const auto&) {
            return prompter->outline(shown, prompt);
        });
    m_prompt = prompt;
}

void PromptTool::paint(QPainter& painter, const ViewPlane& plane, const QTransform& toScreen) const
{
    if (plane.slice != m_prompt.slice || plane.grid != bench().view.acquired().grid)
        return;
    const QTransform map = fromShares(plane.grid) * toScreen;
    painter.setPen(guidePen(Qt::DotLine));
    painter.setBrush(Qt::NoBrush);
    if (m_drag && m_moved)
        painter.drawRect(map.mapRect(QRectF(m_drag->p1(), m_drag->p2())));
    else if (const std::optional<FrameArea>& box = m_prompt.box)
        painter.drawRect(map.mapRect(
            QRectF(box->across.start, box->down.start, box->across.length, box->down.length)));
    painter.setPen(guidePen());
    for (const auto& [across, down, inside] : m_prompt.clicks) {
        const QPointF at = map.map(QPointF(across, down));
        painter.drawEllipse(at, 6, 6);
        painter.drawLine(at - QPointF(3, 0), at + QPointF(3, 0));
        if (inside)
            painter.drawLine(at - QPointF(0, 3), at + QPointF(0, 3));
    }
}

} // namespace gynseg
