#pragma once

#include "ui/common/study_session.h"

#include <QWidget>

namespace gynseg {

/// Asks which models and fields, and where, without blocking; then writes the report.
void askForReport(QWidget* parent, StudySession& session);

} // namespace gynseg
