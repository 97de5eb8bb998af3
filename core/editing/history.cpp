#include "core/editing/history.h"

#include "core/base/error.h"
#include "core/image/resample.h"

#include <algorithm>

namespace gynseg {
namespace {

using Runs = std::vector<MaskDelta::Run>;

/// The voxels of `runs` that are not among `others`.
Runs without(const Runs& runs, const Runs& others)
{
    Runs rest;
    auto other = others.begin();
    for (auto [first, length] : runs) {
        const std::size_t end = first + length;
        while (other != others.end() && other->first < end) {
            if (other->first > first)
                rest.push_back({first, other->first - first});
            first = std::max(first, other->first + other->length);
            if (first > end)
                break;
            ++other;
        }
        if (first < end)
            rest.push_back({first, end - first});
    }
    return rest;
}

Runs united(const Runs& first, const Runs& second)
{
    Runs all;
    std::ranges::merge(first, second, std::back_inserter(all), {}, &MaskDelta::Run::first,
                       &MaskDelta::Run::first);
    Runs joined;
    for (const MaskDelta::Run& run : all) {
        if (joined.empty() || joined.back().first + joined.back().length < run.first)
            joined.push_back(run);
        else
            joined.back().length =
                std::max(joined.back().length, run.first + run.length - joined.back().first);
    }
    return joined;
}

std::set<int> inOnlyOne(const std::set<int>& first, const std::set<int>& second)
{
    std::set<int> result;
    std::ranges::set_symmetric_difference(first, second, std::inserter(result, result.end()));
    return result;
}

std::optional<Gesture> reverseOfLast(const std::vector<Gesture>& gestures, Gesture::Kind kind)
{
    if (gestures.empty())
        return std::nullopt;
    const Gesture& last = gestures.back();
    return Gesture{kind, last.name, last.delta.reversed(), last.toggledFrames};
}

} // namespace

QString gestureText(const QString& name)
{
    return Text::tr(name.toUtf8().constData());
}

Gesture Gesture::moved(const Geometry& from, const Geometry& to) const
{
    const auto move = [&](const Runs& runs) {
        const Mask mask = resampled(MaskState{{runs}}.contentOn(from), to);
        return MaskDelta::whole(mask, mask.bounds()).added;
    };
    return from == to ? *this
                      : Gesture{kind,          name,   {move(delta.added), move(delta.removed)},
                                toggledFrames, source, assisted};
}

Mask MaskState::contentOn(const Geometry& grid) const
{
    const Box box = fromEmpty.bounds(grid);
    Mask content(partOf(grid, box));
    const std::size_t width = grid.size[0];
    for (auto [first, length] : fromEmpty.added) {
        while (length > 0) {
            const Index3 index{int(first % width) - box.low[0],
                               int(first / width % grid.size[1]) - box.low[1],
                               int(first / grid.sliceSize()) - box.low[2]};
            const std::size_t inRow = std::min(length, width - first % width);
            std::fill_n(&content.voxels[content.geometry.offsetOf(index)], inRow, 1);
            first += inRow;
            length -= inRow;
        }
    }
    return content;
}

Mask MaskState::maskOn(const Geometry& grid) const
{
    Mask mask(grid);
    fromEmpty.applyTo(mask);
    return mask;
}

QString MaskChange::summary() const
{
    if (added + removed == 0)
        return Text::tr("The masks are the same.");
    return Text::tr("Dice %1. Voxels added: %2; removed: %3.")
        .arg(dice.value_or(0), 0, 'f', 3)
        .arg(added)
        .arg(removed);
}

MaskChange changeBetween(const MaskState& before, const MaskState& after)
{
    const Runs& from = before.fromEmpty.added;
    const Runs& to = after.fromEmpty.added;
    MaskChange change{voxelsIn(without(to, from)), voxelsIn(without(from, to))};
    if (const std::size_t both = voxelsIn(from) + voxelsIn(to); both > 0)
        change.dice = 1 - double(change.added + change.removed) / double(both);
    return change;
}

MaskHistory::MaskHistory(const Geometry& grid, const MaskState& start)
    : m_mask(grid), m_emptyFrames(start.emptyFrames)
{
    change(start.fromEmpty);
}

void MaskHistory::change(const MaskDelta& delta)
{
    delta.applyTo(m_mask);
    if (m_fromEmpty)
        m_fromEmpty->added = without(united(m_fromEmpty->added, delta.added), delta.removed);
    else
        m_reach = m_reach.united(delta.bounds(m_mask.geometry));
}

MaskState MaskHistory::state() const
{
    if (!m_fromEmpty)
        m_fromEmpty = MaskDelta::whole(m_mask, m_reach);
    return {*m_fromEmpty, m_emptyFrames};
}

void MaskHistory::apply(const Gesture& gesture)
{
    change(gesture.delta);
    if (!gesture.toggledFrames.empty())
        m_emptyFrames = inOnlyOne(m_emptyFrames, gesture.toggledFrames);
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
    return reverseOfLast(m_done, Gesture::Kind::Undo);
}

std::optional<Gesture> MaskHistory::redoGesture() const
{
    return reverseOfLast(m_undone, Gesture::Kind::Redo);
}

Gesture MaskHistory::gestureTo(const MaskState& target, const QString& name) const
{
    const Runs now = state().fromEmpty.added;
    const Runs& wanted = target.fromEmpty.added;
    return {.name = name,
            .delta = {without(wanted, now), without(now, wanted)},
            .toggledFrames = inOnlyOne(m_emptyFrames, target.emptyFrames)};
}

} // namespace gynseg
