#include "ui/common/widgets.h"

#include "ui/common/controls.h"

#include <QAbstractItemView>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QFrame>
#include <QHeaderView>
#include <QMessageBox>
#include <QObject>
#include <QTabWidget>
#include <array>

namespace gynseg {

QLabel* newLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QLabel* newParagraph(const QString& text, const char* role)
{
    QLabel* label = newLabel(text, role);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

QLabel* newEmptyView(const QString& text)
{
    QLabel* label = newParagraph(text, "empty");
    label->setAlignment(Qt::AlignCenter);
    return label;
}

QPushButton* newButton(const QString& text, const QString& tip, const char* name)
{
    auto* button = new QPushButton(text);
    button->setToolTip(tip);
    button->setObjectName(name);
    return button;
}

QPushButton* newPrimaryButton(const QString& text, const QString& tip, const char* name)
{
    QPushButton* button = newButton(text, tip, name);
    button->setProperty("role", "primary");
    return button;
}

QSpinBox* newSpinBox(int low, int high, int value, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setRange(low, high);
    box->setValue(value);
    box->setSuffix(suffix);
    return box;
}

QAction* newAction(QWidget* owner, const QString& text, const QString& tip, const char* name,
                   const QList<QKeySequence>& shortcuts)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setProperty("tip", tip.isEmpty() ? text : tip);
    action->setProperty("usualKeys", QKeySequence::listToString(shortcuts));
    setKeys(*action, shortcuts);
    owner->addAction(action);
    return action;
}

void addFormRow(QFormLayout* form, const QString& label, QWidget* field, const QString& tip,
                const char* name)
{
    field->setObjectName(name);
    field->setToolTip(tip);
    if (field->inherits("QAbstractItemView")) // others take their name from the label
        field->setAccessibleName(label);
    form->addRow(label, field);
}

std::pair<QDialog*, QFormLayout*> newFormDialog(QWidget* parent, const QString& title)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(460);
    auto* form = new QFormLayout(dialog);
    form->setSpacing(10);
    return {dialog, form};
}

QPushButton* addDialogButtons(QDialog* dialog, QFormLayout* form, const QString& acceptText)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* accept = newPrimaryButton(acceptText, acceptText + " (Enter)", "accept");
    buttons->addButton(accept, QDialogButtonBox::AcceptRole);
    accept->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    form->addRow(buttons);
    return accept;
}

QTabWidget* newTabs(const char* name, QWidget* parent)
{
    auto* tabs = new QTabWidget(parent);
    tabs->setObjectName(name);
    tabs->setDocumentMode(true);
    tabs->tabBar()->setDrawBase(false);
    return tabs;
}

QTableView* newTable(const QString& accessibleName, const char* name)
{
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    styleTable(table);
    return table;
}

void styleTable(QTableView* table)
{
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setFrameShape(QFrame::NoFrame);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 10);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setResizeContentsPrecision(50);
    table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
}

void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& confirmed)
{
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, "gynseg", question, QMessageBox::Cancel, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    QPushButton* accept = box->addButton(yes, QMessageBox::AcceptRole);
    accept->setObjectName("accept");
    box->setDefaultButton(QMessageBox::Cancel);
    QObject::connect(accept, &QPushButton::clicked, parent, confirmed, Qt::QueuedConnection);
    box->open();
}

void askForPaths(QWidget* parent, const QString& title, PathKind kind,
                 const std::function<void(const QStringList&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(std::array{QFileDialog::Directory, QFileDialog::AnyFile,
                                   QFileDialog::ExistingFile,
                                   QFileDialog::ExistingFiles}[static_cast<int>(kind)]);
    if (kind == PathKind::NewFolder) {
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setLabelText(QFileDialog::FileName, QFileDialog::tr("Name:"));
    }
    dialog->setOption(QFileDialog::ShowDirsOnly, kind <= PathKind::NewFolder);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, chosen, Qt::QueuedConnection);
    dialog->open();
}

} // namespace gynseg
