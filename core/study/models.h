#pragma once

#include "core/study/masks.h"

#include <set>

namespace gynseg {

struct Model {
    struct Fold {
        QString checksum;
        int steps = 0;
        double validationDice = 0;
    };

    Id id = 0;
    QString uuid;
    QString name;
    /// The recipe, preparation, seed and device; docs/study-format.md lists the keys.
    QJsonObject card;
    std::vector<Fold> folds;

    Author author() const { return {Author::Kind::Model, uuid}; }
    QString recipeName() const { return card["recipe"]["name"].toString(); }
    QStringList sequences() const
    {
        return card["preparation"]["sequences"].toVariant().toStringList();
    }
    /// The mean over the folds.
    double validationDice() const;
};

/// Oldest first.
std::vector<Model> listModels(Study& study);
std::optional<Model> findModel(Study& study, const QString& name);
/// Throws Error if there is none.
Model modelNamed(Study& study, const QString& name);

/// Replaces a model of the same name, with its predictions. `validationFolds` has, for each mask
/// version used, the fold that validated on it, or -1. Call it inside a transaction.
void addModel(Study& study, const Model& model, const std::map<Id, int>& validationFolds);

/// The patients that the model was trained or validated on.
std::set<Id> patientsSeenBy(Study& study, const Model& model);

} // namespace gynseg
