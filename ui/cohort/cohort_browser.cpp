#include "ui/cohort/cohort_browser.h"

#include "core/workflows/sheets.h"
#include "ui/cohort/cohort_dialogs.h"
#include "ui/cohort/read_dialogs.h"
#include "ui/common/controls.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QAction>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QItemSelectionRange>
#include <QKeySequence>
#include <QPushButton>
#include <QVBoxLayout>

namespace gynseg {

CohortBrowser::CohortBrowser(StudySession& session)
    : m_session(session), m_query(new QLineEdit), m_table(newTable(tr("Cohort"), "cohort")),
      m_count(newLabel({}, "muted")), m_loadAhead(!session.snapshot()->whole)
{
    m_query->setObjectName("query");
    m_query->setAccessibleName(tr("Filter"));
    m_query->setPlaceholderText(tr("Filter: words, age>60, set=train|test, \"status=to settle\""));
    m_query->setToolTip(tr("Every word and condition has to hold (Ctrl+F)"));
    m_query->setClearButtonEnabled(true);
    m_count->setObjectName("cohortCount");
    m_table->setModel(&m_cases);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = m_table->horizontalHeader();
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    header->setStretchLastSection(true);
    header->setResizeContentsPrecision(0);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 8);
    layout->addLayout(newActions());
    layout->addWidget(m_table, 1);
    layout->addWidget(m_count);

    connect(&session, &StudySession::changed, this, [this] {
        m_changed = true;
        list();
    });
    connect(m_query, &QLineEdit::textChanged, this, [this](const QString& query) {
        m_view.query = query;
        list();
    });
    connect(header, &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) {
                m_view = {m_view.query, column < 0 ? QString() : m_cases.keyOf(column),
                          order == Qt::DescendingOrder};
                list();
            });
    connect(m_table, &QTableView::activated, this,
            [this](const QModelIndex& cell) { emit caseWanted(m_cases.idAt(cell.row())); });
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CohortBrowser::showCount);
    addCommand(this, tr("Filter the cohort"), {}, "findInCohort", {QKeySequence::Find},
               [this] { m_query->setFocus(); });
}

void CohortBrowser::setQuery(const QString& query)
{
    m_query->setText(query);
}

QLayout* CohortBrowser::newActions()
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_query, 1);
    QMenu* menu = nullptr;
    const auto addMenu = [&](const QString& text, const QString& tip, const char* name,
                             QMenu* made) {
        QPushButton* button = newButton(text, tip, name);
        button->setProperty("role", "menu");
        menu = made;
        menu->setTitle(text);
        menu->setToolTipsVisible(true);
        button->setMenu(menu);
        row->addWidget(button);
    };
    const auto add = [&](const QString& text, const QString& tip, const char* name,
                         void (*ask)(QWidget*, StudySession&, const std::vector<Id>&)) {
        menu->addAction(addCommand(this, text, tip, name, {}, [this, ask] {
            if (const std::vector<Id> ids = chosen(); !ids.empty())
                ask(this, m_session, ids);
        }));
    };
    addMenu(tr("Views"), tr("Saved filters and orders"), "views", newViewMenu());
    addMenu(tr("Reads"), tr("Who reads the selected cases, or all that are listed"), "reads",
            new QMenu(this));
    add(tr("Assign…"), tr("Single, double or repeated reads"), "assign", askToAssign);
    add(tr("Take back…"), tr("Remove the reads that are not finished"), "unassign", askToUnassign);
    add(tr("Settle…"), tr("Make the ground truth from finished reads"), "settle", askToSettle);
    menu->addSeparator();
    add(tr("Send a packet…"), tr("For a reader on another machine"), "sendPacket", askToSendPacket);
    menu->addAction(addCommand(this, tr("Merge a packet…"), tr("Take in a reader's work"),
                               "mergePacket", {}, [this] { askToMergePacket(this, m_session); }));
    addMenu(tr("Cases"), tr("Change the selected cases, or all that are listed"), "caseActions",
            new QMenu(this));
    add(tr("Exclude…"), tr("Leave out of reading, training, scores and exports"), "exclude",
        askToExclude);
    add(tr("Include"), tr("Take excluded cases back in"), "include", includeCases);
    add(tr("Delete…"), tr("Move to the bin"), "binCases", askToBin);
    menu->addAction(addCommand(this, tr("Withdraw a patient…"),
                               tr("Remove them for good, as when they take back their consent"),
                               "withdraw", {}, [this] { askToWithdraw(this, m_session); }));
    menu->addSeparator();
    menu->addAction(addCommand(this, tr("Regroup a field…"),
                               tr("Such as histology into low and high grade"), "regroup", {},
                               [this] {
                                   if (m_cases.cohort())
                                       askToRegroup(this, m_session, m_cases.cohort());
                               }));
    menu->addAction(
        addCommand(this, tr("Save as CSV…"), tr("The listed cases"), "saveCohort", {}, [this] {
            if (!m_cases.cohort())
                return;
            askToSave(this, m_session, tr("Save as CSV"), {"csv"},
                      [cohort = m_cases.cohort(),
                       rows = m_cases.rows()](Study&, const QString& path, const Progress&) {
                          writeCsv(path, sheetOf(*cohort, rows));
                          return QStringList();
                      });
        }));
    return row;
}

QMenu* CohortBrowser::newViewMenu()
{
    auto* menu = new QMenu(this);
    QAction* save =
        addCommand(this, tr("Save this view…"), tr("Keep the filter and the order under a name"),
                   "saveView", {}, [this] { askToSaveView(this, m_session, m_view); });
    connect(menu, &QMenu::aboutToShow, this, [this, menu, save] {
        menu->clear();
        for (const auto& [name, view] : m_savedViews.asKeyValueRange()) {
            menu->addAction(QString(name).replace("&", "&&"), this, [this, view] {
                m_view = view;
                setQuery(view.query);
                list();
            });
        }
        menu->addSeparator();
        menu->addAction(save);
        for (const auto& [name, view] : m_savedViews.asKeyValueRange()) {
            if (view.query != m_view.query)
                continue;
            menu->addAction(
                tr("Remove %1").arg(QString(name).replace("&", "&&")), this, [this, name] {
                    m_session.act(tr("Remove view"), [name](Study& study, const Progress&) {
                        saveView(study, name, {});
                        return Outcome();
                    });
                });
        }
    });
    return menu;
}

std::vector<Id> CohortBrowser::chosen() const
{
    std::vector<Id> ids;
    const QItemSelection selection = m_table->selectionModel()->selection();
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            ids.push_back(m_cases.idAt(row));
    }
    for (int row = 0; selection.isEmpty() && row < m_cases.rowCount(); ++row)
        ids.push_back(m_cases.idAt(row));
    return ids;
}

void CohortBrowser::list()
{
    if (!isVisible() && !(m_session.snapshot()->whole && std::exchange(m_loadAhead, false)))
        return;
    m_again = std::exchange(m_listing, true);
    if (m_again)
        return;
    const auto end = [this] {
        m_listing = false;
        if (m_again)
            list();
        else
            emit listed();
    };
    inBackground(
        sharedPool(), this,
        [study = m_session.study(), view = m_view, known = m_changed ? nullptr : m_cases.cohort()] {
            const auto cohort =
                known ? known : std::make_shared<const Cohort>(Cohort::load(*study));
            return std::tuple(cohort, cohort->rowsIn(view),
                              savedViews(*Study::open(study->folder())));
        },
        [this, end](auto loaded) {
            auto& [cohort, rows, views] = loaded;
            m_unsized |= cohort != m_cases.cohort();
            // Qt measures every row of a hidden table, and only those in view of a shown one.
            const bool fresh = isVisible() && std::exchange(m_unsized, false);
            m_savedViews = views;
            m_cases.show(cohort, std::move(rows));
            m_table->hideColumn(Cohort::Number);
            for (int column = 0; fresh && column + 1 < m_cases.columnCount(); ++column) {
                m_table->resizeColumnToContents(column);
                m_table->setColumnWidth(column, std::min(320, m_table->columnWidth(column) + 14));
            }
            showCount();
            end();
        },
        [this, end](const QString& message) {
            m_changed = true;
            m_cases.show(m_cases.cohort(), {});
            m_count->setText(tr("Problem: %1").arg(message));
            end();
        });
    m_changed = false;
}

void CohortBrowser::showCount()
{
    const std::size_t all = m_cases.cohort() ? m_cases.cohort()->ids.size() : 0;
    QString text = all == 0 ? tr("The study has no cases yet. Import some on the Cases page.")
                            : tr("Listed: %L1 of %L2").arg(m_cases.rowCount()).arg(all);
    if (m_table->selectionModel()->hasSelection())
        text += "   " + tr("Selected: %L1").arg(chosen().size());
    m_count->setText(text);
}

} // namespace gynseg
