#pragma once

#include "core/study/models.h"

namespace gynseg {

/// One safetensors file: every fold's weights and, as text, the card with the recipe and the
/// preparation. It names no patient. Throws Error.
void exportModel(Study& study, const Model& model, const QString& path);

/// Under its own name, unless another is given. Throws Error, and changes nothing, for a file that
/// is damaged or from a newer gynseg, or for a name that is in use.
Model importModel(Study& study, const QString& path, const QString& name, bool overwrite);

} // namespace gynseg
