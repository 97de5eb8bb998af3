#pragma once

#include "core/study/cases.h"

namespace gynseg {

struct SplitOptions {
    double test = 0.1;
    double validation = 0;
    int folds = 5;
    QString stratify; ///< a clinical field
    std::uint64_t seed = 0;
    /// Draws again what an earlier split assigned. Refused once there is a model or a job.
    bool overwrite = false;
};

struct SplitCounts {
    int train = 0;
    int validation = 0;
    int test = 0;
    int kept = 0; ///< of these patients, those that had their set before

    QString summary() const;
};

/// Assigns every patient who has no set yet, so that the study comes nearest to the shares, and
/// freezes that. Throws Error if an earlier split was made with other options.
SplitCounts splitPatients(Study& study, const SplitOptions& options);

/// The split that a training run needs, not yet stored: every patient, with those who have ground
/// truth and no set assigned as the study's split says. A manifest's test set does not grow.
struct PendingSplit {
    SplitOptions options;
    std::vector<Patient> before;
    std::vector<Patient> patients;
};

PendingSplit completeSplit(Study& study, const std::vector<Case>& cases, bool labelledOnly = true);
/// Call it inside a transaction. Throws Error if the study's split has changed meanwhile.
void freezeSplit(Study& study, const PendingSplit& split);

/// Gives every patient of a split study their set. It comes before a model helps with a case: a
/// test set drawn later could only hold the cases on which readers refused that help.
void placeNewPatients(Study& study);

/// The options of the study's split; empty if it has none.
QJsonObject frozenSplit(Study& study);
std::optional<SplitOptions> storedOptions(Study& study);

} // namespace gynseg
