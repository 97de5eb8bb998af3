#include "ui/training/job_monitor.h"

#include "core/workflows/model_update.h"
#include "ui/common/widgets.h"
#include "ui/training/loss_chart.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QJsonValue>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {

JobMonitor::JobMonitor(StudySession& session)
    : m_session(session), m_title(newLabel({}, "heading")), m_state(newParagraph()),
      m_detail(newParagraph({}, "muted")), m_progress(new QProgressBar),
      m_cancel(
          newButton(tr("Cancel training"), tr("Stop this job; no model is stored"), "cancelJob")),
      m_retry(newButton(tr("Retry"), tr("Go on from the last checkpoint"), "retryJob")),
      m_pause(newButton(tr("Pause"), tr("Stop at a checkpoint, and free the device"), "pauseJob")),
      m_resume(newButton(tr("Resume"), tr("Go on from the checkpoint"), "resumeJob")),
      m_next(
          newButton(tr("Run next"), tr("Give it a higher priority than any other job"), "runNext")),
      m_update(new TablesView), m_chart(new LossChart)
{
    m_state->setObjectName("jobState");
    m_progress->setRange(0, 1000);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Training progress"));
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    QPushButton* log =
        newButton(tr("Log"), tr("Each attempt, and what the worker printed"), "jobLog");
    for (QPushButton* button : {m_next, m_pause, m_resume, m_cancel, m_retry, log})
        top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 12, 8);
    layout->addLayout(top);
    layout->addWidget(m_state);
    layout->addWidget(m_progress);
    layout->addWidget(m_detail);
    m_update->setFixedHeight(170);
    layout->addWidget(m_update);
    layout->addWidget(m_chart, 1);

    connect(m_cancel, &QPushButton::clicked, this, [this] {
        confirm(this,
                tr("Stop training %1? What it has learned so far is discarded.").arg(m_job.model),
                tr("Stop training"), [this] { act(tr("Cancel training"), cancelJob); });
    });
    connect(m_retry, &QPushButton::clicked, this, [this] { act(tr("Retry"), retryJob); });
    connect(m_pause, &QPushButton::clicked, this, [this] { act(tr("Pause"), pauseJob); });
    connect(m_resume, &QPushButton::clicked, this, [this] { act(tr("Resume"), resumeJob); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        act(tr("Run next"), [](Study& study, const Job& job) {
            setJobPriority(study, job.id,
                           std::ranges::max(listJobs(study), {}, &Job::priority).priority + 1);
        });
    });
    connect(log, &QPushButton::clicked, this, [this] {
        m_session.run(
            tr("Log"),
            [job = m_job](Study& study, const Progress&) {
                ResultTable table{"log", job.model, {{tr("Log")}}};
                for (const QString& line : logOf(study, job))
                    table.text.append({line});
                return ResultTables{{table}};
            },
            [this](const ResultTables& results) { showTables(this, tr("Log"), results); });
    });
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &JobMonitor::poll);
    timer->start(300);
}

void JobMonitor::follow(const Job& job)
{
    if (std::exchange(m_job, job).id != job.id) {
        m_log = std::make_shared<JobLog>(folderOf(*m_session.study(), job));
        m_chart->clear();
        m_diceOfFold.clear();
        take({JobEvent()});
        poll();
    }
    showState();
    compareUpdate();
}

void JobMonitor::compareUpdate()
{
    const bool done =
        m_job.state == JobState::Done && m_job.request.value("card").toObject().contains("parent");
    m_update->setVisible(done);
    if (!done || std::exchange(m_compared, m_job.id) == m_job.id)
        return;
    m_update->setResults({});
    m_session.run(
        tr("Comparison"),
        [job = m_job](Study& study, const Progress& progress) {
            const std::optional<Model> model = findModel(study, job.model);
            return model && model->uuid == job.uuid ? compareWithParent(study, *model, progress)
                                                    : ResultTables();
        },
        [this, id = m_job.id](const ResultTables& results) {
            if (id == m_compared)
                m_update->setResults(results);
        });
}

void JobMonitor::poll()
{
    if (!m_log || !isVisible() || std::exchange(m_polling, true))
        return;
    inBackground(
        sharedPool(), this, [log = m_log] { return log->readNew(); },
        [this, log = m_log](const std::vector<JobEvent>& events) {
            m_polling = false;
            if (log != m_log || events.empty())
                return;
            take(events);
            if (m_job.state == JobState::Queued) // it may have begun since the snapshot
                m_session.refresh();
        },
        [this](const QString&) { m_polling = false; });
}

void JobMonitor::take(const std::vector<JobEvent>& events)
{
    for (const JobEvent& event : events) {
        if (event.type == JobEvent::Type::Started) {
            m_device = QString::fromStdString(event.device);
        } else if (event.type == JobEvent::Type::Validated) {
            m_diceOfFold[event.fold] = event.dice;
        }
    }
    m_latest = events.back();
    m_chart->add(events);
    showState();
}

void JobMonitor::showState()
{
    const QStringList states{tr("Waiting for earlier jobs to finish."),
                             progressOf(m_job, m_latest).description(),
                             m_job.request.value("card")["recipe"]["prompts"].toBool()
                                 ? tr("Done. Draw with it on the Cases page, with the Model tool.")
                                 : tr("Done. The Review page shows how it does on the test cases."),
                             tr("Failed: %1").arg(m_job.message),
                             tr("Cancelled."),
                             tr("Paused.")};
    m_title->setText(m_job.model);
    m_state->setText(states[static_cast<int>(m_job.state)]);
    m_progress->setVisible(!m_job.finished());
    m_progress->setValue(qRound(m_latest.progress * 1000));
    m_cancel->setVisible(!m_job.finished() || m_job.state == JobState::Failed);
    m_pause->setVisible(m_job.active());
    m_resume->setVisible(m_job.state == JobState::Paused);
    m_next->setVisible(m_job.state == JobState::Queued);
    m_retry->setVisible(m_job.state == JobState::Failed);

    QStringList dice;
    for (const auto& [fold, value] : m_diceOfFold)
        dice << QString::number(value, 'f', 3);
    const QJsonValue recipe = m_job.request.value("card")["recipe"];
    const QString form = recipe["box"].toBool() && !recipe["prompts"].toBool()
                             ? tr("%1   ·   Losses with the box from ground truth   ·   Validation "
                                  "Dice on whole frames: %2")
                             : tr("%1   ·   Validation Dice by fold: %2");
    m_detail->setText(dice.isEmpty() ? m_device : form.arg(m_device, dice.join(", ")));
}

void JobMonitor::act(const QString& title, void (*action)(Study&, const Job&))
{
    m_session.run(
        title,
        [job = m_job, action](Study& study, const Progress&) {
            action(study, job);
            return true;
        },
        [](bool) {});
}

} // namespace gynseg
