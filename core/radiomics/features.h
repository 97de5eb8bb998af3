#pragma once

#include "core/image/mask.h"
#include "core/image/volume.h"

namespace gynseg {

struct Feature {
    QString group; ///< "firstorder", "shape" or "shape2D"
    QString name;
    std::optional<double> value;

    /// PyRadiomics' name, such as "original_firstorder_Mean".
    QString key() const { return "original_" + group + '_' + name; }
};

using Features = std::vector<Feature>;

struct FeatureSettings {
    double binWidth = 25;
    /// Intensities become (x - mean) / (3 SD), over the whole image.
    bool normalise = false;
    /// A single slice gets the 2-D shape features.
    bool force2d = false;
};

/// Shape and first-order features. The mask is on the image's grid. With an empty mask, every
/// value is empty.
Features computeFeatures(const Volume& image, const Mask& mask, const FeatureSettings& settings);

} // namespace gynseg
