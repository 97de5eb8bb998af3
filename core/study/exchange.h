#pragma once

#include "core/study/cases.h"

#include <set>

namespace gynseg {

// Rows that travel between a study and a packet, which know each other's cases by their UUIDs.

/// Adds the case to the packet under a name that says nothing, with the reader's open assignments,
/// their work on those so far, and what they are to start from. The image files are the caller's.
/// Call it inside a transaction of the packet's.
void copyIntoPacket(Study& study, const Case& entry, const QString& reader, Study& packet);

struct MergedCase {
    int gestures = 0;
    int versions = 0;
    int conflicts = 0;      ///< reads that had gone on differently in the study
    std::set<int> approved; ///< the rounds that got a version
    bool changed = false;
};

/// The study's case for a packet's, or 0.
Id counterpartOf(Study& study, Study& packet, Id packetCase);

/// Brings over the reader's gestures, versions, time and flags that `to` lacks. Where a read has
/// gone on differently on both sides, the one of `from` is kept aside with a version of its own.
/// Call it inside a transaction of `to`.
MergedCase mergeReads(Study& from, const Case& source, Study& to, const Case& target,
                      const QString& reader);

} // namespace gynseg
