#include "core/workflows/named_series.h"

#include "core/base/files.h"
#include "core/formats/file_kinds.h"
#include "core/workflows/series_roles.h"

#include <QFile>
#include <QFileInfo>
#include <algorithm>

namespace gynseg {

QString bValueFileOf(const QString& path)
{
    return isNiftiFile(path)
               ? path.left(path.lastIndexOf(".nii", -1, Qt::CaseInsensitive)) + ".bval"
               : QString();
}

std::vector<PlannedSeries> volumesOfFile(const QString& path)
{
    const QString list = bValueFileOf(path);
    if (!QFile::exists(list))
        return {{.path = path}};
    if (QFileInfo(list).size() > 100'000)
        throw Error(Text::tr("'%1' is too long for a list of b-values. Correct it.").arg(list));
    std::vector<PlannedSeries> volumes;
    for (const QString& word :
         QString::fromUtf8(readFile(list)).replace(',', ' ').simplified().split(' ')) {
        bool valid = false;
        const double b = word.toDouble(&valid);
        if (!valid || !(b >= 0))
            throw Error(
                Text::tr("'%1' holds '%2', which is no b-value. List one number for each volume.")
                    .arg(list, word));
        volumes.push_back(
            {.path = path, .volumeIndex = static_cast<int>(volumes.size()), .bValue = b});
    }
    for (PlannedSeries& volume : volumes)
        volume.volumeCount = static_cast<int>(volumes.size());
    return volumes;
}

void addNamedSeries(PlannedCase& planned, const QString& name, std::vector<PlannedSeries> volumes)
{
    const bool several = volumes.size() > 1;
    const bool otherDiffusion = std::ranges::any_of(
        planned.series, [](const PlannedSeries& series) { return !series.isMain; });
    if (several && (otherDiffusion || !std::ranges::all_of(volumes, [](const PlannedSeries& one) {
                        return one.bValue.has_value();
                    }))) {
        throw Error(Text::tr("'%1' holds several volumes. Give one volume for the sequence %2.")
                        .arg(volumes.front().path, name));
    }
    for (PlannedSeries& volume : volumes) {
        volume.name = name;
        volume.isMain = !several;
        volume.role = several ? Role::Dwi : roleNamed(name).value_or(Role::Other);
        planned.series.push_back(std::move(volume));
    }
}

void completeNamedDiffusion(PlannedCase& planned)
{
    // The diffusion images are arranged apart, and go back to the place of their column.
    const auto first = std::ranges::find(planned.series, false, &PlannedSeries::isMain);
    const auto end = std::ranges::find(first, planned.series.end(), true, &PlannedSeries::isMain);
    if (first == end)
        return;
    PlannedCase diffusion{.series = {first, end}};
    arrangeSeries(diffusion, std::nullopt);
    if (std::ranges::contains(planned.series, Role::Adc, &PlannedSeries::role))
        std::erase_if(diffusion.series,
                      [](const PlannedSeries& series) { return series.role == Role::Adc; });
    for (PlannedSeries& series : diffusion.series) {
        if (series.name == diffusion.reference)
            series.name = first->name;
        for (std::size_t& input : series.inputs)
            input += first - planned.series.begin();
    }
    planned.series.insert(planned.series.erase(first, end), diffusion.series.begin(),
                          diffusion.series.end());
}

} // namespace gynseg
