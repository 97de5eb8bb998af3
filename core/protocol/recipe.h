#pragma once

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <vector>

namespace gynseg {

/// Everything about a training run that does not depend on the cohort. The keys of a recipe file
/// are these members' names; docs/training.md describes them.
struct Recipe {
    std::string name;
    int resolution = 0;
    std::vector<int> widths;
    std::vector<int> blocks;
    int steps = 0;
    int batch = 0;
    double foregroundShare = 0;
    double learningRate = 0;
    double matrixLearningRate = 0;
    double weightDecay = 0;
    double rotationDegrees = 0;
    double zoom = 0;
    double shift = 0;
    double contrast = 0;
    bool mirror = false;

    /// Height and width of the network's input are multiples of this.
    int sizeMultiple() const { return 1 << widths.size(); }
};

void to_json(nlohmann::json& json, const Recipe& recipe);
void from_json(const nlohmann::json& json, Recipe& recipe);

} // namespace gynseg
