#include "core/jobs/worker_messages.h"

#include "core/base/language.h"

#include <array>

namespace gynseg {

QString workerMessage(const std::string& message)
{
    static constexpr std::array forms{
        QT_TRANSLATE_NOOP("gynseg::Text",
                          "the loss diverged at step %1. Lower the recipe's learning rates."),
        QT_TRANSLATE_NOOP("gynseg::Text",
                          "a fold has no training or no validation cases. Use fewer folds."),
        QT_TRANSLATE_NOOP("gynseg::Text", "this worker has no network '%1'. Upgrade it."),
        QT_TRANSLATE_NOOP("gynseg::Text", "cannot write '%1'. Check the free disk space."),
        QT_TRANSLATE_NOOP(
            "gynseg::Text",
            "the model's weights do not fit its network at '%1'. Train the model again."),
        QT_TRANSLATE_NOOP("gynseg::Text",
                          "this worker finds no device '%1'. Use the device 'auto' or 'cpu'."),
        QT_TRANSLATE_NOOP("gynseg::Text",
                          "this job was made by a newer gynseg. Upgrade to run it."),
        QT_TRANSLATE_NOOP("gynseg::Text",
                          "'%1' is missing or damaged. Run 'gynseg verify' on the study."),
        QT_TRANSLATE_NOOP("gynseg::Text", "the device ran out of memory, even with the smallest "
                                          "batches. Lower the recipe's resolution or cacheGB.")};
    const QString text = QString::fromStdString(message);
    for (const QString form : forms) {
        const QString before = form.section("%1", 0, 0);
        const QString after = form.section("%1", 1);
        if (text.startsWith(before) && text.endsWith(after))
            return term(form).replace(
                "%1", text.mid(before.size(), text.size() - before.size() - after.size()));
    }
    return text;
}

} // namespace gynseg
