#include "ui/review/review_page.h"

#include "core/workflows/arm_scores.h"
#include "core/workflows/comparison_tables.h"
#include "core/workflows/experiment.h"
#include "core/workflows/provenance.h"
#include "core/workflows/report_figures.h"
#include "core/workflows/sheets.h"
#include "core/workflows/subgroups.h"
#include "ui/common/controls.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"
#include "ui/review/prediction_dialog.h"
#include "ui/review/report_dialog.h"

#include <QVBoxLayout>

namespace gynseg {

ReviewPage::ReviewPage(StudySession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_choice(new ReviewChoiceBar(session)),
      m_order(newChoice(tr("Order"), tr("The order of the queue and the gallery"), "order")),
      m_seed(newSpinBox(0, 999'999'999, 0)),
      m_again(newButton(tr("Try again"), tr("Measure this model again"), "again")),
      m_notes(new ElidedLabel("notes", "muted")), m_empty(newEmptyView({})),
      m_stack(new QStackedWidget), m_tabs(newTabs("reviewTabs")), m_queue(new QueueView(session)),
      m_gallery(new Gallery(session)),
      m_field(newChoice(tr("Subgroups by"), tr("The tumour's size, or a clinical field"),
                        "subgroupField")),
      m_subgroups(new ResultPanel(
          session, tr("Subgroups"),
          tr("Measurements are cut into thirds. Click a point to review its case."))),
      m_models(new ResultPanel(
          session, tr("Models"),
          tr("Every model that can predict the same test cases, with paired tests."))),
      m_sources(new ResultPanel(session, tr("Sources"),
                                tr("What this model's numbers rest on. Double-click a result to "
                                   "list its mask versions.")))
{
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_tabs);
    addTabs();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(newHeader());
    layout->addWidget(m_notes);
    layout->addWidget(m_stack, 1);
    m_notes->setContentsMargins(12, 0, 12, 2);
    connect(m_choice, &ReviewChoiceBar::changed, this, &ReviewPage::measureIfStale);
    measureIfStale();
}

QLayout* ReviewPage::newHeader()
{
    m_order->addItems({tr("worst Dice first"), tr("most uncertain first"), tr("in random order")});
    m_seed->setPrefix(tr("seed "));
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setToolTip(
        tr("The same seed gives the same order, so its first cases are a random sample"));
    m_seed->setKeyboardTracking(false);
    m_seed->setMaximumWidth(100);
    m_seed->hide();
    m_again->hide();
    QPushButton* predict =
        newButton(tr("Predict a case…"),
                  tr("Predict any case, and see its probabilities and the folds' disagreement"),
                  "predictCase");
    m_save = newButton(tr("Save as CSV…"),
                       tr("Save the scores for a spreadsheet or statistics program"), "saveTable");
    QPushButton* report = newPrimaryButton(
        tr("Report…"), tr("The paper's tables, charts and methods, as PDF or HTML"), "report");
    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 8, 12, 4);
    header->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{m_choice, m_order, m_seed, m_again,
                                                         predict, m_save, report})
        header->addWidget(part);
    header->insertStretch(header->indexOf(predict), 1);

    const auto enable = [=, this] {
        for (QWidget* part : std::initializer_list<QWidget*>{m_order, predict, report})
            part->setEnabled(m_choice->isEnabled());
    };
    connect(m_choice, &ReviewChoiceBar::changed, this, enable);
    enable();
    m_save->setEnabled(false);
    connect(m_order, &QComboBox::currentIndexChanged, this, [this] { showQueue(false); });
    connect(m_seed, &QSpinBox::valueChanged, this, [this] { showQueue(false); });
    connect(m_again, &QPushButton::clicked, this, [this] {
        m_key = 0;
        measureIfStale();
    });
    connect(predict, &QPushButton::clicked, this,
            [this] { (new PredictionDialog(this, m_session, m_choice->choice()->model))->open(); });
    connect(m_save, &QPushButton::clicked, this,
            [this] { askToSaveTable(this, m_session, sheetOf(m_reviewed->evaluation)); });
    connect(report, &QPushButton::clicked, this, [this] { askForReport(this, m_session); });
    return header;
}

void ReviewPage::addTabs()
{
    m_tabs->addTab(m_queue, tr("Queue"));
    m_tabs->addTab(m_gallery, tr("Gallery"));
    m_tabs->addTab(m_subgroups, tr("Subgroups"));
    m_tabs->addTab(m_models, tr("Models"));
    m_tabs->addTab(m_sources, tr("Sources"));
    m_subgroups->addControl(m_field);
    const auto choose = [this](Id caseId) {
        m_queue->choose(caseId);
        m_tabs->setCurrentWidget(m_queue);
    };
    connect(m_gallery, &Gallery::caseChosen, this, choose);
    connect(m_subgroups, &ResultPanel::caseChosen, this, choose);
    connect(m_models, &ResultPanel::caseChosen, this, choose);
    connect(m_field, &QComboBox::activated, this, &ReviewPage::showSubgroups);
    connect(&m_sources->tables(), &TablesView::rowActivated, this, [this](const QString& first) {
        if (const Id result = first.toLongLong(); result > 0)
            m_sources->setWork(
                [model = m_reviewed->choice.model, result](Study& study, const Progress&) {
                    return Findings{provenanceOf(study, model, result)};
                });
    });
    connect(m_queue, &QueueView::judged, this, [this](const Review& review) {
        m_verdicts[review.caseId] = review;
        if (review.verdict == Verdict::Corrected)
            emit correctionWanted(review.caseId);
    });
}

void ReviewPage::measureIfStale()
{
    const std::optional<ReviewChoice> choice = m_choice->choice();
    if (choice && !isVisible())
        return;
    const size_t key = !choice ? 1
                               : qHashMulti(m_session.snapshot()->truthKey(), choice->model.uuid,
                                            choice->kind ? int(*choice->kind) : -1,
                                            choice->beside.value_or(Model()).uuid);
    if (std::exchange(m_key, key) == key)
        return;
    m_empty->setText(choice ? tr("Measuring %1…").arg(choice->model.name)
                            : tr("There is no model yet. Train one on the Train page."));
    m_stack->setCurrentWidget(m_empty);
    m_notes->hide();
    m_again->hide();
    m_save->setEnabled(false);
    if (!choice)
        return;
    m_session.run(
        tr("Evaluation"),
        [choice](Study& study, const Progress& progress) {
            return Reviewed::load(study, *choice, progress);
        },
        [this, key](const std::shared_ptr<const Reviewed>& reviewed) {
            if (key == m_key)
                showReviewed(reviewed);
        },
        [this, key] {
            if (key != m_key)
                return;
            m_empty->setText(tr(
                "There is no result. Resolve the problem below, if there is one, and try again."));
            m_again->show();
        });
}

void ReviewPage::showReviewed(const std::shared_ptr<const Reviewed>& reviewed)
{
    const bool stay = m_reviewed && m_reviewed->choice.model.uuid == reviewed->choice.model.uuid;
    m_reviewed = reviewed;
    m_verdicts.clear();
    m_again->hide();
    const QStringList& notes = reviewed->queue.notes;
    m_notes->setText(tr("Note: %1").arg(notes.join("  ·  ")));
    m_notes->setVisible(!notes.isEmpty());
    const bool scored = reviewed->choice.kind.has_value();
    m_save->setEnabled(scored);
    m_tabs->setTabVisible(m_tabs->indexOf(m_subgroups), scored);
    m_empty->setText(tr("There is no case to review here. Choose other cases above."));
    if (!reviewed->queue.items.empty())
        m_stack->setCurrentWidget(m_tabs);
    showQueue(stay);

    const QString field = m_field->currentText();
    m_field->clear();
    m_field->addItems(subgroupFields(reviewed->evaluation.cases));
    m_field->setCurrentText(field);
    showSubgroups();
    showModels();
    m_sources->setWork([reviewed](Study& study, const Progress&) {
        return Findings{provenanceOf(study, reviewed->choice.model, reviewed->evaluation.result)};
    });
}

void ReviewPage::showQueue(bool stay)
{
    const auto order = static_cast<ReviewOrder>(m_order->currentIndex());
    m_seed->setVisible(order == ReviewOrder::Random);
    if (!m_reviewed)
        return;
    std::vector<ReviewItem> items = m_reviewed->queue.items;
    for (ReviewItem& item : items) {
        if (const auto found = m_verdicts.find(item.predicted.entry.id); found != m_verdicts.end())
            item.review = found->second;
    }
    sortQueue(items, order, m_seed->value());
    m_gallery->setCases(m_reviewed, items);
    m_queue->setCases(m_reviewed, std::move(items), stay);
}

void ReviewPage::showSubgroups()
{
    m_subgroups->setWork(
        [reviewed = m_reviewed, field = m_field->currentText()](Study&, const Progress&) {
            const auto [table, figure] = subgroupsOf(reviewed->evaluation.cases, field,
                                                     reviewed->choice.model.name + " (" +
                                                         labelOf(reviewed->evaluation.kind) + ')');
            return Findings{{{table}}, figure};
        });
}

void ReviewPage::showModels()
{
    m_models->setWork([snapshot = m_session.snapshot(),
                       chosen = m_reviewed->choice.model](Study& study, const Progress& progress) {
        QStringList names;
        for (const Model& model : snapshot->models) {
            if (!model.takesPrompts() && shareCases(model, chosen, snapshot->cases))
                names << model.name;
        }
        const Experiment experiment = experimentOf(study, names);
        QStringList notes;
        const std::vector<ArmScores> all =
            scoreArms(study, experiment, snapshot->models, notes, progress);
        if (all.empty())
            throw Cancelled();
        Findings findings{compareScores(study, all, progress), boxPlotOf(all)};
        findings.results.notes << notes;
        findings.results.notes.removeDuplicates();
        return findings;
    });
}

} // namespace gynseg
