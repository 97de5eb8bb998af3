#include "core/protocol/recipe.h"

#include "core/protocol/json_members.h"

#include <cmath>

namespace gynseg {

GYNSEG_JSON_MEMBERS(Recipe, name, resolution, square, deviations, clip, box, boxQuantile, boxMargin,
                    network, widths, blocks, filters, dropout, encoder, freezeEncoder, steps,
                    epochs, batch, foregroundShare, crossEntropyWeight, diceWeight, optimiser,
                    schedule, learningRate, matrixLearningRate, weightDecay, keepBest, memoryGB,
                    cacheGB, rotationDegrees, zoom, shift, contrast, mirror, mixup, ricap, vote,
                    neighbours, sliceDiceWeight, warp, shading, noise, prompts)

int Recipe::firstFilters() const
{
    if (filters > 0)
        return filters;
    return network == "modified-unet" ? 16 : 64;
}

int Recipe::sizeMultiple() const
{
    if (network == "residual-unet")
        return 1 << widths.size();
    return hasEncoder() ? 32 : 16;
}

int Recipe::roundedSize(double pixels) const
{
    return sizeMultiple() * std::max(1, static_cast<int>(std::lround(pixels / sizeMultiple())));
}

std::int64_t Recipe::stepsFor(std::int64_t slices) const
{
    return steps > 0 ? steps : (epochs * slices + batch - 1) / batch;
}

} // namespace gynseg
