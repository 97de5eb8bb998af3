#include "ui/annotate/annotation_view.h"

#include "core/image/frames.h"
#include "core/workflows/alignment.h"
#include "ui/annotate/alignment_bar.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QDoubleSpinBox>
#include <QLayout>
#include <QToolBar>

namespace gynseg {
namespace {

QString sizeOf(const Mask& mask)
{
    const Geometry& grid = mask.geometry;
    const auto voxels = static_cast<double>(mask.count());
    if (grid.timeAxis)
        return AnnotationView::tr("frames outlined: %1").arg(outlinedFrames(mask).size());
    if (!grid.calibrated)
        return AnnotationView::tr("%1 pixels").arg(voxels, 0, 'f', 0);
    if (grid.size[2] == 1)
        return AnnotationView::tr("%1 mm²").arg(voxels * grid.spacing.x * grid.spacing.y, 0, 'f',
                                                0);
    return AnnotationView::tr("%1 mL").arg(voxels * grid.voxelVolume() / 1000, 0, 'f', 2);
}

} // namespace

AnnotationView::AnnotationView(StudySession& session)
    : m_viewer(new Viewer(session)), m_editor(session, m_viewer->state(), currentUser()),
      m_brush(new QDoubleSpinBox), m_unsaved(newParagraph({}, "alarm"))
{
    addWidget(
        newEmptyView(tr("Drop a DICOM folder or a manifest here, or use the Import button.")));
    addWidget(m_viewer);
    m_unsaved->setObjectName("unsaved");
    m_viewer->layout()->addWidget(m_unsaved);
    addDrawingTools();
    m_viewer->addViewControls();
    addAlignment(session);
    addApproval();
    connect(&m_editor, &MaskEditor::labelsNeeded, this,
            [this](const QString& path, const QStringList& labels) {
                askWhichLabels(this, labels, [this, path](const LabelChoice& choice) {
                    m_editor.importMask(path, choice);
                });
            });
    connect(&m_editor, &MaskEditor::opened, this, &AnnotationView::showCase);
    connect(&m_editor, &MaskEditor::changed, this, &AnnotationView::showStatus);
}

void AnnotationView::addDrawingTools()
{
    QToolBar& bar = m_viewer->toolBar();
    m_viewer->addTool(Tool::Brush, tr("Brush"), tr("Paint the tumour, in any view"), "brushTool",
                      Qt::Key_1);
    m_viewer->addTool(Tool::Eraser, tr("Eraser"), tr("Erase from the mask, in any view"),
                      "eraserTool", Qt::Key_2);

    m_brush->setObjectName("brushSize");
    m_brush->setAccessibleName(tr("Brush diameter"));
    m_brush->setToolTip(tr("Brush diameter (+ and -)"));
    m_brush->setRange(0.5, 200);
    m_brush->setDecimals(1);
    m_brush->setValue(m_viewer->state().brushDiameter());
    bar.addWidget(m_brush);
    connect(m_brush, &QDoubleSpinBox::valueChanged, &m_viewer->state(),
            &ViewState::setBrushDiameter);
    connect(
        newAction(m_viewer, tr("Larger brush"), {}, "largerBrush", {Qt::Key_Plus, Qt::Key_Equal}),
        &QAction::triggered, this, [this] { m_brush->setValue(m_brush->value() * 1.25); });
    connect(newAction(m_viewer, tr("Smaller brush"), {}, "smallerBrush", {Qt::Key_Minus}),
            &QAction::triggered, this, [this] { m_brush->setValue(m_brush->value() / 1.25); });

    bar.addSeparator();
    m_undo = newAction(&bar, tr("Undo"), tr("Undo the last stroke"), "undo",
                       {Qt::Key_Z, Qt::CTRL | Qt::Key_Z});
    m_redo = newAction(&bar, tr("Redo"), tr("Redo the last undone stroke"), "redo",
                       {Qt::Key_Y, Qt::CTRL | Qt::SHIFT | Qt::Key_Z});
    connect(m_undo, &QAction::triggered, &m_editor, &MaskEditor::undo);
    connect(m_redo, &QAction::triggered, &m_editor, &MaskEditor::redo);
}

void AnnotationView::addApproval()
{
    QToolBar& bar = m_viewer->toolBar();
    const QAction* import = newAction(
        &bar, tr("Import mask…"), tr("Replace your mask with one from a file; this can be undone"),
        "importMask", {Qt::CTRL | Qt::Key_M});
    connect(import, &QAction::triggered, this, &AnnotationView::askForMask);

    m_approve = newAction(&bar, tr("Approve"), tr("Make this mask the case's ground truth"),
                          "approve", {Qt::CTRL | Qt::Key_Return});
    bar.widgetForAction(m_approve)->setProperty("role", "primary");
    connect(m_approve, &QAction::triggered, this, [this] {
        if (m_editor.mask()->count() > 0) {
            m_editor.approve();
            return;
        }
        confirm(this,
                tr("The mask is empty. Approve case %1 as having no tumour?")
                    .arg(m_editor.currentCase().name),
                tr("Approve"), [this] { m_editor.approve(); });
    });
}

void AnnotationView::askForMask()
{
    askForPaths(this, tr("Import a mask"), PathKind::File,
                [this](const QStringList& paths) { m_editor.importMask(paths.front(), {}); });
}

void AnnotationView::addAlignment(StudySession& session)
{
    auto* bar = new AlignmentBar(session, *m_viewer);
    bar->hide();
    m_viewer->layout()->addWidget(bar);
    m_align = newAction(&m_viewer->toolBar(), tr("Align DWI"),
                        tr("Register or nudge a DWI that moved"), "align", {Qt::CTRL | Qt::Key_L});
    m_align->setCheckable(true);
    connect(m_align, &QAction::toggled, bar, &QWidget::setVisible);
    connect(&session, &StudySession::changed, this, [this, &session] {
        const std::vector<Case>& cases = session.snapshot()->cases;
        if (const auto entry = std::ranges::find(cases, m_editor.currentCase().id, &Case::id);
            entry != cases.end())
            m_viewer->refreshSequences(*entry);
    });
}

void AnnotationView::showCase(const CaseImages& images)
{
    m_viewer->open(images, {{m_editor.mask(), colours::truth}});
    m_brush->setSuffix(' ' + images.entry.grid().unit());
    m_align->setChecked(false);
    m_align->setVisible(!diffusionSeriesOf(images.entry).empty());
    setCurrentWidget(m_viewer);
}

void AnnotationView::showStatus()
{
    const Mask& mask = m_editor.history().mask();
    const bool approved = m_editor.isGroundTruth();
    QString status = approved ? tr("Approved as ground truth") : tr("Draft");
    if (!approved && m_editor.hasGroundTruth())
        status = tr("Your mask differs from the ground truth");
    else if (!approved && mask.count() == 0)
        status = tr("No mask yet: pick the brush and paint the tumour");
    m_viewer->caption().setText(
        QStringList{m_editor.currentCase().name, sizeOf(mask), status}.join("   ·   "));
    m_undo->setEnabled(m_editor.history().undoGesture().has_value());
    m_redo->setEnabled(m_editor.history().redoGesture().has_value());
    m_approve->setEnabled(!approved);
    m_unsaved->setVisible(!m_editor.saveFault().isEmpty());
    m_unsaved->setText(
        tr("Not saved yet: %1 Your strokes are kept, and saving is tried again every second.")
            .arg(m_editor.saveFault()));
}

} // namespace gynseg
