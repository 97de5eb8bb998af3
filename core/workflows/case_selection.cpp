#include "core/workflows/case_selection.h"

#include "core/study/assignments.h"

#include <QRegularExpression>
#include <QStringList>
#include <algorithm>
#include <set>

namespace gynseg {

namespace {

std::vector<Case> casesInView(Study& study, const CohortView& view, Standing worst)
{
    const Cohort cohort = Cohort::load(study);
    std::vector<Id> ids;
    for (const int row : cohort.rowsIn({view.query}))
        ids.push_back(cohort.ids[row]);
    return casesWithIds(study, ids, worst);
}

} // namespace

std::vector<Case> casesWithIds(Study& study, const std::vector<Id>& ids, Standing worst)
{
    const std::set<Id> wanted(ids.begin(), ids.end());
    std::vector<Case> cases = listCases(study, worst);
    std::erase_if(cases, [&](const Case& entry) { return !wanted.contains(entry.id); });
    return cases;
}

CohortView viewNamed(Study& study, const QString& name)
{
    const QMap<QString, CohortView> views = savedViews(study);
    if (!views.contains(name))
        throw Error(
            Text::tr("the study has no view '%1'. 'gynseg cohort views' lists them.").arg(name));
    return views[name];
}

std::vector<Case> selectCases(Study& study, const QString& selection, Standing worst)
{
    std::vector<Case> cases;
    const auto add = [&](const QString& name) {
        const Case& entry = cases.emplace_back(caseNamed(study, name));
        if (entry.standing > worst)
            throw Error((entry.standing == Standing::Binned
                             ? Text::tr("case %1 is in the bin. Restore it first.")
                             : Text::tr("case %1 is excluded. Include it first."))
                            .arg(name));
    };
    if (const Split split = splitNamed(selection); split != Split::None || selection == "all") {
        cases = listCases(study, worst);
        std::erase_if(
            cases, [&](const Case& entry) { return split != Split::None && entry.split != split; });
    } else if (findCase(study, {}, selection) != 0) {
        add(selection);
    } else if (selection.startsWith("view:")) {
        cases = casesInView(study, viewNamed(study, selection.mid(5)), worst);
    } else if (selection.startsWith("where:")) {
        cases = casesInView(study, {selection.mid(6)}, worst);
    } else {
        QStringList names = selection.split(QRegularExpression(R"(\s*,\s*)"), Qt::SkipEmptyParts);
        names.removeDuplicates();
        for (const QString& name : names)
            add(name.trimmed());
    }
    if (cases.empty())
        throw Error(
            Text::tr(
                "the study has no %1 cases. Import some, split its patients, or select others.")
                .arg(selection));
    return cases;
}

std::vector<Id> idsOf(const std::vector<Case>& cases)
{
    std::vector<Id> ids(cases.size());
    std::ranges::transform(cases, ids.begin(), &Case::id);
    return ids;
}

std::vector<Case> casesAssignedTo(Study& study, const QString& reader)
{
    std::vector<Id> ids;
    for (const Assignment& one : openAssignmentsOf(study, 0)) {
        if (one.reader == reader.trimmed() && !one.done())
            ids.push_back(one.caseId);
    }
    return casesWithIds(study, ids);
}

} // namespace gynseg
