#include "ui/common/tables_view.h"

#include "ui/common/widgets.h"

#include <QAbstractTableModel>
#include <QDialog>
#include <QFormLayout>
#include <QFrame>
#include <QHeaderView>
#include <QModelIndex>
#include <QObject>
#include <QTableView>
#include <QVBoxLayout>
#include <QVariant>
#include <QWidget>

namespace gynseg {

namespace {

class TextTable : public QAbstractTableModel {
public:
    TextTable(QList<QStringList> text, QObject* parent)
        : QAbstractTableModel(parent), m_text(std::move(text))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_text.size()) - 1;
    }
    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : int(m_text.front().size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        const QString text = m_text[index.row() + 1].value(index.column());
        if (role == Qt::ToolTipRole && text.size() > 60)
            return Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
        return role == Qt::DisplayRole ? text + "    " : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole
                   ? m_text.front()[section] + "    "
                   : QVariant();
    }

private:
    QList<QStringList> m_text;
};

QTableView* viewOf(const ResultTable& table, bool alone)
{
    QTableView* view = newTable(table.title, qPrintable(table.key));
    view->setModel(new TextTable(table.text, view));
    view->horizontalHeader()->setStretchLastSection(true);
    view->horizontalHeader()->setMaximumSectionSize(700);
    view->resizeColumnsToContents();
    // The page scrolls, not each short table.
    constexpr int mostRows = 20;
    if (table.text.size() <= mostRows)
        view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setMinimumWidth(view->horizontalHeader()->length());
    view->horizontalHeader()->setMaximumSectionSize(-1);
    if (!alone || table.text.size() <= mostRows)
        view->setFixedHeight(view->horizontalHeader()->sizeHint().height() + 8 +
                             std::min(view->verticalHeader()->length(),
                                      mostRows * view->verticalHeader()->defaultSectionSize()));
    return view;
}

} // namespace

TablesView::TablesView()
{
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
}

void TablesView::setResults(const ResultTables& results)
{
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 8, 0);
    for (const ResultTable& table : results.tables) {
        column->addSpacing(10);
        column->addWidget(newParagraph(table.title, "muted"));
        if (table.text.size() < 2) {
            column->addWidget(newLabel(tr("None.")));
            continue;
        }
        QTableView* view = viewOf(table, results.tables.size() == 1);
        connect(view, &QTableView::activated, this, [this](const QModelIndex& cell) {
            emit rowActivated(cell.siblingAtColumn(0).data().toString().trimmed());
        });
        column->addWidget(view, 1000);
    }
    for (const QString& note : results.notes)
        column->addWidget(newParagraph(tr("Note: %1").arg(note)));
    column->addStretch(1);
    setWidget(page);
}

void showTables(QWidget* parent, const QString& title, const ResultTables& results)
{
    const auto [dialog, form] = newFormDialog(parent, title);
    auto* view = new TablesView;
    view->setResults(results);
    form->addRow(view);
    dialog->resize(900, 380);
    dialog->show();
}

} // namespace gynseg
