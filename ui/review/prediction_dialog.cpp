#include "ui/review/prediction_dialog.h"

#include "core/image/frames.h"
#include "core/image/resample.h"
#include "core/render/slice_picture.h"
#include "core/study/stored_image.h"
#include "core/workflows/preparation.h"
#include "core/workflows/test_cases.h"
#include "ui/common/widgets.h"
#include "ui/transfer/blanking_canvas.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>
#include <QPainter>
#include <QPen>
#include <QRectF>
#include <QRgb>
#include <QSlider>
#include <QTransform>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {

struct PredictionDialog::Shown {
    Case entry;
    Volume image;
    Window window;
    PredictionKind kind = PredictionKind::WholeFrame;
    Prediction prediction; ///< its id is 0 if there is none yet
    /// From 0 to 1: the mask, the probability and, with several folds, their disagreement.
    std::vector<Volume> layers;
    int fullest = 0;

    static std::shared_ptr<const Shown> load(Study& study, const Model& model, const Case& entry,
                                             std::initializer_list<PredictionKind> kinds)
    {
        auto shown = std::make_shared<Shown>(
            entry, loadImage(study, *entry.find(model.sequences().front())));
        shown->window = defaultWindow(shown->image);
        shown->fullest = entry.grid().upright().size[2] / 2;
        for (const PredictionKind kind : kinds) {
            shown->kind = kind;
            shown->prediction = predictionsOf(study, model, kind)[entry.id];
            if (shown->prediction.id == 0)
                continue;
            const Mask mask = loadPrediction(study, entry, shown->prediction.id);
            shown->fullest = fullestSlice(mask, entry.grid().upright()).value_or(shown->fullest);
            shown->layers = placedMaps(study, model, entry, kind, shown->prediction);
            shown->layers.insert(shown->layers.begin(), Volume{mask.geometry, mask.voxels});
            break;
        }
        return shown;
    }
};

PredictionDialog::PredictionDialog(QWidget* parent, StudySession& session, Model model)
    : QDialog(parent), m_session(session), m_model(std::move(model)),
      m_cases(session.snapshot()->cases), m_case(new QComboBox), m_layer(new QComboBox),
      m_canvas(new BlankingCanvas), m_slice(new QSlider(Qt::Horizontal)), m_state(newParagraph()),
      m_save(newButton(tr("Save maps…"),
                       tr("Save the probabilities and the folds' disagreement as NIfTI"),
                       "saveMaps"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Predict with %1").arg(m_model.name));
    resize(860, 700);
    dropCasesLacking(m_cases, m_model.sequences());
    std::erase_if(m_cases, [&](const Case& entry) {
        return session.snapshot()->worklist.isBlinded(entry.id);
    });
    std::ranges::stable_partition(m_cases,
                                  [](const Case& entry) { return entry.groundTruth == 0; });
    for (const Case& entry : m_cases)
        m_case->addItem(entry.name);
    m_case->setObjectName("predictedCase");
    m_case->setToolTip(tr("Cases without ground truth come first"));
    m_layer->addItems({tr("Mask"), tr("Probability")});
    if (m_model.folds.size() > 1)
        m_layer->addItem(tr("Disagreement of the folds"));
    m_layer->setObjectName("layer");
    m_layer->setToolTip(tr("What is drawn over the image; stronger colour is a higher value"));
    m_slice->setToolTip(tr("Slice"));
    m_slice->setAccessibleName(tr("Slice"));
    m_case->setAccessibleName(tr("Case"));
    m_layer->setAccessibleName(tr("Show"));
    m_state->setObjectName("predictionState");
    m_canvas->setAccessibleName(tr("Frame with its prediction"));
    m_save->setEnabled(false);
    m_canvas->setEnabled(m_model.usesBoxes());
    QPushButton* whole = newButton(tr("Predict the whole frame"),
                                   tr("Predict this case without a box"), "predictWhole");
    QPushButton* close = newPrimaryButton(tr("Close"), tr("Close (Esc)"), "close");

    auto* top = new QHBoxLayout;
    top->addWidget(newLabel(tr("Case")));
    top->addWidget(m_case, 1);
    top->addWidget(newLabel(tr("Show")));
    top->addWidget(m_layer);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(whole);
    bottom->addWidget(m_save);
    bottom->addStretch();
    bottom->addWidget(close);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(top);
    if (m_model.usesBoxes())
        layout->addWidget(
            newParagraph(tr("Drag a box around the tumour, with some room. The mask stays inside "
                            "it; the dashed line shows what the model saw."),
                         "muted"));
    layout->addWidget(m_canvas, 1);
    layout->addWidget(m_slice);
    layout->addWidget(m_state);
    layout->addLayout(bottom);

    connect(m_case, &QComboBox::currentIndexChanged, this, &PredictionDialog::openCase);
    connect(m_layer, &QComboBox::currentIndexChanged, this, &PredictionDialog::paintSlice);
    connect(m_slice, &QSlider::valueChanged, this, &PredictionDialog::paintSlice);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_save, &QPushButton::clicked, this, &PredictionDialog::saveCaseMaps);
    connect(whole, &QPushButton::clicked, this, [this] { predictCase({.needMaps = true}); });
    connect(m_canvas, &BlankingCanvas::rectangleDrawn, this, [this](const QRectF& area) {
        const Index3 size = m_shown->entry.grid().upright().size;
        predictCase({PredictionKind::DrawnBox,
                     QTransform::fromScale(size[0], size[1]).mapRect(area).toAlignedRect()});
    });
    openCase();
}

void PredictionDialog::openCase()
{
    if (m_cases.empty())
        return m_state->setText(tr("No case has the sequences that this model needs."));
    present([model = m_model, entry = m_cases.at(m_case->currentIndex())](Study& study,
                                                                          const Progress&) {
        return Shown::load(
            study, model, entry,
            {PredictionKind::DrawnBox, PredictionKind::OutOfFold, PredictionKind::WholeFrame});
    });
}

void PredictionDialog::predictCase(const PredictOptions& options)
{
    if (!m_shown)
        return;
    m_state->setText(tr("Predicting…"));
    present(
        [model = m_model, entry = m_shown->entry, options](Study& study, const Progress& progress) {
            predict(study, model, {entry}, options, progress);
            return Shown::load(study, model, entry, {options.kind});
        });
}

void PredictionDialog::present(
    const std::function<std::shared_ptr<const Shown>(Study&, const Progress&)>& work)
{
    const int request = ++m_lastRequest;
    m_session.activity().run(
        this, tr("Prediction"),
        [work, study = m_session.study()](const Progress& progress) {
            return work(*study, progress);
        },
        [this, request](const std::shared_ptr<const Shown>& shown) {
            if (request != m_lastRequest)
                return;
            m_shown = shown;
            const Prediction& prediction = shown->prediction;
            QString state = prediction.id == 0 ? tr("Not predicted yet.")
                                               : tr("Predicted: %1.").arg(labelOf(shown->kind));
            if (prediction.disagreement)
                state += ' ' + tr("The folds disagree on %1% of what any of them calls tumour.")
                                   .arg(qRound(*prediction.disagreement * 100));
            m_state->setText(state);
            m_save->setEnabled(prediction.hasMaps);
            m_slice->setMaximum(shown->entry.grid().upright().size[2] - 1);
            m_slice->setVisible(m_slice->maximum() > 0);
            m_slice->setValue(shown->fullest);
            paintSlice();
        },
        [this, request] {
            if (request == m_lastRequest)
                m_state->setText(tr("There is no result; the main window says why."));
        });
}

void PredictionDialog::paintSlice()
{
    if (!m_shown)
        return;
    // Square pixels, and enough of them for a thin outline of the box.

    const Geometry frame = m_shown->entry.grid().upright();
    const QSize size = squarePixels(frame, 700);
    const Geometry grid = frame.resized(size.width(), size.height());
    const int slice = m_slice->value();
    QImage overlay(size, QImage::Format_ARGB32);
    overlay.fill(Qt::transparent);
    if (m_layer->currentIndex() < std::ssize(m_shown->layers)) {
        // At most half of the folds can be outvoted.
        const float strength = std::array{110.0F, 190.0F, 440.0F}.at(m_layer->currentIndex());
        std::ranges::transform(resliced(m_shown->layers[m_layer->currentIndex()], grid, slice),
                               reinterpret_cast<QRgb*>(overlay.bits()), [&](float value) {
                                   const QColor& colour = colours::prediction;
                                   return qRgba(colour.red(), colour.green(), colour.blue(),
                                                value > 0 ? qRound(value * strength) : 0);
                               });
    }
    if (m_shown->kind == PredictionKind::DrawnBox) {
        const auto& [across, down] = m_shown->prediction.area;
        QPainter painter(&overlay);
        painter.setPen(QPen(colours::accent, 2, Qt::DashLine));
        painter.drawRect(
            QTransform::fromScale(size.width(), size.height())
                .mapRect(QRectF(across.start, down.start, across.length, down.length)));
    }
    m_canvas->setFrame(
        slicePicture(resliced(m_shown->image, grid, slice), m_shown->image, grid, m_shown->window),
        overlay);
}

void PredictionDialog::saveCaseMaps()
{
    askForPaths(
        this, tr("Save the maps in a new folder"), PathKind::NewFolder,
        [this, shown = m_shown](const QStringList& paths) {
            m_session.activity().run(
                this, tr("Save maps"),
                [study = m_session.study(), model = m_model, shown,
                 folder = paths.front()](const Progress& progress) {
                    saveMaps(*study, model, shown->kind, {{shown->entry.id, shown->prediction}},
                             folder, false, progress);
                    return folder;
                },
                [this](const QString& folder) { m_state->setText(tr("Saved %1.").arg(folder)); });
        });
}

} // namespace gynseg
