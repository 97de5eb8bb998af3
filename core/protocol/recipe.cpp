#include "core/protocol/recipe.h"

#include "core/protocol/json_members.h"

namespace gynseg {

GYNSEG_JSON_MEMBERS(Recipe, name, resolution, widths, blocks, steps, batch, foregroundShare,
                    learningRate, matrixLearningRate, weightDecay, rotationDegrees, zoom, shift,
                    contrast, mirror)

} // namespace gynseg
