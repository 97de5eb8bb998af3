#pragma once

#include "core/editing/delta.h"

#include <QString>

namespace gynseg {

/// One thing a reader did. Its delta is the change to the mask, so that applying every gesture of
/// a read in order gives the mask, whatever their kinds.
struct Gesture {
    enum class Kind { Edit, Undo, Redo };

    Kind kind = Kind::Edit;
    QString name;
    MaskDelta delta;
};

/// A mask with unlimited undo.
class MaskHistory {
public:
    MaskHistory() = default;
    explicit MaskHistory(Mask start) : m_mask(std::move(start)) {}

    const Mask& mask() const { return m_mask; }
    /// For a tool that draws as the pointer moves, and then passes its gesture to `apply`.
    Mask& canvas() { return m_mask; }

    void apply(const Gesture& gesture);
    /// The gesture that would undo or redo one step; empty when there is none.
    std::optional<Gesture> undoGesture() const;
    std::optional<Gesture> redoGesture() const;

private:
    Mask m_mask;
    std::vector<Gesture> m_done;
    std::vector<Gesture> m_undone;
};

} // namespace gynseg
