#pragma once

#include "core/protocol/recipe.h"
#include "core/protocol/safetensors.h"
#include "core/study/masks.h"

namespace gynseg {

/// How a case becomes a network's input, and a network's output a mask of that case.
struct Preparation {
    QStringList sequences; ///< the channels
    int width = 0;
    int height = 0;

    /// As many pixels as the recipe's resolution squared, or as the cases have if that is fewer,
    /// in the cohort's usual shape.
    static Preparation forCohort(const std::vector<Case>& cases, const QStringList& sequences,
                                 const Recipe& recipe);
    static Preparation fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// The case's upright reference grid, with this many pixels a slice.
    Geometry gridOf(const Case& entry) const
    {
        return entry.grid().upright().resized(width, height);
    }

    /// Each sequence standardised over its volume and resliced by position; 0 where it ends.
    RawTensor imageOf(const Study& study, const Case& entry) const;
    /// The "image" and "mask" to train on, without a cine's unread frames.
    RawTensors trainingTensorsOf(Study& study, const Case& entry) const;
    /// Where the probability, interpolated onto the case's own grid, is above one half.
    Mask maskFrom(RawTensor probability, const Case& entry) const;
};

/// Removes the cases that lack one of the sequences, and returns notes that name them.
QStringList dropCasesLacking(std::vector<Case>& cases, const QStringList& sequences);

} // namespace gynseg
