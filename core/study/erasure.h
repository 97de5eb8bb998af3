#pragma once

#include "core/study/models.h"

namespace gynseg {

// What is removed here is gone for good. Call each inside a transaction, and `finishErasure`
// after it.

/// With their masks, predictions, reviews and fields, and with each patient who has no other.
void eraseCases(Study& study, const std::vector<Case>& cases);

/// Predictions that a reader's mask began from stay.
void eraseModel(Study& study, const Model& model);

/// Marks the models that have seen the patient, forgets that they have, and notes the patient's
/// UUID, so that no backup brings them back. Returns the names of those models.
QStringList noteWithdrawal(Study& study, Id patientId);

/// The UUIDs and keys of all patients who were withdrawn.
QStringList withdrawals(Study& study);
/// Notes that UUID too, and returns the name of the patient who has it here, if any.
QString adoptWithdrawal(Study& study, const QString& uuid);

/// Whether the patient with this key in identity.sqlite has withdrawn.
bool hasWithdrawn(Study& study, const QString& sourceKey);

/// Notes images or weights that may have lost their last row.
void noteUnusedFiles(Study& study, const QStringList& checksums);

/// Removes those files, and any that killed programs left behind. After a case or a patient, it
/// also removes their identity and replaces all snapshots. A program that is killed meanwhile
/// leaves the rest to the next.
void finishErasure(Study& study);

} // namespace gynseg
