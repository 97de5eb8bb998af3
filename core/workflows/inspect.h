#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

struct FoundVolume {
    QString path;
    QString description;
    QString modality;
    Role role = Role::Other;
    std::optional<double> bValue;
    Geometry geometry;
    std::vector<double> means; ///< one a component
    QStringList flags;         ///< of ultrasound
};

struct Inspection {
    std::vector<FoundVolume> volumes;
    QStringList masks;
    std::vector<Remark> skipped;
    std::vector<Remark> notes;
};

/// Decodes what an import of `path` would find, and changes nothing.
Inspection inspect(const QString& path, const Progress& progress);

} // namespace gynseg
