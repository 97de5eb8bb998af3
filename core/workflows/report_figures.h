#pragma once

#include "core/render/document.h"
#include "core/workflows/arm_scores.h"

namespace gynseg {

/// From all of `cases`, which include the excluded ones, to the sets.
Figure flowOf(const std::vector<Case>& cases);

/// Empty for a model whose training left no log in this study.
std::optional<Figure> learningCurvesOf(Study& study, const Model& model);

Figure boxPlotOf(const std::vector<ArmScores>& all);

/// The best, the median and the worst case. Empty if one of them may show burned-in text, or is
/// in a blinded read of the study's reader.
std::optional<Document::Pictures> examplesOf(Study& study, const ArmScores& scores);

} // namespace gynseg
