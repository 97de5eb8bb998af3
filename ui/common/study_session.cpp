#include "ui/common/study_session.h"

#include "core/workflows/removal.h"

#include <QTimer>
#include <chrono>

namespace gynseg {

StudySession::StudySession(std::shared_ptr<Study> study,
                           std::shared_ptr<const StudySnapshot> snapshot, ActivityBar& activity)
    : m_study(std::move(study)), m_snapshot(std::move(snapshot)), m_activity(activity)
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] { reload(false); });
    timer->start(400);
    if (!m_snapshot->whole) // soon, but after the first case
        QTimer::singleShot(150, this, &StudySession::refresh);

    auto* upkeep = new QTimer(this);
    connect(upkeep, &QTimer::timeout, this, [this, upkeep] {
        upkeep->setInterval(std::chrono::minutes(5));
        // On a connection of its own, for which no stroke waits.
        inBackground(
            sharedPool(), this,
            [folder = m_study->folder()] {
                keepUp(*Study::open(folder));
                return true;
            },
            [](bool) {},
            [this](const QString& message) {
                m_activity.showError(tr("no snapshot was taken: %1").arg(message));
            });
    });
    upkeep->start(std::chrono::seconds(30));
}

void StudySession::act(const QString& title,
                       const std::function<Outcome(Study&, const Progress&)>& work)
{
    run(title, work, [this](const Outcome& outcome) {
        if (!outcome.message.isEmpty())
            m_activity.showMessage(outcome.message, outcome.details);
    });
}

void StudySession::reload(bool always)
{
    m_wanted |= always;
    if (std::exchange(m_loading, true))
        return;
    inBackground(
        sharedPool(), this,
        [study = m_study, known = m_snapshot, wanted = std::exchange(m_wanted, false)] {
            return wanted || study->outsideChanges() != known->outsideChanges
                       ? StudySnapshot::of(*study)
                       : known;
        },
        [this](const std::shared_ptr<const StudySnapshot>& snapshot) {
            m_loading = false;
            m_lastFault.clear();
            if (auto old = std::exchange(m_snapshot, snapshot); old != snapshot) {
                emit changed();
                // Freeing thousands of cases takes long enough to be felt.
                sharedPool().start([last = std::move(old)] {});
            }
            if (m_wanted)
                refresh();
        },
        [this](const QString& message) {
            m_loading = false;
            m_wanted = true;
            if (std::exchange(m_lastFault, message) != message)
                m_activity.showError(message);
        });
}

} // namespace gynseg
