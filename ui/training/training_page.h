#pragma once

#include "ui/common/study_session.h"

class QListWidget;
class QStackedWidget;

namespace gynseg {

class JobMonitor;

/// Starts training, lists the study's runs, and follows the chosen one.
class TrainingPage : public QWidget {
    Q_OBJECT

public:
    explicit TrainingPage(StudySession& session);

private:
    void listRuns();
    void followChosen();

    StudySession& m_session;
    std::vector<Job> m_runs; ///< newest first
    QListWidget* m_list;
    JobMonitor* m_monitor;
    QStackedWidget* m_stack;
};

} // namespace gynseg
