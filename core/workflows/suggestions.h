#pragma once

#include "core/study/cases.h"
#include "core/study/masks.h"
#include "core/study/models.h"
#include "core/study/predictions.h"

namespace gynseg {

/// Why no model may draw on this case for its reader; empty if one may.
QString objectionToAssistance(const Case& entry, bool blinded, bool onTestCases);
/// Throws that as an Error, for the study's reader.
void requireAssistable(Study& study, const Case& entry);

/// The cases that are offered a mask: they have no ground truth, and the model's sequences.
bool wantsSuggestion(const Case& entry, const Model& model, bool blinded, bool onTestCases);

/// Throws Error if the study has none.
Model suggestingModel(Study& study);

/// Predicts those of these cases that want a suggestion and lack it, after every other prediction.
/// Returns how many have one.
int suggestAhead(Study& study, std::vector<Case> cases, const Progress& progress);

/// The gesture that makes an empty drawing the suggestion. Throws Error for any other drawing.
Gesture suggestionGesture(const Drawing& drawing, Id version, const MaskState& suggested);

/// Makes the suggestion the mask of the study's reader.
void acceptSuggestion(Study& study, const Case& entry, const Progress& progress);

/// Those on which the folds disagree most come first, and those without a suggestion last.
void sortByDisagreement(std::vector<const Case*>& cases,
                        const std::map<Id, Prediction>& suggestions);

} // namespace gynseg
