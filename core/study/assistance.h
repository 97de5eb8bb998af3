#pragma once

#include "core/study/masks.h"

namespace gynseg {

/// Marks a new version as a model's work if it is a prediction or equals one, if a model drew one
/// of its gestures, or if it began as or copies such a version.
void noteAssistance(Database& database, Id version);

/// Adds time that a reader was active on a read.
void addEffort(Study& study, const Read& read, double seconds);

struct Effort {
    QString reader;
    bool assisted = false;
    std::optional<double> seconds; ///< empty for a read that was not made in the window
    int gestures = 0;
};

/// Of every read whose tumour was approved, with its other structures.
std::vector<Effort> listEfforts(Study& study);

/// The model whose masks readers are offered; empty for none. Until it is chosen, it is the newest
/// that predicts by itself and was trained here; an imported one may be about to be tested.
QString suggestingModelName(Study& study);
/// Empty while it is the newest.
std::optional<QString> chosenSuggestingModel(Study& study);
bool suggestsOnTestCases(Study& study);
/// Without a name, it is the newest again.
void setSuggestions(Study& study, const std::optional<QString>& model, bool onTestCases);

/// Notes that the version is the work of a model that the study does not know.
void markAssisted(Study& study, Id version);

} // namespace gynseg
