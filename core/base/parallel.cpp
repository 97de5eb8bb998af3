#include "core/base/parallel.h"

#include <QThread>
#include <mutex>
#include <thread>
#include <vector>

namespace gynseg {

void runLoops(std::size_t count, const Progress& progress, const QString& stage,
              const std::function<void(const NextIndex&)>& loop)
{
    std::mutex mutex;
    std::size_t started = 0;
    std::exception_ptr failure;
    const NextIndex next = [&](std::size_t& index) {
        const std::scoped_lock lock(mutex);
        if (failure || started == count)
            return false;
        progress.report({stage, static_cast<double>(started) / static_cast<double>(count)});
        index = started++;
        return true;
    };
    const auto guardedLoop = [&] {
        try {
            loop(next);
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (!failure)
                failure = std::current_exception();
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (std::size_t i = 1; i < std::min<std::size_t>(count, QThread::idealThreadCount()); ++i)
            helpers.emplace_back(guardedLoop);
        guardedLoop();
    }
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace gynseg
