#pragma once

namespace gynseg {

/// Gives the application its calm, dark look. Call it before the first widget.
void applyTheme();

} // namespace gynseg
