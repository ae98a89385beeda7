#pragma once

#include "present/blocks/Chart.h"

#include <QByteArray>
#include <QRectF>

#include <variant>

class QPainter;

// Draws for paper and files: vectors and real text, on white, with the title, note and basis. It works on any
// thread of a QGuiApplication. Lengths are in points, so scale the painter until one unit is one point.
namespace twinscope {

struct Sketch;

using Drawing = std::variant<Chart, Heatmap>;

double naturalHeight(const Drawing& drawing, double width);

/// Stretches to fill the rectangle, within reason. What does not fit is scaled down, never cut.
void paintDrawing(QPainter& painter, const QRectF& rect, const Drawing& drawing);

QByteArray drawingSvg(const Drawing& drawing, QSizeF size);

/// Parts that each fit, with the headers repeated and the same scale. A Scatter, Curve or Cloud stays whole,
/// and so does a single row, so a part's natural height can still be more than `most`.
QList<Drawing> splitToFit(const Drawing& drawing, QSizeF most);

/// What is painted, `margin` from each edge. It has the proportions of `size`, and is larger if it has to be
/// scaled down.
Sketch sketchOf(const Drawing& drawing, QSizeF size, double margin = 0);

QString titleOf(const Drawing& drawing);
QString basisOf(const Drawing& drawing);

} // namespace twinscope
