#pragma once

#include "ui/annotate/case_loader.h"
#include "ui/annotate/mask_editor.h"
#include "ui/annotate/tool_settings.h"
#include "ui/viewer/viewer.h"

#include <QAction>
#include <QLabel>
#include <QStackedWidget>

class QMenu;

namespace gynseg {

class ClinicalPanel;
class Filmstrip;
class ReadingFlow;
class StructureBox;

/// The viewer with the drawing tools. There is no Save button: every stroke is saved as it ends.
class AnnotationView : public QStackedWidget {
    Q_OBJECT

public:
    explicit AnnotationView(StudySession& session);
    ~AnnotationView() override;

    /// Loads in the background, and then emits `opened`.
    void open(Id caseId);
    void loadAhead(const std::vector<Id>& caseIds);
    MaskEditor& editor() { return m_editor; }
    /// The case's clinical fields and versions, for the page to place.
    QWidget* panel() const { return m_panel; }

    /// All that a reader has set, and their place.
    QVariantMap saved();
    void restore(const QVariantMap& saved);

signals:
    void opened(Id caseId);
    void caseWanted(Id caseId);
    void nextWanted();

private:
    void addAlignment(QMenu& menu);
    void addSaveAlarm();
    void followRestores();
    void addPanel();
    void showCase(const CaseImages& images);
    void showNoCase();
    void endOpening();

    StudySession& m_session;
    Viewer* m_viewer;
    ToolSettings m_settings;
    MaskEditor m_editor;
    CaseLoader m_loader;
    Id m_wanted = 0;
    std::optional<QString> m_restored; ///< when the study last was
    StructureBox* m_structures;
    Filmstrip* m_filmstrip;
    ReadingFlow* m_flow = nullptr;
    ClinicalPanel* m_clinical = nullptr;
    QPointer<QWidget> m_panel;
    QLabel* m_notice = nullptr;
    QAction* m_align = nullptr;
};

} // namespace gynseg
