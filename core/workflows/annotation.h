#pragma once

#include "core/study/masks.h"
#include "core/workflows/mask_files.h"

namespace gynseg {

MaskTarget maskTargetOf(Study& study, const Case& entry);

/// The name as the study knows it, whatever its case and spaces, or else tidied. Throws Error if it
/// is empty or too long.
QString structureNamed(const QStringList& known, const QString& name);
/// In every case. Throws Error for the tumour, or if the name is taken.
void renameStructure(Study& study, const QString& structure, const QString& name);

/// Commits the gesture that `edit` makes of the reader's stored drawing.
void editDrawing(Study& study, const Read& read,
                 const std::function<Gesture(const Drawing&)>& edit);

/// The gesture that makes a drawing this mask.
Gesture importGesture(const MaskHistory& history, const PlacedMask& placed);
/// Makes `mask` the reader's mask, as one step that they can undo.
void replaceDrawing(Study& study, const Read& read, const PlacedMask& placed);
/// Throws Error if the file does not fit the case.
PlacedMask readMaskOfCase(Study& study, const Case& entry, const QString& path,
                          const LabelChoice& labels);

/// The gesture that empties a tumour's mask and, in a cine, confirms every frame as empty.
Gesture noTumourGesture(const MaskHistory& history);
Gesture restoreGesture(const MaskHistory& history, Id version, const MaskState& state);
/// The gesture that makes a drawing the prediction of this version.
Gesture predictionGesture(const MaskHistory& history, Id version, const MaskState& state);

/// Throws Error if the case has no such version that the study's reader may see.
VersionInfo versionOf(Study& study, const Case& entry, Id version);

/// Such as "ground truth, began as a prediction"; translated.
QString remarksOn(const VersionInfo& version);

/// What a reader was looking at, by structure.
using SeenMasks = std::map<QString, MaskState>;

/// Freezes each structure that the reader has drawn as a version. That becomes its ground truth,
/// unless it is one of several assigned reads. Round 0 is the reader's current one.
/// With `seen`, a tumour that was never drawn is approved as empty. Throws Error if a stored mask
/// is not the one seen, or if there is nothing to approve.
void approveDrawing(Study& study, Id caseId, const QString& reader, const SeenMasks* seen = nullptr,
                    int round = 0);

} // namespace gynseg
