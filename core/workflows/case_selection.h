#pragma once

#include "core/study/cases.h"
#include "core/study/cohort.h"

namespace gynseg {

/// "all", a set's name, `view:NAME`, `where:QUERY` with the query of a CohortView, or case names
/// with commas between. Throws Error if it selects nothing, or names a case of a worse standing.
std::vector<Case> selectCases(Study& study, const QString& selection,
                              Standing worst = Standing::Included);

/// Throws Error if there is no such view.
CohortView viewNamed(Study& study, const QString& name);

/// Those of these that are of this standing or a better one, in the order of import.
std::vector<Case> casesWithIds(Study& study, const std::vector<Id>& ids,
                               Standing worst = Standing::Included);

std::vector<Id> idsOf(const std::vector<Case>& cases);

/// Those with a read that the reader has not finished.
std::vector<Case> casesAssignedTo(Study& study, const QString& reader);

} // namespace gynseg
