#include "core/workflows/split.h"

#include "core/base/error.h"
#include "core/base/random.h"
#include "core/study/audit.h"
#include "core/study/job_records.h"
#include "core/study/models.h"

#include <QVariantMap>
#include <algorithm>

namespace gynseg {
namespace {

constexpr auto splitSetting = "split";

QJsonObject toJson(const SplitOptions& options)
{
    return {{"test", options.test},
            {"validation", options.validation},
            {"folds", options.folds},
            {"stratify", options.stratify},
            {"seed", QString::number(options.seed)}};
}

/// Patients in one stratum are spread evenly over the sets and folds. Ground truth and modality
/// always count, so that each set gets its share of the cases that can be used.
std::map<Id, QStringList> strataOf(const std::vector<Case>& cases, const QString& field,
                                   bool labelledOnly)
{
    std::map<Id, QStringList> strata;
    for (const Case& entry : cases) {
        const QStringList stratum{entry.groundTruth != 0 ? "labelled" : "unlabelled",
                                  entry.modality, entry.fields.value(field)};
        if (entry.groundTruth != 0 || !labelledOnly) {
            const auto [known, added] = strata.emplace(entry.patientId, stratum);
            if (stratum.front() < known->second.front())
                known->second = stratum;
        }
    }
    return strata;
}

/// Moves `count` evenly spaced patients from the queue into the set.
void take(std::vector<Patient*>& queue, std::size_t count, Split split)
{
    for (std::size_t i = 0; i < count; ++i)
        queue[(2 * i + 1) * queue.size() / (2 * count)]->split = split;
    std::erase_if(queue, [](const Patient* patient) { return patient->split != Split::None; });
}

void assign(std::vector<Patient>& patients, const std::map<Id, QStringList>& strata,
            const SplitOptions& options)
{
    std::vector<Patient*> everyone;
    Id lastOrder = 0;
    for (Patient& patient : patients) {
        lastOrder = std::max(lastOrder, patient.foldOrder);
        if (strata.contains(patient.id))
            everyone.push_back(&patient);
    }
    Random(options.seed).shuffle(everyone);
    std::ranges::stable_sort(everyone, {},
                             [&](const Patient* patient) { return strata.at(patient->id); });

    std::vector<Patient*> queue;
    std::ranges::copy_if(everyone, std::back_inserter(queue),
                         [](const Patient* patient) { return patient->split == Split::None; });
    for (const auto& [split, share] :
         {std::pair(Split::Test, options.test), std::pair(Split::Validation, options.validation)}) {
        const auto wanted =
            std::max<std::ptrdiff_t>(std::lround(share * static_cast<double>(everyone.size())),
                                     share > 0 && everyone.size() > 2);
        const auto missing = wanted - std::ranges::count(everyone, split, &Patient::split);
        take(queue, std::clamp<std::ptrdiff_t>(missing, 0, std::ssize(queue)), split);
    }
    take(queue, queue.size(), Split::Train);
    for (Patient* patient : everyone) {
        if (patient->split == Split::Train && patient->foldOrder == 0)
            patient->foldOrder = ++lastOrder;
    }
}

/// A ground truth that began as a prediction would flatter the scores.
void keepAssistedOutOfTest(std::vector<Patient>& patients, const std::vector<Case>& cases)
{
    for (const Case& entry : cases) {
        Patient& patient = *std::ranges::lower_bound(patients, entry.patientId, {}, &Patient::id);
        if (entry.assisted && patient.split == Split::None)
            patient.split = Split::Train;
    }
}

void requireUnused(Study& study)
{
    if (!listModels(study).empty() || !listModels(study, true).empty() ||
        !std::ranges::all_of(listJobs(study), &Job::finished)) {
        throw Error(Text::tr("the split cannot be drawn again, because a model depends on it. "
                             "Start another study for another split."));
    }
}

} // namespace

QString SplitCounts::summary() const
{
    return Text::tr(
               "Patients: %1 training, %2 validation, %3 test; %4 of them kept the set they had.")
        .arg(train)
        .arg(validation)
        .arg(test)
        .arg(kept);
}

SplitCounts splitPatients(Study& study, const SplitOptions& options)
{
    if (options.test + options.validation >= 1)
        throw Error(
            Text::tr("the test and validation shares leave nobody to train on. Lower them."));
    SplitCounts counts;
    study.write([&] {
        const std::vector<Case> cases = listCases(study);
        if (cases.empty())
            throw Error(Text::tr("the study has no patients to split. Import cases first."));
        if (!options.stratify.isEmpty() && std::ranges::none_of(cases, [&](const Case& entry) {
                return entry.fields.contains(options.stratify);
            }))
            throw Error(Text::tr("no case has the field '%1'. 'gynseg cases' lists the fields.")
                            .arg(options.stratify));

        PendingSplit split{options, listPatients(study), listPatients(study)};
        if (options.overwrite) {
            requireUnused(study);
            for (Patient& patient : split.patients) {
                patient.split = patient.splitGiven ? patient.split : Split::None;
                patient.foldOrder = 0;
            }
        } else if (toJson(storedOptions(study).value_or(options)) != toJson(options)) {
            throw Error(
                Text::tr("the split is frozen with other options. Repeat those to place new "
                         "patients, or overwrite it before any training."));
        }
        const auto count = [&](Split set) {
            return static_cast<int>(std::ranges::count(split.patients, set, &Patient::split));
        };
        const int kept = static_cast<int>(split.patients.size()) - count(Split::None);
        keepAssistedOutOfTest(split.patients, cases);
        assign(split.patients, strataOf(cases, options.stratify, false), options);
        freezeSplit(study, split);
        counts = {count(Split::Train), count(Split::Validation), count(Split::Test), kept};
    });
    return counts;
}

QJsonObject frozenSplit(Study& study)
{
    return fromJsonText(study.setting(splitSetting).toString());
}

std::optional<SplitOptions> storedOptions(Study& study)
{
    const QJsonObject json = frozenSplit(study);
    if (json.isEmpty())
        return std::nullopt;
    return SplitOptions{json["test"].toDouble(), json["validation"].toDouble(),
                        json["folds"].toInt(), json["stratify"].toString(),
                        json["seed"].toString().toULongLong()};
}

PendingSplit completeSplit(Study& study, const std::vector<Case>& cases, bool labelledOnly)
{
    PendingSplit split{storedOptions(study).value_or(SplitOptions()), listPatients(study)};
    split.patients = split.before;
    SplitOptions shares = split.options;
    if (std::ranges::any_of(split.patients, [](const Patient& patient) {
            return patient.splitGiven && patient.split == Split::Test;
        }))
        shares.test = 0;
    keepAssistedOutOfTest(split.patients, cases);
    assign(split.patients, strataOf(cases, shares.stratify, labelledOnly), shares);
    return split;
}

void placeNewPatients(Study& study)
{
    if (storedOptions(study))
        study.write([&] { freezeSplit(study, completeSplit(study, listCases(study), false)); });
}

void freezeSplit(Study& study, const PendingSplit& split)
{
    const std::vector<Patient> now = listPatients(study);
    QVariantMap changes;
    for (std::size_t i = 0; i < split.patients.size(); ++i) {
        const Patient& patient = split.patients[i];
        if (now.at(i) == patient)
            continue;
        if (now[i] != split.before[i])
            throw Error(Text::tr("the split was changed by someone else meanwhile. Try again."));
        storeSplit(study, patient);
        changes[patient.name] =
            QVariantMap{{"before", splitName(now[i].split)}, {"after", splitName(patient.split)}};
    }
    study.setSetting(splitSetting, toJsonText(toJson(split.options)));
    if (!changes.isEmpty())
        audit(study, "split",
              {{"options", toJson(split.options)},
               {"patients", QJsonObject::fromVariantMap(changes)}});
}

} // namespace gynseg
