#include "ui/annotate/effort_clock.h"

#include "core/study/assistance.h"

#include <algorithm>

namespace gynseg {

EffortClock::EffortClock(QWidget& view, StudySession& session, MaskEditor& editor)
    : QObject(&view), m_view(view), m_session(session), m_editor(editor)
{
    qApp->installEventFilter(this);
    connect(&editor, &MaskEditor::opened, this, [this] {
        if (m_worked)
            note();
        m_read = m_editor.drawing().read;
        m_seconds = 0;
        m_worked = false;
        m_sinceInput.start();
    });
    connect(&editor, &MaskEditor::edited, this, [this] {
        m_worked = true;
        if (m_seconds > 20)
            note();
    });
}

void EffortClock::note()
{
    if (m_seconds == 0)
        return;
    inBackground(
        m_editor.saver().pool(), this,
        [study = m_session.study(), read = m_read, seconds = std::exchange(m_seconds, 0)] {
            addEffort(*study, read, seconds);
            return true;
        },
        [](bool) {}, [](const QString&) {}); // the saving of strokes reports what is wrong
}

bool EffortClock::eventFilter(QObject* /*watched*/, QEvent* event)
{
    constexpr std::array inputs{QEvent::MouseMove, QEvent::MouseButtonPress, QEvent::Wheel,
                                QEvent::ShortcutOverride, QEvent::TabletMove};
    if (!std::ranges::contains(inputs, event->type()) || !m_sinceInput.isValid())
        return false;
    const double gap = static_cast<double>(m_sinceInput.nsecsElapsed()) / 1e9;
    m_sinceInput.start();
    if (gap < 30 && m_view.isVisible())
        m_seconds += gap;
    return false;
}

} // namespace gynseg
