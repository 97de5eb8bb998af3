#include "core/workflows/test_cases.h"

#include "core/base/language.h"
#include "core/workflows/demo.h"
#include "core/workflows/predict.h"

#include <algorithm>

namespace gynseg {

namespace {

PredictReport predictUnseen(Study& study, const Model& model, std::vector<Case>& cases,
                            PredictionKind kind, const Progress& progress)
{
    const std::set<Id> seen = patientsSeenBy(study, model);
    // A study that only validates another's model needs no split.
    const bool external =
        model.card.contains("imported") &&
        std::ranges::all_of(cases, [](const Case& entry) { return entry.split == Split::None; });
    std::erase_if(cases,
                  [&](const Case& entry) { return !external && entry.split != Split::Test; });
    const std::size_t known =
        std::erase_if(cases, [&](const Case& entry) { return seen.contains(entry.patientId); });
    if (cases.empty() && known > 0)
        throw Error(Text::tr("model '%1' has learned from every test patient. Import other "
                             "patients to score it on.")
                        .arg(model.name));
    const std::size_t unread =
        std::erase_if(cases, [](const Case& entry) { return entry.groundTruth == 0; });
    if (cases.empty())
        throw Error(Text::tr("no test case has ground truth to score against. Approve masks of "
                             "test patients, or import some."));

    PredictReport report = predict(study, model, cases, {kind}, progress);
    if (known > 0)
        report.notes << Text::tr("test cases left out because model '%1' has learned from their "
                                 "patient or image: %2.")
                            .arg(model.name, QString::number(known));
    if (unread > 0)
        report.notes << Text::tr("test cases left out for lack of ground truth: %1.").arg(unread);
    return report;
}

} // namespace

TestCases predictedTestCases(Study& study, const Model& model, PredictionKind kind,
                             const Progress& progress)
{
    std::vector<Case> cases = listCases(study);
    std::set<Id> patients;
    const bool ownPatients = std::ranges::all_of(cases, [&](const Case& entry) {
        return entry.grid().size[2] > 1 || patients.insert(entry.patientId).second;
    });
    PredictReport report;
    if (kind == PredictionKind::OutOfFold) {
        report.predictions = predictionsOf(study, model, kind);
        if (report.predictions.empty())
            throw Error(Text::tr("model '%1' has no out-of-fold predictions. Train it again.")
                            .arg(model.name));
    } else {
        report = predictUnseen(study, model, cases, kind, progress);
    }
    TestCases test{.immovable = report.immovable, .notes = report.notes};
    const std::map<Id, Prediction>& predictions = report.predictions;
    // Frames that each stand for a patient of their own may well share one.
    bool byImage = ownPatients;
    for (const Case& entry : cases) {
        if (!predictions.contains(entry.id) || entry.groundTruth == 0)
            continue;
        test.cases.push_back({entry, predictions.at(entry.id)});
        byImage &= entry.grid().size[2] == 1;
    }
    if (byImage && !test.cases.empty())
        test.notes << Text::tr("split by image; patient overlap unknown.");
    if (const auto assisted = std::ranges::count_if(
            test.cases, [](const PredictedCase& one) { return one.entry.assisted; }))
        test.notes << Text::tr("cases whose ground truth began as a prediction, which may flatter "
                               "any model: %1.")
                          .arg(assisted);
    if (model.withdrawn > 0)
        test.notes << Text::tr("model '%1' learned from patients who have withdrawn since: %2.")
                          .arg(model.name, QString::number(model.withdrawn));
    if (isSynthetic(study))
        test.notes << syntheticNote();
    return test;
}

QString syntheticNote()
{
    return Text::tr("synthetic data: these figures say nothing about real patients.");
}

namespace {

constexpr std::array inputNames{
    QT_TRANSLATE_NOOP("gynseg::Text", "whole frame"),
    QT_TRANSLATE_NOOP("gynseg::Text", "out of fold"),
    QT_TRANSLATE_NOOP("gynseg::Text", "drawn box"),
    QT_TRANSLATE_NOOP("gynseg::Text", "box from ground truth"),
    QT_TRANSLATE_NOOP("gynseg::Text", "two corners, boxes from ground truth")};

} // namespace

QString labelOf(PredictionKind kind)
{
    return term(inputNames[static_cast<int>(std::min(kind, PredictionKind::FirstCorner))]);
}

QString inputName(const QString& label)
{
    const auto* found = std::ranges::find(inputNames, label, term);
    return found == inputNames.end() ? label : *found;
}

} // namespace gynseg
