#include "ui/common/background.h"

namespace gynseg {

void onWindowThread(const QPointer<QObject>& context, std::function<void()> action)
{
    QMetaObject::invokeMethod(
        QCoreApplication::instance(),
        [context, action = std::move(action)] {
            if (context)
                action();
        },
        Qt::QueuedConnection);
}

QThreadPool& sharedPool()
{
    // The application waits for this pool before it ends.
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setMaxThreadCount(32);
    return pool;
}

} // namespace gynseg
