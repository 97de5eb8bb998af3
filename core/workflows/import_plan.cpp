#include "core/workflows/import_plan.h"

#include "core/base/files.h"
#include "core/image/resample.h"
#include "core/workflows/series_roles.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <ranges>

namespace gynseg {

QString roleName(Role role)
{
    return std::array{"T2", "DWI", "ADC", "T1C", "US", "other"}[static_cast<int>(role)];
}

std::optional<Role> roleNamed(const QString& name)
{
    for (const Role role : allRoles) {
        if (name.compare(roleName(role), Qt::CaseInsensitive) == 0)
            return role;
    }
    return std::nullopt;
}

QString ImportPlan::newScratchFolder(const QString& origin)
{
    if (!scratch)
        scratch = newTemporaryFolder();
    const QString folder = scratch->filePath(QString("%1.part").arg(origins.size()));
    makeFolder(folder);
    origins.emplace_back(folder, origin);
    return folder;
}

QString ImportPlan::shown(QString text) const
{
    for (const auto& [folder, origin] : origins | std::views::reverse) // inner archives first
        text.replace(folder, origin);
    return text;
}

bool assignRole(ImportPlan& plan, const QString& pattern, Role role)
{
    const auto wildcard = QRegularExpression::fromWildcard(
        pattern, Qt::CaseInsensitive, QRegularExpression::NonPathWildcardConversion);
    bool found = false;
    for (PlannedCase& planned : plan.cases) {
        if (!planned.isDicomExamination())
            continue;
        for (PlannedSeries& series : planned.series) {
            if (series.dicom.description == pattern ||
                series.dicom.description.contains(wildcard)) {
                series.role = role;
                found = true;
            }
        }
        arrangeSeries(planned, plan.plane);
    }
    return found;
}

void choosePlane(ImportPlan& plan, Plane plane)
{
    plan.plane = plane;
    for (PlannedCase& planned : plan.cases) {
        if (planned.isDicomExamination())
            arrangeSeries(planned, plane);
    }
}

QStringList doubtsAbout(const PlannedCase& planned, std::optional<Plane> plane)
{
    QStringList doubts;
    const PlannedSeries& reference =
        *std::ranges::find(planned.series, planned.reference, &PlannedSeries::name);
    const Geometry& grid = reference.stack.geometry;
    if (reference.screen.staleCalibration)
        doubts << Text::tr(
            "it was resized after it was calibrated, so its lengths are given in pixels.");
    if (grid.size[2] == 1 || planned.modality != "MR")
        return doubts;
    if (planned.isDicomExamination() && reference.role != Role::T2)
        doubts << Text::tr("it has no T2, so its masks lie on its %1.").arg(reference.name);
    else if (planned.isDicomExamination() && plane && grid.plane() != plane)
        doubts << Text::tr("it has no %1 T2, so its masks lie on the %2 one.")
                      .arg(planeName(*plane), planeName(grid.plane()));
    for (const PlannedSeries& series : planned.series) {
        if (!series.isMain || &series == &reference || series.stack.slices.isEmpty())
            continue;
        if (series.role == Role::Dwi && planned.isDicomExamination() && !series.bValue)
            doubts << Text::tr(
                "its files give no b-value. Check that its DWI is the right volume.");
        if (series.dicom.frameOfReference != reference.dicom.frameOfReference)
            doubts << Text::tr("its %1 has another frame of reference than its %2. Check that they "
                               "line up.")
                          .arg(series.name, reference.name);
        else if (coverage(series.stack.geometry, grid) == 0)
            doubts << Text::tr("its %1 does not overlap its %2. Check that it is the right series.")
                          .arg(series.name, reference.name);
    }
    return doubts;
}

} // namespace gynseg
