#pragma once

#include "core/study/cases.h"

#include <set>

namespace gynseg {

/// One read of a case that a coordinator has asked for.
struct Assignment {
    Id id = 0;
    Id caseId = 0;
    QString reader;
    int round = 1;
    bool confirms = false; ///< it checks the mask of the case's other read
    bool blinded = false;
    Id version = 0;       ///< of the tumour, once the reader has approved
    bool settled = false; ///< the case got its ground truth after these reads

    bool done() const { return version != 0; }
};

/// Of one case or, with 0, of all; by case, and then oldest first.
std::vector<Assignment> assignmentsOf(Study& study, Id caseId);

/// Those that are not settled.
std::vector<Assignment> openAssignmentsOf(Study& study, Id caseId);

// Call the next four inside a transaction.

/// In a new round of the reader's, unless they have only begun the case from an empty mask.
void addAssignment(Study& study, Assignment assignment);
void removeAssignment(Study& study, const Assignment& assignment);
void finishAssignment(Study& study, const Assignment& assignment, Id version);
/// Settles the case's reads if all are done.
void settleAssignments(Study& study, Id caseId);

/// The round that the reader's strokes go to: the first that is open, or else the last.
int currentRound(Study& study, Id caseId, const QString& reader);

/// The cases of which the reader must see no other mask and no prediction: those of their blinded
/// reads, until each is settled.
std::set<Id> casesBlindedTo(Study& study, const QString& reader);

/// Throws Error if the case is one of those.
void requireUnblinded(Study& study, const Case& entry, const QString& reader);

} // namespace gynseg
