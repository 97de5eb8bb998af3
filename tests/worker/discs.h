#pragma once

#include "core/learning/tensor_files.h"
#include "core/protocol/recipe.h"

#include <nlohmann/json.hpp>
#include <torch/torch.h>

#include <fstream>

namespace gynseg {

inline Recipe defaultRecipe()
{
    return nlohmann::json::parse(std::ifstream(GYNSEG_RECIPE));
}

/// A case in the job folder's form: one bright disc a slice, in noise.
inline Tensors discCase(int slices, int channels, int size)
{
    const at::Tensor axis = at::linspace(0, 1, size);
    const auto centre = [&] { return at::rand({slices, 1, 1, 1}) * 0.5 + 0.25; };
    const at::Tensor disc =
        at::hypot(axis.view({1, 1, 1, -1}) - centre(), axis.view({1, 1, -1, 1}) - centre()) < 0.2;
    return {{"image", (at::randn({slices, channels, size, size}) * 0.7 + disc * 1.5).to(at::kHalf)},
            {"mask", disc.to(at::kByte) * 255}};
}

} // namespace gynseg
