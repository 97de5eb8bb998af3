#include "ui/annotate/mask_menu.h"

#include "core/editing/operations.h"
#include "core/workflows/annotation.h"
#include "ui/common/controls.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QMenu>
#include <QToolBar>

namespace gynseg {

MaskMenu::MaskMenu(StudySession& session, Viewer& viewer, const Workbench& bench)
    : QObject(&viewer), m_session(session), m_viewer(viewer), m_bench(bench)
{
    addUndo();
    addOperations();
    m_menu->addSeparator();
    const QList<QAction*> acrossSlices{
        add(tr("Copy to the next slice"), tr("Adds this slice's mask there, and goes there"),
            "copyForward", {Qt::SHIFT | Qt::Key_Up}, [this] { copyToSlice(1); }),
        add(tr("Copy to the previous slice"), tr("Adds this slice's mask there, and goes there"),
            "copyBack", {Qt::SHIFT | Qt::Key_Down}, [this] { copyToSlice(-1); }),
        add(tr("Interpolate between slices"),
            tr("Previews the empty slices between drawn ones, filled; draw on, and it follows"),
            "interpolate", {Qt::Key_I}, [this] { interpolate(); })};
    QAction* emptyFrame =
        add(tr("This frame shows none"),
            tr("Counts a cine's frame as read although it has no mask, or takes that back"),
            "emptyFrame", {Qt::Key_E}, [this] { toggleEmptyFrame(); });
    connect(&bench.editor, &MaskEditor::opened, this, [=](const CaseImages& images) {
        for (QAction* action : acrossSlices)
            action->setEnabled(images.entry.grid().size[2] > 1);
        emptyFrame->setVisible(images.entry.grid().timeAxis);
    });
    m_menu->addSeparator();
    add(tr("Import a mask…"),
        tr("Replace this structure's mask with one from a file; this can be undone"), "importMask",
        {Qt::CTRL | Qt::Key_M}, [this] {
            askForPaths(&m_viewer, tr("Import a mask"), PathKind::File,
                        [this](const QStringList& paths) { importMask(paths.front(), {}); });
        });
}

QAction* MaskMenu::add(const QString& text, const QString& tip, const char* name,
                       const QList<QKeySequence>& keys, const std::function<void()>& run)
{
    QAction* action = addCommand(&m_viewer, text, tip, name, keys, run);
    m_menu->addAction(action);
    return action;
}

void MaskMenu::addUndo()
{
    QToolBar& bar = m_viewer.toolBar();
    MaskEditor* editor = &m_bench.editor;
    QAction* undo = addCommand(&bar, tr("Undo"), {}, "undo", {Qt::Key_Z, Qt::CTRL | Qt::Key_Z},
                               [editor] { editor->undo(); });
    QAction* redo =
        addCommand(&bar, tr("Redo"), {}, "redo", {Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z},
                   [editor] { editor->redo(); });
    m_menu = addMenuButton(bar, tr("Mask"), tr("Fill, smooth, grow, copy, interpolate, import"),
                           "maskMenu");
    for (QAction* action : {undo, redo}) {
        action->setIcon(iconNamed(action->objectName()));
        action->setIconText(action->text());
        action->setIconVisibleInMenu(false);
        m_menu->addAction(action);
    }
    m_menu->addSeparator();
    // They stay enabled: a key may come before the step that it undoes is done.
    connect(editor, &MaskEditor::changed, this, [=] {
        const auto name = [](QAction* action, const QString& form, const QString& step,
                             const QString& none) {
            action->setText(step.isNull() ? none : form.arg(gestureText(step)));
            action->setProperty("tip", action->text());
            setKeys(*action, action->shortcuts());
        };
        name(undo, tr("Undo: %1"), editor->history().undoName(), tr("Nothing to undo"));
        name(redo, tr("Redo: %1"), editor->history().redoName(), tr("Nothing to redo"));
    });
}

void MaskMenu::addOperations()
{
    QAction* heading = m_menu->addAction(QString());
    heading->setEnabled(false);
    connect(m_menu, &QMenu::aboutToShow, this, [this, heading] {
        heading->setText(m_bench.settings.throughSlices() ? tr("On the whole structure:")
                                                          : tr("On this slice:"));
    });
    const auto addOperation = [this](Operation operation, const QString& tip, const char* name,
                                     const QList<QKeySequence>& keys) {
        add(gestureText(gestureName(operation)), tip, name, keys, [this, operation] {
            const bool through = m_bench.settings.throughSlices();
            const ViewPlane* plane = through ? &m_bench.view.acquired() : m_bench.maskPlane();
            if (!plane)
                return;
            m_bench.editor.compute(
                gestureName(operation),
                [operation, scope = through ? plane->grid : plane->shown(),
                 amount = m_bench.settings.lengths().margin](const Mask& content, const auto&) {
                    return applied(operation, content, scope, amount);
                });
        });
    };
    addOperation(Operation::FillHoles, tr("Fills what the mask encloses within a slice"),
                 "fillHoles", {Qt::Key_H});
    addOperation(Operation::Smooth, tr("Rounds off what is finer than the margin"), "smooth",
                 {Qt::Key_O});
    addOperation(Operation::Grow, tr("Grows by the margin"), "grow",
                 {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    addOperation(Operation::Shrink, tr("Shrinks by the margin"), "shrink",
                 {Qt::CTRL | Qt::Key_Minus});
    addOperation(Operation::KeepLargest, tr("Removes every other island"), "keepLargest",
                 {Qt::SHIFT | Qt::Key_H});
    addOperation(Operation::Clear, tr("Removes the mask; this can be undone"), "clear",
                 {Qt::Key_Delete});
    addMargin();
}

void MaskMenu::addMargin()
{
    QDoubleSpinBox* margin =
        newNumberBox(tr("Margin"), tr("Of smoothing, growing and shrinking; at least one pixel"),
                     "margin", 0.1, 50, 1);
    margin->setKeyboardTracking(true);
    addMenuRow(*m_menu, tr("Margin"), margin);
    ToolSettings* settings = &m_bench.settings;
    connect(margin, &QDoubleSpinBox::valueChanged, settings,
            [settings](double value) { settings->lengths().margin = value; });
    connect(settings, &ToolSettings::changed, margin, [=] {
        margin->setValue(settings->lengths().margin);
        margin->setSuffix(settings->calibrated ? tr(" mm") : tr(" px"));
    });
}

void MaskMenu::copyToSlice(int step)
{
    m_bench.editor.whenSettled([this, step] {
        ViewPlane* plane = m_bench.maskPlane();
        if (!plane || !plane->grid.contains({0, 0, plane->slice + step}))
            return;
        Mask region = within(m_bench.editor.history().mask(), plane->shown()).trimmed();
        region.geometry.origin = region.geometry.toPatient()({0, 0, double(step)});
        m_bench.view.setSlice(*plane, plane->slice + step);
        m_bench.editor.paint(GYNSEG_GESTURE("Copy to slice"), region, Paint::Add);
    });
}

void MaskMenu::interpolate()
{
    m_bench.view.tool().finish();
    const ViewPlane* plane = m_bench.maskPlane();
    if (!plane)
        return;
    m_bench.editor.preview(
        gestureName(Operation::Interpolate),
        [scope = plane->grid](const Mask& content, const std::set<int>& emptyFrames) {
            Mask added = applied(Operation::Interpolate, content, scope, 0, emptyFrames);
            stamp(added, content, Paint::Remove).applyTo(added);
            return added;
        });
}

void MaskMenu::toggleEmptyFrame()
{
    m_bench.editor.edit([plane = m_bench.view.acquired()](const MaskHistory& history) {
        const MaskDelta cleared = stamp(history.mask(), Mask(plane.shown()), Paint::Replace);
        const bool confirmed = history.emptyFrames().contains(plane.slice);
        return Gesture{.name = GYNSEG_GESTURE("Frame shows none"),
                       .delta = cleared,
                       .toggledFrames =
                           confirmed && !cleared.empty() ? std::set<int>() : std::set{plane.slice}};
    });
}

void MaskMenu::importMask(const QString& path, const LabelChoice& labels)
{
    const Read read = m_bench.editor.drawing().read;
    m_session.run(
        tr("Import a mask"),
        [=](Study& study, const Progress&) -> std::variant<PlacedMask, QStringList> {
            try {
                return readMaskOfCase(study, read.entry, path, labels);
            } catch (const AmbiguousLabels& ambiguous) {
                return ambiguous.choices;
            }
        },
        [this, self = QPointer(this), read,
         path](const std::variant<PlacedMask, QStringList>& result) {
            if (!self)
                return;
            m_bench.editor.edit([=, this](const MaskHistory& history) -> std::optional<Gesture> {
                const Read& now = m_bench.editor.drawing().read;
                if (now.entry.id != read.entry.id || now.structure != read.structure)
                    m_session.activity().showError(
                        tr("the mask was not imported, since you left case %1. Import it again.")
                            .arg(read.entry.name));
                else if (const auto* mask = std::get_if<PlacedMask>(&result))
                    return importGesture(history, *mask);
                else
                    askWhichLabels(
                        &m_viewer, std::get<QStringList>(result),
                        [this, path](const LabelChoice& choice) { importMask(path, choice); });
                return std::nullopt;
            });
        });
}

} // namespace gynseg
