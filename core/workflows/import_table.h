#pragma once

#include "core/workflows/import_plan.h"

namespace gynseg {

struct TableReport {
    int matched = 0; ///< rows
    QStringList fields;
    QStringList identifiers; ///< the columns that went to identity.sqlite
    std::vector<Remark> unmatched;
    QStringList notes;

    QString summary() const;
};

/// Adds a table's columns as clinical fields. A row matches a case by its name, or every case of a
/// patient by pseudonym or record number. `keyHeading` names the column to match by; without it,
/// the usual headings are tried. Throws Error, and changes nothing, if no row matches.
TableReport importTable(Study& study, const QString& path, const QString& keyHeading);

} // namespace gynseg
