#include "ui/annotate/mask_editor.h"

#include "core/workflows/prompter.h"
#include "ui/common/widgets.h"

#include <QEventLoop>
#include <QMetaObject>
#include <algorithm>

namespace gynseg {

MaskEditor::MaskEditor(StudySession& session, ViewState& view, const QString& reader)
    : m_session(session), m_view(view), m_saver(session.study(), reader)
{
    connect(&view, &ViewState::applied, this, &MaskEditor::takePreview);
    connect(&view, &ViewState::cancelled, this, [this] {
        dropPreview();
        abandonWork();
    });
    connect(&m_saver, &GestureSaver::written, this, [this] {
        const Case* listed = m_session.snapshot()->findCase(currentCase().id);
        if (!listed || !listed->hasDraft ||
            !m_session.snapshot()->structures.contains(drawing().read.structure) ||
            m_session.snapshot()->worklist.stateOf(*listed) == Worklist::State::Done)
            m_session.refresh();
    });
}

void MaskEditor::open(const CaseImages& images)
{
    ++m_lastOpening;
    m_opening = images;
    m_view.tool().finish();
    runWaiting();
}

void MaskEditor::finishOpening()
{
    const CaseImages images = *std::exchange(m_opening, std::nullopt);
    endStroke();
    gynseg::inBackground(
        m_saver.pool(), this, [this, entry = images.entry] { return m_saver.drawingsOf(entry); },
        [this, images, request = m_lastOpening, changes = m_changes](std::vector<Drawing> loaded) {
            if (request != m_lastOpening)
                return;
            m_view.tool().finish();
            endStroke();
            const bool again = images.entry.id == currentCase().id;
            if (m_busy || (again && changes != m_changes)) { // what was loaded may lack strokes
                open(images);
                return;
            }
            dropPreview();
            const std::size_t place =
                again ? std::ranges::find(m_drawings, m_active) - m_drawings.begin() : 0;
            m_drawings.clear();
            for (Drawing& one : loaded)
                m_drawings.push_back(std::make_shared<Drawing>(std::move(one)));
            m_active = m_drawings[place < m_drawings.size() ? place : 0];
            emit opened(images);
            emit structuresChanged();
            emit changed();
        },
        [this](const QString& message) {
            m_session.activity().showError(message);
            emit openingFailed();
        });
}

void MaskEditor::chooseStructure(const QString& name)
{
    whenSettled([this, name] {
        dropPreview();
        const auto found = std::ranges::find_if(
            m_drawings, [&](const auto& one) { return one->read.structure == name; });
        m_active = found != m_drawings.end()
                       ? *found
                       : m_drawings.emplace_back(std::make_shared<Drawing>(
                             Read{currentCase(), m_saver.reader(), name, 0, drawing().read.round},
                             MaskHistory(currentCase().grid())));
        emit structuresChanged();
        emit changed();
    });
}

void MaskEditor::setApproved(const std::map<QString, MaskState>& states)
{
    for (const auto& one : m_drawings) {
        if (const auto found = states.find(one->read.structure); found != states.end()) {
            one->truth = found->second;
            one->hasDraft = one->history.state() != found->second;
        }
    }
    emit changed();
}

void MaskEditor::stroke(const Geometry& slice, const QPointF& point, double diameter,
                        const QString& name, const std::function<Brush()>& brush)
{
    if (m_stroke && m_stroke->slice() != slice)
        endStroke();
    if (!m_stroke) {
        abandonWork();
        emit m_view.pressed();
        m_stroke.emplace(m_active->history.canvas(), slice, brush());
        m_strokeName = name;
    }
    m_stroke->moveTo(point, diameter);
    m_view.setAppearance(&Appearance::masks, true); // nobody should draw blind
}

void MaskEditor::endStroke()
{
    if (!m_stroke)
        return;
    const MaskDelta delta = m_stroke->delta();
    m_stroke.reset();
    if (!delta.empty())
        commit({.name = m_strokeName, .delta = delta});
}

void MaskEditor::paint(const QString& name, const Mask& region, Paint paint)
{
    abandonWork();
    endStroke();
    commit({.name = name,
            .delta = stamp(history().mask(), region, paint),
            .assisted = name == promptGesture});
}

void MaskEditor::commit(Gesture gesture)
{
    if (gesture.empty() && gesture.kind == Gesture::Kind::Edit) {
        emit remarked(tr("%1 changed nothing").arg(gestureText(gesture.name)));
        return;
    }
    if (const std::set<int>& empty = history().emptyFrames();
        gesture.kind == Gesture::Kind::Edit && gesture.toggledFrames.empty() && !empty.empty()) {
        // A mask refutes that its frame shows none, and that the whole cine does.
        const Geometry& grid = history().mask().geometry;
        const std::set<int> drawn = gesture.delta.slicesOn(grid, grid);
        const bool all = std::cmp_equal(empty.size(), grid.size[2]) && !drawn.empty();
        std::ranges::set_intersection(
            empty, all ? empty : drawn,
            std::inserter(gesture.toggledFrames, gesture.toggledFrames.end()));
    }
    ++m_changes;
    m_active->history.apply(gesture);
    m_active->hasDraft = true;
    m_saver.save(m_active->read, gesture);
    m_view.setAppearance(&Appearance::masks, true);
    m_view.refreshOverlays();
    emit edited();
    emit changed();
    updatePreview();
}

void MaskEditor::edit(const std::function<std::optional<Gesture>(const MaskHistory&)>& gesture)
{
    whenSettled([this, gesture] {
        if (const std::optional<Gesture> made = gesture(history()))
            commit(*made);
    });
}

void MaskEditor::undo()
{
    if (m_view.tool().takeBack())
        emit m_view.changed();
    else
        whenSettled([this] { step(history().undoGesture(), tr("Undid: %1")); });
}

void MaskEditor::redo()
{
    whenSettled([this] { step(history().redoGesture(), tr("Redid: %1")); });
}

void MaskEditor::step(const std::optional<Gesture>& gesture, const QString& remark)
{
    if (!gesture)
        return;
    commit(*gesture);
    emit remarked(remark.arg(gestureText(gesture->name)));
    // Nothing is undone out of sight.
    const Geometry& grid = history().mask().geometry;
    ViewPlane& plane = m_view.maskPlane();
    Box box = boxOn(plane.grid, partOf(grid, gesture->delta.bounds(grid)));
    if (box.empty() && !gesture->toggledFrames.empty())
        box = {{0, 0, *gesture->toggledFrames.begin()},
               {1, 1, *gesture->toggledFrames.rbegin() + 1}};
    if (!box.empty())
        m_view.setSlice(plane, std::clamp(plane.slice, box.low[2], box.high[2] - 1));
}

void MaskEditor::whenSettled(const std::function<void()>& next)
{
    emit m_view.pressed();
    m_view.tool().finish();
    endStroke();
    m_waiting.push_back(next);
    runWaiting();
}

void MaskEditor::runWaiting()
{
    while (!m_busy && !m_waiting.empty()) {
        const std::function<void()> next = std::move(m_waiting.front());
        m_waiting.pop_front();
        next();
    }
    if (!m_busy && m_opening)
        finishOpening();
}

void MaskEditor::inBackground(const Computation& work, const std::function<void(Mask)>& done,
                              const OnFailure& failed)
{
    gynseg::inBackground(
        sharedPool(), this,
        [work, state = history().state(), grid = history().mask().geometry] {
            return work(state.contentOn(grid), state.emptyFrames);
        },
        done,
        [this, failed](const QString& message) {
            m_session.activity().showError(message);
            failed(message);
        });
    emit workChanged();
}

void MaskEditor::abandonWork()
{
    if (!std::exchange(m_busy, false))
        return;
    ++m_lastWork;
    m_waiting.clear();
    emit workChanged();
    emit remarked(tr("The operation was abandoned"));
    if (m_opening)
        QMetaObject::invokeMethod(this, &MaskEditor::runWaiting, Qt::QueuedConnection);
}

void MaskEditor::compute(const QString& name, const Computation& work, Paint how)
{
    whenSettled([=, this] {
        m_busy = true;
        const int request = ++m_lastWork;
        inBackground(
            work,
            [=, this](const Mask& result) {
                if (request != m_lastWork)
                    return;
                m_busy = false;
                paint(name, result, how);
                emit workChanged();
                runWaiting();
            },
            [this, request](const QString&) {
                if (request == m_lastWork)
                    abandonWork();
            });
    });
}

void MaskEditor::preview(const QString& name, const Computation& work)
{
    if (m_preview && m_preview->name != name)
        dropPreview();
    if (!m_preview) // so that Enter works before the first result is there
        m_view.setOverlays(ViewState::Preview, {{std::make_shared<Mask>(Geometry())}});
    m_preview = {name, work};
    ++m_changes;
    updatePreview();
}

void MaskEditor::updatePreview()
{
    if (!m_preview)
        return;
    m_preview->region.reset();
    if (std::exchange(m_previewing, true))
        return;
    inBackground(
        m_preview->work,
        [this, changes = m_changes](Mask result) {
            m_previewing = false;
            emit workChanged();
            if (!m_preview || changes != m_changes) {
                updatePreview();
                return;
            }
            m_preview->region = std::make_shared<const Mask>(std::move(result));
            m_view.setOverlays(ViewState::Preview, {{m_preview->region, colours::preview, true}});
            emit remarked(
                m_preview->region->bounds().empty()
                    ? tr("%1 finds nothing to add; Esc cancels").arg(gestureText(m_preview->name))
                    : tr("Preview: Enter applies, Esc cancels"));
        },
        [this](const QString&) {
            m_previewing = false;
            dropPreview();
        });
}

void MaskEditor::takePreview()
{
    whenSettled([this] {
        const std::optional<Preview> taken = m_preview;
        dropPreview();
        if (taken && taken->region)
            paint(taken->name, *taken->region, Paint::Add);
        else if (taken)
            compute(taken->name, taken->work, Paint::Add);
    });
}

void MaskEditor::dropPreview()
{
    if (!std::exchange(m_preview, std::nullopt))
        return;
    m_view.setOverlays(ViewState::Preview, {});
    emit previewEnded();
    emit remarked({});
}

bool MaskEditor::flush()
{
    m_view.tool().finish();
    endStroke();
    while (m_busy)
        QCoreApplication::processEvents(QEventLoop::ExcludeUserInputEvents |
                                        QEventLoop::WaitForMoreEvents);
    return m_saver.flush();
}

} // namespace gynseg
