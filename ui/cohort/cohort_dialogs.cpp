#include "ui/cohort/cohort_dialogs.h"

#include "core/study/groupings.h"
#include "core/workflows/removal.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>
#include <QTableWidgetItem>

namespace gynseg {

namespace {

struct CohortDialogs {
    Q_DECLARE_TR_FUNCTIONS(gynseg::CohortDialogs)
};

void changeStanding(StudySession& session, const std::vector<Id>& cases, Standing standing,
                    const QString& reason)
{
    session.act(CohortDialogs::tr("Change cases"), [=](Study& study, const Progress&) {
        return Outcome{CohortDialogs::tr("Cases changed: %1.")
                           .arg(setStanding(study, cases, standing, reason))};
    });
}

void listValues(QTableWidget& table, QStringList values)
{
    values.removeAll(QString());
    values.sort();
    table.setRowCount(static_cast<int>(std::min<qsizetype>(values.size(), 1000)));
    for (int row = 0; row < table.rowCount(); ++row) {
        table.setItem(row, 0, new QTableWidgetItem(values[row]));
        table.item(row, 0)->setFlags(Qt::ItemIsEnabled);
        table.setItem(row, 1, new QTableWidgetItem);
    }
}

} // namespace

void askToExclude(QWidget* parent, StudySession& session, const std::vector<Id>& cases)
{
    askForText(parent, CohortDialogs::tr("Exclude %L1 cases").arg(cases.size()),
               CohortDialogs::tr("Reason"),
               CohortDialogs::tr("The report's flow chart counts by it. Name no patient."),
               CohortDialogs::tr("Exclude"), [&session, cases](const QString& reason) {
                   changeStanding(session, cases, Standing::Excluded, reason);
               });
}

void includeCases(QWidget* /*parent*/, StudySession& session, const std::vector<Id>& cases)
{
    changeStanding(session, cases, Standing::Included, {});
}

void askToBin(QWidget* parent, StudySession& session, const std::vector<Id>& cases)
{
    confirm(
        parent,
        CohortDialogs::tr("Move %L1 cases to the bin? They can be taken back until it is emptied.")
            .arg(cases.size()),
        CohortDialogs::tr("Move to the bin"),
        [&session, cases] { changeStanding(session, cases, Standing::Binned, {}); });
}

void askToWithdraw(QWidget* parent, StudySession& session)
{
    askForText(
        parent, CohortDialogs::tr("Withdraw a patient"), CohortDialogs::tr("Patient"),
        CohortDialogs::tr("As the patient column has it"), CohortDialogs::tr("Withdraw…"),
        [parent, &session](const QString& patient) {
            confirm(parent,
                    CohortDialogs::tr("Remove every image, mask and identifier of %1? This cannot "
                                      "be undone, and it replaces the study's snapshots.")
                        .arg(patient),
                    CohortDialogs::tr("Remove for good"), [&session, patient] {
                        session.act(CohortDialogs::tr("Withdraw"), [patient](Study& study,
                                                                             const Progress&) {
                            const Withdrawal withdrawal = withdrawPatient(study, patient);
                            return Outcome{
                                withdrawal.summary() + ' ' +
                                CohortDialogs::tr("Note: %1").arg(withdrawal.notes.join("  ·  "))};
                        });
                    });
        });
}

void askToSaveView(QWidget* parent, StudySession& session, const CohortView& view)
{
    askForText(parent, CohortDialogs::tr("Save this view"), CohortDialogs::tr("Name"),
               CohortDialogs::tr("Everyone in the study sees it"), CohortDialogs::tr("Save"),
               [&session, view](const QString& name) {
                   session.act(CohortDialogs::tr("Save view"), [=](Study& study, const Progress&) {
                       saveView(study, name, view);
                       return Outcome();
                   });
               });
}

void askToRegroup(QWidget* parent, StudySession& session,
                  const std::shared_ptr<const Cohort>& cohort)
{
    if (cohort->columns.size() == Cohort::FirstField)
        return session.activity().showMessage(CohortDialogs::tr(
            "The cases have no clinical fields yet. Import a clinical table first."));
    const auto [dialog, form] = newFormDialog(parent, CohortDialogs::tr("Regroup a field"));
    auto* field = addField(form, CohortDialogs::tr("Field"), new QComboBox,
                           CohortDialogs::tr("Whose values are regrouped"), "field");
    const auto* name =
        addField(form, CohortDialogs::tr("New field"), new QLineEdit,
                 CohortDialogs::tr(
                     "An earlier grouping of this name is replaced or, without any group, removed"),
                 "name");
    auto* groups =
        addField(form, CohortDialogs::tr("Groups"), new QTableWidget(0, 2),
                 CohortDialogs::tr("A value without a group stands for itself"), "groups");
    groups->setHorizontalHeaderLabels({CohortDialogs::tr("Value"), CohortDialogs::tr("Group")});
    groups->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    groups->verticalHeader()->hide();
    groups->setEditTriggers(QAbstractItemView::AllEditTriggers);
    QObject::connect(field, &QComboBox::currentIndexChanged, dialog, [=](int index) {
        listValues(*groups, cohort->columns[Cohort::FirstField + index].values);
    });
    for (const Cohort::Column& column : cohort->columns | std::views::drop(Cohort::FirstField))
        field->addItem(column.name);
    addDialogButtons(dialog, form, CohortDialogs::tr("Save"));
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        Grouping grouping{name->text().trimmed(), field->currentText()};
        for (int row = 0; row < groups->rowCount(); ++row) {
            if (const QString group = groups->item(row, 1)->text().trimmed(); !group.isEmpty())
                grouping.groups[groups->item(row, 0)->text()] = group;
        }
        session.act(CohortDialogs::tr("Regroup"), [grouping](Study& study, const Progress&) {
            saveGrouping(study, grouping);
            return Outcome();
        });
    });
    dialog->open();
}

} // namespace gynseg
