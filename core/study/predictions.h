#pragma once

#include "core/protocol/clipping.h"
#include "core/protocol/safetensors.h"
#include "core/study/models.h"

#include <QJsonArray>

namespace gynseg {

enum class PredictionKind {
    WholeFrame,
    OutOfFold, ///< by the one fold that did not train on the case; of the whole frame
    DrawnBox,  ///< by a user
    // The boxes of these three come from the ground truth.
    TruthBox,
    FirstCorner,
    SecondCorner
};

/// Stored and printed, so never translated.
QString predictionKindName(PredictionKind kind);
PredictionKind predictionKindNamed(const QString& name);

/// Left, top, width and height.
QJsonArray toJson(const FrameArea& area);
FrameArea areaFromJson(const QJsonArray& json);

struct Prediction {
    Id id = 0;
    FrameArea area;
    /// Of the voxels that any fold calls tumour, the share that not all do. Empty for one fold.
    std::optional<double> disagreement;
    bool hasMaps = false;
};

/// A prediction on its way into the study.
struct NewPrediction {
    Id caseId = 0;
    FrameArea area;
    std::optional<double> disagreement;
    MaskDelta mask;
    QByteArray maps; ///< from encodeMaps
};

QByteArray encodeMaps(const RawTensors& maps);

/// Replaces the case's prediction of this kind. One from the whole frame or a drawn box also
/// becomes the model's mask of the case, where the drawn box prevails. Call it inside a
/// transaction.
void addPrediction(Study& study, const Model& model, PredictionKind kind,
                   const NewPrediction& prediction);

/// By case id.
std::map<Id, Prediction> predictionsOf(Study& study, const Model& model, PredictionKind kind);

// Both throw Error if the prediction has been replaced since.
Mask loadPrediction(Study& study, const Case& entry, Id prediction);
/// Those of a job folder's prediction file; empty if none were stored.
RawTensors loadMaps(Study& study, Id prediction);

/// The version that holds the prediction's mask, which is added if there is none.
Id versionOfPrediction(Study& study, const Model& model, Id caseId, Id prediction);

/// Throws Error if one of the case's predictions cannot be read.
void verifyPredictions(Study& study, const Case& entry);

} // namespace gynseg
