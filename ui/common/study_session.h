#pragma once

#include "core/study/experiments.h"
#include "core/study/models.h"
#include "core/study/predictions.h"
#include "core/study/worklist.h"
#include "ui/common/activity_bar.h"

#include <QList>
#include <QObject>

namespace gynseg {

/// What the window knows of a study at one moment. It never changes once made.
struct StudySnapshot {
    std::vector<Case> cases;
    std::vector<Model> models;
    std::vector<Job> jobs;
    std::vector<Experiment> experiments;
    QStringList readers;
    QList<QStringList> sequenceChoices; ///< to train on
    QStringList structures;
    QStringList shownFields;
    Worklist worklist;       ///< of the study's reader
    QString suggestingModel; ///< empty if none is to draw first
    bool suggestsOnTestCases = false;
    std::map<Id, Prediction> suggestions; ///< by case
    QStringList pacs;                     ///< the server last used: host, port and both AE titles
    bool synthetic = false;
    qint64 outsideChanges = 0;

    /// Null if there is none.
    const Case* findCase(Id id) const;
    /// That of its mask, unless it is flagged or skipped.
    QString statusOf(const Case& entry) const;

    static std::shared_ptr<const StudySnapshot> of(Study& study);
    /// Changes with the test cases and their ground truth.
    size_t testKey() const;
    /// The same for all cases.
    size_t truthKey() const;
};

/// What a task tells the user when it is done; see ActivityBar::showMessage.
struct Outcome {
    QString message; ///< empty for none
    QStringList details;
};

/// One open study, shared by the pages. It notices what other processes change.
class StudySession : public QObject {
    Q_OBJECT

public:
    StudySession(std::shared_ptr<Study> study, std::shared_ptr<const StudySnapshot> snapshot,
                 ActivityBar& activity);

    /// For background work only.
    const std::shared_ptr<Study>& study() const { return m_study; }
    const std::shared_ptr<const StudySnapshot>& snapshot() const { return m_snapshot; }
    ActivityBar& activity() const { return m_activity; }

    /// Call it after changing the study.
    void refresh() { reload(true); }

    /// A long task on the study: `work(study, progress)`, then `done(result)`. See
    /// ActivityBar::run.
    template <typename Work, typename Done>
    void run(const QString& title, Work work, Done done, const std::function<void()>& ended = {})
    {
        m_activity.run(
            this, title,
            [study = m_study, work = std::move(work)](const Progress& progress) {
                return work(*study, progress);
            },
            std::move(done),
            [this, ended] {
                refresh();
                if (ended)
                    ended();
            });
    }

    /// Such a task, whose result is only told.
    void act(const QString& title, const std::function<Outcome(Study&, const Progress&)>& work);

signals:
    void changed();

private:
    void reload(bool always);

    std::shared_ptr<Study> m_study;
    std::shared_ptr<const StudySnapshot> m_snapshot;
    ActivityBar& m_activity;
    bool m_loading = false;
    bool m_wanted = false;
    QString m_lastFault;
};

} // namespace gynseg
