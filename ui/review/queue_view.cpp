#include "ui/review/queue_view.h"

#include "ui/common/widgets.h"
#include "ui/review/score_tables.h"

#include <QAbstractItemView>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QModelIndex>

namespace gynseg {

QueueView::QueueView(StudySession& session)
    : QSplitter(Qt::Vertical),
      m_scoreTable(newTable(tr("Cases to review, with their scores"), "scores")),
      m_summaryTable(newTable(tr("Summary of the scores"), "summary")),
      m_case(new CaseReview(session))
{
    m_scoreTable->setModel(&m_scores);
    m_scoreTable->setSortingEnabled(true);
    m_summaryTable->setModel(&m_summary);
    m_summaryTable->setSelectionMode(QAbstractItemView::NoSelection);
    for (const QTableView* table : {m_scoreTable, m_summaryTable})
        table->horizontalHeader()->setStretchLastSection(true);
    auto* tables = new QSplitter;
    tables->addWidget(m_scoreTable);
    tables->addWidget(m_summaryTable);
    tables->setHandleWidth(16);
    tables->setSizes({1900, 1000});
    addWidget(m_case);
    addWidget(tables);
    setSizes({2000, 1000});
    connect(m_scoreTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid())
                    m_case->review(m_reviewed, itemIn(row.row()),
                                   captionOf(*m_reviewed, itemIn(row.row())));
            });
    connect(m_case, &CaseReview::judged, this, &QueueView::take);
}

ReviewItem& QueueView::itemIn(int row)
{
    return m_items.at(m_scores.index(row, 0).data(itemRole).toInt());
}

void QueueView::setCases(std::shared_ptr<const Reviewed> reviewed, std::vector<ReviewItem> items,
                         bool stay)
{
    m_reviewed = std::move(reviewed);
    m_items = std::move(items);
    m_scoreTable->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    fillQueue(m_scores, *m_reviewed, m_items);
    fillSummary(m_summary, m_reviewed->evaluation);
    m_summaryTable->setVisible(m_reviewed->choice.kind.has_value());
    for (QTableView* table : {m_scoreTable, m_summaryTable})
        table->resizeColumnsToContents();
    QHeaderView& header = *m_scoreTable->horizontalHeader();
    header.setStretchLastSection(false);
    header.moveSection(header.visualIndex(header.count() - 1), 1);
    header.resizeSection(header.count() - 1, 130);
    if (stay)
        choose(m_case->currentCase().id);
    if (!m_scoreTable->currentIndex().isValid())
        m_scoreTable->selectRow(0);
}

void QueueView::choose(Id caseId)
{
    for (int row = 0; row < m_scores.rowCount(); ++row) {
        if (itemIn(row).predicted.entry.id == caseId)
            m_scoreTable->selectRow(row);
    }
}

void QueueView::take(const Review& review)
{
    for (int row = 0; row < m_scores.rowCount(); ++row) {
        ReviewItem& item = itemIn(row);
        if (item.predicted.entry.id != review.caseId)
            continue;
        item.review = review;
        m_scores.setItem(row, m_scores.columnCount() - 1, NumberTable::text(verdictCell(item)));
        m_case->caption().setText(captionOf(*m_reviewed, item));
        if (review.verdict != Verdict::Corrected && row + 1 < m_scores.rowCount())
            m_scoreTable->selectRow(row + 1);
        break;
    }
    emit judged(review);
}

} // namespace gynseg
