#pragma once

#include "core/study/database.h"
#include "ui/common/study_session.h"

#include <QWidget>

namespace gynseg {

// Each asks without blocking, and then works in the background.
void askToAssign(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void askToUnassign(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void askToSettle(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void askToSendPacket(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void askToMergePacket(QWidget* parent, StudySession& session);

} // namespace gynseg
