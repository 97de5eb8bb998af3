#include "core/workflows/verify.h"

#include "core/base/parallel.h"
#include "core/study/audit.h"
#include "core/study/integrity.h"
#include "core/study/predictions.h"

#include <algorithm>

namespace gynseg {
namespace {

void verifyCase(Study& study, const Case& entry)
{
    for (const Series& series : entry.series)
        study.images().read(series.checksum);
    for (const VersionInfo& version : listVersions(study, entry.id)) {
        if (std::cmp_not_equal(loadVersion(study, entry, version.id).count(), version.voxels))
            throw Error(Text::tr("mask version %1 has lost or gained voxels.").arg(version.id));
    }
    for (const QString& reader : readersOf(study, entry.id)) {
        for (const QString& structure : structuresOf(study, entry.id))
            loadDrawing(study, entry, reader, structure);
    }
    verifyPredictions(study, entry);
}

} // namespace

QStringList verifyStudy(Study& study, const Progress& progress)
{
    QStringList faults = databaseFaults(study);
    faults << auditChainFault(study);
    std::mutex mutex;
    const auto check = [&](const QString& subject, const std::function<void()>& verify) {
        try {
            verify();
        } catch (const Error& error) {
            const std::scoped_lock lock(mutex);
            faults << subject + ": " + messageOf(error);
        }
    };
    const std::vector<Case> cases = listCases(study, Standing::Binned);
    parallelFor(cases.size(), progress, Text::tr("Verifying"), [&](std::size_t i) {
        check(Text::tr("case %1").arg(cases[i].name), [&] { verifyCase(study, cases[i]); });
    });
    std::vector<Model> models = listModels(study);
    std::ranges::move(listModels(study, true), std::back_inserter(models));
    for (const Model& model : models) {
        for (const Model::Fold& fold : model.folds)
            check(Text::tr("model '%1'").arg(model.name),
                  [&] { study.models().read(fold.checksum); });
    }
    faults.removeAll(QString());
    return faults;
}

} // namespace gynseg
