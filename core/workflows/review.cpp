#include "core/workflows/review.h"

#include "core/base/parallel.h"
#include "core/study/assignments.h"
#include "core/workflows/annotation.h"
#include "core/workflows/predict.h"
#include "core/workflows/suggestions.h"

#include <algorithm>

namespace gynseg {

namespace {

std::optional<double> uncertaintyOf(Study& study, const Prediction& prediction)
{
    if (prediction.disagreement || !prediction.hasMaps)
        return prediction.disagreement;
    double possible = 0;
    double sure = 0;
    RawTensors maps = loadMaps(study, prediction.id);
    for (const std::uint8_t value : maps["probability"].bytes) {
        possible += value > 25;
        sure += value > 229;
    }
    return possible == 0 ? 0 : 1 - sure / possible;
}

/// Cases that the model has `learned` get no scores.
void complete(Study& study, const Model& model, ReviewQueue& queue, const std::set<Id>& learned,
              const Progress& progress)
{
    const std::set<Id> blinded = casesBlindedTo(study, study.reader());
    if (const std::size_t hidden = std::erase_if(queue.items, [&](const ReviewItem& item) {
            return blinded.contains(item.predicted.entry.id);
        }))
        queue.notes
            << Text::tr("cases hidden because you have a blinded read of them: %1.").arg(hidden);
    const std::map<Id, Review> reviews = reviewsOf(study, model);
    parallelFor(queue.items.size(), progress, Text::tr("Scoring"), [&](std::size_t i) {
        ReviewItem& item = queue.items[i];
        const Case& entry = item.predicted.entry;
        item.uncertainty = uncertaintyOf(study, item.predicted.prediction);
        if (!item.scores && entry.groundTruth != 0 && !learned.contains(entry.id))
            item.scores =
                scoreCase(study, item.predicted, loadVersion(study, entry, entry.groundTruth));
        if (reviews.contains(entry.id))
            item.review = reviews.at(entry.id);
    });
}

} // namespace

ReviewQueue reviewQueueOf(Study& study, const Model& model, const std::vector<Case>& cases,
                          const Progress& progress)
{
    std::map<Id, Prediction> predictions = predictionsOf(study, model, PredictionKind::OutOfFold);
    std::vector<Case> unseen = cases;
    std::erase_if(unseen, [&](const Case& entry) { return predictions.contains(entry.id); });
    const std::set<Id> seen = patientsSeenBy(study, model);
    std::set<Id> learned;
    for (const Case& entry : unseen) {
        if (entry.groundTruth != 0 && seen.contains(entry.patientId))
            learned.insert(entry.id);
    }
    ReviewQueue queue;
    if (!unseen.empty()) {
        PredictReport report = predict(study, model, unseen, {}, progress);
        predictions.merge(report.predictions);
        queue.notes = report.notes;
    }
    for (const Case& entry : cases) {
        if (predictions.contains(entry.id))
            queue.items.push_back({{entry, predictions.at(entry.id)}});
    }
    if (!learned.empty())
        queue.notes << Text::tr(
                           "cases without a score because model '%1' has learned from them: %2.")
                           .arg(model.name, QString::number(learned.size()));
    complete(study, model, queue, learned, progress);
    return queue;
}

ReviewQueue reviewQueueOf(Study& study, const Model& model, const Evaluation& evaluation,
                          const Progress& progress)
{
    ReviewQueue queue{.notes = evaluation.notes};
    for (const auto& [predicted, scores] : evaluation.cases)
        queue.items.push_back({predicted, scores});
    complete(study, model, queue, {}, progress);
    return queue;
}

void sortQueue(std::vector<ReviewItem>& items, ReviewOrder order, std::uint64_t seed)
{
    std::ranges::sort(items, {}, [](const ReviewItem& item) { return item.predicted.entry.id; });
    if (order == ReviewOrder::Random)
        return Random(seed).shuffle(items);
    std::ranges::stable_sort(items, {}, [&](const ReviewItem& item) {
        const bool scored = order == ReviewOrder::WorstDice && item.scores;
        // A tumour that is not there is as wrong as one that is missed.
        return std::pair(scored ? item.scores->dice.value_or(item.scores->falsePositives == 0) : 2,
                         -item.uncertainty.value_or(0));
    });
}

Review judge(Study& study, const Model& model, const PredictedCase& predicted, Verdict verdict,
             const QString& reason)
{
    if (verdict == Verdict::Rejected && reason.trimmed().isEmpty())
        throw Error(Text::tr("a rejection needs a reason. Give one."));
    Review review;
    study.write([&] {
        const Case entry = loadCase(study, predicted.entry.id);
        requireUnblinded(study, entry, study.reader());
        if (verdict == Verdict::Corrected && entry.groundTruth == 0)
            requireAssistable(study, entry);
        review = {entry.id,
                  versionOfPrediction(study, model, entry.id, predicted.prediction.id),
                  predicted.entry.groundTruth,
                  study.reader(),
                  verdict,
                  reason.trimmed()};
        addReview(study, model, entry, review);
        if (verdict == Verdict::Corrected)
            editDrawing(study, {entry, study.reader()}, [&](const Drawing& drawing) {
                return predictionGesture(drawing.history, review.prediction,
                                         loadState(study, review.prediction));
            });
    });
    return review;
}

QString verdictText(const Review& review, const Case& entry)
{
    const QString verdict = QStringList{Text::tr("accepted"), Text::tr("corrected"),
                                        Text::tr("rejected")}[static_cast<int>(review.verdict)];
    return review.isStale(entry) ? Text::tr("%1 (stale)").arg(verdict) : verdict;
}

} // namespace gynseg
