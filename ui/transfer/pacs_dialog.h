#pragma once

#include "core/pacs/client.h"
#include "ui/common/study_session.h"

class QFormLayout;

namespace gynseg {

/// Adds a server's fields, filled in as last used, and returns what reads and remembers them.
std::function<PacsServer()> addServerFields(QFormLayout* form, StudySession& session);

/// Lets the user query a PACS, and imports the examinations that they choose. Never blocks.
void askPacsForStudies(QWidget* parent, StudySession& session);

} // namespace gynseg
