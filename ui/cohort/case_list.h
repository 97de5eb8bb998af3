#pragma once

#include "ui/cohort/case_table.h"

#include <QLayout>
#include <QShowEvent>
#include <QVariantMap>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace gynseg {

/// The searchable list of cases, with the buttons that change the cohort.
class CaseList : public QWidget {
    Q_OBJECT

public:
    explicit CaseList(StudySession& session);

    /// Whether or not the list shows it; 0 does nothing.
    void choose(Id caseId);
    /// The listed case after (1) or before (-1) the chosen one, or 0.
    Id neighbour(int step) const;
    /// The listed case that the reader's worklist goes on with, or 0.
    Id nextToRead() const;

    /// The filter and the chosen case.
    QVariantMap saved() const;
    void restore(const QVariantMap& saved);

signals:
    void caseChosen(Id caseId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* newButtons();
    void list();
    void selectChosen();
    /// The rows that the chosen case lies between, whether or not it is listed.
    std::pair<int, int> rowsAround() const;

    StudySession& m_session;
    CaseTable m_cases;
    QLineEdit* m_search;
    QComboBox* m_filter;
    QTableView* m_table;
    QLabel* m_count;
    Id m_chosen = 0;
};

} // namespace gynseg
