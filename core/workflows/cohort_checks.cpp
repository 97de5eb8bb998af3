#include "core/workflows/cohort_checks.h"

#include "core/base/language.h"
#include "core/image/resample.h"
#include "core/study/cases.h"
#include "core/study/masks.h"

#include <QHash>

namespace gynseg {

namespace {

using Found = std::function<void(const Case&, const char* check, const QString& detail)>;
using Cases = std::vector<const Case*>;

void checkSequences(const Cases& cases, const Found& found)
{
    std::map<QString, std::size_t> counts;
    for (const Case* entry : cases) {
        for (const QString& name : entry->mainSequences())
            ++counts[name];
    }
    for (const auto& [name, count] : counts) {
        for (const Case* entry : 2 * count >= cases.size() ? cases : Cases()) {
            if (!entry->find(name))
                found(*entry, "missing sequence",
                      Text::tr("It has no %1, which %2 of %3 cases have.")
                          .arg(name, QString::number(count), QString::number(cases.size())));
        }
    }
}

void checkScale(const Cases& cases, const QString& what, double (*measure)(const Geometry&),
                const Found& found)
{
    std::vector<double> values;
    for (const Case* entry : cases)
        values.push_back(measure(entry->grid().upright()));
    const double usual = summarise(values).median.value_or(0);
    for (std::size_t i = 0; i < cases.size(); ++i) {
        if (values[i] > 2 * usual || values[i] < usual / 2)
            found(*cases[i], "odd geometry",
                  Text::tr("Its %1 is %2; the median is %3.")
                      .arg(what)
                      .arg(values[i], 0, 'g', 4)
                      .arg(usual, 0, 'g', 4));
    }
}

void checkGeometry(const Cases& cases, const Found& found)
{
    Cases calibrated;
    Cases stacks;
    std::map<Plane, std::size_t> planes;
    for (const Case* entry : cases) {
        if (entry->grid().calibrated)
            calibrated.push_back(entry);
        if (entry->grid().hasDepth()) {
            stacks.push_back(entry);
            ++planes[entry->grid().upright().plane()];
        }
    }
    for (const Case* entry : 2 * calibrated.size() > cases.size() ? cases : Cases()) {
        if (!entry->grid().calibrated)
            found(*entry, "odd geometry", Text::tr("It has no pixel spacing, unlike most cases."));
    }
    for (const Case* entry : stacks) {
        if (const Plane plane = entry->grid().upright().plane(); 2 * planes[plane] < stacks.size())
            found(*entry, "odd geometry",
                  Text::tr("Its %1 is %2, unlike most cases'.")
                      .arg(entry->reference, term(planeName(plane))));
        for (const Series& series : entry->series) {
            const bool apart = series.isMain && series.placed() != entry->grid();
            if (const double share = apart ? coverage(series.placed(), entry->grid()) : 1;
                share < 0.25)
                found(
                    *entry, "odd geometry",
                    Text::tr("Its %1 covers %2% of its %3.")
                        .arg(series.name, QString::number(qRound(share * 100)), entry->reference));
        }
    }
    checkScale(
        calibrated, Text::tr("field of view in mm"),
        [](const Geometry& grid) { return grid.size[0] * grid.spacing.x; }, found);
    checkScale(
        calibrated, Text::tr("pixel width over height"),
        [](const Geometry& grid) { return grid.spacing.x / grid.spacing.y; }, found);
    checkScale(
        stacks, Text::tr("slice distance"), [](const Geometry& grid) { return grid.spacing.z; },
        found);
    checkScale(
        stacks, Text::tr("number of slices"),
        [](const Geometry& grid) { return double(grid.size[2]); }, found);
}

void checkImages(const std::vector<Case>& cases, const Found& found)
{
    QHash<QString, const Case*> owners;
    for (const Case& entry : cases) {
        for (const Series& series : entry.series) {
            const Case* owner = *owners.tryEmplace(series.sourceChecksum, &entry).iterator;
            if (owner->patientId == entry.patientId)
                continue;
            found(entry, "same image",
                  Text::tr("Its %1 is also in case %2, of patient %3. Exclude one of them.")
                      .arg(series.name, owner->name, owner->patient));
            break;
        }
    }
}

} // namespace

ResultTable checkCohort(Study& study)
{
    ResultTable table{"checks",
                      Text::tr("Cases to look at"),
                      {{Text::tr("Case"), Text::tr("Check"), Text::tr("Finding")}},
                      {{"case", "check", "finding"}}};
    const Found found = [&](const Case& entry, const char* check, const QString& detail) {
        table.text.append({entry.name, term(check), detail});
        table.data.append({entry.name, check, detail});
    };
    const std::vector<Case> cases = listCases(study);
    checkImages(cases, found);
    const std::set<Id> empty = casesWithEmptyTruth(study);
    std::map<QString, Cases> byModality;
    for (const Case& entry : cases) {
        byModality[entry.modality].push_back(&entry);
        if (empty.contains(entry.id))
            found(entry, "empty mask", Text::tr("Its ground truth shows no tumour."));
    }
    for (const auto& [modality, alike] : byModality) {
        checkSequences(alike, found);
        checkGeometry(alike, found);
    }
    return table;
}

} // namespace gynseg
