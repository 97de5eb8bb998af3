#include "core/workflows/alignment.h"

#include "core/study/audit.h"
#include "core/study/stored_image.h"

namespace gynseg {
namespace {

bool isDiffusion(const Series& series)
{
    return series.bValue || series.name.startsWith("DWI") || series.name.startsWith("ADC");
}

std::vector<Series> requireDiffusion(const Case& entry)
{
    std::vector<Series> moving = diffusionSeriesOf(entry);
    if (moving.empty())
        throw Error(Text::tr("case %1 has no DWI or ADC to align with its %2. Choose another case.")
                        .arg(entry.name, entry.reference));
    return moving;
}

RigidTransform change(Study& study, Id caseId, const std::function<void(RigidTransform&)>& edit)
{
    RigidTransform transform;
    study.write([&] {
        const Case entry = loadCase(study, caseId);
        std::vector<Series> moving = requireDiffusion(entry);
        transform = moving.front().transform;
        const QString before = describeAlignment(transform);
        transform.centre = entry.grid().centre();
        edit(transform);
        for (Series& series : moving) {
            series.transform = transform;
            updateSeries(study, caseId, series);
        }
        audit(study, "align",
              {{"case", entry.name}, {"before", before}, {"after", describeAlignment(transform)}});
    });
    return transform;
}

} // namespace

std::vector<Series> diffusionSeriesOf(const Case& entry)
{
    std::vector<Series> moving;
    if (!isDiffusion(*entry.find(entry.reference)))
        std::ranges::copy_if(entry.series, std::back_inserter(moving), isDiffusion);
    return moving;
}

RigidTransform registerDiffusion(Study& study, Id caseId, const Progress& progress)
{
    const Case entry = loadCase(study, caseId);
    // The lowest b-value looks the most like a T2.
    Series moving = std::ranges::min(requireDiffusion(entry), {}, [](const Series& series) {
        return series.bValue.value_or(1e4);
    });
    moving.transform = {};
    const RigidTransform found = registerRigidly(loadImage(study, *entry.find(entry.reference)),
                                                 loadImage(study, moving), progress);
    return change(study, caseId, [&](RigidTransform& transform) { transform = found; });
}

RigidTransform nudgeDiffusion(Study& study, Id caseId, const Vec3& shift, const Vec3& degrees)
{
    return change(study, caseId, [&](RigidTransform& transform) {
        transform.shift = transform.shift + shift;
        transform.degrees = transform.degrees + degrees;
    });
}

RigidTransform resetDiffusion(Study& study, Id caseId)
{
    return change(study, caseId, [](RigidTransform& transform) { transform = {}; });
}

QString describeAlignment(const RigidTransform& transform)
{
    if (transform.isIdentity())
        return Text::tr("As scanned.");
    const auto list = [](const Vec3& v) {
        return QString::asprintf("%.1f, %.1f, %.1f", v.x, v.y, v.z);
    };
    return Text::tr("Shifted by %1 mm and turned by %2 degrees (left, posterior, superior).")
        .arg(list(transform.shift), list(transform.degrees));
}

} // namespace gynseg
