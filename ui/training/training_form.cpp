#include "ui/training/training_form.h"

#include "core/jobs/slurm_runner.h"
#include "core/workflows/experiment.h"
#include "core/workflows/train.h"
#include "ui/common/preferences.h"
#include "ui/common/widgets.h"
#include "ui/training/recipe_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QFrame>
#include <QLineEdit>
#include <QMessageBox>
#include <QProcess>
#include <QRegularExpression>
#include <QScrollArea>
#include <QTimer>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {

TrainingForm::TrainingForm(StudySession& session)
    : m_session(session), m_form(new QFormLayout(new QWidget)), m_name(new QLineEdit),
      m_sequences(new QComboBox), m_minutes(new QDoubleSpinBox), m_folds(newSpinBox(0, 100, 0)),
      m_seed(newSpinBox(0, 999'999'999, 0)),
      m_eachInput(new QCheckBox(tr("Together and each alone"))), m_eachNetwork(new QCheckBox),
      m_batches(new QLineEdit), m_seeds(newSpinBox(1, 20, 1)),
      m_estimate(newParagraph({}, "muted")), m_pause(new QTimer(this)),
      m_start(newPrimaryButton(
          {}, tr("Trains in the background, and goes on if you close the window"), "startTraining"))
{
    m_minutes->setRange(0, 100'000);
    m_minutes->setSpecialValueText(tr("as long as it takes"));
    m_minutes->setDecimals(1);
    m_minutes->setSuffix(tr(" min"));
    m_folds->setSpecialValueText(tr("as split"));
    m_estimate->setObjectName("estimate");
    m_pause->setSingleShot(true);
    m_pause->setInterval(700);

    m_form->setContentsMargins(0, 0, 8, 0);
    m_form->setSpacing(6);
    m_form->addRow(newLabel(tr("New model"), "heading"));
    addFormRow(m_form, tr("Name"), m_name, tr("The name of the model or experiment"), "modelName");
    m_recipe = new RecipeForm(session, m_form);
    addFormRow(m_form, tr("Time"), m_minutes,
               tr("For all folds of a model together; the schedule fits itself to it. Set it to 0 "
                  "to give a length instead."),
               "minutes");
    addFormRow(m_form, tr("Inputs"), m_sequences, tr("The sequences that the network sees"),
               "sequences");
    addFormRow(m_form, tr("Folds"), m_folds, tr("One network a fold; they predict together"),
               "folds");
    addFormRow(m_form, tr("Seed"), m_seed, tr("Of the first weights and the order of slices"),
               "seed");
    m_recipe->addOtherSettings();
    addComparisonRows();
    addClusterRows();
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_form->parentWidget());
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 12, 6, 10);
    layout->addWidget(scroll, 1);
    layout->addWidget(m_estimate);
    layout->addWidget(m_start);

    connect(m_start, &QPushButton::clicked, this, &TrainingForm::start);
    connect(m_pause, &QTimer::timeout, this, &TrainingForm::estimate);
    connect(&session, &StudySession::changed, this, &TrainingForm::offerChoices);
    connect(m_recipe, &RecipeForm::loaded, this, &TrainingForm::followRecipe);
    connect(m_recipe, &RecipeForm::changed, this, &TrainingForm::settingsChanged);
    connect(m_sequences, &QComboBox::currentIndexChanged, this, &TrainingForm::settingsChanged);
    connect(m_minutes, &QDoubleSpinBox::valueChanged, this, &TrainingForm::settingsChanged);
    connect(m_folds, &QSpinBox::valueChanged, this, &TrainingForm::settingsChanged);
    offerChoices();
    followRecipe();
}

void TrainingForm::addComparisonRows()
{
    m_batches->setPlaceholderText(tr("such as 11, 22, 44, 88, 176"));
    m_seeds->setSpecialValueText(tr("one"));
    QLabel* heading = newLabel(tr("Compare"), "heading");
    heading->setContentsMargins(0, 10, 0, 0);
    m_form->addRow(heading);
    addFormRow(m_form, tr("Inputs"), m_eachInput,
               tr("One model for all the inputs, and one for each of them"), "eachInput");
    addFormRow(m_form, tr("Networks"), m_eachNetwork,
               tr("One model for each of the paper's networks"), "eachNetwork");
    addFormRow(m_form, tr("Batches"), m_batches, tr("One model for each of these batch sizes"),
               "batches");
    addFormRow(m_form, tr("Seeds"), m_seeds, tr("Repeat each model with this many seeds"), "seeds");
    for (const QCheckBox* box : {m_eachInput, m_eachNetwork})
        connect(box, &QCheckBox::toggled, this, &TrainingForm::settingsChanged);
    connect(m_batches, &QLineEdit::textChanged, this, &TrainingForm::settingsChanged);
    connect(m_seeds, &QSpinBox::valueChanged, this, &TrainingForm::settingsChanged);
}

void TrainingForm::addClusterRows()
{
    m_cluster =
        addField(m_form, tr("Where"), new QCheckBox(tr("On the Slurm cluster")),
                 tr("One task a fold; the cluster has to see the study's folder"), "cluster");
    m_sbatch = addField(m_form, tr("Resources"), new QLineEdit(preference("sbatch").toString()),
                        tr("Options of sbatch"), "sbatch");
    m_sbatch->setPlaceholderText("partition=gpu gres=gpu:1");
    m_form->setRowVisible(m_sbatch, false);
    m_form->setRowVisible(m_cluster, false);
    inBackground(
        sharedPool(), this, [] { return !slurmVersion().isEmpty(); },
        [this](bool found) { m_form->setRowVisible(m_cluster, found); }, [](const QString&) {});
    connect(m_cluster, &QCheckBox::toggled, this,
            [this](bool on) { m_form->setRowVisible(m_sbatch, on); });
    connect(m_sbatch, &QLineEdit::editingFinished, this,
            [this] { setPreference("sbatch", m_sbatch->text()); });
}

void TrainingForm::offerChoices()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    const auto taken = [&](const QString& name) {
        return std::ranges::contains(snapshot.jobs, name, &Job::model) ||
               std::ranges::contains(snapshot.models, name, &Model::name) ||
               std::ranges::contains(snapshot.experiments, name, &Experiment::name);
    };
    int number = 1;
    while (taken(QString("model-%1").arg(number)))
        ++number;
    m_name->setPlaceholderText(QString("model-%1").arg(number));

    QList<QStringList> choices = snapshot.sequenceChoices;
    for (const QStringList& together : QList(choices)) {
        const QStringList wanted = m_recipe->recipe()["sequences"].toVariant().toStringList();
        if (!wanted.isEmpty() && !choices.contains(wanted) &&
            std::ranges::all_of(wanted,
                                [&](const QString& name) { return together.contains(name); }))
            choices << wanted;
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

void TrainingForm::followRecipe()
{
    const QJsonObject& recipe = m_recipe->recipe();
    offerChoices();
    m_sequences->setCurrentText(recipe["sequences"].toVariant().toStringList().join(" + "));
    m_folds->setValue(recipe["folds"].toInt());
    // A protocol is reproduced whole, unless the user cuts it short.
    m_minutes->setValue(recipe["name"] == "auto" || recipe["prompts"].toBool() ? 10 : 0);
    m_eachNetwork->setText(recipe["box"].toBool() ? tr("The paper's four")
                                                  : tr("This and the conventional"));
    settingsChanged();
}

ExperimentOptions TrainingForm::options() const
{
    const QString typed = m_name->text().trimmed();
    ExperimentOptions options{{.name = typed.isEmpty() ? m_name->placeholderText() : typed,
                               .sequences = m_choices.value(m_sequences->currentIndex()),
                               .minutes = m_minutes->value(),
                               .folds = m_folds->value(),
                               .seed = std::uint64_t(m_seed->value())}};
    m_recipe->fill(options.training);
    if (m_cluster->isChecked())
        options.training.slurm = QProcess::splitCommand(m_sbatch->text());
    if (m_folds->value() == 0)
        options.training.changes.prepend("folds=0");
    if (m_eachInput->isChecked() && options.training.sequences.size() > 1)
        options.variations << "sequences=each";
    if (m_eachNetwork->isChecked())
        options.variations << (m_recipe->recipe()["box"].toBool()
                                   ? "network=unet,attention-unet,resnet-unet,ce-net"
                                   : "network=" + m_recipe->network() + ",unet");
    const QStringList batches =
        m_batches->text().split(QRegularExpression("[,;\\s]+"), Qt::SkipEmptyParts);
    if (!batches.isEmpty())
        options.variations << "batch=" + batches.join(',');
    QStringList seeds;
    for (int i = 0; i < m_seeds->value(); ++i)
        seeds << QString::number(m_seed->value() + i);
    if (seeds.size() > 1)
        options.variations << "seed=" + seeds.join(',');
    return options;
}

void TrainingForm::showEvent(QShowEvent* /*event*/)
{
    settingsChanged();
}

void TrainingForm::settingsChanged()
{
    const ExperimentOptions chosen = options();
    m_recipe->showLength(chosen.training.minutes == 0);
    m_recipe->showEncoderRows(chosen.variations.join(' ').contains("resnet-unet"));
    m_eachInput->setEnabled(chosen.training.sequences.size() > 1);
    m_start->setText(chosen.variations.isEmpty() ? tr("Start training")
                                                 : tr("Start the experiment"));
    std::exchange(m_estimating, {}).request_stop();
    m_estimate->setText(tr("Estimating the time…"));
    m_pause->start();
}

void TrainingForm::estimate()
{
    if (!isVisible())
        return;
    const std::stop_token stop = m_estimating.get_token();
    const auto show = [this, stop](const QString& text) {
        if (!stop.stop_requested())
            m_estimate->setText(text.left(1).toUpper() + text.mid(1));
    };
    const bool busy =
        m_minutes->value() == 0 && !std::ranges::all_of(m_session.snapshot()->jobs, &Job::finished);
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), chosen = options(), stop, busy] {
            const QString text = estimateTime(*study, chosen, {.stop = stop}).description();
            return busy ? tr("%1 It was timed beside a running job, so expect less.").arg(text)
                        : text;
        },
        show, show);
}

void TrainingForm::start()
{
    ExperimentOptions chosen = options();
    const StudySnapshot& snapshot = *m_session.snapshot();
    const QString& name = chosen.training.name;
    const bool alone = chosen.variations.isEmpty();
    chosen.training.overwrite =
        alone ? std::ranges::contains(snapshot.models, name, &Model::name)
              : std::ranges::contains(snapshot.experiments, name, &Experiment::name);
    if (!chosen.training.overwrite)
        return askAboutWeights(chosen);
    confirm(this,
            (alone
                 ? tr("Replace the model %1 and its predictions?")
                 : tr("Replace the experiment %1, and those of its models that are trained again?"))
                .arg(name),
            tr("Replace"), [this, chosen] { askAboutWeights(chosen); });
}

void TrainingForm::askAboutWeights(const ExperimentOptions& options)
{
    m_start->setEnabled(false);
    m_session.activity().clearMessage();
    m_session.run(
        tr("Training"),
        [options](Study& study, const Progress&) { return missingWeights(study, options); },
        [this, options](const QString& weights) {
            if (weights.isEmpty())
                return queue(options);
            auto* box =
                new QMessageBox(QMessageBox::NoIcon, "gynseg",
                                tr("Download the ImageNet weights %1 from %2? They are fetched "
                                   "once, and nothing about your study is sent. Without them, the "
                                   "encoder starts from scratch and needs more cases and time.")
                                    .arg(weights, weightsHost()),
                                QMessageBox::Cancel, this);
            box->setTextFormat(Qt::PlainText);
            box->setAttribute(Qt::WA_DeleteOnClose);
            for (const bool download : {true, false}) {
                QPushButton* button = box->addButton(
                    download ? tr("Download") : tr("Start from scratch"), QMessageBox::AcceptRole);
                button->setObjectName(download ? "download" : "scratch");
                ExperimentOptions answered = options;
                answered.training.weights.download = download;
                connect(button, &QPushButton::clicked, this, [this, answered] { queue(answered); });
            }
            box->open();
        },
        [this] { m_start->setEnabled(true); });
}

void TrainingForm::queue(const ExperimentOptions& options)
{
    // A timing would now compete with the training.
    if (m_estimate->text() == tr("Estimating the time…"))
        m_estimate->clear();
    m_pause->stop();
    m_estimating.request_stop();
    m_start->setEnabled(false);
    m_session.run(
        tr("Training"),
        [options](Study& study, const Progress& progress) {
            return options.variations.isEmpty()
                       ? queueTraining(study, options.training, progress).notes
                       : queueExperiment(study, options, progress).notes;
        },
        [this](const QStringList& notes) {
            m_name->clear();
            if (!notes.isEmpty())
                m_session.activity().showMessage(tr("Note: %1").arg(notes.join("  ·  ")));
        },
        [this] { m_start->setEnabled(true); });
}

} // namespace gynseg
