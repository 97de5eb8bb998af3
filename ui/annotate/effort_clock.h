#pragma once

#include "ui/annotate/mask_editor.h"

#include <QElapsedTimer>
#include <QEvent>

namespace gynseg {

/// Records how long a reader is active on each read: the time between their inputs on the view,
/// without pauses of more than half a minute. Merely looking at a case records nothing.
class EffortClock : public QObject {
public:
    EffortClock(QWidget& view, StudySession& session, MaskEditor& editor);

    /// Stores what has passed so far.
    void note();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QWidget& m_view;
    StudySession& m_session;
    MaskEditor& m_editor;
    Read m_read;
    QElapsedTimer m_sinceInput;
    double m_seconds = 0;
    bool m_worked = false;
};

} // namespace gynseg
