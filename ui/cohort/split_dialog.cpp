#include "ui/cohort/split_dialog.h"

#include "core/workflows/split.h"
#include "ui/common/widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QSpinBox>

namespace gynseg {
namespace {

struct SplitDialog {
    Q_DECLARE_TR_FUNCTIONS(gynseg::SplitDialog)
};

void ask(QWidget* parent, StudySession& session, const SplitOptions& usual)
{
    const auto [dialog, form] = newFormDialog(parent, SplitDialog::tr("Split by patient"));
    form->addRow(
        newParagraph(SplitDialog::tr("All cases of a patient go to one set, and stay there. "
                                     "Patients who have a set keep it."),
                     "muted"));
    const auto* test = addField(
        form, SplitDialog::tr("Test"), newSpinBox(0, 90, qRound(usual.test * 100), " %"),
        SplitDialog::tr("Patients kept out of all training, for the final scores"), "test");
    const auto* validation = addField(
        form, SplitDialog::tr("Validation"),
        newSpinBox(0, 90, qRound(usual.validation * 100), " %"),
        SplitDialog::tr("Patients that a single-fold model is checked against"), "validation");
    const auto* folds =
        addField(form, SplitDialog::tr("Folds"), newSpinBox(1, 100, usual.folds),
                 SplitDialog::tr("Of cross-validation within the training patients"), "folds");
    auto* stratify =
        addField(form, SplitDialog::tr("Stratify by"), new QComboBox,
                 SplitDialog::tr("A clinical field whose values are spread evenly over the sets"),
                 "stratify");
    stratify->addItem(SplitDialog::tr("nothing"));
    for (const QString& field : fieldNamesOf(session.snapshot()->cases))
        stratify->addItem(field, field);
    stratify->setCurrentIndex(std::max(0, stratify->findData(usual.stratify)));
    const auto* seed = addField(form, SplitDialog::tr("Seed"),
                                newSpinBox(0, 999'999'999, static_cast<int>(usual.seed)),
                                SplitDialog::tr("The same seed gives the same split"), "seed");
    const auto* again =
        addField(form, QString(), new QCheckBox(SplitDialog::tr("Draw an earlier split again")),
                 SplitDialog::tr("Possible only before any training"), "overwrite");
    addDialogButtons(dialog, form, SplitDialog::tr("Split"));

    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        const SplitOptions options{test->value() / 100.0,
                                   validation->value() / 100.0,
                                   folds->value(),
                                   stratify->currentData().toString(),
                                   std::uint64_t(seed->value()),
                                   again->isChecked()};
        session.run(
            SplitDialog::tr("Split"),
            [options](Study& study, const Progress&) { return splitPatients(study, options); },
            [&session](const SplitCounts& counts) {
                session.activity().showMessage(counts.summary());
            });
    });
    dialog->open();
}

} // namespace

void askToSplit(QWidget* parent, StudySession& session)
{
    inBackground(
        sharedPool(), parent,
        [study = session.study()] { return storedOptions(*study).value_or(SplitOptions()); },
        [parent, &session](const SplitOptions& usual) { ask(parent, session, usual); },
        session.activity().errorHandler());
}

} // namespace gynseg
