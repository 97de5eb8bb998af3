#pragma once

#include "ui/common/study_session.h"

namespace gynseg {

/// Asks for the shares without blocking, and then splits in the background.
void askToSplit(QWidget* parent, StudySession& session);

} // namespace gynseg
