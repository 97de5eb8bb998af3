#pragma once

#include "ui/cohort/cohort_table.h"
#include "ui/common/study_session.h"

#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMap>
#include <QMenu>
#include <QShowEvent>
#include <QTableView>
#include <QWidget>

namespace gynseg {

/// The coordinator's table of all cases: filtered, sorted, and acted on in bulk.
class CohortBrowser : public QWidget {
    Q_OBJECT
public:
    explicit CohortBrowser(StudySession& session);

    void setQuery(const QString& query);

signals:
    void caseWanted(Id caseId);
    /// The table shows what was last asked for.
    void listed();

protected:
    void showEvent(QShowEvent* /*event*/) override { list(); }

private:
    QLayout* newActions();
    QMenu* newViewMenu();
    /// The selected cases or, without any, all that are listed.
    std::vector<Id> chosen() const;
    void list();
    void showCount();

    StudySession& m_session;
    CohortTable m_cases;
    CohortView m_view;
    QMap<QString, CohortView> m_savedViews;
    bool m_changed = true; ///< the study, since the cohort was loaded
    bool m_listing = false;
    bool m_again = false;
    QLineEdit* m_query;
    QTableView* m_table;
    QLabel* m_count;
    bool m_unsized = false;
    bool m_loadAhead; ///< a large study's table is loaded once before it is shown
};

} // namespace gynseg
