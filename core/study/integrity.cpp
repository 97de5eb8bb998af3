#include "core/study/integrity.h"

#include "core/base/error.h"

namespace gynseg {

QStringList databaseFaults(Study& study)
{
    QStringList faults;
    for (const auto& row : study.database().rows("PRAGMA integrity_check")) {
        if (row[0].toString() != "ok")
            faults << Text::tr("study.sqlite is damaged: %1.").arg(row[0].toString());
    }
    for (const auto& row : study.database().rows("PRAGMA foreign_key_check")) {
        faults << Text::tr("a row of the table %1 refers to a missing row of %2.")
                      .arg(row[0].toString(), row[2].toString());
    }
    return faults;
}

} // namespace gynseg
