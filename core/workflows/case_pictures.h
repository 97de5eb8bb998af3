#pragma once

#include "core/image/mask.h"
#include "core/workflows/test_cases.h"

#include <QImage>

namespace gynseg {

/// Where a prediction and the ground truth differ.
struct Errors {
    Mask falsePositives;
    Mask misses;

    static Errors of(const Mask& truth, const Mask& predicted);
    /// The upright slice with the most of both; empty if there are none.
    std::optional<int> worstSlice() const;
};

/// The reference series, with the ground truth as a solid green outline and the prediction as a
/// dashed orange one, on the slice where the former, or else the latter, is largest. It fits a
/// square of this side.
QImage pictureOf(Study& study, const PredictedCase& predicted, int side);

} // namespace gynseg
