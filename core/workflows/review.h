#pragma once

#include "core/base/random.h"
#include "core/metrics/comparison.h"
#include "core/study/cases.h"
#include "core/study/reviews.h"
#include "core/workflows/evaluate.h"

namespace gynseg {

enum class ReviewOrder { WorstDice, Uncertainty, Random };
inline constexpr std::array reviewOrderNames{"dice", "uncertainty", "random"};

struct ReviewItem {
    PredictedCase predicted;
    std::optional<Comparison> scores; ///< empty without ground truth
    /// The folds' disagreement or, of one fold, the share of the voxels above 10% that stay below
    /// 90%.
    std::optional<double> uncertainty;
    std::optional<Review> review;
};

struct ReviewQueue {
    std::vector<ReviewItem> items;
    QStringList notes;
};

/// The model's predictions of these cases, which are made where missing; of a case that it learned
/// from, the out-of-fold one. Cases that the study's reader is blinded to are left out.
ReviewQueue reviewQueueOf(Study& study, const Model& model, const std::vector<Case>& cases,
                          const Progress& progress);
/// The same for cases that are scored already.
ReviewQueue reviewQueueOf(Study& study, const Model& model, const Evaluation& evaluation,
                          const Progress& progress);

/// By Dice, cases without one follow the others, the most uncertain first.
void sortQueue(std::vector<ReviewItem>& items, ReviewOrder order, std::uint64_t seed);

/// Records the verdict of the study's reader. A correction also makes the prediction that reader's
/// mask, as a step that can be undone; their next approval records where it came from. Throws
/// Error for a rejection without a reason.
Review judge(Study& study, const Model& model, const PredictedCase& predicted, Verdict verdict,
             const QString& reason);

/// Such as "accepted" or "rejected (stale)", translated.
QString verdictText(const Review& review, const Case& entry);

} // namespace gynseg
