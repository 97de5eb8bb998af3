#include "ui/common/study_session.h"

#include "core/study/assistance.h"
#include "core/workflows/demo.h"
#include "core/workflows/removal.h"
#include "core/workflows/training_plan.h"

#include <QTimer>
#include <algorithm>
#include <chrono>

namespace gynseg {

std::shared_ptr<const StudySnapshot> StudySnapshot::of(Study& study)
{
    // A change that lands during these queries then causes another reload. Jobs come before
    // models, so that a job is never seen done without its model.
    auto snapshot = std::make_shared<StudySnapshot>();
    snapshot->outsideChanges = study.outsideChanges();
    snapshot->jobs = listJobs(study);
    snapshot->experiments = listExperiments(study);
    snapshot->models = listModels(study);
    snapshot->cases = listCases(study);
    snapshot->synthetic = isSynthetic(study);
    snapshot->readers = readersOf(study, 0);
    snapshot->sequenceChoices = gynseg::sequenceChoices(snapshot->cases);
    snapshot->structures = structuresOf(study, 0);
    snapshot->shownFields = gynseg::shownFields(study);
    snapshot->worklist = Worklist(study, study.reader());
    snapshot->suggestingModel = suggestingModelName(study);
    if (const auto model =
            std::ranges::find(snapshot->models, snapshot->suggestingModel, &Model::name);
        model != snapshot->models.end())
        snapshot->suggestions = predictionsOf(study, *model, PredictionKind::WholeFrame);
    snapshot->suggestsOnTestCases = gynseg::suggestsOnTestCases(study);
    snapshot->pacs = study.setting("pacs").toString().split('\n');
    return snapshot;
}

const Case* StudySnapshot::findCase(Id id) const
{
    const auto found = std::ranges::lower_bound(cases, id, {}, &Case::id);
    return found != cases.end() && found->id == id ? &*found : nullptr;
}

QString StudySnapshot::statusOf(const Case& entry) const
{
    if (!worklist.flagsOn(entry.id).empty())
        return StudySession::tr("flagged");
    return worklist.stateOf(entry) == Worklist::State::Skipped ? StudySession::tr("skipped")
                                                               : entry.maskStatus();
}

size_t StudySnapshot::testKey() const
{
    size_t key = 1;
    for (const Case& entry : cases) {
        if (entry.split == Split::Test)
            key = qHashMulti(key, entry.id, entry.groundTruth, worklist.isBlinded(entry.id));
    }
    return key;
}

size_t StudySnapshot::truthKey() const
{
    size_t key = testKey();
    for (const Case& entry : cases)
        key = qHashMulti(key, entry.id, entry.groundTruth, worklist.isBlinded(entry.id));
    return key;
}

StudySession::StudySession(std::shared_ptr<Study> study,
                           std::shared_ptr<const StudySnapshot> snapshot, ActivityBar& activity)
    : m_study(std::move(study)), m_snapshot(std::move(snapshot)), m_activity(activity)
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] { reload(false); });
    timer->start(400);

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
