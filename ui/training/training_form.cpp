#include "ui/training/training_form.h"

#include "core/workflows/train.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace gynseg {

TrainingForm::TrainingForm(StudySession& session)
    : m_session(session), m_name(new QLineEdit), m_sequences(new QComboBox),
      m_minutes(new QDoubleSpinBox), m_folds(newSpinBox(0, 100, 0)),
      m_seed(newSpinBox(0, 999'999'999, 0)), m_changes(new QLineEdit),
      m_start(newPrimaryButton(tr("Start training"),
                               tr("Trains in the background, and goes on if you close the window"),
                               "startTraining"))
{
    m_minutes->setRange(0, 100'000);
    m_minutes->setSpecialValueText(tr("the recipe's steps"));
    m_minutes->setDecimals(1);
    m_minutes->setValue(10);
    m_minutes->setSuffix(tr(" min"));
    m_folds->setSpecialValueText(tr("as split"));
    m_changes->setPlaceholderText(tr("such as resolution=192"));

    auto* form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setSpacing(8);
    form->addRow(newLabel(tr("New model"), "heading"));
    addFormRow(form, tr("Name"), m_name, tr("The model's name"), "modelName");
    addFormRow(form, tr("Inputs"), m_sequences, tr("The sequences that the network sees"),
               "sequences");
    addFormRow(form, tr("Time"), m_minutes,
               tr("For all folds together; the schedule fits itself to it"), "minutes");
    addFormRow(form, tr("Folds"), m_folds, tr("One network a fold; they predict together"),
               "folds");
    addFormRow(form, tr("Seed"), m_seed, tr("Of the first weights and the order of slices"),
               "seed");
    addFormRow(form, tr("Recipe"), m_changes,
               tr("Changes to the default recipe, as KEY=VALUE with spaces between"), "changes");
    form->addRow(m_start);

    connect(m_start, &QPushButton::clicked, this, &TrainingForm::start);
    connect(&session, &StudySession::changed, this, &TrainingForm::offerChoices);
    offerChoices();
}

void TrainingForm::offerChoices()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    int number = 1;
    while (std::ranges::count(snapshot.jobs, QString("model-%1").arg(number), &Job::model) > 0)
        ++number;
    m_name->setPlaceholderText(QString("model-%1").arg(number));

    QList<QStringList> choices = sequenceChoices(snapshot.cases);
    for (const QStringList& together : QList(choices)) {
        for (const QString& alone : together) {
            if (!choices.contains(QStringList{alone}))
                choices << QStringList{alone};
        }
    }
    if (std::exchange(m_choices, choices) == choices)
        return;
    const QString chosen = m_sequences->currentText();
    m_sequences->clear();
    for (const QStringList& choice : choices)
        m_sequences->addItem(choice.join(" + "));
    m_sequences->setCurrentText(chosen);
}

void TrainingForm::start()
{
    const QString typed = m_name->text().trimmed();
    TrainOptions options{.name = typed.isEmpty() ? m_name->placeholderText() : typed,
                         .changes = m_changes->text().split(' ', Qt::SkipEmptyParts),
                         .sequences = m_choices.value(m_sequences->currentIndex()),
                         .minutes = m_minutes->value(),
                         .folds = m_folds->value(),
                         .seed = std::uint64_t(m_seed->value())};
    options.overwrite =
        std::ranges::count(m_session.snapshot()->models, options.name, &Model::name) > 0;
    if (options.overwrite)
        confirm(this, tr("Replace the model %1 and its predictions?").arg(options.name),
                tr("Replace"), [this, options] { queue(options); });
    else
        queue(options);
}

void TrainingForm::queue(const TrainOptions& options)
{
    m_start->setEnabled(false);
    m_session.activity().clearMessage();
    m_session.run(
        tr("Training"),
        [options](Study& study, const Progress& progress) {
            return queueTraining(study, options, progress);
        },
        [this](const QueuedTraining& queued) {
            m_name->clear();
            if (!queued.notes.isEmpty())
                m_session.activity().showMessage(tr("Note: %1").arg(queued.notes.join("  ·  ")));
        },
        [this] { m_start->setEnabled(true); });
}

} // namespace gynseg
