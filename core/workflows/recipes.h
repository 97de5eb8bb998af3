#pragma once

#include "core/protocol/recipe.h"

#include <QJsonObject>
#include <QList>
#include <QString>
#include <QStringList>

namespace gynseg {

/// `auto` first.
QStringList builtInRecipes();
/// Each network's name in a recipe, and its name for people.
QList<std::pair<QString, QString>> networkChoices();

/// A built-in recipe or a JSON file, with every setting. What it does not set comes from the
/// built-in recipe that its "base" names, or from `auto`. `changes` are KEY=VALUE. Throws Error
/// naming an unknown key or a value that is out of range.
QJsonObject loadRecipe(const QString& nameOrPath, const QStringList& changes);

/// The same for a model's own recipe, which may lack younger settings or come from elsewhere.
QJsonObject completeRecipe(const QJsonObject& stored, const QStringList& changes = {});

/// What the worker needs of a recipe that loadRecipe has checked.
Recipe toRecipe(const QJsonObject& recipe);
/// `json` with the values of `recipe`.
QJsonObject withSettings(QJsonObject json, const Recipe& recipe);

} // namespace gynseg
