#include "ui/review/case_review.h"

#include "core/image/frames.h"
#include "core/image/resample.h"
#include "core/workflows/case_pictures.h"
#include "core/workflows/predict.h"
#include "ui/common/controls.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QToolBar>
#include <algorithm>

namespace gynseg {

namespace {

constexpr QColor falsePositive(0xff, 0x6b, 0x6b);

struct Layer {
    Overlay overlay;
    QString name;
};

Layer layerOf(const Mask& mask, const QColor& colour, bool dashed, const QString& name)
{
    return {{std::make_shared<const Mask>(mask.trimmed()), colour, dashed}, name};
}

/// Where any fold is outvoted or, of one fold, where it is unsure.
Mask doubtfulPart(const std::vector<Volume>& maps, const Geometry& grid)
{
    Mask mask(grid);
    if (maps.empty())
        return mask;
    const bool folds = maps.size() > 1;
    std::ranges::transform(resampled(maps.back(), grid).grey(), mask.voxels.begin(),
                           [&](float value) { return value > 0.1F && (folds || value < 0.9F); });
    return mask;
}

} // namespace

struct CaseReview::Shown {
    Model model;
    PredictedCase predicted;
    CaseImages images;
    std::array<std::vector<Layer>, 3> layers;
    std::optional<int> worstSlice;

    Shown(Study& study, const Reviewed& reviewed, const PredictedCase& item)
        : model(reviewed.choice.model), predicted(item), images(CaseImages::load(study, item.entry))
    {
        const Case& entry = item.entry;
        const Mask mask = loadPrediction(study, entry, item.prediction.id);
        const Mask doubtful = doubtfulPart(
            placedMaps(study, model, entry,
                       reviewed.choice.kind.value_or(PredictionKind::WholeFrame), item.prediction),
            entry.grid());
        const Layer prediction = layerOf(mask, colours::prediction, true, model.name);
        layers = {{{prediction},
                   {prediction},
                   {layerOf(doubtful, colours::preview, false,
                            model.folds.size() > 1 ? tr("Folds disagree") : tr("Unsure")),
                    prediction}}};
        worstSlice = fullestSlice(doubtful, entry.grid().upright());
        if (entry.groundTruth != 0) {
            const Mask truth = loadVersion(study, entry, entry.groundTruth);
            const Errors errors = Errors::of(truth, mask);
            layers[0].insert(layers[0].begin(),
                             layerOf(truth, colours::truth, false, tr("Ground truth")));
            layers[1] = {layerOf(errors.misses, colours::accent, false, tr("Missed")),
                         layerOf(errors.falsePositives, falsePositive, true, tr("False positive"))};
            worstSlice = errors.worstSlice();
        }
        if (const auto other = reviewed.beside.find(entry.id); other != reviewed.beside.end())
            layers[0].push_back(
                layerOf(loadPrediction(study, entry, other->second.predicted.prediction.id),
                        colours::accent, true, reviewed.choice.beside->name));
    }

    std::vector<Overlay> overlays(int index) const
    {
        std::vector<Overlay> all;
        for (const Layer& layer : layers.at(index))
            all.push_back(layer.overlay);
        return all;
    }
};

CaseReview::CaseReview(StudySession& session)
    : Viewer(session), m_session(session),
      m_layer(newChoice(tr("Overlay"), tr("What is drawn over the images (O)"), "overlay")),
      m_legend(new QLabel), m_reason(new QLineEdit)
{
    m_layer->addItems({tr("Outlines"), tr("Errors"), tr("Uncertainty")});
    m_layer->setFocusPolicy(Qt::TabFocus);
    toolBar().addWidget(m_layer);
    addCommand(this, tr("Next overlay"), {}, "nextOverlay", {Qt::Key_O}, [this] {
        m_layer->setCurrentIndex((m_layer->currentIndex() + 1) % m_layer->count());
    });
    addCommand(&toolBar(), tr("Worst slice"),
               tr("Go to the slice with the most errors or, without ground truth, the most doubt"),
               "worstSlice", {Qt::Key_W}, [this] {
                   if (m_shown && m_shown->worstSlice)
                       state().setSlice(state().acquired(), *m_shown->worstSlice);
               });
    addViewControls();
    m_legend->setTextFormat(Qt::RichText);
    toolBar().addWidget(m_legend);
    m_reason->setObjectName("reason");
    m_reason->setPlaceholderText(tr("Reason"));
    m_reason->setAccessibleName(tr("Reason"));
    m_reason->setToolTip(tr("Goes with the next verdict. Name no patient"));
    m_reason->setFixedWidth(180);
    m_reason->setFocusPolicy(Qt::ClickFocus);
    footBar().addWidget(m_reason);
    addCommand(this, tr("Type a reason"), {}, "typeReason", {Qt::CTRL | Qt::Key_R},
               [this] { m_reason->setFocus(); });
    connect(m_reason, &QLineEdit::returnPressed, m_reason, &QWidget::clearFocus);
    addVerdict(Verdict::Rejected, tr("Reject"), tr("The prediction is wrong"), "reject", Qt::Key_X);
    addVerdict(Verdict::Corrected, tr("Correct"),
               tr("Make it your mask, and edit it on the Cases page"), "correct", Qt::Key_E);
    addVerdict(Verdict::Accepted, tr("Accept"), tr("The prediction is right"), "acceptPrediction",
               Qt::Key_Y);
    connect(m_layer, &QComboBox::currentIndexChanged, this, &CaseReview::showOverlays);
}

void CaseReview::addVerdict(Verdict verdict, const QString& text, const QString& tip,
                            const char* name, Qt::Key key)
{
    addCommand(&footBar(), text, tip, name, {key}, [this, verdict] {
        if (!m_shown)
            return;
        if (verdict != Verdict::Rejected || !m_reason->text().trimmed().isEmpty())
            return judgeShown(verdict, m_reason->text());
        askForText(this, tr("Reject the prediction of %1").arg(m_shown->predicted.entry.name),
                   tr("Reason"), tr("Such as: includes the cervix"), tr("Reject"),
                   [this, asked = m_shown](const QString& reason) {
                       if (asked == m_shown)
                           judgeShown(Verdict::Rejected, reason);
                   });
    })->setAutoRepeat(false);
}

void CaseReview::judgeShown(Verdict verdict, const QString& reason)
{
    m_session.run(
        tr("Review"),
        [shown = m_shown, verdict, reason](Study& study, const Progress&) {
            return judge(study, shown->model, shown->predicted, verdict, reason);
        },
        [this](const Review& review) {
            m_reason->clear();
            m_reason->clearFocus();
            emit judged(review);
        });
}

void CaseReview::review(const std::shared_ptr<const Reviewed>& reviewed, const ReviewItem& item,
                        const QString& text)
{
    m_shown.reset();
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), reviewed, predicted = item.predicted] {
            return std::make_shared<const Shown>(*study, *reviewed, predicted);
        },
        [this, request = ++m_lastRequest, text](const std::shared_ptr<const Shown>& shown) {
            if (request != m_lastRequest)
                return;
            m_shown = shown;
            open(shown->images, shown->overlays(0));
            showOverlays();
            caption().setText(text);
        },
        m_session.activity().errorHandler());
}

void CaseReview::showOverlays()
{
    if (!m_shown)
        return;
    state().setOverlays(ViewState::Masks, m_shown->overlays(m_layer->currentIndex()));
    QString legend;
    for (const auto& [overlay, name] : m_shown->layers.at(m_layer->currentIndex()))
        legend +=
            QString("<span style='color: %1; white-space: pre'>   %2  %3 </span>")
                .arg(overlay.colour.name(), overlay.dashed ? "- - -" : "——", name.toHtmlEscaped());
    m_legend->setText(legend);
}

} // namespace gynseg
