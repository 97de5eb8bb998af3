#include "ui/annotate/mask_editor.h"

#include "core/workflows/annotation.h"

namespace gynseg {
namespace {

struct Opened {
    CaseImages images;
    Drawing drawing;
    std::optional<Mask> truth;
};

} // namespace

MaskEditor::MaskEditor(StudySession& session, ViewState& view, const QString& reader)
    : m_session(session), m_view(view), m_saver(session.study(), reader)
{
    connect(&view, &ViewState::strokeMoved, this, &MaskEditor::moveStroke);
    connect(&view, &ViewState::strokeEnded, this, &MaskEditor::endStroke);
    connect(&m_saver, &GestureSaver::failed, this, &MaskEditor::setSaveFault);
    connect(&m_saver, &GestureSaver::written, this, [this] {
        setSaveFault({});
        if (!std::exchange(m_case.hasDraft, true))
            m_session.refresh();
    });
}

void MaskEditor::open(Id caseId)
{
    endStroke();
    const int request = ++m_lastRequest;
    inBackground(
        m_saver.pool(), this,
        [this, study = m_session.study(), caseId, request] {
            if (request != m_lastRequest) // the reader has moved on
                throw Cancelled();
            const Case entry = loadCase(*study, caseId);
            Opened loaded{CaseImages::load(*study, entry), m_saver.drawingOf(entry)};
            if (entry.groundTruth != 0)
                loaded.truth = loadVersion(*study, entry, entry.groundTruth);
            return loaded;
        },
        [this, request, edits = m_edits](Opened loaded) {
            if (request != m_lastRequest)
                return;
            endStroke();
            if (loaded.images.entry.id == m_case.id && edits != m_edits) {
                open(m_case.id); // what was loaded lacks the strokes drawn meanwhile
                return;
            }
            m_case = loaded.images.entry;
            m_drawing = std::make_shared<Drawing>(std::move(loaded.drawing));
            m_truth = std::move(loaded.truth);
            emit opened(loaded.images);
            emit changed();
        },
        m_session.activity().errorHandler());
}

void MaskEditor::moveStroke(const QPointF& point)
{
    if (!m_stroke) {
        m_view.showOverlays(true); // nobody should draw blind
        m_stroke.emplace(m_drawing->history.canvas(), m_view.grid(), m_view.slice(),
                         m_view.brushDiameter(), m_view.tool() == Tool::Brush);
    }
    m_stroke->moveTo(point);
    m_view.refreshOverlays();
}

void MaskEditor::endStroke()
{
    if (!m_stroke)
        return;
    const MaskDelta delta = m_stroke->delta();
    m_stroke.reset();
    if (!delta.empty())
        commit(Gesture{.name = delta.added.empty() ? "Eraser" : "Brush", .delta = delta});
}

void MaskEditor::commit(const std::optional<Gesture>& gesture)
{
    if (!gesture || m_stroke)
        return;
    ++m_edits;
    m_drawing->history.apply(*gesture);
    m_saver.save(m_case, m_drawing->startVersion, *gesture);
    m_view.refreshOverlays();
    emit changed();
}

void MaskEditor::approve()
{
    endStroke();
    inBackground(
        m_saver.pool(), this,
        [this, study = m_session.study(), entry = m_case, seen = history().mask()] {
            m_saver.requireWritten(entry);
            approveDrawing(*study, entry.id, m_saver.reader(), &seen);
            return seen;
        },
        [this, id = m_case.id](Mask approved) {
            m_session.refresh();
            if (id != m_case.id)
                return;
            m_truth = std::move(approved);
            m_case.hasDraft = false;
            emit changed();
        },
        m_session.activity().errorHandler());
}

void MaskEditor::importMask(const QString& path, const LabelChoice& labels)
{
    endStroke();
    inBackground(
        m_saver.pool(), this,
        [this, study = m_session.study(), entry = m_case, path, labels] {
            m_saver.requireWritten(entry);
            try {
                gynseg::importMask(*study, entry, m_saver.reader(), path, labels);
                return QStringList();
            } catch (const AmbiguousLabels& ambiguous) {
                return ambiguous.choices;
            }
        },
        [this, path, id = m_case.id](const QStringList& choices) {
            m_session.refresh();
            if (id == m_case.id && !choices.isEmpty())
                emit labelsNeeded(path, choices);
            else if (id == m_case.id)
                open(id);
        },
        m_session.activity().errorHandler());
}

bool MaskEditor::flush()
{
    endStroke();
    return m_saver.flush();
}

void MaskEditor::setSaveFault(const QString& message)
{
    if (std::exchange(m_saveFault, message) != message)
        emit changed();
}

} // namespace gynseg
