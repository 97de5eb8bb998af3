#include "ui/common/study_snapshot.h"

#include "core/base/parallel.h"
#include "core/study/assistance.h"
#include "core/workflows/demo.h"
#include "core/workflows/split.h"
#include "core/workflows/training_plan.h"

#include <algorithm>
#include <ranges>

namespace gynseg {
namespace {

constexpr Id page = 2000;

/// On connections of their own and in short reads, so that no stroke waits for the list.
std::vector<Case> casesByPages(const Study& study, Id end)
{
    std::vector<std::vector<Case>> pages(end / page + 1);
    parallelFor(pages.size(), {}, {}, [&](std::size_t index) {
        const Id first = static_cast<Id>(index) * page;
        pages[index] = casesBetween(*Study::open(study.folder()), first, first + page - 1);
    });
    return pages | std::views::join | std::views::as_rvalue | std::ranges::to<std::vector>();
}

} // namespace

std::shared_ptr<const StudySnapshot> StudySnapshot::of(Study& study, std::optional<Id> around)
{
    // A change that lands during these queries then causes another reload. Jobs come before
    // models, so that a job is never seen done without its model.
    auto snapshot = std::make_shared<StudySnapshot>();
    snapshot->outsideChanges = study.outsideChanges();
    snapshot->jobs = listJobs(study);
    snapshot->experiments = listExperiments(study);
    snapshot->models = listModels(study);
    const Id end = nextId(study, "cases");
    if (end <= page) {
        snapshot->cases = listCases(study);
    } else if (around) {
        snapshot->cases = casesBetween(study, *around - 100, *around + 100);
        snapshot->whole = false;
    } else {
        snapshot->cases = casesByPages(study, end);
    }
    snapshot->synthetic = isSynthetic(study);
    snapshot->isSplit = !frozenSplit(study).isEmpty();
    snapshot->readers = readersOf(study, 0);
    if (snapshot->whole)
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
        return Text::tr("flagged");
    const Worklist::State state = worklist.stateOf(entry);
    if (state == Worklist::State::Done && entry.groundTruth == 0) // it waits for other readers
        return Text::tr("read by you");
    return state == Worklist::State::Skipped ? Text::tr("skipped") : entry.maskStatus();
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

} // namespace gynseg
