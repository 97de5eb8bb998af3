#include "ui/transfer/pacs_dialog.h"

#include "ui/common/widgets.h"
#include "ui/transfer/import_flow.h"

#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace gynseg {
namespace {

struct Pacs {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Pacs)
};

std::function<PacsStudy()> addQueryFields(QFormLayout* form)
{
    const QString wildcard = Pacs::tr("* matches any text");
    const auto* record =
        addField(form, Pacs::tr("Record number"), new QLineEdit, wildcard, "recordNumber");
    const auto* name = addField(form, Pacs::tr("Name"), new QLineEdit, wildcard, "patientName");
    auto* date =
        addField(form, Pacs::tr("Date"), new QLineEdit, Pacs::tr("One day, or a range"), "date");
    date->setPlaceholderText("20240101-20241231");
    const auto* accession =
        addField(form, Pacs::tr("Accession number"), new QLineEdit, wildcard, "accession");
    const auto* modality = addField(form, Pacs::tr("Modality"), new QLineEdit,
                                    Pacs::tr("Such as MR or US"), "modality");
    return [=] {
        return PacsStudy{record->text(), name->text(), date->text(), accession->text(),
                         modality->text()};
    };
}

void fill(QTableWidget* table, const QList<PacsStudy>& studies)
{
    table->setRowCount(static_cast<int>(studies.size()));
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column)
            table->setItem(row, column, new QTableWidgetItem(studies[row].cells().at(column)));
    }
}

} // namespace

std::function<PacsServer()> addServerFields(QFormLayout* form, StudySession& session)
{
    const QStringList last = session.snapshot()->pacs;
    const PacsServer usual;
    const auto* host = addField(form, Pacs::tr("PACS address"), new QLineEdit(last.value(0)),
                                Pacs::tr("A host name or IP address"), "host");
    const auto* port =
        addField(form, Pacs::tr("Port"),
                 newSpinBox(1, 65535, last.value(1, QString::number(usual.port)).toInt()),
                 Pacs::tr("Its DICOM port"), "port");
    const auto* called =
        addField(form, Pacs::tr("Its AE title"), new QLineEdit(last.value(2, usual.calledTitle)),
                 Pacs::tr("The called AE title"), "called");
    const auto* calling =
        addField(form, Pacs::tr("Our AE title"), new QLineEdit(last.value(3, usual.callingTitle)),
                 Pacs::tr("The PACS has to know it"), "calling");
    return [=, &session] {
        const QString text =
            QStringList{host->text(), port->text(), called->text(), calling->text()}.join('\n');
        session.run(
            Pacs::tr("PACS"),
            [text](Study& study, const Progress&) {
                study.setSetting("pacs", text);
                return true;
            },
            [](bool) {});
        return PacsServer{host->text().trimmed(), port->value(), called->text().trimmed(),
                          calling->text().trimmed()};
    };
}

void askPacsForStudies(QWidget* parent, StudySession& session)
{
    const auto [dialog, form] = newFormDialog(parent, Pacs::tr("Import from a PACS"));
    auto* serverForm = new QFormLayout;
    auto* queryForm = new QFormLayout;
    const auto server = addServerFields(serverForm, session);
    const auto query = addQueryFields(queryForm);
    QPushButton* search = newButton(
        Pacs::tr("Search"), Pacs::tr("List the examinations that match (Enter)"), "searchPacs");
    serverForm->addRow(QString(), search);
    auto* top = new QHBoxLayout;
    top->setSpacing(24);
    top->addLayout(serverForm);
    top->addLayout(queryForm);
    form->addRow(top);

    auto* table = new QTableWidget(0, 6);
    table->setObjectName("pacsStudies");
    table->setAccessibleName(Pacs::tr("Examinations"));
    styleTable(table);
    table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    table->setHorizontalHeaderLabels({Pacs::tr("Record number"), Pacs::tr("Name"), Pacs::tr("Date"),
                                      Pacs::tr("Accession"), Pacs::tr("Modality"),
                                      Pacs::tr("Description")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setMinimumSize(780, 280);
    form->addRow(table);
    QLabel* status =
        newParagraph(Pacs::tr("Search, then select the examinations to import."), "muted");
    form->addRow(status);
    QPushButton* retrieve = addDialogButtons(dialog, form, Pacs::tr("Retrieve"));
    retrieve->setEnabled(false);
    search->setDefault(true);

    const auto found = std::make_shared<ImportSource>();
    QObject::connect(table, &QTableWidget::itemSelectionChanged, retrieve,
                     [=] { retrieve->setEnabled(table->selectionModel()->hasSelection()); });
    QObject::connect(search, &QPushButton::clicked, dialog, [=] {
        status->setText(Pacs::tr("Searching…"));
        inBackground(
            sharedPool(), dialog,
            [at = server(), keys = query()] { return ImportSource{{}, at, findOnPacs(at, keys)}; },
            [=](ImportSource source) {
                *found = std::move(source);
                fill(table, found->studies);
                status->setText(Pacs::tr("Examinations found: %1. Select those to import.")
                                    .arg(found->studies.size()));
            },
            [status](const QString& message) {
                status->setText(Pacs::tr("Problem: %1").arg(message));
            });
    });
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        ImportSource chosen{.server = found->server};
        for (const QModelIndex& row : table->selectionModel()->selectedRows())
            chosen.studies << found->studies.at(row.row());
        startImport(parent, session, chosen);
    });
    dialog->open();
}

} // namespace gynseg
