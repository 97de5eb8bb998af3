#pragma once

#include "core/base/error.h"

#include <QPointer>
#include <QThreadPool>
#include <functional>

namespace gynseg {

/// Calls `action` on the window's thread, unless `context` is gone by then.
void onWindowThread(const QPointer<QObject>& context, std::function<void()> action);

/// Hears why work failed; the message is empty if it was cancelled.
using OnFailure = std::function<void(const QString&)>;

/// The window's thread does no I/O. `work` runs in the pool and must own what it uses; then
/// `done(result)` or `failed` runs on the window's thread, unless `context` is gone.
template <typename Work, typename Done>
void inBackground(QThreadPool& pool, QObject* context, Work work, Done done, OnFailure failed)
{
    pool.start([guard = QPointer<QObject>(context), work = std::move(work), done = std::move(done),
                failed = std::move(failed)] {
        try {
            const auto result = std::make_shared<decltype(work())>(work());
            onWindowThread(guard, [done, result] { done(std::move(*result)); });
        } catch (const Cancelled&) {
            onWindowThread(guard, [failed] { failed({}); });
        } catch (const std::exception& error) {
            onWindowThread(guard, [failed, message = messageOf(error)] { failed(message); });
        }
    });
}

/// For work that mostly waits. It has threads to spare, so that one long task holds up no other.
QThreadPool& sharedPool();

} // namespace gynseg
