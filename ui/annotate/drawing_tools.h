#pragma once

#include "ui/annotate/drawing_tool.h"
#include "ui/viewer/viewer.h"

namespace gynseg {

/// Adds the drawing tools to the viewer's strip, and their settings to its bar.
void addDrawingTools(Viewer& viewer, const Workbench& bench, StudySession& session);

} // namespace gynseg
