#include "tests/support/cases.h"

#include "core/study/stored_image.h"

namespace gynseg::test {

Volume volumeOf(const Geometry& grid, const std::function<float(int, int, int)>& value)
{
    std::vector<float> values;
    Box{{}, grid.size}.forEach([&](const Index3& i) { values.push_back(value(i[0], i[1], i[2])); });
    return Volume::fromValues(grid, std::move(values));
}

Mask maskWhere(const Geometry& grid, const std::function<bool(int, int, int)>& inside)
{
    Mask mask(grid);
    Box{{}, grid.size}.forEach(
        [&](const Index3& i) { mask.voxels[grid.offsetOf(i)] = inside(i[0], i[1], i[2]); });
    return mask;
}

Series storeSeries(Study& study, const QString& name, const Volume& volume, bool isMain,
                   std::optional<double> bValue)
{
    const QByteArray bytes = encodeImage(volume);
    const QString checksum = checksumOf(bytes);
    study.images().add(checksum, bytes);
    return {name, isMain, bValue, volume.geometry, checksum, checksum};
}

Case storeCase(Study& study, const QString& name, const std::vector<Series>& series,
               const QString& patient)
{
    Id id = 0;
    study.write([&] {
        const QString owner = patient.isEmpty() ? "patient of " + name : patient;
        id = addCase(study,
                     {.name = name,
                      .modality = series.front().geometry.hasDepth() ? "MR" : "US",
                      .patientId = ensurePatient(study, owner, owner).id,
                      .reference = series.front().name,
                      .series = series},
                     name);
    });
    return loadCase(study, id);
}

void storeGroundTruth(Study& study, const Case& entry, const Mask& mask)
{
    study.write([&] {
        setGroundTruth(study, entry,
                       addVersion(study, entry.id, {Author::Kind::Import, "test"},
                                  {MaskDelta::whole(mask, mask.bounds())}));
    });
}

} // namespace gynseg::test
