#pragma once

#include "core/editing/delta.h"

#include <QString>
#include <set>

namespace gynseg {

/// One thing a reader did. Its delta is the change to the mask, so that applying every gesture of
/// a read in order gives the mask, whatever their kinds.
struct Gesture {
    enum class Kind { Edit, Undo, Redo };

    Kind kind = Kind::Edit;
    QString name; ///< stored in English; see `gestureText`
    MaskDelta delta;
    /// Frames of a cine that change from unread to confirmed empty, or back.
    std::set<int> toggledFrames;

    qint64 source = 0;     ///< the stored version that it copies, if any
    bool assisted = false; ///< a model drew it

    bool empty() const { return delta.empty() && toggledFrames.empty(); }
    /// The same in the patient, for a mask on another grid.
    Gesture moved(const Geometry& from, const Geometry& to) const;
};

/// Marks a gesture's name for translation.
#define GYNSEG_GESTURE(name) QT_TRANSLATE_NOOP("gynseg::Text", name)

/// A gesture's name in the reader's language.
QString gestureText(const QString& name);

/// All that a version keeps of a mask.
struct MaskState {
    MaskDelta fromEmpty;
    std::set<int> emptyFrames; ///< of a cine, confirmed to show nothing

    bool operator==(const MaskState&) const = default;

    Mask maskOn(const Geometry& grid) const;
    /// The part of that mask which holds anything.
    Mask contentOn(const Geometry& grid) const;
};

/// How a mask differs from an earlier one, in voxels.
struct MaskChange {
    std::size_t added = 0;
    std::size_t removed = 0;
    std::optional<double> dice; ///< empty if both masks are

    QString summary() const;
};

MaskChange changeBetween(const MaskState& before, const MaskState& after);

/// A mask with unlimited undo.
class MaskHistory {
public:
    MaskHistory() = default;
    explicit MaskHistory(const Geometry& grid, const MaskState& start = {});

    const Mask& mask() const { return m_mask; }
    /// For a tool that draws as the pointer moves, and then passes its gesture to `apply`.
    Mask& canvas() { return m_mask; }
    const std::set<int>& emptyFrames() const { return m_emptyFrames; }

    /// After the first call, it takes time in proportion to the mask's runs alone.
    MaskState state() const;
    Mask content() const { return state().contentOn(m_mask.geometry); }

    void apply(const Gesture& gesture);
    /// The gesture that would undo or redo one step; empty when there is none.
    std::optional<Gesture> undoGesture() const;
    std::optional<Gesture> redoGesture() const;
    /// The names of those steps; null where there is none.
    QString undoName() const { return m_done.empty() ? QString() : m_done.back().name; }
    QString redoName() const { return m_undone.empty() ? QString() : m_undone.back().name; }
    /// The gesture that would lead to this state.
    Gesture gestureTo(const MaskState& target, const QString& name) const;

private:
    void change(const MaskDelta& delta);

    Mask m_mask;
    Box m_reach; ///< around all that was drawn before the first call of `state`
    mutable std::optional<MaskDelta> m_fromEmpty;
    std::set<int> m_emptyFrames;
    std::vector<Gesture> m_done;
    std::vector<Gesture> m_undone;
};

} // namespace gynseg
