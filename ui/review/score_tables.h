#pragma once

#include "core/workflows/evaluate.h"
#include "core/workflows/review.h"
#include "ui/common/number_table.h"
#include "ui/review/review_choice.h"

namespace gynseg {

/// Holds each row's place among the items, in its first cell.
inline constexpr int itemRole = NumberTable::valueRole + 1;

/// The last column has the verdicts.
void fillQueue(NumberTable& table, const Reviewed& reviewed, const std::vector<ReviewItem>& items);
void fillSummary(NumberTable& table, const Evaluation& evaluation);

/// What stands below a case's images.
QString captionOf(const Reviewed& reviewed, const ReviewItem& item);
QString verdictCell(const ReviewItem& item);

} // namespace gynseg
