#pragma once

#include "ui/cohort/case_table.h"

class QLabel;
class QLineEdit;
class QTableView;

namespace gynseg {

/// The searchable list of cases, with the buttons that change the cohort.
class CaseList : public QWidget {
    Q_OBJECT

public:
    explicit CaseList(StudySession& session);

signals:
    void caseChosen(Id caseId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newButtons();
    void list();
    void step(int rows);

    StudySession& m_session;
    CaseTable m_cases;
    QLineEdit* m_search;
    QTableView* m_table;
    QLabel* m_count;
    Id m_chosen = 0;
};

} // namespace gynseg
