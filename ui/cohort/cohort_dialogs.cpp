#include "ui/cohort/cohort_dialogs.h"

#include "core/workflows/import.h"
#include "core/workflows/split.h"
#include "ui/common/label_field.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace gynseg {
namespace {

struct Cohort {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Cohort)
};

QStringList detailsOf(const ImportReport& report)
{
    QStringList details;
    for (const auto& [path, reason] : report.skipped)
        details << Cohort::tr("Skipped %1: %2").arg(path, reason);
    for (const auto& [path, reason] : report.notes)
        details << Cohort::tr("Note on %1: %2").arg(path, reason);
    return details;
}

} // namespace

void askToImport(QWidget* parent, StudySession& session, const QStringList& paths)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Cohort::tr("Import"));
    dialog->setMinimumWidth(460);
    auto* form = new QFormLayout(dialog);
    form->addRow(newParagraph(paths.mid(0, 5).join('\n') + (paths.size() > 5 ? "\n…" : "")));
    auto* plane = addField(
        form, Cohort::tr("Draw masks on"), new QComboBox,
        Cohort::tr("For DICOM examinations. The first import settles it for the whole study."),
        "plane");
    plane->addItem(Cohort::tr("the study's usual T2"));
    for (const Plane choice : {Plane::Sagittal, Plane::Coronal, Plane::Axial})
        plane->addItem(Cohort::tr("%1 T2").arg(planeName(choice)), planeName(choice));
    const LabelField* labels = LabelField::addTo(form);
    addDialogButtons(dialog, form, Cohort::tr("Import"));

    QObject::connect(dialog, &QDialog::accepted, &session, [&session, paths, plane, labels] {
        const ImportOptions options{planeNamed(plane->currentData().toString()), labels->choice()};
        session.run(
            Cohort::tr("Import"),
            [paths, options](Study& study, const Progress& progress) {
                return importPaths(study.folder(), paths, options, progress);
            },
            [&session](const ImportReport& report) {
                session.activity().showMessage(report.summary(), detailsOf(report));
            });
    });
    dialog->open();
}

void askToSplit(QWidget* parent, StudySession& session)
{
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Cohort::tr("Split by patient"));
    auto* form = new QFormLayout(dialog);
    form->addRow(newParagraph(Cohort::tr("All cases of a patient go to one set, and stay there. "
                                         "Patients who have a set keep it."),
                              "muted"));
    const SplitOptions usual;
    const auto* test =
        addField(form, Cohort::tr("Test"), newSpinBox(0, 90, qRound(usual.test * 100), " %"),
                 Cohort::tr("Patients kept out of all training, for the final scores"), "test");
    const auto* validation = addField(
        form, Cohort::tr("Validation"), newSpinBox(0, 90, qRound(usual.validation * 100), " %"),
        Cohort::tr("Patients that a single-fold model is checked against"), "validation");
    const auto* folds =
        addField(form, Cohort::tr("Folds"), newSpinBox(1, 100, usual.folds),
                 Cohort::tr("Of cross-validation within the training patients"), "folds");
    auto* stratify = addField(
        form, Cohort::tr("Stratify by"), new QComboBox,
        Cohort::tr("A clinical field whose values are spread evenly over the sets"), "stratify");
    std::set<QString> fields;
    for (const Case& entry : session.snapshot()->cases)
        fields.insert(entry.fields.keyBegin(), entry.fields.keyEnd());
    stratify->addItem(Cohort::tr("nothing"));
    for (const QString& field : fields)
        stratify->addItem(field, field);
    const auto* seed = addField(form, Cohort::tr("Seed"), newSpinBox(0, 999'999'999, 0),
                                Cohort::tr("The same seed gives the same split"), "seed");
    const auto* again =
        addField(form, QString(), new QCheckBox(Cohort::tr("Draw an earlier split again")),
                 Cohort::tr("Possible only before any training"), "overwrite");
    addDialogButtons(dialog, form, Cohort::tr("Split"));

    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        const SplitOptions options{test->value() / 100.0,
                                   validation->value() / 100.0,
                                   folds->value(),
                                   stratify->currentData().toString(),
                                   std::uint64_t(seed->value()),
                                   again->isChecked()};
        session.run(
            Cohort::tr("Split"),
            [options](Study& study, const Progress&) { return splitPatients(study, options); },
            [&session](const SplitCounts& counts) {
                session.activity().showMessage(counts.summary());
            });
    });
    dialog->open();
}

} // namespace gynseg
