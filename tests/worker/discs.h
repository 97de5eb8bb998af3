#pragma once

#include "core/learning/augmentation.h"
#include "core/learning/device.h"
#include "core/learning/tensor_files.h"
#include "core/protocol/job_folder.h"
#include "core/protocol/recipe_choice.h"

#include <nlohmann/json.hpp>
#include <torch/torch.h>

#include <fstream>
#include <random>

namespace gynseg {

inline Recipe defaultRecipe()
{
    return chosenFor(nlohmann::json::parse(std::ifstream(GYNSEG_RECIPE)), {});
}

inline double diceOf(const at::Tensor& a, const at::Tensor& b)
{
    return 2 * (a & b).sum().item<double>() / (a.sum() + b.sum()).item<double>();
}

inline JobSpec smallSpec(int steps)
{
    JobSpec spec{.recipe = defaultRecipe(), .channels = 2, .caseFolds = {0, 1, -1, -1}, .seed = 3};
    spec.recipe.widths = {8, 16, 24};
    spec.recipe.blocks = {0, 1, 1};
    spec.recipe.batch = 8;
    spec.recipe.steps = steps;
    return spec;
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

inline Batch discBatch(int count, int size, const Device& device)
{
    const Tensors discs = discCase(count, 3, size);
    return {discs.at("image").to(device.place), discs.at("mask").to(device.place)};
}

/// A job folder of discs, removed at the end of the scope.
struct DiscJob {
    /// One entry of `slices` a case.
    DiscJob(const JobSpec& spec, const std::vector<int>& slices, int size)
    {
        std::filesystem::create_directories(folder.tensors());
        for (std::size_t i = 0; i < slices.size(); ++i)
            saveTensors(folder.caseFile(i), discCase(slices[i], spec.channels, size));
        folder.writeSpec(spec);
    }
    ~DiscJob()
    {
        std::error_code ignored;
        std::filesystem::remove_all(folder.root(), ignored);
    }

    JobFolder folder{std::filesystem::temp_directory_path() /
                     ("gynseg-check-" + std::to_string(std::random_device()()))};
};

} // namespace gynseg
