#pragma once

#include "ui/common/study_session.h"

#include <QPushButton>
#include <QWidget>

namespace gynseg {

/// A button that updates, exports and imports models, and chooses the one that draws first.
QPushButton* newModelMenu(QWidget* page, StudySession& session);

} // namespace gynseg
