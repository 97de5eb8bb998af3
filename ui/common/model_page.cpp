#include "ui/common/model_page.h"

#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QStackedWidget>

namespace gynseg {

ModelPage::ModelPage(StudySession& session)
    : m_session(session), m_models(new QComboBox), m_notes(newParagraph({}, "muted")),
      m_empty(newEmptyView({})),
      m_again(newButton(tr("Try again"), tr("Measure this model again"), "again")),
      m_stack(new QStackedWidget)
{
    m_models->setObjectName("models");
    m_models->setToolTip(tr("The model whose predictions are shown"));
    m_models->setAccessibleName(tr("Model"));
    m_models->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 8, 12, 8);
    header->setSpacing(10);
    header->addWidget(newLabel(tr("Model")));
    header->addWidget(m_models);
    header->addWidget(m_again);
    header->addWidget(m_notes, 1);
    m_save = newButton(tr("Save as CSV…"),
                       tr("Save this table for a spreadsheet or statistics program"), "saveTable");
    m_save->setEnabled(false);
    header->addWidget(m_save);
    connect(m_save, &QPushButton::clicked, this,
            [this] { askToSaveTable(this, m_session, m_sheet); });
    m_again->hide();
    m_stack->addWidget(m_empty);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_stack, 1);

    connect(&session, &StudySession::changed, this, &ModelPage::listModels);
    connect(m_models, &QComboBox::currentIndexChanged, this, &ModelPage::measureIfStale);
    connect(m_again, &QPushButton::clicked, this, [this] {
        m_key = 0;
        measureIfStale();
    });
    listModels();
}

void ModelPage::setContent(QWidget* content)
{
    m_stack->addWidget(content);
}

const Model* ModelPage::model() const
{
    const std::vector<Model>& models = m_session.snapshot()->models;
    const auto found = std::ranges::find(models, m_models->currentText(), &Model::name);
    return found == models.end() ? nullptr : &*found;
}

void ModelPage::showEvent(QShowEvent* /*event*/)
{
    measureIfStale();
}

void ModelPage::listModels()
{
    for (const Model& known : m_session.snapshot()->models) {
        if (m_models->findText(known.name) >= 0)
            continue;
        const QSignalBlocker quiet(m_models);
        m_models->addItem(known.name);
        if (!isVisible())
            m_models->setCurrentText(known.name);
    }
    m_models->setEnabled(m_models->count() > 0);
    measureIfStale();
}

void ModelPage::measureIfStale()
{
    const Model* chosen = model();
    if (!chosen)
        m_empty->setText(tr("There is no model yet. Train one on the Train page."));
    if (!chosen || !isVisible())
        return;
    size_t key = qHash(chosen->uuid);
    for (const Case& entry : m_session.snapshot()->cases) {
        if (entry.split == Split::Test)
            key = qHashMulti(key, entry.id, entry.groundTruth);
    }
    if (std::exchange(m_key, key) == key)
        return;
    m_empty->setText(tr("Measuring %1 on the test cases…").arg(chosen->name));
    m_stack->setCurrentWidget(m_empty);
    m_notes->clear();
    m_save->setEnabled(false);
    m_again->hide();
    measure(*chosen);
}

void ModelPage::showNoResult()
{
    m_empty->setText(
        tr("There is no result. Resolve the problem below, if there is one, and try again."));
    m_again->show();
}

void ModelPage::showContent(const QStringList& notes)
{
    m_again->hide();
    m_notes->setText(notes.isEmpty() ? QString() : tr("Note: %1").arg(notes.join("  ·  ")));
    m_save->setEnabled(true);
    m_stack->setCurrentIndex(1);
}

} // namespace gynseg
