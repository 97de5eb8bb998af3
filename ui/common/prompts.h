#pragma once

#include "core/formats/csv_writer.h"
#include "core/formats/labels.h"
#include "core/workflows/import_plan.h"
#include "core/workflows/result_tables.h"
#include "ui/common/study_session.h"

namespace gynseg {

// Questions that several pages ask. None blocks.

void askWhichLabels(QWidget* parent, const QStringList& labels,
                    const std::function<void(const LabelChoice&)>& chosen);
/// For one line that is not empty.
void askForText(QWidget* parent, const QString& title, const QString& label, const QString& hint,
                const QString& acceptText, const std::function<void(const QString&)>& given);

/// Asks for a file with one of these endings, and has `save` write it in the background. That
/// returns notes for the user.
void askToSave(
    QWidget* parent, StudySession& session, const QString& title, const QStringList& endings,
    const std::function<QStringList(Study&, const QString& path, const Progress&)>& save);
void askToSaveTable(QWidget* parent, StudySession& session, const Sheet& sheet);

/// In a new folder, one file each.
void askToSaveTables(QWidget* parent, StudySession& session, const ResultTables& results);

/// One line each, in the form "... %1 ... %2".
QStringList linesOf(const QString& form, const std::vector<Remark>& remarks);

} // namespace gynseg
