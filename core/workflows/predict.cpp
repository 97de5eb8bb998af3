#include "core/workflows/predict.h"

#include "core/base/files.h"
#include "core/base/parallel.h"
#include "core/jobs/queue.h"
#include "core/study/audit.h"
#include "core/workflows/preparation.h"
#include "core/workflows/recipes.h"

#include <QJsonArray>

namespace gynseg {
namespace {

Preparation preparationOf(const Model& model)
{
    return Preparation::fromJson(model.card["preparation"].toObject());
}

} // namespace

std::vector<Case> selectCases(Study& study, const QString& selection)
{
    std::vector<Case> cases;
    if (const Split split = splitNamed(selection); split != Split::None || selection == "all") {
        cases = listCases(study);
        std::erase_if(
            cases, [&](const Case& entry) { return split != Split::None && entry.split != split; });
    } else if (findCase(study, {}, selection) != 0) {
        cases.push_back(caseNamed(study, selection));
    } else {
        QStringList names = selection.split(',', Qt::SkipEmptyParts);
        names.removeDuplicates();
        for (const QString& name : names)
            cases.push_back(caseNamed(study, name.trimmed()));
    }
    if (cases.empty())
        throw Error(Text::tr("the study has no %1 cases. Import some, or split its patients.")
                        .arg(selection));
    return cases;
}

PredictReport predict(Study& study, const Model& model, std::vector<Case> cases,
                      const Progress& progress)
{
    const Preparation preparation = preparationOf(model);
    PredictReport report{.notes = dropCasesLacking(cases, preparation.sequences)};
    if (cases.empty()) {
        throw Error(Text::tr("none of these cases has the sequences %1 that model '%2' needs. "
                             "Choose another model.")
                        .arg(preparation.sequences.join(", "), model.name));
    }
    const std::map<Id, Id> known = latestVersions(study, model.author());
    report.known = static_cast<int>(
        std::erase_if(cases, [&](const Case& entry) { return known.contains(entry.id); }));
    report.predicted = static_cast<int>(cases.size());
    if (cases.empty())
        return report;

    QJsonArray ids;
    for (const Case& entry : cases)
        ids.append(entry.id);
    const JobSpec spec{.kind = JobKind::Predict,
                       .recipe = toRecipe(model.card["recipe"].toObject()),
                       .channels = static_cast<int>(preparation.sequences.size()),
                       .folds = static_cast<int>(model.folds.size()),
                       .caseFolds = std::vector<int>(cases.size())};
    const auto fill = [&](const JobFolder& folder) {
        for (int fold = 0; fold < spec.folds; ++fold)
            writeFile(fromPath(folder.weightsFile(fold)),
                      study.models().read(model.folds[fold].checksum));
        parallelFor(cases.size(), progress, Text::tr("Preparing cases"), [&](std::size_t i) {
            writeSafetensors(folder.caseFile(i), {{"image", preparation.imageOf(study, cases[i])}});
        });
        folder.writeSpec(spec);
    };
    const Job job{.kind = JobKind::Predict,
                  .model = model.name,
                  .request = {{"model", model.uuid}, {"cases", ids}}};
    awaitJob(study, submitJob(study, job, fill), progress);
    return report;
}

void takeInPredictions(Study& study, const Job& job)
{
    const Model model = modelNamed(study, job.model);
    if (model.uuid != job.request["model"].toString())
        throw Error(
            Text::tr("model '%1' was replaced while it predicted. Predict again.").arg(model.name));
    const Preparation preparation = preparationOf(model);
    const QVariantList ids = job.request["cases"].toArray().toVariantList();
    std::vector<MaskDelta> masks(ids.size());
    parallelFor(masks.size(), {}, {}, [&](std::size_t i) {
        const Case entry = loadCase(study, ids[qsizetype(i)].toLongLong());
        RawTensors tensors = readSafetensors(folderOf(study, job).predictionFile(i));
        masks[i] = MaskDelta::between(
            Mask(entry.grid()), preparation.maskFrom(std::move(tensors["probability"]), entry));
    });
    study.write([&] {
        if (!setJobState(study, job.id, JobState::Done))
            return;
        for (qsizetype i = 0; i < ids.size(); ++i)
            addVersion(study, ids[i].toLongLong(), model.author(), masks[i]);
        audit(study, "predict", {{"model", model.name}, {"job", job.id}});
    });
}

} // namespace gynseg
