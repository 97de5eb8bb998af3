#pragma once

#include "core/workflows/result_tables.h"

#include <QScrollArea>
#include <QString>
#include <QWidget>

namespace gynseg {

/// A paper's tables, one below the other, with their notes.
class TablesView : public QScrollArea {
    Q_OBJECT
public:
    TablesView();

    void setResults(const ResultTables& results);

signals:
    /// With the text of the row's first cell.
    void rowActivated(const QString& first);
};

/// In a window of their own.
void showTables(QWidget* parent, const QString& title, const ResultTables& results);

} // namespace gynseg
