#pragma once

#include "core/protocol/recipe.h"

#include <QJsonObject>
#include <QStringList>

namespace gynseg {

/// A built-in recipe, or a JSON file whose keys replace those of `auto`. `changes` are KEY=VALUE.
/// Throws Error naming an unknown key or a value that is out of range.
QJsonObject loadRecipe(const QString& nameOrPath, const QStringList& changes);

/// For a recipe that loadRecipe has checked.
Recipe toRecipe(const QJsonObject& recipe);

} // namespace gynseg
