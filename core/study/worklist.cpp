#include "core/study/worklist.h"

#include "core/study/assignments.h"
#include "core/study/audit.h"

#include <QJsonArray>
#include <QJsonValue>
#include <QStringList>
#include <algorithm>

namespace gynseg {

QString markName(Mark::Kind kind)
{
    return kind == Mark::Kind::Skipped ? "skipped" : "flagged";
}

void setMark(Study& study, const Case& entry, const Mark& mark)
{
    study.write([&] {
        study.database().run("REPLACE INTO marks VALUES (?, ?, ?, ?, ?)",
                             {entry.id, mark.reader, markName(mark.kind), mark.note, timestamp()});
    });
}

void clearMark(Study& study, const Case& entry, const QString& reader, Mark::Kind kind)
{
    study.write([&] {
        study.database().run("DELETE FROM marks WHERE case_id = ? AND reader = ? AND kind = ?",
                             {entry.id, reader, markName(kind)});
    });
}

Worklist::Worklist(Study& study, const QString& reader) : m_reader(reader)
{
    Database& database = study.database();
    m_blinded = casesBlindedTo(study, reader);
    bool readsDone = true; // of the case, so far; a confirmation comes after them
    for (const Assignment& one : assignmentsOf(study, 0)) {
        m_hasAssignments |= one.reader == reader;
        if (one.settled)
            continue;
        const auto [known, first] = m_assigned.emplace(one.caseId, State::NotAssigned);
        readsDone |= first;
        if (one.reader == reader && (!one.confirms || readsDone))
            known->second = std::min(known->second, one.done() ? State::Done : State::ToRead);
        readsDone &= one.done();
    }
    for (const auto& row : database.rows(
             "SELECT case_id FROM reads r WHERE author_kind = 'reader' AND author = ? AND " +
                 std::string(hasDraftCondition),
             {reader}))
        m_drafts.insert(row[0].toLongLong());
    for (const auto& row :
         database.rows("SELECT case_id, kind, reader, note FROM marks ORDER BY created")) {
        const auto kind =
            row[1] == markName(Mark::Kind::Skipped) ? Mark::Kind::Skipped : Mark::Kind::Flagged;
        m_marks.emplace(row[0].toLongLong(), Mark{kind, row[2].toString(), row[3].toString()});
    }
}

Worklist::State Worklist::stateOf(const Case& entry) const
{
    const auto [first, end] = m_marks.equal_range(entry.id);
    const auto marked = [&](Mark::Kind kind) {
        return std::any_of(first, end, [&](const auto& one) {
            return one.second.kind == kind && one.second.reader == m_reader;
        });
    };
    if (marked(Mark::Kind::Flagged))
        return State::Flagged;
    State state = entry.groundTruth != 0 ? State::Done
                  : m_hasAssignments     ? State::NotAssigned
                                         : State::ToRead;
    if (const auto assigned = m_assigned.find(entry.id); assigned != m_assigned.end())
        state = assigned->second;
    if (state != State::ToRead && !m_drafts.contains(entry.id))
        return state;
    return marked(Mark::Kind::Skipped) ? State::Skipped : State::ToRead;
}

std::vector<Mark> Worklist::flagsOn(Id caseId) const
{
    std::vector<Mark> flags;
    for (auto [one, end] = m_marks.equal_range(caseId); one != end; ++one) {
        if (one->second.kind == Mark::Kind::Flagged)
            flags.push_back(one->second);
    }
    return flags;
}

Id Worklist::next(std::span<const Case* const> order, std::size_t start, Id current) const
{
    for (const State wanted : {State::ToRead, State::Skipped}) {
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Case& entry = *order[(start + i) % order.size()];
            if (entry.id != current && stateOf(entry) == wanted)
                return entry.id;
        }
    }
    return 0;
}

QStringList shownFields(Study& study)
{
    return QJsonValue::fromJson(study.setting("shown fields").toByteArray())
        .toVariant()
        .toStringList();
}

void setShownFields(Study& study, const QStringList& names)
{
    const QJsonValue list = QJsonArray::fromStringList(names);
    study.write([&] {
        audit(study, "show fields",
              {{"before", QJsonArray::fromStringList(shownFields(study))}, {"after", list}});
        study.setSetting("shown fields", toJsonText(list));
    });
}

} // namespace gynseg
