#include "ui/training/training_page.h"

#include "ui/common/widgets.h"
#include "ui/training/job_monitor.h"
#include "ui/training/training_form.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QStackedWidget>
#include <QTimer>
#include <ranges>

namespace gynseg {

TrainingPage::TrainingPage(StudySession& session)
    : m_session(session), m_list(new QListWidget), m_monitor(new JobMonitor(session)),
      m_stack(new QStackedWidget)
{
    m_list->setObjectName("runs");
    m_list->setAccessibleName(tr("Training runs"));
    m_list->setSpacing(3);
    m_list->setFrameShape(QFrame::NoFrame);
    m_stack->addWidget(
        newEmptyView(tr("Approve some masks, then start training. Its loss curves appear here.")));
    m_stack->addWidget(m_monitor);

    auto* side = new QWidget;
    side->setFixedWidth(300);
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(12, 12, 6, 8);
    column->addWidget(new TrainingForm(session));
    column->addSpacing(16);
    column->addWidget(newLabel(tr("Runs"), "heading"));
    column->addWidget(m_list, 1);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(side);
    layout->addWidget(m_stack, 1);

    connect(&session, &StudySession::changed, this, &TrainingPage::listRuns);
    connect(m_list, &QListWidget::currentRowChanged, this, &TrainingPage::followChosen);
    listRuns();

    // Jobs whose runner was killed, by a restart for instance, carry on.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        if (std::ranges::all_of(m_session.snapshot()->jobs, &Job::finished))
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
    const std::size_t known = m_runs.size();
    m_runs.clear();
    std::ranges::copy_if(m_session.snapshot()->jobs | std::views::reverse,
                         std::back_inserter(m_runs),
                         [](const Job& job) { return job.kind == JobKind::Train; });
    {
        const QSignalBlocker quiet(m_list);
        const int chosen = m_runs.size() == known ? m_list->currentRow() : 0;
        m_list->clear();
        for (const Job& job : m_runs)
            m_list->addItem(job.model + "   ·   " + jobStateName(job.state));
        m_list->setCurrentRow(chosen);
    }
    followChosen();
}

void TrainingPage::followChosen()
{
    if (m_list->currentRow() < 0)
        return;
    m_stack->setCurrentWidget(m_monitor);
    m_monitor->follow(m_runs.at(m_list->currentRow()));
}

} // namespace gynseg
