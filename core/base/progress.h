#pragma once

#include "core/base/error.h"

#include <functional>
#include <stop_token>

namespace gynseg {

/// How long work tells where it is and learns that it should stop. The callback may be called
/// from any thread, but from one at a time.
struct Progress {
    struct Update {
        QString stage;
        double fraction = 0;     ///< of this stage
        double secondsLeft = -1; ///< negative when unknown

        /// The stage, with the time left if that is known.
        QString description() const;
    };

    std::function<void(const Update&)> callback;
    std::stop_token stop;

    /// Throws Cancelled once a stop is requested.
    void report(const Update& update) const
    {
        if (stop.stop_requested())
            throw Cancelled();
        if (callback)
            callback(update);
    }
};

} // namespace gynseg
