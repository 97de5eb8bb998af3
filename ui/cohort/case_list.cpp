#include "ui/cohort/case_list.h"

#include "core/workflows/sheets.h"
#include "core/workflows/suggestions.h"
#include "ui/cohort/split_dialog.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"
#include "ui/transfer/blanking_dialog.h"
#include "ui/transfer/export_dialog.h"
#include "ui/transfer/import_flow.h"
#include "ui/transfer/pacs_dialog.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QModelIndex>
#include <QShowEvent>
#include <QVBoxLayout>
#include <QVariantMap>
#include <algorithm>

namespace gynseg {

CaseList::CaseList(StudySession& session)
    : m_session(session), m_search(new QLineEdit), m_filter(new QComboBox),
      m_table(newTable(tr("Cases"), "cases")), m_count(newLabel({}, "muted"))
{
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search cases"));
    m_search->setAccessibleName(tr("Search cases"));
    m_search->setToolTip(
        tr("Finds names, patients, sets, mask states, sequences and clinical fields (Ctrl+F)"));
    m_search->setClearButtonEnabled(true);
    m_filter->setObjectName("filter");
    m_filter->setAccessibleName(tr("Which cases"));
    m_filter->setToolTip(tr("Your worklist has the cases without a ground truth, and your drafts"));
    m_filter->setFocusPolicy(Qt::TabFocus);
    m_filter->addItems({tr("All"), tr("Worklist"), tr("Flagged"), tr("Approved"), tr("Uncertain")});
    m_filter->setItemData(
        m_filter->count() - 1,
        tr("Your worklist, with the cases on which the folds disagree most first"),
        Qt::ToolTipRole);
    connect(m_filter, &QComboBox::activated, this, [this](int index) {
        if (static_cast<CaseTable::Filter>(index) != CaseTable::Filter::Uncertain)
            return;
        m_session.act(tr("Suggestions"), [](Study& study, const Progress& progress) {
            suggestAhead(study, listCases(study), progress);
            return Outcome();
        });
    });
    m_table->setModel(&m_cases);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 6, 6);
    layout->addLayout(newButtons());
    auto* finding = new QHBoxLayout;
    finding->addWidget(m_search, 1);
    finding->addWidget(m_filter);
    layout->addLayout(finding);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_count);

    connect(&session, &StudySession::changed, this, &CaseList::list);
    connect(m_search, &QLineEdit::textChanged, this, &CaseList::list);
    connect(
        m_search, &QLineEdit::textChanged, this,
        [this] { m_table->scrollTo(m_table->currentIndex()); }, Qt::QueuedConnection);
    connect(m_table, &QTableView::doubleClicked, this, [this] { emit caseChosen(m_chosen); });
    connect(m_filter, &QComboBox::currentIndexChanged, this, &CaseList::list);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_table->selectRow(0);
        m_table->setFocus();
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                if (row.isValid())
                    choose(m_cases.caseAt(row.row()).id);
            });
    connect(newAction(this, tr("Search"), {}, "find", {QKeySequence::Find}), &QAction::triggered,
            m_search, qOverload<>(&QWidget::setFocus));
}

QLayout* CaseList::newButtons()
{
    QMenu* menu = nullptr;
    const auto newMenuButton = [&](const QString& text, const QString& tip, const char* name) {
        QPushButton* button = newButton(text, tip, name);
        menu = new QMenu(text, button);
        menu->setToolTipsVisible(true);
        button->setMenu(menu);
        return button;
    };
    const auto addItem = [&](const QString& text, const QString& tip, const char* name,
                             const QKeySequence& key, const std::function<void()>& run) {
        QAction* action = newAction(this, text, tip, name, {key});
        action->setIconText(menu->title() + ": " + text); // for the list of keys
        menu->addAction(action);
        connect(action, &QAction::triggered, this, run);
    };
    const auto importing = [this](PathKind kind) {
        return [this, kind] {
            askForPaths(this, tr("Import"), kind, [this](const QStringList& paths) {
                startImport(this, m_session, {paths});
            });
        };
    };
    QPushButton* import = newMenuButton(
        tr("Import"), tr("Add cases to the study; dropping files on the window does too"),
        "import");
    addItem(tr("Folder…"), tr("A PACS export, or an nnU-Net data set"), "importFolder",
            Qt::CTRL | Qt::Key_I, importing(PathKind::Folder));
    addItem(tr("Manifest, archive or files…"), tr("Single files of any kind"), "importFiles",
            Qt::CTRL | Qt::SHIFT | Qt::Key_I, importing(PathKind::Files));
    addItem(tr("From a PACS…"), tr("Query and retrieve"), "importPacs", Qt::CTRL | Qt::Key_P,
            [this] { askPacsForStudies(this, m_session); });
    addItem(tr("Clinical table…"), tr("CSV, TSV or xlsx"), "importTable", Qt::CTRL | Qt::Key_T,
            [this] {
                askForPaths(this, tr("Import a clinical table"), PathKind::File,
                            [this](const QStringList& paths) {
                                startTableImport(this, m_session, paths.front());
                            });
            });
    QPushButton* out =
        newMenuButton(tr("Export"), tr("Give masks, images and tables to other tools"), "export");
    addItem(tr("Masks and images…"), tr("To a folder or a PACS"), "exportMasks",
            Qt::CTRL | Qt::Key_E, [this] { askToExport(this, m_session); });
    addItem(tr("Case table…"), tr("With the clinical fields, as CSV"), "exportCases",
            Qt::CTRL | Qt::SHIFT | Qt::Key_E,
            [this] { askToSaveTable(this, m_session, sheetOf(m_session.snapshot()->cases)); });
    addItem(tr("Blank burned-in text…"),
            tr("Ultrasound frames can be exported once this is confirmed"), "blanking",
            Qt::CTRL | Qt::Key_B, [this] { (new BlankingDialog(this, m_session))->open(); });

    QPushButton* split = newButton(
        tr("Split…"), tr("Split the patients into training, validation and test sets"), "split");
    connect(split, &QPushButton::clicked, this, [this] { askToSplit(this, m_session); });
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(import);
    buttons->addWidget(out);
    buttons->addWidget(split);
    return buttons;
}

void CaseList::showEvent(QShowEvent* /*event*/)
{
    m_table->scrollTo(m_table->currentIndex(), QAbstractItemView::PositionAtCenter);
}

void CaseList::list()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    m_cases.show(m_session.snapshot(), m_search->text(),
                 static_cast<CaseTable::Filter>(m_filter->currentIndex()));
    if (m_chosen == 0)
        choose(neighbour(1));
    selectChosen();
    setEnabled(snapshot.whole);
    if (!snapshot.whole)
        return m_count->setText(tr("Listing the cases…"));
    const auto toRead = std::ranges::count_if(snapshot.cases, [&](const Case& entry) {
        return snapshot.worklist.stateOf(entry) <= Worklist::State::Skipped;
    });
    const std::size_t all = snapshot.cases.size();
    m_count->setText(
        m_cases.rows().size() == all
            ? tr("Cases: %1   To read: %2").arg(all).arg(toRead)
            : tr("Listed: %1 of %2   To read: %3").arg(m_cases.rowCount()).arg(all).arg(toRead));
}

void CaseList::choose(Id caseId)
{
    if (caseId == 0 || std::exchange(m_chosen, caseId) == caseId)
        return;
    emit caseChosen(caseId);
    selectChosen();
}

void CaseList::selectChosen()
{
    if (const int row = m_cases.rowOf(m_chosen); row != m_table->currentIndex().row())
        m_table->setCurrentIndex(m_cases.index(row, 0));
}

std::pair<int, int> CaseList::rowsAround() const
{
    if (const int row = m_cases.rowOf(m_chosen); row >= 0)
        return {row - 1, row + 1};
    if (static_cast<CaseTable::Filter>(m_filter->currentIndex()) == CaseTable::Filter::Uncertain)
        return {-1, 0};
    const std::vector<const Case*>& rows = m_cases.rows();
    const auto after =
        static_cast<int>(std::ranges::upper_bound(rows, m_chosen, {}, &Case::id) - rows.begin());
    return {after - 1, after};
}

Id CaseList::neighbour(int step) const
{
    const int row = step > 0 ? rowsAround().second : rowsAround().first;
    return row >= 0 && row < m_cases.rowCount() ? m_cases.caseAt(row).id : 0;
}

Id CaseList::nextToRead() const
{
    return m_session.snapshot()->worklist.next(m_cases.rows(), rowsAround().second, m_chosen);
}

QVariantMap CaseList::saved() const
{
    return {{"filter", m_filter->currentIndex()}, {"case", m_chosen}};
}

void CaseList::restore(const QVariantMap& saved)
{
    if (const Case* entry = m_session.snapshot()->findCase(saved["case"].toLongLong()))
        choose(entry->id);
    m_filter->setCurrentIndex(std::clamp(saved["filter"].toInt(), 0, m_filter->count() - 1));
    list();
}

} // namespace gynseg
