#pragma once

#include "core/formats/decoder.h"
#include "core/image/mask.h"

namespace gynseg {

/// Which values of a label image are tumour.
struct LabelChoice {
    /// With neither, the image must hold one label only.
    std::vector<int> labels;
    bool all = false;

    /// From "", "all" or such as "1,3"; empty for anything else.
    static std::optional<LabelChoice> parse(const QString& text);
};

/// Decodes an image file. Throws Error, naming the file.
Volume readNamedImage(Decoder& decoder, const QString& path);

/// Whether the image has so few values, and so much background, that it must be labels.
bool looksLikeMask(const Volume& image);

/// The mask on its own grid. Throws Error, naming the file, if the tumour is ambiguous.
Mask maskOf(const Volume& image, const QString& path, const LabelChoice& choice);

/// The mask on `grid`: by position where both have one, and otherwise pixel for pixel. Throws
/// Error if it does not fit; `target` says in that message what the grid belongs to.
Mask placeMask(const Mask& mask, const QString& path, const Geometry& grid, const QString& target);

/// Reads a mask file and places it.
Mask readMask(Decoder& decoder, const QString& path, const LabelChoice& choice,
              const Geometry& grid, const QString& target);

} // namespace gynseg
