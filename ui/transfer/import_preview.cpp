#include "ui/transfer/import_preview.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/image/resample.h"
#include "core/protocol/clipping.h"
#include "core/render/slice_picture.h"
#include "core/workflows/case_loading.h"
#include "core/workflows/series_roles.h"
#include "ui/common/background.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDate>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QLayout>
#include <QListWidget>
#include <QListWidgetItem>
#include <QObject>
#include <QSizeF>
#include <QTableWidget>
#include <QTableWidgetItem>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {
namespace {

constexpr int thumbnailSize = 96;

enum Column { Picture, Description, RoleChoice, Rule, Use, ColumnCount };

QImage thumbnailOf(const Volume& volume)
{
    const Geometry whole = volume.geometry.upright();
    const QSize size = QSizeF(whole.size[0] * whole.spacing.x, whole.size[1] * whole.spacing.y)
                           .scaled(2 * thumbnailSize, 2 * thumbnailSize, Qt::KeepAspectRatio)
                           .toSize()
                           .expandedTo({2, 2});
    const Geometry grid = whole.resized(size.width(), size.height());
    return slicePicture(resliced(volume, grid, grid.size[2] / 2), volume, grid,
                        defaultWindow(volume))
        .scaled(size / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QString titleOf(const PlannedCase& planned)
{
    if (!planned.isDicomExamination())
        return planned.name.isEmpty() ? fileNameOf(planned.origin) : planned.name;
    const DicomIdentity& who = planned.series.front().dicom.identity;
    return QStringList{who.recordNumber,
                       QDate::fromString(who.studyDate, "yyyyMMdd").toString(Qt::ISODate),
                       planned.modality}
        .join("  ")
        .trimmed();
}

QString descriptionOf(const PlannedSeries& series)
{
    if (series.source == PlannedSeries::Source::File)
        return fileNameOf(series.path);
    if (series.source != PlannedSeries::Source::Dicom)
        return ImportPreview::tr("computed from the diffusion images");
    const Geometry& grid = series.stack.geometry;
    QStringList facts{grid.sizeText()};
    if (series.stack.slices.front().positioned)
        facts << term(planeName(grid.plane()));
    if (series.bValue)
        facts << ImportPreview::tr("b = %1").arg(*series.bValue);
    return series.dicom.description + '\n' + facts.join(", ");
}

} // namespace

ImportPreview::ImportPreview(QWidget* parent, std::shared_ptr<ImportPlan> plan)
    : QDialog(parent), m_plan(std::move(plan)), m_cases(new QListWidget),
      m_series(new QTableWidget(0, ColumnCount)), m_doubts(newParagraph({}, "badge")),
      m_doppler(new QCheckBox(tr("Leave out Doppler"))),
      m_splitScreen(new QCheckBox(tr("Leave out split screens")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Import"));
    resize(1040, 660);
    m_cases->setObjectName("foundCases");
    m_cases->setAccessibleName(tr("Cases found"));
    m_cases->setToolTip(tr("Untick a case to leave it out"));
    m_cases->setFixedWidth(300);
    m_cases->setUniformItemSizes(true);
    m_cases->setSpacing(3);
    m_series->setObjectName("foundSeries");
    m_series->setAccessibleName(tr("Series of the chosen case"));
    styleTable(m_series);
    m_series->setWordWrap(true);
    m_series->setSelectionMode(QAbstractItemView::NoSelection);
    m_series->setHorizontalHeaderLabels({"", tr("Series"), tr("Role"), "", tr("Becomes")});
    m_series->verticalHeader()->setDefaultSectionSize(thumbnailSize + 6);
    m_series->horizontalHeader()->setDefaultSectionSize(thumbnailSize + 14);
    m_series->horizontalHeader()->setSectionResizeMode(Description, QHeaderView::Stretch);

    auto* right = new QVBoxLayout;
    right->addWidget(m_series, 1);
    right->addWidget(m_doubts);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_cases);
    middle->addLayout(right, 1);
    auto* foot = new QFormLayout;
    addDialogButtons(this, foot, tr("Import"));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(newSettings());
    layout->addLayout(middle, 1);
    layout->addLayout(foot);

    for (std::size_t i = 0; i < m_plan->cases.size(); ++i)
        (new QListWidgetItem(m_cases))->setCheckState(Qt::Checked);
    listCases();
    connect(m_cases, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_plan->cases[m_cases->row(item)].leftOut = item->checkState() == Qt::Unchecked;
    });
    connect(m_cases, &QListWidget::currentRowChanged, this, &ImportPreview::showCase);
    m_cases->setCurrentRow(0);
}

QLayout* ImportPreview::newSettings()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(12);
    row->addWidget(newLabel(tr("Cases: %1   Separate masks: %2   Not importable: %3")
                                .arg(m_plan->cases.size())
                                .arg(m_plan->dicomMasks.size() + m_plan->labelImages.size())
                                .arg(m_plan->skipped.size())),
                   1);
    if (m_plan->plane) {
        auto* plane = new QComboBox;
        plane->setObjectName("plane");
        plane->setAccessibleName(tr("Reference plane"));
        plane->setToolTip(tr("The first import settles this for the whole study"));
        for (const Plane choice : {Plane::Sagittal, Plane::Coronal, Plane::Axial})
            plane->addItem(tr("Draw masks on %1 T2").arg(term(planeName(choice))));
        plane->setCurrentIndex(static_cast<int>(*m_plan->plane));
        plane->setEnabled(!m_plan->planeSettled);
        connect(plane, &QComboBox::currentIndexChanged, this, [this](int index) {
            choosePlane(*m_plan, static_cast<Plane>(index));
            listCases();
        });
        row->addWidget(plane);
    }
    const bool ultrasound =
        std::ranges::contains(m_plan->cases, QString("US"), &PlannedCase::modality);
    for (QCheckBox* box : {m_doppler, m_splitScreen}) {
        box->setToolTip(tr("Frames that are imported carry this flag as a field"));
        row->addWidget(box);
        if (!ultrasound)
            box->hide();
    }
    return row;
}

ImportOptions ImportPreview::options() const
{
    return {.leaveOutDoppler = m_doppler->isChecked(),
            .leaveOutSplitScreen = m_splitScreen->isChecked()};
}

void ImportPreview::listCases()
{
    for (int row = 0; row < m_cases->count(); ++row) {
        const PlannedCase& planned = m_plan->cases[row];
        m_cases->item(row)->setText(
            titleOf(planned) +
            (doubtsAbout(planned, m_plan->plane).isEmpty() ? "" : tr("  (check)")));
    }
    showCase();
}

void ImportPreview::showCase()
{
    if (m_cases->currentRow() < 0)
        return;
    const PlannedCase& planned = m_plan->cases[m_cases->currentRow()];
    m_series->setRowCount(0);
    for (std::size_t index = 0; index < planned.series.size(); ++index)
        addSeriesRow(index);
    const QStringList doubts = doubtsAbout(planned, m_plan->plane);
    m_doubts->setText(tr("Check: %1").arg(doubts.join(' ')));
    m_doubts->setVisible(!doubts.isEmpty());
    loadThumbnails();
}

void ImportPreview::addSeriesRow(std::size_t index)
{
    PlannedCase& planned = m_plan->cases[m_cases->currentRow()];
    const PlannedSeries& series = planned.series[index];
    const int row = m_series->rowCount();
    m_series->insertRow(row);
    m_series->setItem(row, Picture, new QTableWidgetItem);
    m_series->setItem(row, Description, new QTableWidgetItem(descriptionOf(series)));
    auto* use = new QTableWidgetItem(
        series.name == planned.reference ? tr("%1, with the masks").arg(series.name) : series.name);
    use->setForeground(series.isMain ? colours::truth : colours::muted);
    m_series->setItem(row, Use, use);
    if (!planned.isDicomExamination() || !series.inputs.empty() || planned.modality == "US")
        return;

    const auto place = [&](Column column, QWidget* control) {
        auto* cell = new QWidget;
        (new QHBoxLayout(cell))->addWidget(control);
        cell->layout()->setContentsMargins(2, 0, 6, 0);
        m_series->setCellWidget(row, column, cell);
    };
    auto* role = new QComboBox;
    role->setObjectName(QString("role%1").arg(row));
    role->setAccessibleName(tr("Role"));
    role->setToolTip(tr("Correct this series in this case"));
    for (const Role choice : {Role::T2, Role::Dwi, Role::Adc, Role::T1Contrast, Role::Other})
        role->addItem(roleName(choice));
    role->setCurrentText(roleName(series.role));
    place(RoleChoice, role);
    // Queued, since listing again deletes the control that is speaking.
    connect(
        role, &QComboBox::currentTextChanged, this,
        [this, &planned, uid = series.dicom.uid](const QString& name) {
            for (PlannedSeries& one : planned.series)
                one.role = one.dicom.uid == uid ? roleNamed(name).value_or(Role::Other) : one.role;
            arrangeSeries(planned, m_plan->plane);
            listCases();
        },
        Qt::QueuedConnection);

    QPushButton* rule = newButton(
        tr("For all"), tr("Give this role to the series with this description in every case"),
        qPrintable(QString("rule%1").arg(row)));
    rule->setAutoDefault(false);
    place(Rule, rule);
    connect(
        rule, &QPushButton::clicked, this,
        [this, description = series.dicom.description, chosen = series.role] {
            assignRole(*m_plan, description, chosen);
            listCases();
        },
        Qt::QueuedConnection);
}

void ImportPreview::loadThumbnails()
{
    std::exchange(m_thumbnailStop, {}).request_stop();
    sharedPool().start([this, guard = QPointer<QObject>(this), files = m_plan->scratch,
                        stop = m_thumbnailStop.get_token(),
                        planned = m_plan->cases[m_cases->currentRow()]] {
        Decoder decoder;
        for (int row = 0; row < std::ssize(planned.series) && !stop.stop_requested(); ++row) {
            const PlannedSeries& series = planned.series[row];
            QImage picture;
            QString remark;
            try {
                if (!series.inputs.empty())
                    continue;
                const Volume volume = loadSeries(decoder, planned, series, {});
                picture = thumbnailOf(volume);
                remark = planned.modality == "US"
                             ? ultrasoundFlags(series, volume).keys().join(", ")
                             : QString();
            } catch (const std::exception& error) {
                remark = messageOf(error);
            }
            onWindowThread(guard, [=, this] {
                if (stop.stop_requested())
                    return;
                m_series->item(row, Picture)->setData(Qt::DecorationRole, picture);
                m_series->item(row, Description)
                    ->setText((m_series->item(row, Description)->text() + '\n' + remark).trimmed());
            });
        }
    });
}

} // namespace gynseg
