#pragma once

#include "core/editing/brush.h"
#include "core/workflows/mask_files.h"
#include "ui/annotate/gesture_saver.h"
#include "ui/common/study_session.h"
#include "ui/viewer/case_images.h"
#include "ui/viewer/view_state.h"

namespace gynseg {

/// The reader's mask of the open case: turns strokes into gestures and sees them saved. It has no
/// widgets.
class MaskEditor : public QObject {
    Q_OBJECT

public:
    MaskEditor(StudySession& session, ViewState& view, const QString& reader);

    /// Loads in the background, and then emits `opened`.
    void open(Id caseId);
    void undo() { commit(m_drawing->history.undoGesture()); }
    void redo() { commit(m_drawing->history.redoGesture()); }
    void approve();
    void importMask(const QString& path, const LabelChoice& labels);
    /// Waits for the writes. False if some stroke could not be saved.
    bool flush();

    const Case& currentCase() const { return m_case; }
    /// Shares the mask that is drawn on.
    std::shared_ptr<const Mask> mask() const { return {m_drawing, &m_drawing->history.mask()}; }
    const MaskHistory& history() const { return m_drawing->history; }
    bool isGroundTruth() const { return m_truth && *m_truth == history().mask(); }
    bool hasGroundTruth() const { return m_truth.has_value(); }
    /// Why the last write failed; empty if it did not.
    const QString& saveFault() const { return m_saveFault; }

signals:
    void opened(const CaseImages& images);
    void changed();
    /// A mask file was not imported, because any of these may be the tumour.
    void labelsNeeded(const QString& path, const QStringList& labels);

private:
    void moveStroke(const QPointF& point);
    void endStroke();
    void commit(const std::optional<Gesture>& gesture);
    void setSaveFault(const QString& message);

    StudySession& m_session;
    ViewState& m_view;
    Case m_case;
    std::shared_ptr<Drawing> m_drawing = std::make_shared<Drawing>();
    std::optional<Mask> m_truth;
    std::optional<BrushStroke> m_stroke;
    std::atomic<int> m_lastRequest = 0;
    int m_edits = 0;
    QString m_saveFault;
    GestureSaver m_saver; ///< last, so that its work ends before the rest goes
};

} // namespace gynseg
