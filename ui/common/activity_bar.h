#pragma once

#include "core/base/progress.h"
#include "ui/common/background.h"

#include <QWidget>

class QVBoxLayout;

namespace gynseg {

/// The strip at the foot of the window: a row with progress and a cancel button for each long
/// task, and the latest message.
class ActivityBar : public QWidget {
    Q_OBJECT

public:
    explicit ActivityBar(QWidget* parent = nullptr);

    /// Runs `work(progress)` in the background, then `done(result)`. A failure is shown here.
    /// `ended` is called first in either case. If `context` goes, the work is asked to stop.
    template <typename Work, typename Done>
    void run(QObject* context, const QString& title, Work work, Done done,
             const std::function<void()>& ended = {})
    {
        const auto [row, progress] = addTask(context, title);
        const auto end = [row, ended] {
            delete row;
            if (ended)
                ended();
        };
        inBackground(
            sharedPool(), context, [work = std::move(work), progress] { return work(progress); },
            [end, done = std::move(done)](auto&& result) {
                end();
                done(std::forward<decltype(result)>(result));
            },
            [this, end](const QString& message) {
                end();
                showError(message);
            });
    }

    /// `details` open on request, one line each.
    void showMessage(const QString& message, const QStringList& details = {});
    /// An empty message, which means cancelled, shows nothing.
    void showError(const QString& message);
    OnFailure errorHandler();
    void clearMessage();

private:
    std::pair<QPointer<QWidget>, Progress> addTask(QObject* context, const QString& title);
    void display(const QString& message, const QStringList& details, bool error);

    QVBoxLayout* m_rows;
    QPointer<QWidget> m_message;
};

} // namespace gynseg
