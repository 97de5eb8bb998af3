#include "ui/training/model_menu.h"

#include "core/study/assistance.h"
#include "core/workflows/case_selection.h"
#include "core/workflows/model_files.h"
#include "core/workflows/model_update.h"
#include "core/workflows/prompter.h"
#include "core/workflows/result_tables.h"
#include "core/workflows/simulated_reader.h"
#include "core/workflows/train.h"
#include "core/workflows/training_plan.h"
#include "ui/common/controls.h"
#include "ui/common/prompts.h"
#include "ui/common/tables_view.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QMenu>

namespace gynseg {

namespace {

struct Models {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Models)
};

/// The newest comes first.
QComboBox* addModels(QFormLayout* form, const StudySession& session, const QString& tip,
                     bool withPromptable = true)
{
    auto* box = addField(form, Models::tr("Model"), new QComboBox, tip, "model");
    for (const Model& model : session.snapshot()->models | std::views::reverse) {
        if (withPromptable || !model.takesPrompts())
            box->addItem(model.name, model.name);
    }
    return box;
}

void askToUpdate(QWidget* page, StudySession& session)
{
    const auto [dialog, form] = newFormDialog(page, Models::tr("Update a model"));
    form->addRow(
        newParagraph(Models::tr("A copy of the model goes on learning, with the masks that were "
                                "approved since. It is then set against the old one, which stays."),
                     "muted"));
    const QComboBox* model = addModels(form, session, Models::tr("The model to start from"));
    QSpinBox* minutes =
        addField(form, Models::tr("Time"), newSpinBox(0, 100'000, 0, Models::tr(" min")),
                 Models::tr("For all folds together"), "updateMinutes");
    minutes->setSpecialValueText(Models::tr("a third of its steps"));
    addDialogButtons(dialog, form, Models::tr("Update"));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        QStringList taken;
        for (const Job& job : session.snapshot()->jobs)
            taken << job.model;
        for (const Model& one : session.snapshot()->models)
            taken << one.name;
        const TrainOptions options{.name = nameOfUpdate(model->currentText(), taken),
                                   .minutes = double(minutes->value()),
                                   .parent = model->currentText()};
        session.act(Models::tr("Update"), [options](Study& study, const Progress& progress) {
            return Outcome{queueTraining(study, options, progress).notes.join("  ·  ")};
        });
    });
    dialog->open();
}

void askForSuggestions(QWidget* page, StudySession& session)
{
    const auto [dialog, form] = newFormDialog(page, Models::tr("Suggestions"));
    form->addRow(newParagraph(
        Models::tr(
            "A case without a mask opens with this model's suggestion, except in a blinded read."),
        "muted"));
    QComboBox* model =
        addModels(form, session, Models::tr("The model that draws first, for every reader"), false);
    model->insertItem(0, Models::tr("always the newest"));
    model->addItem(Models::tr("none"), "");
    const QString& chosen = session.snapshot()->suggestingModel;
    model->setCurrentIndex(
        chosen == model->itemData(1) ? 0 : model->findData(chosen.isEmpty() ? "" : chosen));
    auto* onTest =
        addField(form, QString(), new QCheckBox(Models::tr("Models also help with test cases")),
                 Models::tr("Their scores are then marked as assisted"), "onTestCases");
    onTest->setChecked(session.snapshot()->suggestsOnTestCases);
    addDialogButtons(dialog, form, Models::tr("Save"));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        session.act(Models::tr("Suggestions"),
                    [name = model->currentIndex() == 0
                                ? std::nullopt
                                : std::optional(model->currentData().toString()),
                     test = onTest->isChecked()](Study& study, const Progress&) {
                        setSuggestions(study, name, test);
                        return Outcome();
                    });
    });
    dialog->open();
}

void askWhichModel(QWidget* page, StudySession& session, const QString& title,
                   const QString& acceptText, const std::function<void(const QString&)>& chosen)
{
    const auto [dialog, form] = newFormDialog(page, title);
    const QComboBox* model = addModels(form, session, title);
    addDialogButtons(dialog, form, acceptText);
    QObject::connect(dialog, &QDialog::accepted, page, [=] { chosen(model->currentText()); });
    dialog->open();
}

void askToExportModel(QWidget* page, StudySession& session)
{
    askWhichModel(page, session, Models::tr("Export a model"), Models::tr("Save as…"),
                  [page, &session](const QString& name) {
                      askToSave(page, session, Models::tr("Export a model"), {"safetensors"},
                                [name](Study& study, const QString& path, const Progress&) {
                                    exportModel(study, modelNamed(study, name), path);
                                    return QStringList();
                                });
                  });
}

void askToImportModel(QWidget* page, StudySession& session)
{
    askForPaths(
        page, Models::tr("Import a model"), PathKind::File, [&session](const QStringList& paths) {
            session.act(Models::tr("Import a model"), [paths](Study& study, const Progress&) {
                return Outcome{
                    Models::tr("Imported the model %1.")
                        .arg(importModel(study, paths.front(),
                                         QFileInfo(paths.front()).completeBaseName(), false)
                                 .name)};
            });
        });
}

void askToSimulate(QWidget* page, StudySession& session)
{
    askWhichModel(page, session, Models::tr("Score a promptable model"), Models::tr("Score"),
                  [page, &session](const QString& name) {
                      session.run(
                          Models::tr("Simulated reader"),
                          [name, shared = session.study()](Study& study, const Progress& progress) {
                              Prompter prompter(shared, modelNamed(study, name));
                              return simulateReader(prompter, study, selectCases(study, "test"), 3,
                                                    0, progress);
                          },
                          [page](const ResultTables& results) {
                              showTables(page, Models::tr("Simulated reader"), results);
                          });
                  });
}

void askToBinModel(QWidget* page, StudySession& session)
{
    askWhichModel(
        page, session, Models::tr("Delete a model"), Models::tr("Move to the bin"),
        [&session](const QString& name) {
            session.act(Models::tr("Delete a model"), [name](Study& study, const Progress&) {
                binModel(study, modelNamed(study, name));
                return Outcome{
                    Models::tr("The model %1 is in the bin, on the Cohort page.").arg(name)};
            });
        });
}

} // namespace

QPushButton* newModelMenu(QWidget* page, StudySession& session)
{
    QPushButton* button = newButton(Models::tr("Models"),
                                    Models::tr("Update, export and import models"), "modelMenu");
    button->setProperty("role", "menu");
    auto* menu = new QMenu(button);
    menu->setToolTipsVisible(true);
    button->setMenu(menu);
    const auto add = [&](const QString& text, const QString& tip, const char* name,
                         void (*ask)(QWidget*, StudySession&)) {
        QAction* action =
            addCommand(page, text, tip, name, {}, [page, &session, ask] { ask(page, session); });
        menu->addAction(action);
        const auto enable = [action, &session, ask] {
            action->setEnabled(ask == askToImportModel || !session.snapshot()->models.empty());
        };
        QObject::connect(&session, &StudySession::changed, action, enable);
        enable();
    };
    add(Models::tr("Update the model…"), Models::tr("Fine-tune it on the newly approved masks"),
        "updateModel", askToUpdate);
    add(Models::tr("Suggestions…"), Models::tr("Which model draws first"), "suggestions",
        askForSuggestions);
    add(Models::tr("Score a promptable model…"),
        Models::tr("With a simulated reader, on the test cases"), "simulateReader", askToSimulate);
    menu->addSeparator();
    add(Models::tr("Export…"), Models::tr("As one file, for another study"), "exportModel",
        askToExportModel);
    add(Models::tr("Import…"), Models::tr("It gets the name of its file"), "importModel",
        askToImportModel);
    add(Models::tr("Delete…"), Models::tr("Move a model to the bin"), "binModel", askToBinModel);
    return button;
}

} // namespace gynseg
