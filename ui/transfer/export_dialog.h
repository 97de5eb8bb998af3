#pragma once

#include "ui/common/study_session.h"

namespace gynseg {

/// Asks whose masks go where, and exports them in the background. Never blocks.
void askToExport(QWidget* parent, StudySession& session);

} // namespace gynseg
