#pragma once

#include "core/protocol/job_folder.h"

#include <iosfwd>

namespace gynseg {

/// Answers prompts with the model whose spec and weights are in the folder, until the input ends.
void servePrompts(const JobFolder& folder, std::istream& input, std::ostream& output);

} // namespace gynseg
