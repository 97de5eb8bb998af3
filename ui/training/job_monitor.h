#pragma once

#include "core/jobs/job_log.h"
#include "core/jobs/queue.h"
#include "ui/common/study_session.h"
#include "ui/common/tables_view.h"

class QLabel;
class QProgressBar;
class QPushButton;

namespace gynseg {

class LossChart;

/// Follows one training job: progress, time left, live loss curves and its controls.
class JobMonitor : public QWidget {
    Q_OBJECT

public:
    explicit JobMonitor(StudySession& session);

    /// Call it again when the job's state changes.
    void follow(const Job& job);

private:
    void poll();
    void take(const std::vector<JobEvent>& events);
    void showState();
    void compareUpdate();
    void act(const QString& title, void (*action)(Study&, const Job&));

    StudySession& m_session;
    Job m_job;
    std::shared_ptr<JobLog> m_log;
    bool m_polling = false;
    JobEvent m_latest;
    QString m_device;
    std::map<int, double> m_diceOfFold;
    QLabel* m_title;
    QLabel* m_state;
    QLabel* m_detail;
    QProgressBar* m_progress;
    QPushButton* m_cancel;
    QPushButton* m_retry;
    QPushButton* m_pause;
    QPushButton* m_resume;
    QPushButton* m_next;
    TablesView* m_update;
    Id m_compared = 0; ///< a job
    LossChart* m_chart;
};

} // namespace gynseg
