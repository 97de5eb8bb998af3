#pragma once

#include "core/study/study.h"
#include "core/workflows/result_tables.h"

#include <QString>
#include <QStringList>

namespace gynseg {

/// The cases and models that it holds.
ResultTable binTable(Study& study);

/// Takes these back from the bin. Throws Error for a name that it does not hold.
void restoreFromBin(Study& study, const QStringList& caseNames, const QStringList& modelNames);

/// Removes all that it holds for good, from the snapshots too. Returns how many things that were.
int emptyBin(Study& study);

struct Withdrawal {
    int cases = 0;
    QStringList models; ///< that had learned from the patient
    QStringList notes;

    QString summary() const;
};

/// Removes a patient's images, masks, fields and identity for good: from the study, its audit
/// trail, its snapshots and its job folders. Unfinished jobs with those images are cancelled.
/// Throws Error if there is no such patient, or if the identities cannot be written.
Withdrawal withdrawPatient(Study& study, const QString& patient);

/// What any program does for a study now and then: it finishes a removal that was cut short, and
/// takes a snapshot if one is due.
void keepUp(Study& study);

} // namespace gynseg
