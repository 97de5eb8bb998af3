#include "core/editing/history.h"

namespace gynseg {

void MaskHistory::apply(const Gesture& gesture)
{
    gesture.delta.applyTo(m_mask);
    if (gesture.kind == Gesture::Kind::Edit) {
        m_done.push_back(gesture);
        m_undone.clear();
        return;
    }
    const bool undo = gesture.kind == Gesture::Kind::Undo;
    std::vector<Gesture>& from = undo ? m_done : m_undone;
    if (!from.empty())
        from.pop_back();
    (undo ? m_undone : m_done).push_back(gesture);
}

std::optional<Gesture> MaskHistory::undoGesture() const
{
    if (m_done.empty())
        return std::nullopt;
    return Gesture{Gesture::Kind::Undo, m_done.back().name, m_done.back().delta.reversed()};
}

std::optional<Gesture> MaskHistory::redoGesture() const
{
    if (m_undone.empty())
        return std::nullopt;
    return Gesture{Gesture::Kind::Redo, m_undone.back().name, m_undone.back().delta.reversed()};
}

} // namespace gynseg
