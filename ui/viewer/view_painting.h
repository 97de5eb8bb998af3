#pragma once

#include "ui/viewer/view_state.h"

class QPainter;

namespace gynseg {

// The layers of a slice view, from the bottom up.

/// The image with the masks over it.
void paintSlice(QPainter& painter, const QImage& picture, const ViewState& state,
                const QTransform& gridToWidget);
/// The crosshair and the brush.
void paintGuides(QPainter& painter, const QRect& area, const ViewState& state,
                 const QTransform& gridToWidget);
/// Orientation letters, the scale bar and the readout.
void paintCaptions(QPainter& painter, const QRect& area, const Geometry& grid,
                   const QTransform& gridToWidget, const QString& readout);

} // namespace gynseg
