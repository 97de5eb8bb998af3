#include "core/workflows/model_files.h"

#include "core/base/files.h"
#include "core/study/audit.h"
#include "core/workflows/preparation.h"
#include "core/workflows/recipes.h"
#include "core/workflows/report_methods.h"
#include "core/workflows/train.h"
#include "core/workflows/training_plan.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonValue>
#include <QTemporaryDir>

namespace gynseg {

namespace {

constexpr int currentFormat = 1;

QJsonValue jsonOf(const std::optional<double>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

std::optional<double> numberIn(const QJsonValue& value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : std::nullopt;
}

std::string prefixOf(std::size_t fold)
{
    return "fold" + std::to_string(fold) + '/';
}

[[noreturn]] void throwNoModel()
{
    throw Error(
        Text::tr("it is no model that gynseg exported, or it is damaged. Export it again."));
}

QJsonObject checkedCard(QJsonObject card)
{
    card["recipe"] = completeRecipe(card["recipe"].toObject());
    const auto [sequences, recipe, width, height, box, margin, cleaning] = Preparation::of(card);
    const auto fits = [&](int side) {
        return side > 0 && side <= 8192 && side % recipe.sizeMultiple() == 0;
    };
    if (sequences.isEmpty() || sequences.size() > 64 || !fits(width) || !fits(height) ||
        recipe.resolution == 0 || recipe.batch == 0 ||
        (recipe.network == "residual-unet" && recipe.widths.empty()) ||
        !(box.width > 0 && box.width <= 1 && box.height > 0 && box.height <= 1))
        throwNoModel();
    return card;
}

SafetensorsFile opened(const QString& path)
{
    if (!QFileInfo(path).isFile())
        throw Error(Text::tr("there is no such file. Check the path."));
    try {
        return SafetensorsFile(toPath(path));
    } catch (const std::runtime_error&) {
        throwNoModel();
    }
}

/// Its folds' files go into the scratch folder.
std::pair<Model, QStringList> readModel(const QString& path, const QString& scratch)
{
    const SafetensorsFile file = opened(path);
    if (!file.metadata().contains("gynseg"))
        throwNoModel();
    const QJsonObject json = fromJsonText(QString::fromStdString(file.metadata().at("gynseg")));
    if (json["format"].toInt() > currentFormat)
        throw Error(Text::tr("it was made by a newer gynseg. Upgrade to import it."));
    const QJsonArray folds = json["folds"].toArray();
    if (folds.isEmpty() || folds.size() > 100)
        throwNoModel();
    Model model{.uuid = newUuid(),
                .name = json["name"].toString(),
                .card = checkedCard(json["card"].toObject()),
                .withdrawn = std::max(0, json["withdrawn"].toInt())};
    model.card["imported"] = QJsonObject{{"name", model.name}, {"uuid", json["uuid"]}};
    for (const QJsonValue fold : folds) {
        const std::string prefix = prefixOf(model.folds.size());
        RawTensors weights;
        for (const auto& [name, entry] : file.entries()) {
            if (name.starts_with(prefix))
                weights[name.substr(prefix.size())] = file.read(name);
        }
        const QString own = scratch + "/fold";
        writeSafetensors(toPath(own), weights);
        const QString checksum = checksumOf(readFile(own));
        if (checksum != fold["sha256"].toString())
            throwNoModel();
        QFile::rename(own, scratch + '/' + checksum);
        model.folds.push_back({checksum, fold["steps"].toInt(), fold["validation_dice"].toDouble(),
                               numberIn(fold["box_dice"]), numberIn(fold["training_loss"]),
                               numberIn(fold["validation_loss"])});
    }
    return {model, json["seen"].toVariant().toStringList()};
}

} // namespace

void exportModel(Study& study, const Model& model, const QString& path)
{
    RawTensors all;
    QJsonArray folds;
    for (const Model::Fold& fold : model.folds) {
        study.models().read(fold.checksum);
        for (auto& [name, tensor] : readSafetensors(toPath(study.models().pathOf(fold.checksum))))
            all[prefixOf(folds.size()) + name] = std::move(tensor);
        folds.append(QJsonObject{{"sha256", fold.checksum},
                                 {"steps", fold.steps},
                                 {"validation_dice", fold.validationDice},
                                 {"box_dice", jsonOf(fold.boxDice)},
                                 {"training_loss", jsonOf(fold.trainingLoss)},
                                 {"validation_loss", jsonOf(fold.validationLoss)}});
    }
    const QJsonObject json{{"format", currentFormat},
                           {"name", model.name},
                           {"uuid", model.uuid},
                           {"card", model.card},
                           {"folds", folds},
                           {"withdrawn", model.withdrawn},
                           {"seen", QJsonArray::fromStringList(marksSeenBy(study, model))}};
    const auto scratch = newTemporaryFolder();
    writeSafetensors(toPath(scratch->filePath("model")), all,
                     {{"gynseg", toJsonText(json).toStdString()},
                      {"description", (modelMethods(study, model) + ' ' +
                                       Text::tr("For research only. Not a medical device."))
                                          .toStdString()}});
    writeFile(path, readFile(scratch->filePath("model")));
    study.write([&] { audit(study, "export model", {{"model", model.name}}); });
}

Model importModel(Study& study, const QString& path, const QString& name, bool overwrite)
{
    const auto scratch = newTemporaryFolder();
    auto [model, seen] = naming(path, [&] { return readModel(path, scratch->path()); });
    if (!name.isEmpty())
        model.name = name;
    const TrainOptions named{.name = model.name, .overwrite = overwrite};
    requireFreeName(study, named);
    for (const Model::Fold& fold : model.folds)
        study.models().add(fold.checksum, readFile(scratch->filePath(fold.checksum)));
    study.models().sync();
    study.write([&] {
        requireFreeName(study, named);
        model.id = addModel(study, model, {}, seen);
    });
    return model;
}

} // namespace gynseg
