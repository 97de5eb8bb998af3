#include "core/workflows/suggestions.h"

#include "core/study/assignments.h"
#include "core/study/assistance.h"
#include "core/workflows/annotation.h"
#include "core/workflows/predict.h"
#include "core/workflows/split.h"

#include <algorithm>

namespace gynseg {

QString objectionToAssistance(const Case& entry, bool blinded, bool onTestCases)
{
    if (blinded)
        return Text::tr("case %1 is a blinded read, so no model helps with it.").arg(entry.name);
    if (entry.split == Split::Test && !onTestCases)
        return Text::tr("case %1 is a test case, whose scores a model's help would flatter. Draw "
                        "it by hand.")
            .arg(entry.name);
    return {};
}

void requireAssistable(Study& study, const Case& entry)
{
    if (entry.split == Split::None)
        placeNewPatients(study);
    const QString objection = objectionToAssistance(
        loadCase(study, entry.id), casesBlindedTo(study, study.reader()).contains(entry.id),
        suggestsOnTestCases(study));
    if (!objection.isEmpty())
        throw Error(objection);
}

bool wantsSuggestion(const Case& entry, const Model& model, bool blinded, bool onTestCases)
{
    return entry.groundTruth == 0 && objectionToAssistance(entry, blinded, onTestCases).isEmpty() &&
           std::ranges::all_of(model.sequences(),
                               [&](const QString& name) { return entry.find(name); });
}

Model suggestingModel(Study& study)
{
    const QString name = suggestingModelName(study);
    if (name.isEmpty())
        throw Error(Text::tr(
            "no model makes suggestions. Train one, or choose one with 'gynseg assist suggest'."));
    return modelNamed(study, name);
}

int suggestAhead(Study& study, std::vector<Case> cases, const Progress& progress)
{
    const Model model = suggestingModel(study);
    if (std::ranges::any_of(cases, [](const Case& entry) {
            return entry.split == Split::None && entry.groundTruth == 0;
        })) {
        placeNewPatients(study);
        const std::vector<Patient> patients = listPatients(study);
        for (Case& entry : cases) {
            const auto own = std::ranges::lower_bound(patients, entry.patientId, {}, &Patient::id);
            entry.split = own == patients.end() ? entry.split : own->split;
        }
    }
    std::erase_if(cases, [&, blinded = casesBlindedTo(study, study.reader()),
                          onTest = suggestsOnTestCases(study)](const Case& entry) {
        return !wantsSuggestion(entry, model, blinded.contains(entry.id), onTest);
    });
    return cases.empty()
               ? 0
               : static_cast<int>(
                     predict(study, model, cases, {.priority = -1}, progress).predictions.size());
}

Gesture suggestionGesture(const Drawing& drawing, Id version, const MaskState& suggested)
{
    if (drawing.history.state() != MaskState())
        throw Error(Text::tr("case %1 has a mask, which a suggestion never replaces.")
                        .arg(drawing.read.entry.name));
    return predictionGesture(drawing.history, version, suggested);
}

void acceptSuggestion(Study& study, const Case& entry, const Progress& progress)
{
    requireAssistable(study, entry);
    const Model model = suggestingModel(study);
    const Id prediction = predict(study, model, {entry}, {}, progress).predictions.at(entry.id).id;
    editDrawing(study, {entry, study.reader()}, [&](const Drawing& drawing) {
        const Id version = versionOfPrediction(study, model, entry.id, prediction);
        return suggestionGesture(drawing, version, loadState(study, version));
    });
}

void sortByDisagreement(std::vector<const Case*>& cases,
                        const std::map<Id, Prediction>& suggestions)
{
    std::ranges::stable_sort(cases, std::greater(), [&](const Case* entry) {
        const auto found = suggestions.find(entry->id);
        return found == suggestions.end() ? -1 : found->second.disagreement.value_or(0);
    });
}

} // namespace gynseg
