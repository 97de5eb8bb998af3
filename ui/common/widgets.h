#pragma once

#include <QAction>
#include <QColor>
#include <QKeySequence>
#include <QLabel>
#include <QList>
#include <QPushButton>
#include <QSpinBox>
#include <QString>
#include <QStringList>
#include <QTableView>
#include <QWidget>
#include <functional>

class QDialog;
class QFormLayout;
class QTabWidget;

namespace gynseg {

/// Colours that code paints with; resources/theme.qss has those of the widgets.
namespace colours {
inline constexpr QColor window(0x1b, 0x1e, 0x24);
inline constexpr QColor base(0x14, 0x16, 0x1b);
inline constexpr QColor raised(0x2a, 0x2f, 0x38);
inline constexpr QColor text(0xdd, 0xe1, 0xe8);
inline constexpr QColor muted(0x97, 0xa0, 0xae);
inline constexpr QColor accent(0x5c, 0xa8, 0xe8);
inline constexpr QColor truth(0x4c, 0xdc, 0xa8);
inline constexpr QColor preview(0xff, 0xeb, 0x78);
inline constexpr QColor prediction(0xff, 0xa6, 0x3d);
} // namespace colours

/// Labels are plain text, so that a name from a file is never read as markup. `role` is a style:
/// "title", "heading" or "muted".
QLabel* newLabel(const QString& text = {}, const char* role = "");
/// Wraps, and can be copied.
QLabel* newParagraph(const QString& text = {}, const char* role = "");
/// What an empty view shows in its place: the next thing to do.
QLabel* newEmptyView(const QString& text);

QPushButton* newButton(const QString& text, const QString& tip, const char* name);
/// The one button that a view leads to.
QPushButton* newPrimaryButton(const QString& text, const QString& tip, const char* name);

QSpinBox* newSpinBox(int low, int high, int value, const QString& suffix = {});

/// An action of `owner`, whose tooltip ends with its shortcuts.
QAction* newAction(QWidget* owner, const QString& text, const QString& tip, const char* name,
                   const QList<QKeySequence>& shortcuts = {});

void addFormRow(QFormLayout* form, const QString& label, QWidget* field, const QString& tip,
                const char* name);

/// Adds a labelled field with its tooltip, and returns it.
template <typename Field>
Field* addField(QFormLayout* form, const QString& label, Field* field, const QString& tip,
                const char* name)
{
    addFormRow(form, label, field, tip, name);
    return field;
}

/// A dialog that deletes itself when closed; the form is its layout.
std::pair<QDialog*, QFormLayout*> newFormDialog(QWidget* parent, const QString& title);

/// Ends a dialog's form with its two buttons, and returns the one that accepts.
QPushButton* addDialogButtons(QDialog* dialog, QFormLayout* form, const QString& acceptText);

/// Tabs in the window's flat style.
QTabWidget* newTabs(const char* name, QWidget* parent = nullptr);

/// Read-only, with whole rows selected one at a time.
void styleTable(QTableView* table);
QTableView* newTable(const QString& accessibleName, const char* name);

/// Asks without blocking, and calls `confirmed` on yes.
void confirm(QWidget* parent, const QString& question, const QString& yes,
             const std::function<void()>& confirmed);

/// Asks for one folder or for files, without blocking.
enum class PathKind { Folder, NewFolder, File, Files };
void askForPaths(QWidget* parent, const QString& title, PathKind kind,
                 const std::function<void(const QStringList&)>& chosen);

} // namespace gynseg
