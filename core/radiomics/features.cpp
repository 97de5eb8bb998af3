#include "core/radiomics/features.h"

#include "core/base/error.h"
#include "core/radiomics/filters.h"
#include "core/radiomics/first_order.h"
#include "core/radiomics/shape.h"
#include "core/radiomics/texture.h"

#include <QMap>
#include <algorithm>

namespace gynseg {
namespace {

using Choice = FeatureSettings::Choice;

/// The mask with its flat axis, along which it is one voxel thick, turned to be the third.
Mask laidFlat(Mask mask, int flatAxis)
{
    Geometry& grid = mask.geometry;
    for (int axis = flatAxis; axis < 2; ++axis) {
        std::swap(grid.size[axis], grid.size[axis + 1]);
        std::swap(grid.spacing[axis], grid.spacing[axis + 1]);
    }
    return mask;
}

class Extraction {
public:
    Extraction(const Volume& image, const Mask& mask, const FeatureSettings& settings)
        : m_settings(settings), m_region(image, mask, settings), m_mask(m_region.mask()),
          m_classes(settings.classes), m_flatAxis(m_region.isFrame() ? 2 : settings.flatAxis())
    {
        if (m_classes.empty()) {
            for (const char* name :
                 {"shape", "firstorder", "glcm", "gldm", "glrlm", "glszm", "ngtdm"})
                m_classes.emplace_back(name, QStringList());
        }
        m_original = m_region.patch(m_region.bounds());
        if (!settings.resegmentRange.empty())
            resegment(m_mask, m_original, settings);
        const std::size_t count = m_mask.count();
        if (count == 0)
            m_lack = mask.bounds().empty() ? Caveat::EmptyMask : Caveat::TooSmall;
        else if (std::cmp_less_equal(count, settings.minimumROISize.value_or(0)))
            m_lack = Caveat::TooSmall;
    }

    Features run()
    {
        addShape();
        if (m_settings.original)
            addIntensities("original", "Original", m_original);
        for (const double sigma : m_settings.sigma)
            addIntensities(laplacianName(sigma), "LoG",
                           m_lack == Caveat::None ? laplacianOfGaussian(m_region, sigma) : Patch());
        if (!m_settings.wavelet.isEmpty())
            forEachWaveletBand(m_region, m_settings.wavelet, m_flatAxis,
                               [&](const QString& name, const Patch& band) {
                                   addIntensities(name, "Wavelet", band);
                               });
        return std::move(m_features);
    }

private:
    void add(Features features, const QStringList& wanted, const QString& image,
             Caveat caveat = Caveat::None)
    {
        for (Feature& feature : features) {
            if (!wanted.isEmpty() && !wanted.contains(feature.name))
                continue;
            feature.image = image;
            if (feature.value && !std::isfinite(*feature.value)) {
                feature.value.reset();
                feature.caveat = Caveat::Undefined;
            } else if (caveat != Caveat::None) {
                feature.caveat = caveat;
            }
            m_features.push_back(std::move(feature));
        }
    }

    void addMissing(const Choice& choice, const QString& image, Caveat caveat)
    {
        Features features;
        std::ranges::copy_if(knownFeatures(), std::back_inserter(features),
                             [&](const Feature& feature) { return feature.group == choice.first; });
        add(std::move(features), choice.second, image, caveat);
    }

    void addShape()
    {
        // PyRadiomics crops the whole mask to what resegmentation leaves of it.
        const bool whole = m_settings.resegmentRange.empty() || m_lack != Caveat::None;
        const Mask mask =
            whole ? m_mask
                  : (m_settings.resegmentShape ? m_mask : m_region.mask()).cropped(m_mask.bounds());
        const bool outlined = std::ranges::contains(m_classes, "shape2D", &Choice::first);
        const bool solid = std::ranges::contains(m_classes, "shape", &Choice::first);
        const bool frame = m_region.isFrame() && m_settings.force2D;
        for (Choice choice : m_classes) {
            // A frame in forced 2-D has an outline and no solid; a stack has an outline only on
            // request.
            if (choice.first == "shape" && frame && !outlined && choice.second.isEmpty())
                choice.first = "shape2D";
            const bool planar = choice.first == "shape2D";
            if (planar ? solid && !m_settings.force2D
                       : choice.first != "shape" || (frame && outlined))
                continue;
            if (m_lack != Caveat::None)
                addMissing(choice, "original", m_lack);
            else if (!planar)
                add(solidShapeFeatures(mask), choice.second, "original");
            else if (m_flatAxis >= 0 && mask.geometry.size[m_flatAxis] == 1)
                add(planarShapeFeatures(laidFlat(mask, m_flatAxis)), choice.second, "original");
            else
                addMissing(choice, "original", Caveat::Undefined);
        }
    }

    void addIntensities(const QString& image, const QString& type, const Patch& patch)
    {
        const auto own =
            std::ranges::find(m_settings.ownBinning, type, &FeatureSettings::Binning::imageType);
        const bool usual = own == m_settings.ownBinning.end();
        const std::vector<double> values =
            m_lack == Caveat::None ? valuesInside(patch, m_mask) : std::vector<double>();
        std::optional<Bins> bins;
        std::optional<GreyLevels> grey;
        for (const Choice& choice : m_classes) {
            const auto& [group, wanted] = choice;
            if (group.startsWith("shape"))
                continue;
            if (values.empty()) {
                addMissing(choice, image, m_lack);
                continue;
            }
            if (!bins)
                bins.emplace(values, usual ? m_settings.binWidth : own->binWidth,
                             usual ? m_settings.binCount : own->binCount);
            if (group == "firstorder") {
                add(firstOrderFeatures(values, *bins, m_mask.geometry.voxelVolume(),
                                       m_settings.voxelArrayShift),
                    wanted, image);
                continue;
            }
            if (!grey)
                grey.emplace(*bins, m_mask, m_settings);
            add(group == "glcm"    ? cooccurrenceFeatures(*grey, m_settings)
                : group == "gldm"  ? dependenceFeatures(*grey, m_settings)
                : group == "glrlm" ? runFeatures(*grey, m_settings)
                : group == "glszm" ? zoneFeatures(*grey)
                                   : toneDifferenceFeatures(*grey, m_settings),
                wanted, image, bins->occupied() == 1 ? Caveat::OneLevel : Caveat::None);
        }
    }

    const FeatureSettings& m_settings;
    Region m_region;
    Mask m_mask; ///< resegmented
    std::vector<Choice> m_classes;
    int m_flatAxis;
    Patch m_original;
    Caveat m_lack = Caveat::None;
    Features m_features;
};

} // namespace

QString textOf(Caveat caveat)
{
    switch (caveat) {
    case Caveat::EmptyMask:
        return Text::tr("the mask is empty");
    case Caveat::TooSmall:
        return Text::tr("the settings leave too few voxels of the mask");
    case Caveat::Undefined:
        return Text::tr("the region's size or shape does not define them");
    case Caveat::FlatRegion:
        return Text::tr("all intensities are equal");
    case Caveat::OneLevel:
        return Text::tr(
            "the region has one grey level; use a smaller bin width, unless it is flat");
    case Caveat::None:
        break;
    }
    return {};
}

Features computeFeatures(const Volume& image, const Mask& mask, const FeatureSettings& settings)
{
    return Extraction(image, mask, settings).run();
}

const Features& knownFeatures()
{
    static const Features all = [] {
        Mask voxel{Geometry()};
        voxel.voxels = {1};
        Features features = computeFeatures({voxel.geometry, voxel.voxels}, voxel, {});
        std::ranges::move(planarShapeFeatures(voxel), std::back_inserter(features));
        for (Feature& feature : features)
            feature = {feature.group, feature.name};
        return features;
    }();
    return all;
}

QStringList notesOn(const Features& features)
{
    QMap<std::pair<Caveat, bool>, int> counts;
    for (const Feature& feature : features) {
        if (feature.caveat != Caveat::None)
            ++counts[{feature.caveat, feature.value.has_value()}];
    }
    QStringList notes;
    for (const auto& [kind, count] : counts.asKeyValueRange())
        notes << (kind.second ? Text::tr("features with a conventional value (%1): %2.")
                              : Text::tr("features that are missing (%1): %2."))
                     .arg(QString::number(count), textOf(kind.first));
    return notes;
}

} // namespace gynseg
