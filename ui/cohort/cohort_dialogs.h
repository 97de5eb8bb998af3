#pragma once

#include "core/study/cohort.h"
#include "ui/common/study_session.h"

#include <QWidget>

namespace gynseg {

// Each asks without blocking, and then works in the background.
void askToExclude(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void includeCases(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void askToBin(QWidget* parent, StudySession& session, const std::vector<Id>& cases);
void askToWithdraw(QWidget* parent, StudySession& session);
void askToSaveView(QWidget* parent, StudySession& session, const CohortView& view);
void askToRegroup(QWidget* parent, StudySession& session,
                  const std::shared_ptr<const Cohort>& cohort);

} // namespace gynseg
