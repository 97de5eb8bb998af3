#include "ui/transfer/blanking_dialog.h"

#include "core/image/resample.h"
#include "core/render/slice_picture.h"
#include "core/study/stored_image.h"
#include "ui/common/widgets.h"
#include "ui/transfer/blanking_canvas.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>

namespace gynseg {
namespace {

/// Hatched, and clear enough to read the text that goes.
QImage veilOver(const Mask& kept)
{
    QImage veil(kept.geometry.size[0], kept.geometry.size[1], QImage::Format_ARGB32);
    const int stripe = std::max(veil.width() / 80, 2);
    for (int y = 0; y < veil.height(); ++y) {
        for (int x = 0; x < veil.width(); ++x)
            veil.setPixel(
                x, y, kept.at({x, y, 0}) ? 0 : qRgba(200, 50, 50, (x + y) / stripe % 2 ? 70 : 110));
    }
    return veil;
}

} // namespace

BlankingDialog::BlankingDialog(QWidget* parent, StudySession& session)
    : QDialog(parent), m_session(session), m_scanner(new QComboBox),
      m_frame(new QSlider(Qt::Horizontal)),
      m_sector(new QCheckBox(tr("Blank around the scan sector"))), m_canvas(new BlankingCanvas),
      m_status(newParagraph({}, "muted"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Blank burned-in text"));
    const std::vector<ScannerGroup> scanners = scannerGroups(session.snapshot()->cases);
    for (const bool confirmed : {false, true}) {
        for (const ScannerGroup& scanner : scanners) {
            const std::vector<Case>& frames = confirmed ? scanner.confirmed : scanner.unconfirmed;
            if (frames.empty())
                continue;
            m_groups.push_back({scanner.name, frames, confirmed});
            m_scanner->addItem((confirmed ? tr("%1 (confirmed frames: %2)") : tr("%1 (frames: %2)"))
                                   .arg(scanner.name, QString::number(frames.size())));
        }
    }

    m_sector->setObjectName("sector");
    m_sector->setToolTip(tr("The sector is found in each frame"));
    QPushButton* clear =
        newButton(tr("Remove rectangles"), tr("Start drawing again"), "clearRectangles");
    auto* tools = new QHBoxLayout;
    tools->addWidget(m_sector, 1);
    tools->addWidget(clear);
    auto* form = new QFormLayout(this);
    form->addRow(newParagraph(tr("What is hatched will be removed for good. Drag over any name, "
                                 "number or date that is left.")));
    addFormRow(form, tr("Scanner"), m_scanner,
               tr("The rule also applies to this scanner's later frames"), "scanner");
    form->addRow(m_canvas);
    addFormRow(form, tr("Frame"), m_frame, tr("Look through the frames before confirming"),
               "frame");
    form->addRow(tools);
    m_status->setObjectName("frameName");
    form->addRow(m_status);
    addDialogButtons(this, form, tr("Blank and confirm"))->setEnabled(!m_groups.empty());

    connect(m_scanner, &QComboBox::currentIndexChanged, this, &BlankingDialog::showScanner);
    connect(m_frame, &QSlider::valueChanged, this, &BlankingDialog::showFrame);
    connect(m_sector, &QCheckBox::toggled, this, [this](bool on) {
        m_rule.outsideSector = on;
        showFrame();
    });
    connect(clear, &QPushButton::clicked, this, [this] {
        m_rule.rectangles.clear();
        showFrame();
    });
    connect(m_canvas, &BlankingCanvas::rectangleDrawn, this, [this](const QRectF& area) {
        m_rule.rectangles << area;
        showFrame();
    });
    connect(this, &QDialog::accepted, this, &BlankingDialog::apply);
    m_status->setText(tr("No frame is waiting for confirmation."));
    if (!m_groups.empty())
        showScanner();
}

void BlankingDialog::showScanner()
{
    const Group& group = m_groups[m_scanner->currentIndex()];
    m_rule = {!group.confirmed};
    m_frame->setRange(0, static_cast<int>(group.frames.size()) - 1);
    m_sector->setChecked(!group.confirmed);
    m_sector->setEnabled(!group.confirmed);
    showFrame();
}

void BlankingDialog::showFrame()
{
    if (m_groups.empty())
        return;
    const Case entry = m_groups[m_scanner->currentIndex()].frames.at(m_frame->value());
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), entry, rule = m_rule] {
            const Volume frames = loadImage(*study, *entry.find(entry.reference));
            const Geometry& grid = frames.geometry;
            const std::optional<Mask> kept =
                keptBy(rule, frames, loadVersion(*study, entry, entry.groundTruth));
            return std::pair(slicePicture(resliced(frames, grid, grid.size[2] / 2), frames, grid,
                                          defaultWindow(frames)),
                             kept ? veilOver(*kept) : QImage());
        },
        [this, name = entry.name,
         request = ++m_lastRequest](const std::pair<QImage, QImage>& pictures) {
            if (request != m_lastRequest)
                return;
            m_canvas->setFrame(pictures.first, pictures.second);
            m_status->setText(
                pictures.second.isNull()
                    ? tr("%1: no scan sector was found, so this frame would stay unconfirmed.")
                          .arg(name)
                    : name);
        },
        [this](const QString& message) { m_status->setText(tr("Problem: %1").arg(message)); });
}

void BlankingDialog::apply()
{
    m_session.run(
        tr("Blank burned-in text"),
        [group = m_groups.at(m_scanner->currentIndex()), rule = m_rule](Study& study,
                                                                        const Progress& progress) {
            return group.confirmed ? blankMore(study, group.scanner, rule.rectangles, progress)
                                   : confirmBlanking(study, group.scanner, rule, progress);
        },
        [&activity = m_session.activity()](const BlankingReport& report) {
            activity.showMessage(report.summary(), report.withoutSector);
        });
}

} // namespace gynseg
