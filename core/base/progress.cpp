#include "core/base/progress.h"

namespace gynseg {

QString Progress::Update::description() const
{
    if (secondsLeft < 0)
        return stage;
    const qint64 seconds = qRound64(secondsLeft);
    if (seconds >= 3600)
        return Text::tr("%1, %2 h %3 min left")
            .arg(stage)
            .arg(seconds / 3600)
            .arg(seconds / 60 % 60);
    if (seconds >= 60)
        return Text::tr("%1, %2 min %3 s left").arg(stage).arg(seconds / 60).arg(seconds % 60);
    return Text::tr("%1, %2 s left").arg(stage).arg(seconds);
}

} // namespace gynseg
