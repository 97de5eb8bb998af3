#pragma once

#include "core/editing/history.h"
#include "core/study/cases.h"

namespace gynseg {

struct Author {
    enum class Kind { Reader, Model, Import };

    Kind kind = Kind::Reader;
    QString name; ///< a reader's name, or a model's UUID
};

/// A reader's mask, with all that they can undo.
struct Drawing {
    MaskHistory history;
    /// The ground truth that the reader started from, or 0 for an empty mask.
    Id startVersion = 0;
    bool begun = false; ///< the reader has a read of this case
};

Drawing loadDrawing(Study& study, const Case& entry, const QString& reader);

/// Commits the gestures. `startVersion` is that of the Drawing they were made on. Throws Error,
/// and stores none, if the case's grid has changed since.
void appendGestures(Study& study, const Case& entry, const QString& reader, Id startVersion,
                    const std::vector<Gesture>& gestures);

/// A snapshot that ends the author's read so far. Call it inside a transaction.
Id addVersion(Study& study, Id caseId, const Author& author, const MaskDelta& fromEmpty,
              Id startVersion = 0);
/// Call it inside a transaction.
void setGroundTruth(Study& study, const Case& entry, Id version);
/// Whether any version of the case is exactly this mask.
bool hasVersion(Study& study, Id caseId, const MaskDelta& fromEmpty);
Mask loadVersion(Study& study, const Case& entry, Id version);
/// The author's newest version of each case that has one, by case id.
std::map<Id, Id> latestVersions(Study& study, const Author& author);

/// The readers who have drawn on the case or, with 0, on any.
QStringList readersOf(Study& study, Id caseId);

struct VersionInfo {
    Id id = 0;
    Id parent = 0;
    QString authorKind;
    QString author; ///< a reader's or a model's name
    QString created;
    qint64 voxels = 0;
};

std::vector<VersionInfo> listVersions(Study& study, Id caseId);

} // namespace gynseg
