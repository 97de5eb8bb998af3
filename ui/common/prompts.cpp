#include "ui/common/prompts.h"

#include "core/formats/dicom_items.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QListWidgetItem>

namespace gynseg {
namespace {

struct Prompts {
    Q_DECLARE_TR_FUNCTIONS(gynseg::Prompts)
};

} // namespace

void askWhichLabels(QWidget* parent, const QStringList& labels,
                    const std::function<void(const LabelChoice&)>& chosen)
{
    const auto [dialog, form] = newFormDialog(parent, Prompts::tr("Which labels are tumour?"));
    form->addRow(newParagraph(
        Prompts::tr("There are several labels. Select those that make up the tumour.")));
    auto* list = new QListWidget;
    list->setObjectName("labels");
    list->setAccessibleName(Prompts::tr("Labels"));
    list->setSelectionMode(QAbstractItemView::MultiSelection);
    list->addItems(labels);
    for (int row = 0; row < list->count(); ++row) {
        if (labels[row].startsWith('#'))
            list->item(row)->setData(Qt::DecorationRole, QColor(labels[row]));
    }
    form->addRow(list);
    addDialogButtons(dialog, form, Prompts::tr("Import"));
    QObject::connect(dialog, &QDialog::accepted, parent, [list, chosen] {
        LabelChoice choice;
        for (const QListWidgetItem* item : list->selectedItems())
            choice.labels << item->text();
        chosen(choice);
    });
    dialog->open();
}

void askForText(QWidget* parent, const QString& title, const QString& label, const QString& hint,
                const QString& acceptText, const std::function<void(const QString&)>& given)
{
    const auto [dialog, form] = newFormDialog(parent, title);
    auto* text = addField(form, label, new QLineEdit, hint, "text");
    text->setPlaceholderText(hint);
    QPushButton* accept = addDialogButtons(dialog, form, acceptText);
    accept->setEnabled(false);
    QObject::connect(text, &QLineEdit::textChanged, accept, [accept](const QString& typed) {
        accept->setEnabled(!typed.trimmed().isEmpty());
    });
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [text, given] { given(text->text().trimmed()); });
    dialog->open();
}

void askToSave(QWidget* parent, StudySession& session, const QString& title,
               const QStringList& endings,
               const std::function<QStringList(Study&, const QString&, const Progress&)>& save)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    QStringList filters;
    for (const QString& ending : endings)
        filters << QString("%1 (*.%2)").arg(ending.toUpper(), ending);
    dialog->setNameFilters(filters);
    dialog->setDefaultSuffix(endings.front());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(endings.value(filters.indexOf(filter)));
    });
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent, [&session, title, save](const QString& path) {
            session.run(
                title,
                [save, path](Study& study, const Progress& progress) {
                    return save(study, path, progress);
                },
                [&session, path](const QStringList& notes) {
                    session.activity().showMessage(
                        notes.isEmpty()
                            ? Prompts::tr("Saved %1.").arg(path)
                            : Prompts::tr("Saved %1. Notes: %2, such as %3")
                                  .arg(path, QString::number(notes.size()), notes.front()));
                });
        });
    dialog->open();
}

void askToSaveTable(QWidget* parent, StudySession& session, const Sheet& sheet)
{
    askToSave(parent, session, Prompts::tr("Save as CSV"), {"csv"},
              [sheet](Study&, const QString& path, const Progress&) {
                  writeCsv(path, sheet);
                  return QStringList();
              });
}

void askToSaveTables(QWidget* parent, StudySession& session, const ResultTables& results)
{
    askForPaths(parent, Prompts::tr("Save the tables in a new folder"), PathKind::NewFolder,
                [&session, results](const QStringList& paths) {
                    session.act(Prompts::tr("Save as CSV"),
                                [results, folder = paths.front()](Study&, const Progress&) {
                                    saveTables(results, folder, false);
                                    return Outcome{Prompts::tr("Saved %1.").arg(folder)};
                                });
                });
}

QStringList linesOf(const QString& form, const std::vector<Remark>& remarks)
{
    QStringList lines;
    for (const auto& [path, reason] : remarks)
        lines << form.arg(path, reason);
    return lines;
}

} // namespace gynseg
