#include "core/workflows/recipes.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonParseError>
#include <QJsonValue>
#include <QMap>
#include <QRegularExpression>

namespace gynseg {
namespace {

struct Range {
    double low = 0;
    double high = 0;
    bool whole = false;
    bool open = false; ///< whether 0 leaves the choice to gynseg
};

const QMap<QString, Range>& ranges()
{
    static const QMap<QString, Range> all{{"resolution", {16, 2048, true, true}},
                                          {"widths", {1, 2048, true}},
                                          {"blocks", {0, 16, true}},
                                          {"folds", {0, 100, true}},
                                          {"deviations", {0.1, 100}},
                                          {"clip", {0, 1000}},
                                          {"boxQuantile", {0, 1}},
                                          {"boxMargin", {1, 10}},
                                          {"filters", {0, 256, true}},
                                          {"dropout", {0, 0.95}},
                                          {"steps", {0, 1e9, true}},
                                          {"epochs", {0, 1e5, true}},
                                          {"crossEntropyWeight", {0, 100}},
                                          {"diceWeight", {0, 100}},
                                          {"memoryGB", {0, 1e4}},
                                          {"cacheGB", {0, 1e4}},
                                          {"mixup", {0, 100}},
                                          {"ricap", {0, 100}},
                                          {"clearedMargin", {0, 0.45}},
                                          {"batch", {2, 4096, true, true}},
                                          {"foregroundShare", {0, 1}},
                                          {"learningRate", {0, 10}},
                                          {"matrixLearningRate", {0, 10}},
                                          {"weightDecay", {0, 1}},
                                          {"rotationDegrees", {0, 180}},
                                          {"zoom", {0, 1}},
                                          {"shift", {0, 0.5}},
                                          {"neighbours", {0, 8, true}},
                                          {"sliceDiceWeight", {0, 100}},
                                          {"warp", {0, 0.25}},
                                          {"smallCohortFactor", {1, 4}},
                                          {"smoothing", {0, 0.33}},
                                          {"islandShare", {0, 1}},
                                          {"shading", {0, 2}},
                                          {"noise", {0, 2}},
                                          {"contrast", {0, 2}}};
    return all;
}

/// Empty for a setting that takes any text.
QStringList wordsFor(const QString& key)
{
    QStringList networks;
    for (const auto& [name, label] : networkChoices())
        networks << name;
    return QMap<QString, QStringList>{{"network", networks},
                                      {"encoder", {"resnet34", "resnet18"}},
                                      {"optimiser", {"adam", "muon"}},
                                      {"schedule", {"constant", "step", "plateau"}}}
        .value(key);
}

QJsonObject readObject(const QString& path)
{
    QJsonParseError error;
    const QByteArray bytes = readFile(path);
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &error);
    if (!document.isObject()) {
        throw Error(Text::tr("recipe '%1' is not a JSON object in UTF-8 (line %2: %3). Correct it.")
                        .arg(path, QString::number(bytes.first(error.offset).count('\n') + 1),
                             error.errorString()));
    }
    return document.object();
}

void change(QJsonObject& recipe, const QString& key, const QJsonValue& value)
{
    if (!recipe.contains(key)) {
        throw Error(Text::tr("a recipe has no setting '%1'. Use one of %2.")
                        .arg(key, recipe.keys().join(", ")));
    }
    const Range range = ranges().value(key);
    const auto allowed = [&](const QJsonValue& item) {
        if (!ranges().contains(key))
            return true;
        const double number = item.toDouble(-1);
        if (range.open && number == 0)
            return true;
        return number >= range.low && number <= range.high &&
               (!range.whole || number == std::floor(number));
    };
    if (value.type() != recipe.value(key).type()) {
        throw Error(Text::tr("the recipe's '%1' has the wrong form. Write it like %2.")
                        .arg(key, QString::fromUtf8(
                                      recipe.value(key).toJson(QJsonValue::JsonFormat::Compact))));
    }
    const QJsonArray items = value.isArray() ? value.toArray() : QJsonArray{value};
    if (key == "sequences" && !std::all_of(items.begin(), items.end(),
                                           [](const QJsonValue& item) { return item.isString(); }))
        throw Error(Text::tr(
            R"(the recipe's 'sequences' has the wrong form. Write it like ["T2", "ADC"].)"));
    if (!std::all_of(items.begin(), items.end(), allowed)) {
        throw Error(
            (range.whole
                 ? Text::tr("the recipe's '%1' is out of range. Give whole numbers from %2 to %3.")
                 : Text::tr("the recipe's '%1' is out of range. Give a number from %2 to %3."))
                .arg(key)
                .arg(range.low)
                .arg(range.high));
    }
    if (const QStringList words = wordsFor(key);
        !words.isEmpty() && !words.contains(value.toString()))
        throw Error(Text::tr("there is no %1 '%2'. Use one of %3.")
                        .arg(key, value.toString(), words.join(", ")));
    recipe[key] = value;
}

/// A length in steps replaces an earlier one in epochs, and the other way round.
void change(QJsonObject& recipe, const QJsonObject& settings)
{
    const bool steps = settings["steps"].toDouble() > 0;
    const bool epochs = settings["epochs"].toDouble() > 0;
    if (steps && epochs)
        throw Error(Text::tr("the recipe has both 'steps' and 'epochs'. Set one of them to 0."));
    if (steps || epochs)
        recipe[steps ? "epochs" : "steps"] = 0;
    for (const QString& key : settings.keys())
        change(recipe, key, settings[key]);
}

QJsonObject resolved(const QString& path)
{
    QJsonObject settings = readObject(path);
    if (path == ":/recipes/auto.json")
        return settings;
    const QString base = settings.contains("base") ? settings.take("base").toString() : "auto";
    if (!builtInRecipes().contains(base))
        throw Error(Text::tr("the 'base' of recipe '%1' is not built in. Use one of %2.")
                        .arg(path, builtInRecipes().join(", ")));
    QJsonObject recipe = resolved(":/recipes/" + base + ".json");
    recipe["name"] = fileNameOf(path);
    recipe["description"] = "";
    change(recipe, settings);
    return recipe;
}

QJsonValue parsed(const QJsonValue& present, const QString& key, const QString& text)
{
    if (present.isString())
        return text;
    if (!present.isArray() || text.startsWith('['))
        return QJsonValue::fromJson(text.toUtf8());
    if (key == "sequences")
        return QJsonArray::fromStringList(text.split(',', Qt::SkipEmptyParts));
    return QJsonValue::fromJson('[' + text.toUtf8() + ']');
}

void requireCoherent(const QJsonObject& json)
{
    const Recipe recipe = toRecipe(json);
    if (recipe.prompts && (!recipe.box || recipe.neighbours > 0 || recipe.hasEncoder()))
        throw Error(Text::tr("'prompts' needs 'box', no 'neighbours' and no ResNet encoder. Start "
                             "from the recipe promptable."));
    if (recipe.widths.size() > 8 || recipe.widths.size() != recipe.blocks.size())
        throw Error(Text::tr("the recipe's 'widths' and 'blocks' do not match. Give both 1 to 8 "
                             "numbers, one a level, or leave both empty."));
    if (recipe.steps == 0 && recipe.epochs == 0)
        throw Error(Text::tr("the recipe trains for no time. Give 'steps' or 'epochs'."));
    if (recipe.crossEntropyWeight + recipe.diceWeight + recipe.sliceDiceWeight == 0)
        throw Error(Text::tr("the recipe has no loss. Give 'crossEntropyWeight' or 'diceWeight'."));
    // The name becomes part of a path and of an address.
    if (!json["pretrained"].toString().contains(
            QRegularExpression(R"(\A(\w[\w.-]*/\w[\w.-]*)?\z)")))
        throw Error(Text::tr("the recipe's 'pretrained' is no name on Hugging Face. Write it like "
                             "timm/resnet34.a1_in1k, or leave it empty."));
}

QJsonObject changed(QJsonObject recipe, const QStringList& changes)
{
    for (const QString& assignment : changes) {
        const QString key = assignment.section('=', 0, 0).trimmed();
        const QJsonValue value =
            parsed(recipe.value(key), key, assignment.section('=', 1).trimmed());
        // An object cannot hold an undefined value.
        change(recipe, {{key, value.isUndefined() ? QJsonValue() : value}});
    }
    requireCoherent(recipe);
    return recipe;
}

} // namespace

QStringList builtInRecipes()
{
    QStringList names;
    for (const QFileInfo& file : QDir(":/recipes").entryInfoList())
        names << file.baseName();
    names.sort();
    return names;
}

QList<std::pair<QString, QString>> networkChoices()
{
    return {{"residual-unet", Text::tr("Light residual U-Net")},
            {"modified-unet", Text::tr("Modified U-Net")},
            {"unet", Text::tr("Conventional U-Net")},
            {"attention-unet", Text::tr("Attention U-Net")},
            {"resnet-unet", Text::tr("ResNet U-Net")},
            {"ce-net", Text::tr("CE-Net")}};
}

QJsonObject loadRecipe(const QString& nameOrPath, const QStringList& changes)
{
    const bool builtIn = builtInRecipes().contains(nameOrPath);
    if (!builtIn && !QFile::exists(nameOrPath))
        throw Error(Text::tr("there is no recipe '%1'. Use %2 or the path of a recipe file.")
                        .arg(nameOrPath, builtInRecipes().join(", ")));
    return changed(resolved(builtIn ? ":/recipes/" + nameOrPath + ".json" : nameOrPath), changes);
}

QJsonObject completeRecipe(const QJsonObject& stored, const QStringList& changes)
{
    QJsonObject recipe = withSettings(resolved(":/recipes/auto.json"), {});
    recipe["smoothing"] = recipe["islandShare"] = 0;
    change(recipe, stored);
    return changed(recipe, changes);
}

QJsonObject withSettings(QJsonObject json, const Recipe& recipe)
{
    const QJsonObject settings =
        QJsonDocument::fromJson(QByteArray::fromStdString(nlohmann::json(recipe).dump())).object();
    for (const QString& key : settings.keys())
        json[key] = settings[key];
    return json;
}

Recipe toRecipe(const QJsonObject& recipe)
{
    return nlohmann::json::parse(QJsonDocument(recipe).toJson().toStdString());
}

} // namespace gynseg
