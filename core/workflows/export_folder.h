#pragma once

#include <QString>

namespace gynseg {

/// Moves a finished export's files into `folder`. It removes the files that an earlier export
/// listed there, replaces those of the same name, and leaves all others.
void publishExport(const QString& finished, const QString& folder);

} // namespace gynseg
