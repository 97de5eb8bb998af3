#pragma once

#include "core/editing/history.h"
#include "core/study/cases.h"

#include <QStringList>
#include <QStringLiteral>

namespace gynseg {

/// The structure that every case has, and that models learn and are scored on.
// NOLINTNEXTLINE(bugprone-throwing-static-initialization): a literal allocates nothing
inline const QString tumourStructure = QStringLiteral("tumour");

struct Author {
    /// An import is also a mask that was computed from several readers'.
    enum class Kind { Reader, Model, Import };

    Kind kind = Kind::Reader;
    QString name; ///< a reader's name, or a model's UUID
};

/// Where a reader's gestures go.
struct Read {
    Case entry;
    QString reader;
    QString structure = tumourStructure;
    /// The version that the reader started from, or 0 for an empty mask.
    Id startVersion = 0;
    int round = 0; ///< 0: the reader's current one
};

/// A reader's mask of one structure, with all that they can undo.
struct Drawing {
    Read read;
    MaskHistory history;
    bool begun = false;    ///< the read is stored
    bool hasDraft = false; ///< it has gestures since its last version
    /// The ground truth or, in a read that is not settled, the reader's own last approval.
    std::optional<MaskState> truth;
    bool blinded = false;
};

Drawing loadDrawing(Study& study, const Case& entry, const QString& reader,
                    const QString& structure = tumourStructure, int round = 0);

/// Commits all of the gestures or none. If an import has given the case another grid since it was
/// read, they move there.
void appendGestures(Study& study, const Read& read, const std::vector<Gesture>& gestures);

/// A snapshot that ends the read so far. Call either inside a transaction.
Id addVersion(Study& study, const Drawing& drawing);
Id addVersion(Study& study, Id caseId, const Author& author, const MaskState& state,
              const QString& structure = tumourStructure, int round = 1);

/// Notes that the version began as a model's work if `source` did.
void inheritAssistance(Study& study, Id version, Id source);

/// The newest version of each structure in one round of a reader's.
std::map<QString, Id> versionsOfRound(Study& study, Id caseId, const QString& reader, int round);
/// For the version's structure. Call it inside a transaction.
void setGroundTruth(Study& study, const Case& entry, Id version);
/// 0 if there is none.
Id groundTruthOf(Study& study, Id caseId, const QString& structure);
/// Whether any version of the case's tumour is exactly this mask.
bool hasVersion(Study& study, Id caseId, const MaskDelta& fromEmpty);
/// Version 0 is the empty mask.
MaskState loadState(Study& study, Id version);
Mask loadVersion(Study& study, const Case& entry, Id version);
/// The author's newest version of each case's tumour, by case id.
std::map<Id, Id> latestVersions(Study& study, const Author& author);

/// The same for their oldest.
std::map<Id, Id> firstVersions(Study& study, const Author& author);
/// The cases in which the reader began from a ground truth, and not from an empty mask.
std::set<Id> casesBegunFromTruth(Study& study, const QString& reader);

/// The cases whose ground truth shows no tumour.
std::set<Id> casesWithEmptyTruth(Study& study);

/// The readers who have drawn on the case or, with 0, on any.
QStringList readersOf(Study& study, Id caseId);
/// The structures of the case or, with 0, of any. The tumour comes first.
QStringList structuresOf(Study& study, Id caseId);
/// In every case. Call it inside a transaction.
void setStructureName(Study& study, const QString& structure, const QString& name);

struct VersionInfo {
    Id id = 0;
    Id parent = 0;
    QString authorKind;
    QString author; ///< a reader's or a model's name
    QString created;
    qint64 voxels = 0;
    QString structure;
    bool isGroundTruth = false;
    int round = 1;         ///< negative for a mask that is kept aside
    bool assisted = false; ///< it began as a model's work
    Id prediction = 0;     ///< the version that it began as, if it has one

    bool isPrediction() const { return authorKind == "model"; }
};

std::vector<VersionInfo> listVersions(Study& study, Id caseId);
/// Those that the reader may see: in a blinded read, only that read's own.
std::vector<VersionInfo> versionsVisibleTo(Study& study, Id caseId, const QString& reader);

} // namespace gynseg
