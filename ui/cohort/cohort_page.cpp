#include "ui/cohort/cohort_page.h"

#include "core/base/language.h"
#include "core/workflows/characteristics.h"
#include "core/workflows/cohort_checks.h"
#include "core/workflows/provenance.h"
#include "core/workflows/reader_tables.h"
#include "core/workflows/removal.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QProgressBar>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {

CohortPage::CohortPage(StudySession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_tabs(newTabs("cohortTabs")),
      m_browser(new CohortBrowser(session))
{
    (new QVBoxLayout(this))->addWidget(m_tabs);
    layout()->setContentsMargins({});
    m_tabs->addTab(m_browser, tr("Table"));
    connect(m_browser, &CohortBrowser::caseWanted, this, &CohortPage::caseWanted);
    addProgress();
    const ResultPanel* checks =
        addPanel(tr("Checks"),
                 tr("Missing sequences, odd geometry, empty masks and shared images. Double-click "
                    "a case to open it."),
                 [](Study& study, const Progress&) { return ResultTables{{checkCohort(study)}}; });
    connect(&checks->tables(), &TablesView::rowActivated, this, [this](const QString& name) {
        const std::vector<Case>& cases = m_session.snapshot()->cases;
        if (const auto found = std::ranges::find(cases, name, &Case::name); found != cases.end())
            emit caseWanted(found->id);
    });
    addPanel(
        tr("Characteristics"),
        tr("Of the included cases' patients. Fields come from a manifest or a clinical table."),
        [](Study& study, const Progress&) { return characteristicsOf(listCases(study), {}); });
    addPanel(tr("Readers"),
             tr("Agreement needs double or repeated reads; assign them in the table."),
             readerTables);
    addAudit();
    addBin();
}

ResultPanel* CohortPage::addPanel(const QString& title, const QString& hint,
                                  const std::function<ResultTables(Study&, const Progress&)>& work)
{
    auto* panel = new ResultPanel(m_session, title, hint);
    const auto renew = [panel, work] {
        panel->setWork([work](Study& study, const Progress& progress) {
            return Findings{work(study, progress)};
        });
    };
    connect(&m_session, &StudySession::changed, panel, renew);
    renew();
    m_tabs->addTab(panel, title);
    return panel;
}

void CohortPage::addProgress()
{
    ResultPanel* panel =
        addPanel(tr("Progress"), tr("Double-click a status or a reader to list those cases."),
                 [](Study& study, const Progress&) {
                     return ResultTables{{progressOf(Cohort::load(study)), readerProgress(study)}};
                 });
    QLabel* count = newLabel({}, "heading");
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setFixedWidth(260);
    bar->setAccessibleName(tr("Cases with ground truth"));
    panel->addControl(count);
    panel->addControl(bar);
    const auto show = [this, count, bar] {
        const std::vector<Case>& cases = m_session.snapshot()->cases;
        const auto done = std::ssize(cases) - std::ranges::count(cases, 0, &Case::groundTruth);
        count->setText(tr("%L1 of %L2 cases have ground truth").arg(done).arg(cases.size()));
        bar->setValue(cases.empty() ? 0 : static_cast<int>(100 * done / std::ssize(cases)));
    };
    connect(&m_session, &StudySession::changed, panel, show);
    show();
    connect(&panel->tables(), &TablesView::rowActivated, this, [this](const QString& name) {
        const bool isStatus = std::ranges::contains(statusNames(), name, term);
        m_browser->setQuery('"' + (isStatus ? term("status") + '=' : QString()) + name + '"');
        m_tabs->setCurrentWidget(m_browser);
    });
}

void CohortPage::addBin()
{
    ResultPanel* panel =
        addPanel(tr("Bin"), tr("Deleted cases and models. Double-click one to take it back."),
                 [](Study& study, const Progress&) { return ResultTables{{binTable(study)}}; });
    QPushButton* empty =
        newButton(tr("Empty the bin…"), tr("Remove all of it for good"), "emptyBin");
    panel->addControl(empty);
    connect(&panel->tables(), &TablesView::rowActivated, this, [this](const QString& name) {
        m_session.act(tr("Restore"), [name](Study& study, const Progress&) {
            const Id id = findCase(study, {}, name);
            const bool isCase = id != 0 && loadCase(study, id).standing == Standing::Binned;
            restoreFromBin(study, QStringList(isCase, name), QStringList(!isCase, name));
            return Outcome{tr("%1 is back.").arg(name)};
        });
    });
    connect(empty, &QPushButton::clicked, this, [this] {
        confirm(this,
                tr("Remove all that the bin holds? This cannot be undone, and it replaces the "
                   "study's snapshots."),
                tr("Remove for good"), [this] {
                    m_session.act(tr("Empty the bin"), [](Study& study, const Progress&) {
                        return Outcome{tr("Removed for good: %1.").arg(emptyBin(study))};
                    });
                });
    });
}

void CohortPage::addAudit()
{
    constexpr int newest = 2000;
    auto* panel =
        new ResultPanel(m_session, tr("Audit trail"),
                        tr("The newest %L1 entries that match, the last one first.").arg(newest));
    auto* search = new QLineEdit;
    search->setObjectName("auditSearch");
    search->setPlaceholderText(tr("Search the audit trail"));
    search->setAccessibleName(search->placeholderText());
    search->setFixedWidth(320);
    QPushButton* all =
        newButton(tr("Export all…"), tr("Every entry that matches, with its link of the chain"),
                  "exportAudit");
    panel->addControl(search);
    panel->addControl(all);
    const auto renew = [panel, search] {
        panel->setWork([words = search->text()](Study& study, const Progress&) {
            ResultTable table = auditTable(study, words, newest);
            std::reverse(table.text.begin() + 1, table.text.end());
            return Findings{{{table}}};
        });
    };
    connect(&m_session, &StudySession::changed, panel, renew);
    connect(search, &QLineEdit::textChanged, panel, renew);
    connect(all, &QPushButton::clicked, this, [this, search] {
        askToSave(this, m_session, tr("Export the audit trail"), {"csv"},
                  [words = search->text()](Study& study, const QString& path, const Progress&) {
                      writeCsv(path, auditTable(study, words, 0).data);
                      return QStringList();
                  });
    });
    renew();
    m_tabs->addTab(panel, tr("Audit trail"));
}

} // namespace gynseg
