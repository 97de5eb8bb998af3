#include "ui/review/review_page.h"

#include "ui/common/widgets.h"
#include "ui/viewer/viewer.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QToolBar>

namespace gynseg {
namespace {

constexpr int caseIndexRole = NumberTable::valueRole + 1;

QLabel* newKey(const QString& text, const QColor& colour)
{
    QLabel* key = newLabel(text);
    key->setStyleSheet(QString("color: %1; padding: 0 8px").arg(colour.name()));
    return key;
}

} // namespace

ReviewPage::ReviewPage(StudySession& session)
    : ModelPage(session), m_scoreTable(newTable(tr("Scores of each test case"), "scores")),
      m_summaryTable(newTable(tr("Summary of the scores"), "summary")),
      m_viewer(new Viewer(session))
{
    m_viewer->addViewControls();
    m_viewer->toolBar().addWidget(newKey(tr("——  Ground truth"), colours::truth));
    m_viewer->toolBar().addWidget(newKey(tr("- - -  Prediction"), colours::prediction));
    m_scoreTable->setModel(&m_scores);
    m_scoreTable->setSortingEnabled(true);
    m_summaryTable->setModel(&m_summary);
    m_summaryTable->setSelectionMode(QAbstractItemView::NoSelection);
    for (const QTableView* table : {m_scoreTable, m_summaryTable})
        table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    auto* tables = new QSplitter;
    tables->addWidget(m_scoreTable);
    tables->addWidget(m_summaryTable);
    tables->setHandleWidth(16);
    tables->setSizes({2000, 1000});
    auto* content = new QSplitter(Qt::Vertical);
    content->addWidget(m_viewer);
    content->addWidget(tables);
    content->setSizes({1700, 1000});
    setContent(content);
    connect(m_scoreTable->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ReviewPage::showCase);
}

void ReviewPage::measure(const Model& model)
{
    run(
        tr("Evaluation"),
        [model](Study& study, const Progress& progress) {
            return evaluate(study, model, progress);
        },
        [this](Evaluation evaluation) { showEvaluation(std::move(evaluation)); });
}

void ReviewPage::showEvaluation(Evaluation evaluation)
{
    m_evaluation = std::move(evaluation);
    QStringList headings{tr("Case")};
    for (const Metric& metric : allMetrics())
        headings << metric.label;
    m_scores.reset(headings << tr("Unit"));
    for (const auto& [predicted, scores] : m_evaluation.cases) {
        QList<QStandardItem*> row{NumberTable::text(predicted.entry.name)};
        row.front()->setData(m_scores.rowCount(), caseIndexRole);
        for (const Metric& metric : allMetrics())
            row << NumberTable::number(scores.*metric.value, metric.decimals);
        row << NumberTable::text(scores.unit);
        row.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        m_scores.appendRow(row);
    }

    m_summary.reset({tr("All cases"), tr("n"), tr("Mean"), tr("SD"), tr("Median")});
    for (const MetricSummary& one : m_evaluation.summaries) {
        const auto number = [&](const std::optional<double>& value) {
            return NumberTable::number(value, one.metric->decimals);
        };
        m_summary.appendRow({NumberTable::text(one.label()),
                             NumberTable::number(one.summary.count, 0), number(one.summary.mean),
                             number(one.summary.sd), number(one.summary.median)});
    }
    m_summary.appendRow({NumberTable::text(tr("Pooled Jaccard")),
                         NumberTable::number(m_evaluation.cases.size(), 0),
                         NumberTable::number(m_evaluation.pooledJaccard, 3)});
    for (const QTableView* table : {m_scoreTable, m_summaryTable})
        table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    m_scoreTable->sortByColumn(1, Qt::AscendingOrder); // the worst Dice first
    m_scoreTable->selectRow(0);
}

void ReviewPage::showCase(const QModelIndex& row)
{
    if (!row.isValid())
        return;
    const ScoredCase scored =
        m_evaluation.cases.at(row.siblingAtColumn(0).data(caseIndexRole).toInt());
    inBackground(
        sharedPool(), this,
        [study = session().study(), predicted = scored.predicted] {
            const Case& entry = predicted.entry;
            const auto mask = [&](Id version) {
                return std::make_shared<const Mask>(loadVersion(*study, entry, version));
            };
            return std::pair(
                CaseImages::load(*study, entry),
                std::vector<Overlay>{{mask(entry.groundTruth), colours::truth},
                                     {mask(predicted.prediction), colours::prediction, true}});
        },
        [this, request = ++m_lastRequest,
         dice = row.siblingAtColumn(1).data().toString()](auto loaded) {
            if (request != m_lastRequest)
                return;
            m_viewer->open(loaded.first, std::move(loaded.second));
            m_viewer->caption().setText(tr("%1   ·   Dice %2").arg(loaded.first.entry.name, dice));
        },
        session().activity().errorHandler());
}

} // namespace gynseg
