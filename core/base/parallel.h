#pragma once

#include "core/base/progress.h"

#include <variant>

namespace gynseg {

/// Hands out the next index; false when none is left or the work has failed.
using NextIndex = std::function<bool(std::size_t&)>;

/// Runs `loop` on each core. The first exception stops all loops and is thrown on.
void runLoops(std::size_t count, const Progress& progress, const QString& stage,
              const std::function<void(const NextIndex&)>& loop);

/// Calls `work(tool, index)` for each index below `count`; every thread has its own Tool.
template <typename Tool, typename Work>
void parallelWith(std::size_t count, const Progress& progress, const QString& stage, Work work)
{
    runLoops(count, progress, stage, [&](const NextIndex& next) {
        Tool tool;
        for (std::size_t index = 0; next(index);)
            work(tool, index);
    });
}

template <typename Work>
void parallelFor(std::size_t count, const Progress& progress, const QString& stage, Work work)
{
    parallelWith<std::monostate>(count, progress, stage,
                                 [&](std::monostate, std::size_t index) { work(index); });
}

} // namespace gynseg
