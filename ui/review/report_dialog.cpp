#include "ui/review/report_dialog.h"

#include "core/workflows/report.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>

namespace gynseg {

namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Report)
};

QListWidget* newChecklist(const QStringList& names, Qt::CheckState state)
{
    auto* list = new QListWidget;
    for (const QString& name : names)
        (new QListWidgetItem(name, list))->setCheckState(state);
    list->setMaximumHeight(120);
    return list;
}

QStringList checkedIn(const QListWidget& list)
{
    QStringList names;
    for (int row = 0; row < list.count(); ++row) {
        if (list.item(row)->checkState() == Qt::Checked)
            names << list.item(row)->text();
    }
    return names;
}

} // namespace

void askForReport(QWidget* parent, StudySession& session)
{
    const StudySnapshot& snapshot = *session.snapshot();
    QStringList experimentNames;
    QStringList modelNames;
    for (const Model& model : snapshot.models) {
        if (!model.takesPrompts())
            modelNames << model.name;
    }
    for (const Experiment& experiment : snapshot.experiments) {
        if (!experiment.finished())
            continue;
        experimentNames << experiment.name;
        for (const Experiment::Arm& arm : experiment.arms)
            modelNames.removeAll(arm.job.model);
    }
    const auto [dialog, form] = newFormDialog(parent, Report::tr("Report"));
    auto* title = addField(form, Report::tr("Title"), new QLineEdit,
                           Report::tr("At the top of the report"), "title");
    title->setPlaceholderText(Report::tr("Tumour segmentation study"));
    auto* models = addField(form, Report::tr("Models"), newChecklist(modelNames, Qt::Checked),
                            Report::tr("Those of one modality are compared"), "reportModels");
    auto* experiments =
        addField(form, Report::tr("Experiments"), newChecklist(experimentNames, Qt::Checked),
                 Report::tr("Each gets a section"), "reportExperiments");
    auto* fields =
        addField(form, Report::tr("Only these fields"),
                 newChecklist(fieldNamesOf(snapshot.cases), Qt::Unchecked),
                 Report::tr("With none ticked, it describes all that suit"), "reportFields");
    for (QListWidget* list : {models, experiments, fields})
        form->setRowVisible(list, list->count() > 0);
    addDialogButtons(dialog, form, Report::tr("Save as…"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=, &session] {
        const ReportOptions options{checkedIn(*models), checkedIn(*experiments), checkedIn(*fields),
                                    title->text().trimmed()};
        askToSave(parent, session, Report::tr("Save the report"), {"pdf", "html"},
                  [options](Study& study, const QString& path, const Progress& progress) {
                      saveReport(study, options, path, progress);
                      return QStringList();
                  });
    });
    dialog->open();
}

} // namespace gynseg
