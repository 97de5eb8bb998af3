#include "ui/training/training_page.h"

#include "core/jobs/runner.h"
#include "ui/common/widgets.h"
#include "ui/training/experiment_view.h"
#include "ui/training/job_monitor.h"
#include "ui/training/model_menu.h"
#include "ui/training/training_form.h"

#include <QBoxLayout>
#include <QFrame>
#include <QHBoxLayout>
#include <QListWidget>
#include <QSignalBlocker>
#include <QStackedWidget>
#include <QTimer>
#include <QVBoxLayout>
#include <algorithm>
#include <ranges>

namespace gynseg {

TrainingPage::TrainingPage(StudySession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_list(new QListWidget),
      m_monitor(new JobMonitor(session)), m_experiment(new ExperimentView(session)),
      m_stack(new QStackedWidget)
{
    m_list->setObjectName("runs");
    m_list->setAccessibleName(tr("Training runs"));
    m_list->setSpacing(3);
    m_list->setFrameShape(QFrame::NoFrame);
    m_stack->addWidget(
        newEmptyView(tr("Approve some masks, then start training. Its loss curves appear here.")));
    m_stack->addWidget(m_monitor);
    m_stack->addWidget(m_experiment);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setTextElideMode(Qt::ElideMiddle);
    auto* form = new TrainingForm(session);
    form->setFixedWidth(340);

    auto* side = new QWidget;
    side->setFixedWidth(230);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(12, 12, 6, 8);

    column->addWidget(newLabel(tr("Runs"), "heading"));
    column->addWidget(m_list, 1);
    column->addWidget(newModelMenu(this, session));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(form);
    layout->addWidget(side);
    layout->addWidget(m_stack, 1);

    connect(&session, &StudySession::changed, this, &TrainingPage::listRuns);
    connect(m_list, &QListWidget::currentRowChanged, this, &TrainingPage::followChosen);
    listRuns();

    // Jobs whose runner was killed, by a restart for instance, carry on.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (std::ranges::none_of(m_session.snapshot()->jobs, &Job::active))
            return;
        const auto work = [study = m_session.study()] {
            ensureRunner(*study);
            return true;
        };
        inBackground(sharedPool(), this, work, [](bool) {}, m_session.activity().errorHandler());
    });
    timer->start(3000);
}

void TrainingPage::listRuns()
{
    const StudySnapshot& snapshot = *m_session.snapshot();
    const QSignalBlocker quiet(m_list);
    const std::size_t known = m_runs.size();
    const int chosen = m_list->currentRow();
    m_runs.clear();
    m_list->clear();
    std::set<Id> listed;
    const auto list = [&](const Job& job, const QString& text) {
        if (job.kind != JobKind::Train || !listed.insert(job.id).second)
            return;
        m_runs.emplace_back(job);
        m_list->addItem(text + "   ·   " + term(jobStateName(job.state)));
    };
    for (const Job& job : snapshot.jobs | std::views::reverse) {
        for (const Experiment& experiment : snapshot.experiments) {
            if (experiment.arms.back().job.id != job.id)
                continue;
            m_runs.emplace_back(experiment);
            m_list->addItem(tr("%1   ·   experiment").arg(experiment.name));
            for (const Experiment::Arm& arm : experiment.arms)
                list(arm.job, "      " + arm.label());
        }
        list(job, job.model);
    }
    m_list->setCurrentRow(m_runs.size() == known ? chosen : 0);
    followChosen();
}

void TrainingPage::followChosen()
{
    if (m_list->currentRow() < 0)
        return;
    const auto& run = m_runs.at(m_list->currentRow());
    if (const Job* job = std::get_if<Job>(&run)) {
        m_stack->setCurrentWidget(m_monitor);
        m_monitor->follow(*job);
    } else {
        m_experiment->follow(std::get<Experiment>(run));
        m_stack->setCurrentWidget(m_experiment);
    }
}

} // namespace gynseg
