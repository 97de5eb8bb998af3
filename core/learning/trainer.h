#pragma once

#include "core/learning/slice_bank.h"
#include "core/learning/unet.h"
#include "core/protocol/events.h"
#include "core/protocol/job_folder.h"

#include <functional>

namespace gynseg {

struct TrainedFold {
    std::shared_ptr<UNet> network;
    FoldResult result;
};

/// Hears from a fold a few times a second, with the progress of that fold alone. It may throw to
/// stop the training.
using FoldObserver = std::function<void(JobEvent)>;

/// Trains on the cases outside `fold` and validates on those in it. The schedule fits itself to
/// `seconds`, validation included; with 0 it runs the recipe's steps. Throws std::runtime_error
/// if the loss diverges.
TrainedFold trainFold(const SliceBank& bank, const JobSpec& spec, int fold, double seconds,
                      const Device& device, const FoldObserver& observe);

} // namespace gynseg
