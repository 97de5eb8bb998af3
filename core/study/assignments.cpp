#include "core/study/assignments.h"

#include "core/study/masks.h"

#include <algorithm>

namespace gynseg {

namespace {

/// A draft in a round that its reader will not come back to becomes a version, where it can be
/// found.
void keepStrandedDrafts(Study& study, Id caseId)
{
    const std::vector<Assignment> open = openAssignmentsOf(study, caseId);
    for (const auto& row :
         study.database().rows("SELECT author, structure, round FROM reads r WHERE case_id = ? AND "
                               "author_kind = 'reader' AND " +
                                   std::string(hasDraftCondition),
                               {caseId})) {
        const QString reader = row[0].toString();
        const int round = row[2].toInt();
        if (round != currentRound(study, caseId, reader) &&
            std::ranges::none_of(open, [&](const Assignment& one) {
                return one.reader == reader && one.round == round;
            }))
            addVersion(study, loadDrawing(study, loadCase(study, caseId), reader, row[1].toString(),
                                          round));
    }
}

} // namespace

std::vector<Assignment> assignmentsOf(Study& study, Id caseId)
{
    std::vector<Assignment> assignments;
    study.database().scan("SELECT id, case_id, reader, round, confirms, blinded, version_id, "
                          "settled FROM assignments "
                          "WHERE case_id BETWEEN ? AND ? ORDER BY case_id, id",
                          {caseId, caseId == 0 ? std::numeric_limits<Id>::max() : caseId},
                          [&](const Database::Cursor& row) {
                              assignments.push_back({row.number(0), row.number(1), row.text(2),
                                                     int(row.number(3)), row.number(4) != 0,
                                                     row.number(5) != 0, row.number(6),
                                                     row.number(7) != 0});
                          });
    return assignments;
}

std::vector<Assignment> openAssignmentsOf(Study& study, Id caseId)
{
    std::vector<Assignment> assignments = assignmentsOf(study, caseId);
    std::erase_if(assignments, [](const Assignment& one) { return one.settled; });
    return assignments;
}

void addAssignment(Study& study, Assignment assignment)
{
    Database& database = study.database();
    assignment.round = 1 + database
                               .value(R"(
        SELECT max(round) FROM (
            SELECT 0 AS round UNION ALL
            SELECT round FROM assignments WHERE case_id = ?1 AND reader = ?2 UNION ALL
            SELECT round FROM reads r WHERE case_id = ?1 AND author_kind = 'reader' AND author = ?2
                AND (?3 OR start_version_id IS NOT NULL
                    OR EXISTS (SELECT 1 FROM versions WHERE read_id = r.id)
                    OR EXISTS (SELECT 1 FROM gestures
                               WHERE read_id = r.id AND (assisted OR source_id IS NOT NULL)))))",
                                      {assignment.caseId, assignment.reader, assignment.confirms})
                               .toInt();
    database.run("INSERT INTO assignments (case_id, reader, round, confirms, blinded) VALUES (?, "
                 "?, ?, ?, ?)",
                 {assignment.caseId, assignment.reader, assignment.round, assignment.confirms,
                  assignment.blinded});
    keepStrandedDrafts(study, assignment.caseId);
}

void removeAssignment(Study& study, const Assignment& assignment)
{
    study.database().run("DELETE FROM assignments WHERE id = ?", {assignment.id});
}

void finishAssignment(Study& study, const Assignment& assignment, Id version)
{
    study.database().run("UPDATE assignments SET version_id = ? WHERE id = ?",
                         {version, assignment.id});
}

void settleAssignments(Study& study, Id caseId)
{
    study.database().run("UPDATE assignments SET settled = 1 WHERE case_id = ?1 AND NOT EXISTS "
                         "(SELECT 1 FROM assignments WHERE case_id = ?1 AND version_id IS NULL)",
                         {caseId});
    keepStrandedDrafts(study, caseId);
}

int currentRound(Study& study, Id caseId, const QString& reader)
{
    return study.database()
        .value(R"(
        WITH own AS (SELECT * FROM reads WHERE case_id = ?1 AND author_kind = 'reader' AND author = ?2),
            asked AS (SELECT * FROM assignments WHERE case_id = ?1 AND reader = ?2)
        SELECT ifnull(
            (SELECT min(round) FROM asked a WHERE NOT settled AND (version_id IS NULL
                OR EXISTS (SELECT 1 FROM own r WHERE r.round = a.round AND )" +
                   std::string(hasDraftCondition) + R"())),
            (SELECT max(round) FROM (SELECT 1 AS round UNION ALL SELECT round FROM own
                                     UNION ALL SELECT round FROM asked))))",
               {caseId, reader})
        .toInt();
}

std::set<Id> casesBlindedTo(Study& study, const QString& reader)
{
    std::set<Id> cases;
    for (const auto& row : study.database().rows(
             "SELECT case_id FROM assignments WHERE reader = ? AND blinded AND NOT settled",
             {reader}))
        cases.insert(row[0].toLongLong());
    return cases;
}

void requireUnblinded(Study& study, const Case& entry, const QString& reader)
{
    if (casesBlindedTo(study, reader).contains(entry.id))
        throw Error(Text::tr("%1 has a blinded read of case %2, and sees no other mask of it. "
                             "Settle its reads first.")
                        .arg(reader, entry.name));
}

} // namespace gynseg
