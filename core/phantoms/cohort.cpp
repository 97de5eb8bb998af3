#include "core/phantoms/cohort.h"

#include "core/formats/dicom_writer.h"
#include "core/image/intensity.h"
#include "core/phantoms/pelvis.h"
#include "core/phantoms/ultrasound.h"

namespace gynseg {
namespace {

struct Examination {
    Examination(const QString& root, int number, std::uint64_t seed, QString kind)
        : id(QString("SYNTHETIC-%1").arg(number, 4, 10, QChar('0'))), folder(root + '/' + id),
          modality(std::move(kind)), key(pack(id, quint64(seed))), random(seed * 100'003 + number)
    {
    }

    void write(const Volume& volume, int number, const QString& description,
               const DicomAcquisition& acquisition) const
    {
        const DicomSeries series{.identity = {.recordNumber = id,
                                              .name = "Synthetic^Phantom",
                                              .sex = "F",
                                              .studyUid = uidFrom(key)},
                                 .uid = uidFrom(key + QByteArray::number(number)),
                                 .frameOfReference = uidFrom(key + "frame"),
                                 .modality = modality,
                                 .description = description + " SYNTHETIC",
                                 .scanner = phantomScanner,
                                 .number = number,
                                 .repetitionTime = 4000,
                                 .spinEcho = true};
        writeDicomSlices(folder + '/' + QString::number(number), volume, series, acquisition);
    }

    QString id, folder, modality;
    QByteArray key;
    Random random;
};

Geometry sagittalGrid(const Index3& size, const Vec3& spacing, const Vec3& centre, double tilt)
{
    Geometry grid{.size = size, .spacing = spacing};
    grid.axes = {
        {{0, std::cos(tilt), std::sin(tilt)}, {0, std::sin(tilt), -std::cos(tilt)}, {-1, 0, 0}}};
    grid.origin = centre - grid.centre();
    return grid;
}

template <typename Value>
auto sample(const Geometry& grid, Value valueAt)
{
    const AffineMap toPatient = grid.toPatient();
    std::vector<decltype(valueAt(Vec3()))> values;
    values.reserve(grid.voxelCount());
    for (int z = 0; z < grid.size[2]; ++z) {
        for (int y = 0; y < grid.size[1]; ++y) {
            for (int x = 0; x < grid.size[0]; ++x)
                values.push_back(valueAt(toPatient(toVec3({x, y, z}))));
        }
    }
    return values;
}

/// A magnitude image: blurred by the scanner's point spread, with Rician noise.
template <typename Signal>
Volume scan(const Geometry& grid, const std::vector<Tissue>& tissues, Signal signalOf, double noise,
            Random& random)
{
    std::vector<double> clean(tissues.size());
    std::ranges::transform(tissues, clean.begin(), signalOf);
    std::vector<float> values(clean.size());
    const std::size_t row = grid.size[0];
    for (std::size_t i = 0; i < values.size(); ++i) {
        const auto at = [&](std::size_t j) { return clean[j < clean.size() ? j : i]; };
        const double blurred =
            0.4 * clean[i] + 0.15 * (at(i - 1) + at(i + 1) + at(i - row) + at(i + row));
        values[i] =
            static_cast<float>(std::round(std::hypot(blurred + noise * random.normal(), noise)));
    }
    return Volume::fromValues(grid, std::move(values));
}

} // namespace

Mask writeMrPhantom(const QString& folder, int number, std::uint64_t seed)
{
    Examination exam(folder, number, seed, "MR");
    Random& random = exam.random;
    const Pelvis pelvis(random);
    const auto tissueAt = [&](const Vec3& point) { return pelvis.tissueAt(point); };
    const Vec3 centre{random.uniform(-3, 3), random.uniform(-6, 6), random.uniform(-6, 6)};
    const double gain = random.uniform(0.8, 1.25);

    const Geometry t2Grid = sagittalGrid({208, 208, 11}, {0.9, 0.9, 5}, centre, 0);
    const std::vector<Tissue> fine = sample(t2Grid, tissueAt);
    exam.write(
        scan(
            t2Grid, fine, [&](const Tissue& tissue) { return gain * tissue.t2; }, 16, random),
        1, "T2 sagittal", {.echoTime = 100});

    const Geometry dwiGrid = sagittalGrid({104, 100, 15}, {2, 2, 4}, centre + Vec3{1, 2, -1},
                                          random.uniform(-0.06, 0.06));
    const std::vector<Tissue> coarse = sample(dwiGrid, tissueAt);
    std::array<Volume, 3> volumes;
    std::array<DiffusionImage, 3> images;
    for (int i = 0; i < 3; ++i) {
        const double b = 500 * i;
        const auto signal = [&](const Tissue& tissue) {
            return gain * tissue.b0 * std::exp(-b * tissue.adc * 1e-6);
        };
        volumes[i] = scan(dwiGrid, coarse, signal, 9, random);
        images[i] = {b, &volumes[i]};
        exam.write(volumes[i], 2, "DWI sagittal",
                   {"DERIVED\\PRIMARY\\DIFFUSION", b, 70, 1 + i * dwiGrid.size[2]});
    }
    exam.write(fitAdc(images), 3, "ADC", {"DERIVED\\PRIMARY\\DIFFUSION\\ADC", std::nullopt, 70});

    Mask truth(t2Grid);
    std::ranges::transform(fine, truth.voxels.begin(), &Tissue::tumour);
    return truth;
}

Mask writeUltrasoundPhantom(const QString& folder, int number, std::uint64_t seed)
{
    Examination exam(folder, number, seed, "US");
    UltrasoundPhantom phantom = makeUltrasoundPhantom(exam.random);
    exam.write(phantom.frame, 1, "Transvaginal", {});
    return std::move(phantom.tumour);
}

} // namespace gynseg
