#include "core/radiomics/features.h"

#include "core/image/intensity.h"
#include "core/radiomics/first_order.h"
#include "core/radiomics/shape.h"

namespace gynseg {

Features computeFeatures(const Volume& image, const Mask& mask, const FeatureSettings& settings)
{
    const Geometry& grid = mask.geometry;
    const std::vector<float> grey = image.grey();
    const Normalisation normalise =
        settings.normalise ? Normalisation::of(grey, 3) : Normalisation();
    std::vector<double> values;
    mask.forEachInside(
        [&](const Index3& index) { values.push_back(normalise(grey[grid.offsetOf(index)])); });

    const bool empty = values.empty();
    Features features = settings.force2d && grid.size[2] == 1 ? planarShapeFeatures(mask)
                                                              : solidShapeFeatures(mask);
    std::ranges::move(firstOrderFeatures(std::move(values), settings.binWidth, grid.voxelVolume()),
                      std::back_inserter(features));
    for (Feature& feature : features) {
        if (empty || !std::isfinite(feature.value.value_or(0)))
            feature.value.reset();
    }
    return features;
}

} // namespace gynseg
