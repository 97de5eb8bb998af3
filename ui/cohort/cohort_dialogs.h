#pragma once

#include "ui/common/study_session.h"

namespace gynseg {

// Each asks for its options without blocking, and then runs its workflow in the background.

void askToImport(QWidget* parent, StudySession& session, const QStringList& paths);
void askToSplit(QWidget* parent, StudySession& session);

} // namespace gynseg
