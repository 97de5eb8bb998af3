#pragma once

#include "ui/common/study_session.h"

#include <variant>

class QListWidget;
class QStackedWidget;

namespace gynseg {

class ExperimentView;
class JobMonitor;

/// Starts training, lists the study's runs, and follows the chosen one.
class TrainingPage : public QWidget {
    Q_OBJECT

public:
    TrainingPage(StudySession& session, QWidget* parent);

private:
    void listRuns();
    void followChosen();

    StudySession& m_session;
    std::vector<std::variant<Job, Experiment>>
        m_runs; ///< newest first; an experiment above its arms
    QListWidget* m_list;
    JobMonitor* m_monitor;
    ExperimentView* m_experiment;
    QStackedWidget* m_stack;
};

} // namespace gynseg
