#pragma once

#include "core/study/cases.h"

#include <set>
#include <span>

namespace gynseg {

/// Why a reader has put a case aside.
struct Mark {
    enum class Kind { Skipped, Flagged };

    Kind kind = Kind::Skipped;
    QString reader;
    QString note;
};

/// "skipped" or "flagged"; stored and typed, so never translated.
QString markName(Mark::Kind kind);

void setMark(Study& study, const Case& entry, const Mark& mark);
void clearMark(Study& study, const Case& entry, const QString& reader, Mark::Kind kind);

/// Where one reader stands with each case, at one moment.
class Worklist {
public:
    enum class State { ToRead, Skipped, Flagged, Done, NotAssigned };

    Worklist() = default;
    Worklist(Study& study, const QString& reader);

    /// A case is to read while the reader has an open assignment or a draft of it. For a reader
    /// without any assignment, so is one that has neither ground truth nor other readers.
    State stateOf(const Case& entry) const;
    bool isBlinded(Id caseId) const { return m_blinded.contains(caseId); }
    /// Every reader's flags on the case.
    std::vector<Mark> flagsOn(Id caseId) const;
    /// The first case to read from this place on, going round, other than `current`; failing that,
    /// the first skipped one; or 0.
    Id next(std::span<const Case* const> order, std::size_t start, Id current) const;

private:
    QString m_reader;
    std::set<Id> m_drafts;
    std::set<Id> m_blinded;
    std::map<Id, State> m_assigned; ///< the cases with reads that are not settled
    bool m_hasAssignments = false;
    std::multimap<Id, Mark> m_marks;
};

/// The clinical fields that readers see beside the images, in order. There are none at first,
/// since a field may give the diagnosis away.
QStringList shownFields(Study& study);
void setShownFields(Study& study, const QStringList& names);

} // namespace gynseg
