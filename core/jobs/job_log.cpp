#include "core/jobs/job_log.h"

#include "core/base/files.h"

#include <algorithm>

namespace gynseg {

namespace {

std::vector<JobFolder> tasksOf(const JobFolder& folder)
{
    std::vector<JobFolder> tasks;
    for (int fold = 0; exists(folder.task(fold).logFile().parent_path()); ++fold)
        tasks.push_back(folder.task(fold));
    return tasks;
}

} // namespace

std::vector<JobEvent> JobLog::readNew()
{
    const auto readOn = [](const JobFolder& folder, Place& place) {
        std::vector<JobEvent> events;
        for (const int last = folder.attempts();; place = {place.attempt + 1, 0, place.progress}) {
            std::ranges::move(readEvents(folder.eventFile(place.attempt), place.offset),
                              std::back_inserter(events));
            if (place.attempt >= last)
                return events;
        }
    };
    std::vector<JobEvent> events = readOn(m_folder, m_whole);
    const std::vector<JobFolder> tasks = tasksOf(m_folder);
    m_tasks.resize(tasks.size());
    for (std::size_t i = 0; i < tasks.size(); ++i) {
        for (JobEvent& event : readOn(tasks[i], m_tasks[i])) {
            m_tasks[i].progress = std::exchange(event.progress, 0);
            for (const Place& task : m_tasks)
                event.progress += task.progress / static_cast<double>(tasks.size());
            event.secondsLeft = -1;
            events.push_back(event);
        }
    }
    return events;
}

Progress::Update progressOf(const Job& job, const JobEvent& event)
{
    const QString stage = job.kind == JobKind::Predict
                              ? Text::tr("Predicting")
                              : Text::tr("Training %1, fold %2 of %3")
                                    .arg(job.model, QString::number(event.fold + 1),
                                         QString::number(job.request["folds"].toInt()));
    return {stage, event.progress, event.secondsLeft};
}

QStringList logOf(const Study& study, const Job& job)
{
    const JobFolder folder = folderOf(study, job);
    QStringList lines;
    for (const JobEvent& event : JobLog(folder).readNew()) {
        if (event.type == JobEvent::Type::Started)
            lines << Text::tr("Started on %1.").arg(QString::fromStdString(event.device));
        else if (event.type == JobEvent::Type::Validated)
            lines << Text::tr("Fold %1, step %2: validation loss %3, Dice %4.")
                         .arg(event.fold + 1)
                         .arg(event.step)
                         .arg(event.loss, 0, 'f', 4)
                         .arg(event.dice, 0, 'f', 4);
    }
    std::vector<JobFolder> parts = tasksOf(folder);
    parts.push_back(folder);
    for (const JobFolder& part : parts) {
        if (exists(part.logFile()))
            lines << QString::fromUtf8(readFile(fromPath(part.logFile())))
                         .split('\n', Qt::SkipEmptyParts);
    }
    return job.message.isEmpty() ? lines : lines << job.message;
}

} // namespace gynseg
