#include "ui/shell/workspace.h"

#include "ui/agreement/agreement_page.h"
#include "ui/cohort/cohort_page.h"
#include "ui/common/widgets.h"
#include "ui/review/review_page.h"
#include "ui/shell/cases_page.h"
#include "ui/training/training_page.h"

#include <QStackedWidget>
#include <QTabBar>
#include <algorithm>

namespace gynseg {

Workspace::Workspace(std::shared_ptr<Study> study, std::shared_ptr<const StudySnapshot> snapshot,
                     ActivityBar& activity, QWidget* parent)
    : QTabWidget(parent), m_session(std::move(study), std::move(snapshot), activity)
{
    // Qt styles all of a page's widgets again each time that it gets another parent.
    auto* stack = findChild<QStackedWidget*>();
    m_cases = new CasesPage(m_session, stack);
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    const auto addPage = [this](QWidget* page, const QString& title, const QString& tip) {
        const int index = addTab(page, title);
        const QAction* action = newAction(this, tr("%1 page").arg(title), tip,
                                          qPrintable("page" + QString::number(index + 1)),
                                          {Qt::CTRL | Qt::Key(Qt::Key_1 + index)});
        setTabToolTip(index, action->toolTip());
        connect(action, &QAction::triggered, this, [this, index] {
            if (isTabEnabled(index))
                setCurrentIndex(index);
        });
        return index;
    };
    addPage(m_cases, tr("Cases"), tr("Import, view, draw and approve"));
    m_trainingTab = addPage(new TrainingPage(m_session, stack), tr("Train"),
                            tr("Train a model and follow its progress"));
    auto* review = new ReviewPage(m_session, stack);
    addPage(review, tr("Review"), tr("Audit a model, and write the report"));
    auto* agreement = new AgreementPage(m_session, stack);
    addPage(agreement, tr("Agreement"), tr("Radiomics features of two sources of masks"));
    auto* cohort = new CohortPage(m_session, stack);
    addPage(cohort, tr("Cohort"), tr("Filter, check and assign the cases, and follow the readers"));
    const auto open = [this](Id caseId) {
        if (!m_session.snapshot()->findCase(caseId))
            return m_session.activity().showMessage(
                tr("This case is excluded. Include it to open it."));
        setCurrentWidget(m_cases);
        m_cases->open(caseId);
    };
    connect(agreement, &AgreementPage::caseWanted, this, open);
    connect(review, &ReviewPage::correctionWanted, this, open);
    connect(cohort, &CohortPage::caseWanted, this, open);
    QStringList badge;
    if (const QString& reader = m_session.study()->reader(); reader != currentUser())
        badge << tr("Reading as %1").arg(reader);
    if (m_session.snapshot()->synthetic)
        badge << tr("Synthetic demo data: no real patients");
    setCornerWidget(newLabel(badge.join("   ·   "), "badge"));
    connect(&m_session, &StudySession::changed, this, &Workspace::showState);
    showState();
}

Workspace::~Workspace()
{
    // The pages use the session, so they have to go before it.
    while (count() > 0)
        delete widget(0);
}

bool Workspace::flush()
{
    return m_cases->flush();
}

void Workspace::showState()
{
    for (int index = 1; index < count(); ++index)
        setTabEnabled(index, m_session.snapshot()->whole);
    const bool busy = std::ranges::any_of(m_session.snapshot()->jobs, [](const Job& job) {
        return job.kind == JobKind::Train && job.active();
    });
    setTabText(m_trainingTab, busy ? tr("Train (running)") : tr("Train"));
}

} // namespace gynseg
