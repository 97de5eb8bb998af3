#pragma once

#include "core/study/study.h"

namespace gynseg {

enum class Split { None, Train, Validation, Test };

/// "train", "validation" or "test"; empty for none. Stored and typed, so never translated.
QString splitName(Split split);
Split splitNamed(const QString& name);

struct Patient {
    Id id = 0;
    QString name;
    Split split = Split::None;
    bool splitGiven = false; ///< by a manifest
    Id foldOrder = 0;        ///< training patients are dealt to folds in this order; 0 until split
    QString sourceKey;       ///< in identity.sqlite

    bool operator==(const Patient&) const = default;
};

std::vector<Patient> listPatients(Study& study);

/// The patient with this source key or this name, added if there is none. Without a name, a new
/// patient gets the next pseudonym.
Patient ensurePatient(Study& study, const QString& sourceKey, const QString& name);

/// Stores the split, who gave it, and the fold order.
void storeSplit(Study& study, const Patient& patient);

} // namespace gynseg
