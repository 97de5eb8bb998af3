#include "core/workflows/demo.h"

#include "core/base/parallel.h"
#include "core/jobs/queue.h"
#include "core/phantoms/cohort.h"
#include "core/workflows/blanking.h"
#include "core/workflows/import.h"
#include "core/workflows/split.h"
#include "core/workflows/test_cases.h"
#include "core/workflows/train.h"

#include <QDir>
#include <QFile>
#include <algorithm>

namespace gynseg {
namespace {

constexpr auto syntheticSetting = "synthetic";

bool onlySynthetic(Study& study)
{
    return isSynthetic(study) &&
           std::ranges::all_of(listCases(study, Standing::Binned), [](const Case& entry) {
               return entry.fields.value("scanner") == phantomScanner;
           });
}

void clearFolder(const QString& folder, bool overwrite)
{
    if (Study::exists(folder) && overwrite && onlySynthetic(*Study::open(folder)))
        QDir(folder).removeRecursively();
    if (QFile::exists(folder) && !QDir(folder).isEmpty()) {
        throw Error(Text::tr("'%1' is in use. Choose a new folder, or overwrite it if it holds "
                             "only an earlier demo.")
                        .arg(folder));
    }
}

std::shared_ptr<Study> importPhantoms(const QString& folder, const DemoOptions& options,
                                      const Progress& progress)
{
    ImportPlan plan;
    const QString scans = plan.newScratchFolder("phantoms");
    std::vector<Mask> truths(options.examinations + options.frames);
    parallelFor(truths.size(), progress, Text::tr("Making phantoms"), [&](std::size_t i) {
        const auto number = static_cast<int>(i);
        truths[i] = number < options.examinations
                        ? writeMrPhantom(scans, number, options.seed)
                        : writeUltrasoundPhantom(scans, number, options.seed);
    });

    planPaths(plan, {scans}, progress);
    for (std::size_t i = 0; i < plan.cases.size(); ++i) {
        plan.cases[i].mask = std::move(truths.at(i));
        plan.cases[i].fields["source"] = "synthetic";
    }
    auto study = Study::openOrCreate(folder);
    study->setSetting(syntheticSetting, true);
    runImport(folder, plan, {}, progress);
    for (const ScannerGroup& group : scannerGroups(listCases(*study))) // phantoms show no text
        confirmBlanking(*study, group.name, {.outsideSector = false}, progress);
    return study;
}

} // namespace

std::shared_ptr<Study> makeDemo(const QString& folder, const DemoOptions& options,
                                const Progress& progress)
{
    clearFolder(folder, options.overwrite);
    auto study = importPhantoms(folder, options, progress);
    splitPatients(*study, {.test = 0.25, .folds = 3, .seed = options.seed});

    // Phantoms are simple, so a smaller network and more steps serve the short time best.
    const QStringList small{"resolution=96", "widths=16,24,48,64", "blocks=0,0,1,1", "batch=8"};
    const std::array trainings{TrainOptions{.name = demoUltrasoundModel,
                                            .sequences = {"US"},
                                            .minutes = options.minutes * 0.2,
                                            .folds = 1},
                               TrainOptions{.name = demoMrModel,
                                            .sequences = {"T2", "DWI", "ADC"},
                                            .minutes = options.minutes * 0.8}};
    for (TrainOptions training : trainings) {
        training.changes = small;
        if (options.steps > 0) {
            training.changes << "steps=" + QString::number(options.steps);
            training.minutes = 0;
        }
        training.seed = options.seed;
        awaitJob(*study, queueTraining(*study, training, progress).job, progress);
        predictedTestCases(*study, modelNamed(*study, training.name), PredictionKind::WholeFrame,
                           progress);
    }
    return study;
}

bool isSynthetic(Study& study)
{
    return study.setting(syntheticSetting).toBool();
}

} // namespace gynseg
