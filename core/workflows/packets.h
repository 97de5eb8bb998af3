#pragma once

#include "core/study/cases.h"
#include "core/workflows/import_plan.h"

namespace gynseg {

struct PacketReport {
    int cases = 0; ///< that went into the packet, or that the merge changed
    int gestures = 0;
    int versions = 0;
    int conflicts = 0;
    QString reader;
    std::vector<Remark> skipped;

    QString exportSummary() const;
    QString mergeSummary() const;
};

/// Makes a small study in a new folder, with those of these cases that the reader is to read. It
/// names no patient and has no mask that the reader may not see. Cases without any open read are
/// assigned to the reader first. Throws Error if that leaves nothing.
PacketReport exportPacket(Study& study, const std::vector<Case>& cases, const QString& reader,
                          const QString& folder, const Progress& progress);

/// Takes in what the reader did, from the packet's folder, its study.sqlite, or a zip archive of
/// either. The packet stays as it is, and merging it again changes nothing.
PacketReport mergePacket(Study& study, const QString& path, const Progress& progress);

} // namespace gynseg
