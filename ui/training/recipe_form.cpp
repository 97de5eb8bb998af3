#include "ui/training/recipe_form.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/workflows/recipes.h"
#include "core/workflows/training_plan.h"
#include "ui/common/study_session.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace gynseg {
namespace {

enum WeightsRow : std::uint8_t { FromHub, FromScratch, ChooseFile, ChosenFile };

} // namespace

RecipeForm::RecipeForm(StudySession& session, QFormLayout* form)
    : QObject(form), m_session(session), m_form(form), m_recipes(new QComboBox),
      m_description(newParagraph({}, "muted")), m_network(new QComboBox), m_weights(new QComboBox),
      m_freeze(new QCheckBox(tr("Keep the encoder fixed"))),
      m_resolution(newSpinBox(0, 2048, 0, tr(" pixels"))),
      m_batch(newSpinBox(0, 4096, 0, tr(" slices"))), m_length(newSpinBox(1, 1'000'000'000, 1)),
      m_changes(new QLineEdit)
{
    for (const QString& name : builtInRecipes())
        m_recipes->addItem(name, name);
    m_recipes->addItem(tr("From a file…"));
    for (const auto& [name, label] : networkChoices())
        m_network->addItem(label, name);
    m_weights->addItems({tr("ImageNet weights"), tr("From scratch"), tr("Weights from a file…")});
    m_resolution->setSingleStep(32);
    m_batch->setSingleStep(2);
    for (QSpinBox* box : {m_resolution, m_batch})
        box->setSpecialValueText(tr("Automatic"));
    m_changes->setPlaceholderText(tr("such as learningRate=0.001"));
    for (QComboBox* box : {m_recipes, m_network, m_weights})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    addFormRow(form, tr("Recipe"), m_recipes, tr("The protocol that fills in the settings below"),
               "recipe");
    form->addRow(m_description);
    addFormRow(form, tr("Network"), m_network, tr("The kind of network"), "network");
    addFormRow(form, tr("Encoder"), m_weights,
               tr("An encoder that has learned from photographs needs fewer cases and less time"),
               "weights");
    addFormRow(form, {}, m_freeze, tr("Train the decoder alone"), "freeze");
    addFormRow(form, tr("Image size"), m_resolution,
               tr("The side of what the network sees; half the size takes a quarter of the time"),
               "resolution");
    addFormRow(form, tr("Batch"), m_batch, tr("How many slices each step learns from"), "batch");
    addFormRow(form, tr("Length"), m_length,
               tr("Of each fold's training; an epoch shows the network every slice once"),
               "length");

    connect(m_recipes, &QComboBox::activated, this, &RecipeForm::chooseRecipe);
    connect(m_weights, &QComboBox::activated, this, &RecipeForm::chooseWeights);
    connect(m_network, &QComboBox::currentIndexChanged, this, &RecipeForm::changed);
    connect(m_freeze, &QCheckBox::toggled, this, &RecipeForm::changed);
    connect(m_changes, &QLineEdit::textChanged, this, &RecipeForm::changed);
    for (const QSpinBox* box : {m_resolution, m_batch, m_length})
        connect(box, &QSpinBox::valueChanged, this, &RecipeForm::changed);
    showRecipe(m_source, loadRecipe(m_source, {})); // it is part of the program
}

void RecipeForm::addOtherSettings()
{
    addFormRow(m_form, tr("Other"), m_changes,
               tr("Any of the recipe's settings, as KEY=VALUE with spaces between"), "changes");
    QPushButton* save =
        newButton(tr("Save as a recipe file…"),
                  tr("Save all of these settings as a file that you can edit"), "saveRecipe");
    m_form->addRow(QString(), save);
    connect(save, &QPushButton::clicked, this, &RecipeForm::saveCopy);
}

QString RecipeForm::lengthKey() const
{
    return m_recipe["epochs"].toInt() > 0 ? "epochs" : "steps";
}

QString RecipeForm::network() const
{
    return m_network->currentData().toString();
}

void RecipeForm::fill(TrainOptions& options) const
{
    options.recipe = m_source;
    options.changes = {"network=" + network(),
                       "resolution=" + QString::number(m_resolution->value()),
                       "batch=" + QString::number(m_batch->value()),
                       lengthKey() + '=' + QString::number(m_length->value()),
                       m_freeze->isChecked() ? "freezeEncoder=true" : "freezeEncoder=false"};
    if (m_weights->currentIndex() == FromScratch)
        options.changes << "pretrained=";
    options.changes << m_changes->text().split(' ', Qt::SkipEmptyParts);
    options.weights.path = m_weights->currentData().toString();
}

void RecipeForm::showLength(bool shown)
{
    m_form->setRowVisible(m_length, shown);
}

void RecipeForm::showEncoderRows(bool shown)
{
    shown |= Recipe{.network = network().toStdString()}.hasEncoder();
    m_form->setRowVisible(m_weights, shown);
    m_form->setRowVisible(m_freeze, shown);
}

void RecipeForm::chooseRecipe()
{
    const QString chosen = m_recipes->currentData().toString();
    // Until another has loaded.
    m_recipes->setCurrentIndex(m_recipes->findData(m_source));
    if (!chosen.isEmpty())
        return load(chosen);
    askForPaths(m_recipes->window(), tr("Choose a recipe file"), PathKind::File,
                [this](const QStringList& paths) { load(paths.front()); });
}

void RecipeForm::load(const QString& nameOrPath)
{
    inBackground(
        sharedPool(), this, [nameOrPath] { return loadRecipe(nameOrPath, {}); },
        [this, nameOrPath, request = ++m_lastRequest](const QJsonObject& recipe) {
            if (request == m_lastRequest)
                showRecipe(nameOrPath, recipe);
        },
        m_session.activity().errorHandler());
}

void RecipeForm::showRecipe(const QString& nameOrPath, const QJsonObject& recipe)
{
    m_source = nameOrPath;
    m_recipe = recipe;
    if (m_recipes->findData(nameOrPath) < 0)
        m_recipes->insertItem(m_recipes->count() - 1, fileNameOf(nameOrPath), nameOrPath);
    m_recipes->setCurrentIndex(m_recipes->findData(nameOrPath));
    m_description->setText(term(recipe["description"].toString()));
    m_form->setRowVisible(m_description, !m_description->text().isEmpty());
    m_network->setCurrentIndex(m_network->findData(recipe["network"].toString()));
    if (m_weights->currentIndex() != ChosenFile)
        m_weights->setCurrentIndex(recipe["pretrained"].toString().isEmpty() ? FromScratch
                                                                             : FromHub);
    m_freeze->setChecked(recipe["freezeEncoder"].toBool());
    m_resolution->setValue(recipe["resolution"].toInt());
    m_batch->setValue(recipe["batch"].toInt());
    m_length->setSuffix(lengthKey() == "epochs" ? tr(" epochs") : tr(" steps"));
    m_length->setValue(recipe[lengthKey()].toInt());
    emit loaded();
    emit changed();
}

void RecipeForm::chooseWeights()
{
    if (m_weights->currentIndex() != ChooseFile)
        return;
    m_weights->setCurrentIndex(FromHub);
    askForPaths(m_weights->window(), tr("Choose timm's safetensors file"), PathKind::File,
                [this](const QStringList& paths) {
                    m_weights->removeItem(ChosenFile);
                    m_weights->addItem(fileNameOf(paths.front()), paths.front());
                    m_weights->setCurrentIndex(ChosenFile);
                });
}

void RecipeForm::saveCopy()
{
    TrainOptions options;
    fill(options);
    auto* dialog = new QFileDialog(m_recipes->window(), tr("Save as a recipe file"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("json");
    connect(dialog, &QFileDialog::fileSelected, this, [this, options](const QString& path) {
        m_session.run(
            tr("Save as a recipe file"),
            [options, path](Study&, const Progress&) {
                QJsonObject recipe = loadRecipe(options.recipe, options.changes);
                recipe.remove("name");
                writeFile(path, QJsonValue(recipe).toJson());
                return path;
            },
            [this](const QString& saved) {
                m_session.activity().showMessage(tr("Saved %1.").arg(saved));
            });
    });
    dialog->open();
}

} // namespace gynseg
