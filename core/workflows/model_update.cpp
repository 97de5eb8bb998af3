#include "core/workflows/model_update.h"

#include "core/statistics/clusters.h"
#include "core/statistics/paired_tests.h"
#include "core/study/predictions.h"
#include "core/workflows/review.h"
#include "core/workflows/sheets.h"

#include <QRegularExpression>
#include <algorithm>

namespace gynseg {

ResultTables compareWithParent(Study& study, const Model& model, const Progress& progress)
{
    std::vector<Model> models = listModels(study);
    const auto parent =
        std::ranges::find(models, model.card["parent"]["uuid"].toString(), &Model::uuid);
    if (parent == models.end() || model.takesPrompts())
        return {{},
                {Text::tr("model '%1' has no earlier model here to be compared with.")
                     .arg(model.name)}};
    std::vector<ScoredCase> after =
        evaluateAlone(study, model, PredictionKind::OutOfFold, progress).cases;
    const std::map<Id, Prediction> heldOut =
        predictionsOf(study, *parent, PredictionKind::OutOfFold);
    const std::set<Id> seen = patientsSeenBy(study, *parent);
    std::vector<Case> cases;
    for (const ScoredCase& one : after) {
        const Case& entry = one.predicted.entry;
        if (one.scores.dice && (heldOut.contains(entry.id) || !seen.contains(entry.patientId)))
            cases.push_back(entry);
    }
    std::map<Id, double> before;
    for (const ReviewItem& item : reviewQueueOf(study, *parent, cases, progress).items)
        before[item.predicted.entry.id] = item.scores->dice.value_or(0);

    ResultTable table{"update",
                      Text::tr("Mean Dice on validation cases that neither model learned from"),
                      {{Text::tr("Cases"), Text::tr("n"), parent->name, model.name,
                        Text::tr("Change (95% interval)"), Text::tr("p, Wilcoxon")}},
                      {{"cases", "n", "old", "new", "change", "ci95_low", "ci95_high", "p"}}};
    for (const bool unassisted : {false, true}) {
        std::vector<Pair> pairs;
        std::vector<std::int64_t> patients;
        Pair sums;
        for (const auto& [predicted, scores] : after) {
            if (!before.contains(predicted.entry.id) || (unassisted && predicted.entry.assisted))
                continue;
            const Pair& pair = pairs.emplace_back(*scores.dice, before.at(predicted.entry.id));
            sums = {sums.first + pair.first, sums.second + pair.second};
            patients.push_back(predicted.entry.patientId);
        }
        if (pairs.empty() || (unassisted && pairs.size() == before.size()))
            continue;
        const Clusters clusters(patients);
        const auto count = static_cast<double>(pairs.size());
        const std::optional<Estimate> change = clusters.meanOf(differencesOf(pairs));
        const std::optional<double> p = wilcoxonSignedRank(clusters.meansOf(pairs));
        table.text.append({unassisted ? Text::tr("unassisted") : Text::tr("all"),
                           QString::number(count), numberText(sums.second / count),
                           numberText(sums.first / count), intervalText(change),
                           probabilityText(p)});
        table.data << (QVariantList{unassisted ? "unassisted" : "all", qint64(count),
                                    sums.second / count, sums.first / count}
                       << cellsOf(change) << orNull(p));
    }
    ResultTables results{{table}};
    if (model.folds.size() > 1)
        results.notes << Text::tr(
            "on new cases, all folds of the old model stand against one fold of the new.");
    return results;
}

QString nameOfUpdate(const QString& parent, const QStringList& taken)
{
    const QString stem = QString(parent).remove(QRegularExpression(R"(-update-\d+$)")) + "-update-";
    int number = 1;
    while (taken.contains(stem + QString::number(number)))
        ++number;
    return stem + QString::number(number);
}

} // namespace gynseg
