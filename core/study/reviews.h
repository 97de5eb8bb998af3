#pragma once

#include "core/study/models.h"

namespace gynseg {

enum class Verdict { Accepted, Corrected, Rejected };

/// "accepted", "corrected" or "rejected"; stored and printed, so never translated.
QString verdictName(Verdict verdict);

struct Review {
    Id caseId = 0;
    Id prediction = 0; ///< a version
    Id truth = 0;      ///< the ground truth that it was judged against, if any
    QString reviewer;
    Verdict verdict = Verdict::Accepted;
    QString reason;

    /// The ground truth has changed since, other than by the correction that the review began.
    bool isStale(const Case& entry) const
    {
        return truth != 0 && truth != entry.groundTruth &&
               !(verdict == Verdict::Corrected && entry.assisted);
    }
};

/// Call it inside a transaction.
void addReview(Study& study, const Model& model, const Case& entry, const Review& review);

/// The newest of each case.
std::map<Id, Review> reviewsOf(Study& study, const Model& model);

} // namespace gynseg
