#include "core/workflows/test_cases.h"

#include "core/workflows/demo.h"
#include "core/workflows/predict.h"

namespace gynseg {

TestCases predictedTestCases(Study& study, const Model& model, const Progress& progress)
{
    std::vector<Case> cases = listCases(study);
    const std::set<Id> seen = patientsSeenBy(study, model);
    std::set<Id> patients;
    const bool ownPatients = std::ranges::all_of(cases, [&](const Case& entry) {
        return entry.grid().size[2] > 1 || patients.insert(entry.patientId).second;
    });
    std::erase_if(cases, [&](const Case& entry) {
        return entry.split != Split::Test || seen.contains(entry.patientId);
    });
    const std::size_t unread =
        std::erase_if(cases, [](const Case& entry) { return entry.groundTruth == 0; });
    if (cases.empty())
        throw Error(Text::tr("no test case has ground truth to score against. Approve masks of "
                             "test patients, or import some."));

    TestCases test{.notes = predict(study, model, cases, progress).notes};
    if (unread > 0)
        test.notes << Text::tr("test cases left out for lack of ground truth: %1.").arg(unread);
    const std::map<Id, Id> predictions = latestVersions(study, model.author());
    // Frames that each stand for a patient of their own may well share one.
    bool byImage = ownPatients;
    for (const Case& entry : cases) {
        if (!predictions.contains(entry.id))
            continue;
        test.cases.push_back({entry, predictions.at(entry.id)});
        byImage &= entry.grid().size[2] == 1;
    }
    if (byImage)
        test.notes << Text::tr("split by image; patient overlap unknown.");
    if (isSynthetic(study))
        test.notes << Text::tr("synthetic data: these figures say nothing about real patients.");
    return test;
}

} // namespace gynseg
