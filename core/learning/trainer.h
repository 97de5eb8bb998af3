#pragma once

#include "core/learning/network.h"
#include "core/learning/slice_bank.h"
#include "core/protocol/events.h"

#include <functional>

namespace gynseg {

struct FoldCases {
    std::vector<std::size_t> training;
    std::vector<std::size_t> validation;
};

FoldCases casesOf(const JobSpec& spec, int fold);

struct FoldPlan {
    int fold = 0;
    /// The schedule fits itself to these, and leaves time to validate and to predict the validation
    /// cases. 0 runs the recipe's steps or epochs.
    double seconds = 0;
    std::filesystem::path encoderFile; ///< empty: from scratch
    std::filesystem::path startFile;   ///< if given, the weights to begin with
    /// If given, it is written now and then, and the training goes on from it if it exists.
    std::filesystem::path checkpointFile;
    std::function<bool()> pausing;
};

/// Thrown after the checkpoint that `pausing` has asked for.
struct Paused {};

struct TrainedFold {
    std::shared_ptr<Network> network;
    FoldResult result;
};

/// What multiplies the recipe's learning rates once this share of a fold's training is done.
double scheduleAt(const Recipe& recipe, double progress);

/// Hears from a fold a few times a second, with the progress of that fold alone. It may throw to
/// stop the training.
using FoldObserver = std::function<void(JobEvent)>;

/// Trains on the cases outside the fold and validates on those in it. If the device runs out of
/// memory, it goes on from the last checkpoint with each batch in twice as many parts. Throws
/// std::runtime_error if the loss diverges.
TrainedFold trainFold(const SliceBank& bank, const JobSpec& spec, const FoldPlan& plan,
                      const Device& device, const FoldObserver& observe);

} // namespace gynseg
