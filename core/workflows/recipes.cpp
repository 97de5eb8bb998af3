#include "core/workflows/recipes.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <nlohmann/json.hpp>

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>

namespace gynseg {
namespace {

struct Range {
    double low = 0;
    double high = 0;
    bool whole = false;
};

const QMap<QString, Range>& ranges()
{
    static const QMap<QString, Range> all{{"resolution", {16, 2048, true}},
                                          {"widths", {1, 2048, true}},
                                          {"blocks", {0, 16, true}},
                                          {"steps", {1, 1e9, true}},
                                          {"batch", {2, 4096, true}},
                                          {"foregroundShare", {0, 1}},
                                          {"learningRate", {0, 10}},
                                          {"matrixLearningRate", {0, 10}},
                                          {"weightDecay", {0, 1}},
                                          {"rotationDegrees", {0, 180}},
                                          {"zoom", {0, 1}},
                                          {"shift", {0, 0.5}},
                                          {"contrast", {0, 2}}};
    return all;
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
        const double number = item.toDouble(-1);
        return number >= range.low && number <= range.high &&
               (!range.whole || number == std::floor(number));
    };
    if (value.type() != recipe.value(key).type()) {
        throw Error(Text::tr("the recipe's '%1' has the wrong form. Write it like %2.")
                        .arg(key, QString::fromUtf8(
                                      recipe.value(key).toJson(QJsonValue::JsonFormat::Compact))));
    }
    const QJsonArray items = value.isArray() ? value.toArray() : QJsonArray{value};
    if (ranges().contains(key) && !std::all_of(items.begin(), items.end(), allowed)) {
        throw Error(
            (range.whole
                 ? Text::tr("the recipe's '%1' is out of range. Give whole numbers from %2 to %3.")
                 : Text::tr("the recipe's '%1' is out of range. Give a number from %2 to %3."))
                .arg(key)
                .arg(range.low)
                .arg(range.high));
    }
    recipe[key] = value;
}

} // namespace

QJsonObject loadRecipe(const QString& nameOrPath, const QStringList& changes)
{
    QJsonObject recipe = readObject(":/recipes/auto.json");
    const QString builtIn = ":/recipes/" + nameOrPath + ".json";
    if (!QFile::exists(builtIn) && !QFile::exists(nameOrPath))
        throw Error(Text::tr("there is no recipe '%1'. Use 'auto' or the path of a recipe file.")
                        .arg(nameOrPath));
    recipe["name"] = fileNameOf(nameOrPath);
    const QJsonObject chosen = readObject(QFile::exists(builtIn) ? builtIn : nameOrPath);
    for (auto entry = chosen.begin(); entry != chosen.end(); ++entry)
        change(recipe, entry.key(), entry.value());

    for (const QString& assignment : changes) {
        const QString key = assignment.section('=', 0, 0).trimmed();
        QString text = assignment.section('=', 1).trimmed();
        if (recipe.value(key).isArray() && !text.startsWith('['))
            text = '[' + text + ']';
        change(recipe, key,
               recipe.value(key).isString() ? QJsonValue(text)
                                            : QJsonValue::fromJson(text.toUtf8()));
    }
    const qsizetype levels = recipe["widths"].toArray().size();
    if (levels < 1 || levels > 8 || levels != recipe["blocks"].toArray().size())
        throw Error(Text::tr("the recipe's 'widths' and 'blocks' do not match. Give both 1 to 8 "
                             "numbers, one a level."));
    return recipe;
}

Recipe toRecipe(const QJsonObject& recipe)
{
    return nlohmann::json::parse(QJsonDocument(recipe).toJson().toStdString());
}

} // namespace gynseg
