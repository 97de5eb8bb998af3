#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace gynseg {

/// Everything about a training run that does not depend on the cohort. The keys of a recipe file
/// are these members' names; docs/recipes.md describes them. A stored recipe lacks the keys that
/// are younger than it, so each initial value here has to mean "without this feature".
struct Recipe {
    std::string name;

    // Preparation
    int resolution = 0;
    bool square = false;
    double deviations = 1;
    double clip = 8;
    bool box = false;
    double boxQuantile = 0.75;
    double boxMargin = 1.2;
    bool prompts = false;

    // Network
    std::string network = "residual-unet";
    std::vector<int> widths;
    std::vector<int> blocks;
    int neighbours = 0;
    int filters = 0;
    double dropout = 0;
    std::string encoder = "resnet34";
    bool freezeEncoder = false;

    // Training
    int steps = 0;
    int epochs = 0;
    int batch = 0;
    double foregroundShare = 0;
    double crossEntropyWeight = 1;
    double diceWeight = 1;
    double sliceDiceWeight = 0;
    std::string optimiser = "muon";
    std::string schedule = "plateau";
    double learningRate = 0;
    double matrixLearningRate = 0;
    double weightDecay = 0;
    bool keepBest = false;
    double memoryGB = 0;
    double cacheGB = 2;

    // Augmentation
    double rotationDegrees = 0;
    double zoom = 0;
    double shift = 0;
    double warp = 0;
    double contrast = 0;
    double shading = 0;
    double noise = 0;
    bool mirror = false;
    double mixup = 0;
    double ricap = 0;

    // Prediction
    bool vote = false;

    bool hasEncoder() const { return network == "resnet-unet" || network == "ce-net"; }
    /// How many slices the network sees at once.
    int stackedSlices() const { return 1 + 2 * neighbours; }
    /// Of the first block of the papers' U-Nets.
    int firstFilters() const;
    /// Height and width of the network's input are multiples of this.
    int sizeMultiple() const;
    /// The nearest height or width that the network takes.
    int roundedSize(double pixels) const;
    /// The steps of a fold that trains on this many slices.
    std::int64_t stepsFor(std::int64_t slices) const;
};

void to_json(nlohmann::json& json, const Recipe& recipe);
void from_json(const nlohmann::json& json, Recipe& recipe);

} // namespace gynseg
