#include "ui/common/prompts.h"

#include "ui/common/widgets.h"

#include <QDialog>
#include <QFormLayout>
#include <QListWidget>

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

void askToSaveTable(QWidget* parent, StudySession& session, const Sheet& sheet)
{
    askForPaths(parent, Prompts::tr("Save as CSV"), PathKind::NewCsv,
                [&session, sheet](const QStringList& paths) {
                    session.run(
                        Prompts::tr("Save as CSV"),
                        [sheet, path = paths.front()](Study&, const Progress&) {
                            writeCsv(path, sheet);
                            return path;
                        },
                        [&session](const QString& path) {
                            session.activity().showMessage(Prompts::tr("Saved %1.").arg(path));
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
