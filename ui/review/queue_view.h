#pragma once

#include "ui/common/number_table.h"
#include "ui/review/case_review.h"

#include <QSplitter>
#include <QTableView>

namespace gynseg {

/// The queue of cases to review, the summary of their scores, and the chosen case.
class QueueView : public QSplitter {
    Q_OBJECT
public:
    explicit QueueView(StudySession& session);

    /// With `stay`, the chosen case remains so if it is among the items.
    void setCases(std::shared_ptr<const Reviewed> reviewed, std::vector<ReviewItem> items,
                  bool stay);
    void choose(Id caseId);

signals:
    void judged(const Review& review);

private:
    ReviewItem& itemIn(int row);
    void take(const Review& review);

    std::shared_ptr<const Reviewed> m_reviewed;
    std::vector<ReviewItem> m_items;
    NumberTable m_scores;
    NumberTable m_summary;
    QTableView* m_scoreTable;
    QTableView* m_summaryTable;
    CaseReview* m_case;
};

} // namespace gynseg
