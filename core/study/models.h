#pragma once

#include "core/study/masks.h"

#include <set>

namespace gynseg {

struct Model {
    struct Fold {
        QString checksum;
        int steps = 0;
        double validationDice = 0;     ///< of whole frames
        std::optional<double> boxDice; ///< on validation cases, with boxes from the ground truth
        std::optional<double> trainingLoss;
        std::optional<double> validationLoss;
    };

    Id id = 0;
    QString uuid;
    QString name;
    /// The recipe, preparation, seed and device; docs/study-format.md lists the keys.
    QJsonObject card;
    std::vector<Fold> folds;
    int withdrawn = 0; ///< patients that it learned from, and who have withdrawn since

    Author author() const { return {Author::Kind::Model, uuid}; }
    QString recipeName() const { return card["recipe"]["name"].toString(); }
    QStringList sequences() const
    {
        return card["preparation"]["sequences"].toVariant().toStringList();
    }
    bool usesBoxes() const { return card["recipe"]["box"].toBool(); }
    /// It outlines what a reader points at, and predicts nothing by itself.
    bool takesPrompts() const { return card["recipe"]["prompts"].toBool(); }
    /// Its network has an encoder for ImageNet weights, and had none.
    bool encoderFromScratch() const { return card["encoder"]["start"] == "scratch"; }
    // The means over the folds.
    double validationDice() const;
    std::optional<double> boxDice() const;
};

/// Oldest first.
std::vector<Model> listModels(Study& study, bool binned = false);
std::optional<Model> findModel(Study& study, const QString& name);
/// Throws Error if there is none.
Model modelNamed(Study& study, const QString& name);

/// A model of the same name goes to the bin. `validationFolds` has, for each mask version used, the
/// fold that validated on it, or -1. `inherited` are the marks of whom it saw before that. Call it
/// inside a transaction.
Id addModel(Study& study, const Model& model, const std::map<Id, int>& validationFolds,
            const QStringList& inherited);
void binModel(Study& study, const Model& model);
/// Takes back the newest model of this name from the bin. Throws Error if there is none, or if the
/// name is in use.
void restoreModel(Study& study, const QString& name);
/// 0 if the version is gone.
Id caseOfVersion(Study& study, Id version);

/// What tells, in any study, whom the model has seen. They name nobody.
QStringList marksSeenBy(Study& study, const Model& model);
/// The patients that the model, or one that it started from, was trained or validated on, and any
/// others who have one of the same images.
std::set<Id> patientsSeenBy(Study& study, const Model& model);

struct UsedMask {
    Id caseId = 0;
    Id patientId = 0;
    Id version = 0;
    int validationFold = -1;
};

/// The masks that the model learned from or was validated on, in this study.
std::vector<UsedMask> masksUsedBy(Study& study, const Model& model);

} // namespace gynseg
