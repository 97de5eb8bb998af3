#pragma once

#include "core/workflows/import.h"
#include "ui/common/study_session.h"

namespace gynseg {

/// Reads the headers, shows the preview, imports what the user accepts, and asks about ambiguous
/// labels. Never blocks.
void startImport(QWidget* parent, StudySession& session, const ImportSource& source);

/// Asks which column to match by, and imports the table in the background.
void startTableImport(QWidget* parent, StudySession& session, const QString& path);

} // namespace gynseg
