#pragma once

#include "ui/cohort/cohort_browser.h"
#include "ui/common/result_panel.h"

#include <QTabWidget>

namespace gynseg {

/// The coordinator's workspace.
class CohortPage : public QWidget {
    Q_OBJECT
public:
    CohortPage(StudySession& session, QWidget* parent);

signals:
    void caseWanted(Id caseId);

private:
    /// Worked out again whenever the study changes.
    ResultPanel* addPanel(const QString& title, const QString& hint,
                          const std::function<ResultTables(Study&, const Progress&)>& work);
    void addProgress();
    void addAudit();
    void addBin();

    StudySession& m_session;
    QTabWidget* m_tabs;
    CohortBrowser* m_browser;
};

} // namespace gynseg
