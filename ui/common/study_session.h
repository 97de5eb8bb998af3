#pragma once

#include "ui/common/activity_bar.h"
#include "ui/common/study_snapshot.h"

#include <QObject>

namespace gynseg {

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
