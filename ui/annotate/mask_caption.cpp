#include "ui/annotate/mask_caption.h"

#include <QLabel>

namespace gynseg {

MaskCaption::MaskCaption(Viewer& viewer, MaskEditor& editor)
    : QObject(&viewer), m_viewer(viewer), m_editor(editor)
{
    connect(&editor, &MaskEditor::opened, this, [this] { m_size.clear(); });
    connect(&editor, &MaskEditor::changed, this, [this] {
        m_remark.clear();
        m_status = status();
        measure();
        show();
    });
    connect(&editor, &MaskEditor::remarked, this, [this](const QString& remark) {
        m_remark = remark;
        show();
    });
    connect(&viewer.state(), &ViewState::changed, this, [this] {
        const ViewPlane& plane = m_viewer.state().acquired();
        const SequenceImage* adc = m_viewer.state().sequence("ADC");
        const bool moved =
            (plane.grid.timeAxis && plane.slice != m_frame) || (adc && adc->volume != m_adc.lock());
        if (moved && m_viewer.currentCase().id == m_editor.currentCase().id)
            measure();
    });
    m_slowWork.setSingleShot(true);
    connect(&m_slowWork, &QTimer::timeout, this, &MaskCaption::show);
    connect(&editor, &MaskEditor::workChanged, this, [this] {
        m_slowWork.start(300);
        show();
    });
}

void MaskCaption::measure()
{
    const ViewPlane& plane = m_viewer.state().acquired();
    const SequenceImage* image = m_viewer.state().sequence("ADC");
    const std::shared_ptr<const Volume> adc = image ? image->volume : nullptr;
    m_adc = adc;
    m_frame = plane.slice;
    m_stale = true;
    if (std::exchange(m_measuring, true))
        return;
    m_stale = false;
    const MaskState state = m_editor.history().state();
    inBackground(
        sharedPool(), this,
        [state, grid = m_editor.history().mask().geometry, shown = plane.grid, frame = m_frame,
         adc] {
            const MaskState measured =
                grid.timeAxis ? MaskState{state.fromEmpty.inSlice(grid, frame)} : state;
            return std::pair(sizeOf(measured.contentOn(grid), grid, adc.get()),
                             state.fromEmpty.slicesOn(grid, shown));
        },
        [this, empty = state.emptyFrames](const auto& measured) {
            m_measuring = false;
            if (m_stale) {
                measure();
                return;
            }
            m_size = sizeText(measured.first);
            m_viewer.sliceBar().setMarks(measured.second, empty);
            show();
        },
        [this](const QString&) { m_measuring = false; });
}

QString MaskCaption::sizeText(const MaskSize& size) const
{
    const Geometry& grid = m_editor.history().mask().geometry;
    if (size.voxels == 0 && grid.timeAxis)
        return m_editor.history().emptyFrames().contains(m_frame) ? tr("frame shows none")
                                                                  : tr("frame unread");
    if (size.voxels == 0)
        return {};
    QStringList parts;
    if (!grid.calibrated)
        parts << tr("%1 pixels").arg(size.voxels);
    else if (size.flat)
        parts << tr("%1 mm²").arg(size.extent, 0, 'f', 0);
    else
        parts << tr("%1 mL").arg(size.extent / 1000, 0, 'f', 2);
    parts << tr("longest %1 %2")
                 .arg(size.diameter, 0, 'f', 1)
                 .arg(grid.calibrated ? tr("mm") : tr("px"));
    if (size.meanAdc)
        parts << tr("mean ADC %1")
                     .arg(*size.meanAdc, 0, *size.meanAdc < 100 ? 'g' : 'f',
                          *size.meanAdc < 100 ? 3 : 0);
    return parts.join(", ");
}

QString MaskCaption::status() const
{
    const Drawing& drawing = m_editor.drawing();
    const MaskState state = drawing.history.state();
    if (drawing.truth == state)
        return state.fromEmpty.empty() ? tr("Approved as showing none") : tr("Approved");
    if (drawing.truth)
        return drawing.blinded ? tr("Differs from your approval")
                               : tr("Differs from the ground truth");
    return state == MaskState() ? tr("No mask yet: pick a tool and outline it") : tr("Draft");
}

void MaskCaption::show()
{
    const bool slow = m_editor.isBusy() && !m_slowWork.isActive();
    const QString remark = slow ? tr("Working; Esc cancels") : m_remark;
    const Drawing& drawing = m_editor.drawing();
    QStringList parts{m_editor.currentCase().name, drawing.blinded ? tr("Blinded read") : QString(),
                      remark, m_size, remark.isEmpty() ? m_status : QString()};
    parts.removeAll(QString());
    m_viewer.caption().setText(parts.join("  ·  "));
}

} // namespace gynseg
