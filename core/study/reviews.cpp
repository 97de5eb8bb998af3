#include "core/study/reviews.h"

#include "core/study/audit.h"

namespace gynseg {
namespace {

const QStringList& verdictNames()
{
    static const QStringList names{"accepted", "corrected", "rejected"};
    return names;
}

} // namespace

QString verdictName(Verdict verdict)
{
    return verdictNames().value(static_cast<int>(verdict));
}

void addReview(Study& study, const Model& model, const Case& entry, const Review& review)
{
    const QVariant before = study.database().value(
        "SELECT verdict FROM reviews WHERE model_id = ? AND case_id = ? ORDER BY id DESC",
        {model.id, entry.id});
    study.database().run("INSERT INTO reviews VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {entry.id, model.id, review.prediction, review.truth, review.reviewer,
                          verdictName(review.verdict), review.reason, timestamp()});
    audit(study, "review",
          {{"case", entry.name},
           {"model", model.name},
           {"prediction", review.prediction},
           {"reviewer", review.reviewer},
           {"before", before.toString()},
           {"after", verdictName(review.verdict)},
           {"reason", review.reason}});
}

std::map<Id, Review> reviewsOf(Study& study, const Model& model)
{
    std::map<Id, Review> reviews;
    for (const auto& row :
         study.database().rows("SELECT case_id, prediction_id, truth_id, reviewer, verdict, reason "
                               "FROM reviews WHERE model_id = ? ORDER BY id",
                               {model.id}))
        reviews[row[0].toLongLong()] = {
            row[0].toLongLong(),
            row[1].toLongLong(),
            row[2].toLongLong(),
            row[3].toString(),
            static_cast<Verdict>(verdictNames().indexOf(row[4].toString())),
            row[5].toString()};
    return reviews;
}

} // namespace gynseg
