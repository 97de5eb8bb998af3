#include "ui/review/review_choice.h"

#include "core/workflows/arm_scores.h"
#include "ui/common/controls.h"
#include "ui/common/widgets.h"

#include <QHBoxLayout>
#include <QSignalBlocker>
#include <algorithm>

namespace gynseg {

namespace {

/// Keeps the choice where it is still on offer.
void offer(QComboBox& box, const QList<std::pair<QString, QVariant>>& items)
{
    bool same = box.count() == items.size();
    for (int i = 0; same && i < box.count(); ++i)
        same = box.itemData(i) == items[i].second;
    if (same)
        return;
    const QSignalBlocker quiet(box);
    const QVariant chosen = box.currentData();
    box.clear();
    for (const auto& [text, data] : items)
        box.addItem(text, data);
    box.setCurrentIndex(std::max(0, box.findData(chosen)));
}

std::optional<Model> modelIn(const StudySnapshot& snapshot, const QComboBox& box)
{
    const auto found =
        std::ranges::find(snapshot.models, box.currentData().toString(), &Model::name);
    return found == snapshot.models.end() ? std::nullopt : std::optional(*found);
}

} // namespace

std::shared_ptr<const Reviewed> Reviewed::load(Study& study, const ReviewChoice& choice,
                                               const Progress& progress)
{
    auto made = std::make_shared<Reviewed>(choice);
    std::vector<Case> cases;
    if (choice.kind) {
        made->evaluation = evaluate(study, choice.model, *choice.kind, progress);
        made->queue = reviewQueueOf(study, choice.model, made->evaluation, progress);
        for (const ReviewItem& item : made->queue.items)
            cases.push_back(item.predicted.entry);
    } else {
        cases = listCases(study);
        std::erase_if(cases, [](const Case& entry) { return entry.groundTruth != 0; });
        made->queue = reviewQueueOf(study, choice.model, cases, progress);
    }
    for (const ReviewItem& item : choice.beside
                                      ? reviewQueueOf(study, *choice.beside, cases, progress).items
                                      : std::vector<ReviewItem>())
        made->beside[item.predicted.entry.id] = item;
    return made;
}

ReviewChoiceBar::ReviewChoiceBar(StudySession& session)
    : m_session(session),
      m_models(newChoice(tr("Model"), tr("The model whose predictions are shown"), "models")),
      m_kinds(newChoice(tr("Cases and box"),
                        tr("Which cases are reviewed, and what the model sees of them"), "kinds")),
      m_beside(newChoice(tr("Second model"),
                         tr("Another model, whose predictions of whole frames are shown too"),
                         "beside"))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(newLabel(tr("Model")));
    for (QComboBox* box : {m_models, m_kinds, m_beside}) {
        row->addWidget(box);
        connect(box, &QComboBox::currentIndexChanged, this, &ReviewChoiceBar::list);
    }
    connect(&session, &StudySession::changed, this, &ReviewChoiceBar::list);
    list();
}

std::optional<ReviewChoice> ReviewChoiceBar::choice() const
{
    const std::optional<Model> model = modelIn(*m_session.snapshot(), *m_models);
    const int kind = m_kinds->currentData().toInt();
    if (!model)
        return std::nullopt;
    return ReviewChoice{*model,
                        kind < 0 ? std::nullopt : std::optional(static_cast<PredictionKind>(kind)),
                        modelIn(*m_session.snapshot(), *m_beside)};
}

void ReviewChoiceBar::list()
{
    QList<std::pair<QString, QVariant>> items;
    std::vector<Model> models = m_session.snapshot()->models;
    std::erase_if(models, [](const Model& model) { return model.takesPrompts(); });
    for (const Model& model : models)
        items.append({model.name, model.name});
    offer(*m_models, items);
    for (const Model& model : models) {
        const QSignalBlocker quiet(m_models);
        if (!m_known.contains(model.uuid) && !isVisible())
            m_models->setCurrentText(model.name);
        if (!m_known.contains(model.uuid))
            m_known << model.uuid;
    }
    const std::optional<Model> chosen = modelIn(*m_session.snapshot(), *m_models);

    items.clear();
    for (const PredictionKind kind :
         {PredictionKind::WholeFrame, PredictionKind::TruthBox, PredictionKind::OutOfFold}) {
        if (chosen && (kind != PredictionKind::TruthBox || chosen->usesBoxes()))
            items.append({(kind == PredictionKind::OutOfFold ? tr("Validation cases, %1")
                                                             : tr("Test cases, %1"))
                              .arg(labelOf(kind)),
                          static_cast<int>(kind)});
    }
    if (std::ranges::contains(m_session.snapshot()->cases, 0, &Case::groundTruth))
        items.append({tr("Cases without ground truth"), -1});
    offer(*m_kinds, items);

    items = {{tr("alone"), QString()}};
    for (const Model& model : models) {
        if (model.uuid != chosen->uuid && shareCases(model, *chosen, m_session.snapshot()->cases))
            items.append({tr("beside %1").arg(model.name), model.name});
    }
    offer(*m_beside, items);
    m_beside->setVisible(items.size() > 1);
    setEnabled(chosen.has_value());
    emit changed();
}

} // namespace gynseg
