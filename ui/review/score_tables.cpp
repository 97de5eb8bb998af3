#include "ui/review/score_tables.h"

#include "core/workflows/result_tables.h"

#include <QStandardItem>
#include <map>

namespace gynseg {

namespace {

struct Scores {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Scores)
};

/// By case id; empty unless the model also predicted the whole frames.
std::map<Id, std::optional<double>> wholeFrameDice(const Evaluation& evaluation)
{
    std::map<Id, std::optional<double>> dice;
    if (evaluation.wholeFrame) {
        for (const ScoredCase& one : evaluation.wholeFrame->cases)
            dice.emplace(one.predicted.entry.id, one.scores.dice);
    }
    return dice;
}

} // namespace

QString verdictCell(const ReviewItem& item)
{
    if (!item.review)
        return {};
    return verdictText(*item.review, item.predicted.entry) +
           (item.review->reason.isEmpty() ? QString() : ": " + item.review->reason);
}

void fillQueue(NumberTable& table, const Reviewed& reviewed, const std::vector<ReviewItem>& items)
{
    const Evaluation* whole = reviewed.evaluation.wholeFrame.get();
    const std::span<const Metric> metrics =
        reviewed.choice.kind ? allMetrics() : std::span<const Metric>();
    const bool beside = reviewed.choice.kind && reviewed.choice.beside;
    QStringList headings{Scores::tr("Case")};
    for (const Metric& metric : metrics)
        headings << term(metric.label);
    if (!metrics.empty())
        headings << Scores::tr("Unit");
    headings.insert(metrics.empty() ? 1 : 2, Scores::tr("Uncertainty"));
    if (beside)
        headings.insert(2, reviewed.choice.beside->name);
    if (whole)
        headings.insert(2, Scores::tr("Whole frame"));
    table.reset(headings << Scores::tr("Verdict"));
    table.horizontalHeaderItem(table.columnCount() - 1)
        ->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    const auto wholeDice = wholeFrameDice(reviewed.evaluation);
    for (const ReviewItem& item : items) {
        const Case& entry = item.predicted.entry;
        QList<QStandardItem*> row{NumberTable::text(
            entry.assisted ? Scores::tr("%1 (assisted)").arg(entry.name) : entry.name)};
        row.front()->setData(table.rowCount(), itemRole);
        for (const Metric& metric : metrics)
            row << NumberTable::number(*item.scores.*metric.value, metric.decimals);
        if (!metrics.empty()) {
            row << NumberTable::text(term(item.scores->unit));
            row.back()->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        row.insert(metrics.empty() ? 1 : 2, NumberTable::number(item.uncertainty, 2));
        if (const auto other = reviewed.beside.find(entry.id); beside)
            row.insert(2,
                       NumberTable::number(other == reviewed.beside.end() || !other->second.scores
                                               ? std::nullopt
                                               : other->second.scores->dice,
                                           3));
        if (whole)
            row.insert(2, NumberTable::number(wholeDice.at(entry.id), 3));
        table.appendRow(row << NumberTable::text(verdictCell(item)));
    }
}

void fillSummary(NumberTable& table, const Evaluation& evaluation)
{
    const Evaluation* whole = evaluation.wholeFrame.get();
    QStringList headings{whole ? Scores::tr("Box from ground truth") : Scores::tr("All cases"),
                         Scores::tr("n"),
                         Scores::tr("Mean"),
                         Scores::tr("95% interval"),
                         Scores::tr("SD"),
                         Scores::tr("Median")};
    table.reset(whole ? headings << Scores::tr("Whole frame") : headings);
    const auto rowOf = [](const QString& label, const MetricSummary& one) {
        const auto number = [&](const std::optional<double>& value) {
            return NumberTable::number(value, one.metric->decimals);
        };
        return QList<QStandardItem*>{
            NumberTable::text(label), NumberTable::number(one.summary.count, 0),
            number(one.summary.mean), NumberTable::interval(one.mean, one.metric->decimals),
            number(one.summary.sd),   number(one.summary.median)};
    };
    for (const MetricSummary& one : evaluation.summaries) {
        QList<QStandardItem*> row = rowOf(one.label(), one);
        if (whole)
            row << NumberTable::number(whole->summaries.at(table.rowCount()).summary.mean,
                                       one.metric->decimals);
        table.appendRow(row);
    }
    if (!evaluation.unassisted.empty())
        table.insertRow(1, rowOf(Scores::tr("Dice, unassisted"), evaluation.unassisted.front()));
    table.appendRow({NumberTable::text(Scores::tr("Pooled Jaccard")),
                     NumberTable::number(evaluation.cases.size(), 0),
                     NumberTable::number(evaluation.pooledJaccard, 3)});
    if (whole)
        table.setItem(table.rowCount() - 1, table.columnCount() - 1,
                      NumberTable::number(whole->pooledJaccard, 3));
}

QString captionOf(const Reviewed& reviewed, const ReviewItem& item)
{
    const Case& entry = item.predicted.entry;
    QString dice = numberText(item.scores ? item.scores->dice : std::nullopt);
    if (reviewed.evaluation.wholeFrame)
        dice = Scores::tr("%1 with the box from ground truth, %2 on the whole frame")
                   .arg(dice, numberText(wholeFrameDice(reviewed.evaluation).at(entry.id)));
    QStringList parts{entry.name,
                      item.scores ? Scores::tr("Dice %1").arg(dice) : Scores::tr("no ground truth"),
                      verdictCell(item)};
    parts.removeAll(QString());
    return parts.join("   ·   ");
}

} // namespace gynseg
