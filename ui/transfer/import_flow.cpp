#include "ui/transfer/import_flow.h"

#include "core/workflows/import_table.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"
#include "ui/transfer/import_preview.h"

#include <QFormLayout>
#include <QLineEdit>

namespace gynseg {
namespace {

struct Import {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Import)
};

void run(QWidget* parent, StudySession& session, const std::shared_ptr<const ImportPlan>& plan,
         const ImportOptions& options)
{
    session.run(
        Import::tr("Import"),
        [plan, options](Study& study, const Progress& progress) {
            return runImport(study.folder(), *plan, options, progress);
        },
        [parent, &session, plan, options](const ImportReport& report) {
            const QStringList details = linesOf(Import::tr("Skipped %1: %2"), report.skipped) +
                                        linesOf(Import::tr("Note on %1: %2"), report.notes);
            if (report.readNothing())
                session.activity().showError(report.summary());
            else
                session.activity().showMessage(report.summary(), details);
            if (report.labelChoices.isEmpty())
                return;
            askWhichLabels(parent, report.labelChoices,
                           [parent, &session, plan, options](const LabelChoice& labels) {
                               ImportOptions answered = options;
                               answered.labels = labels;
                               run(parent, session, plan, answered);
                           });
        });
}

} // namespace

void startImport(QWidget* parent, StudySession& session, const ImportSource& source)
{
    session.activity().clearMessage();
    session.run(
        Import::tr("Import"),
        [source](Study& study, const Progress& progress) {
            return std::make_shared<ImportPlan>(planImport(study.folder(), source, {}, progress));
        },
        [parent, &session](const std::shared_ptr<ImportPlan>& plan) {
            if (plan->cases.empty()) { // masks alone, or nothing
                run(parent, session, plan, {});
                return;
            }
            auto* preview = new ImportPreview(parent, plan);
            QObject::connect(preview, &QDialog::accepted, &session,
                             [=, &session] { run(parent, session, plan, preview->options()); });
            preview->open();
        });
}

void startTableImport(QWidget* parent, StudySession& session, const QString& path)
{
    const auto [dialog, form] = newFormDialog(parent, Import::tr("Import a clinical table"));
    form->addRow(newParagraph(path));
    auto* key =
        addField(form, Import::tr("Match by column"), new QLineEdit,
                 Import::tr("The heading of the case names, pseudonyms or record numbers"), "key");
    key->setPlaceholderText(Import::tr("found by itself"));
    addDialogButtons(dialog, form, Import::tr("Import"));
    QObject::connect(dialog, &QDialog::accepted, &session, [&session, path, key] {
        session.run(
            Import::tr("Import a clinical table"),
            [path, heading = key->text()](Study& study, const Progress&) {
                return importTable(study, path, heading);
            },
            [&session](const TableReport& report) {
                session.activity().showMessage(
                    report.summary(),
                    linesOf(Import::tr("Unmatched %1: %2"), report.unmatched) + report.notes);
            });
    });
    dialog->open();
}

} // namespace gynseg
