#pragma once

#include "ui/annotate/mask_editor.h"
#include "ui/viewer/viewer.h"

#include <QStackedWidget>

class QDoubleSpinBox;

namespace gynseg {

/// The viewer with the drawing tools. There is no Save button: every stroke is saved as it ends.
class AnnotationView : public QStackedWidget {
    Q_OBJECT

public:
    explicit AnnotationView(StudySession& session);

    MaskEditor& editor() { return m_editor; }

private:
    void addDrawingTools();
    void addAlignment(StudySession& session);
    void addApproval();
    void showCase(const CaseImages& images);
    void showStatus();
    void askForMask();

    Viewer* m_viewer;
    MaskEditor m_editor;
    QDoubleSpinBox* m_brush;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
    QAction* m_align = nullptr;
    QAction* m_approve = nullptr;
    QLabel* m_unsaved;
};

} // namespace gynseg
