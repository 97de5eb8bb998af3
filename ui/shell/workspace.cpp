#include "ui/shell/workspace.h"

#include "ui/agreement/agreement_page.h"
#include "ui/annotate/annotation_view.h"
#include "ui/cohort/case_list.h"
#include "ui/common/widgets.h"
#include "ui/review/review_page.h"
#include "ui/training/training_page.h"

#include <QSplitter>
#include <QTabBar>

namespace gynseg {

Workspace::Workspace(std::shared_ptr<Study> study, std::shared_ptr<const StudySnapshot> snapshot,
                     ActivityBar& activity)
    : m_session(std::move(study), std::move(snapshot), activity),
      m_annotation(new AnnotationView(m_session))
{
    setDocumentMode(true);
    tabBar()->setDrawBase(false);
    const auto addPage = [this](QWidget* page, const QString& title, const QString& tip) {
        const int index = addTab(page, title);
        const QAction* action =
            newAction(this, title, tip, "", {Qt::CTRL | Qt::Key(Qt::Key_1 + index)});
        setTabToolTip(index, action->toolTip());
        connect(action, &QAction::triggered, this, [this, index] { setCurrentIndex(index); });
        return index;
    };
    addPage(newCasesPage(), tr("Cases"), tr("Import, view, draw and approve"));
    m_trainingTab = addPage(new TrainingPage(m_session), tr("Train"),
                            tr("Train a model and follow its progress"));
    addPage(new ReviewPage(m_session), tr("Review"),
            tr("Scores and predictions on the test cases"));
    addPage(new AgreementPage(m_session), tr("Agreement"),
            tr("Radiomics features of predictions against ground truth"));
    if (m_session.snapshot()->synthetic)
        setCornerWidget(newLabel(tr("Synthetic demo data: no real patients"), "badge"));
    connect(&m_session, &StudySession::changed, this, &Workspace::showTraining);
    showTraining();
}

Workspace::~Workspace()
{
    // The pages use the session, so they have to go before it.
    while (count() > 0)
        delete widget(0);
}

QWidget* Workspace::newCasesPage()
{
    auto* list = new CaseList(m_session);
    connect(list, &CaseList::caseChosen, &m_annotation->editor(), &MaskEditor::open);
    auto* page = new QSplitter;
    page->addWidget(list);
    page->addWidget(m_annotation);
    page->setStretchFactor(1, 1);
    page->setSizes({290, 1000});
    return page;
}

bool Workspace::flush()
{
    return m_annotation->editor().flush();
}

void Workspace::showTraining()
{
    const bool busy = std::ranges::any_of(m_session.snapshot()->jobs, [](const Job& job) {
        return job.kind == JobKind::Train && !job.finished();
    });
    setTabText(m_trainingTab, busy ? tr("Train (running)") : tr("Train"));
}

} // namespace gynseg
