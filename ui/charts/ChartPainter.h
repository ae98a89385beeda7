#pragma once

#include "present/blocks/Chart.h"

#include <QByteArray>
#include <QRectF>

#include <variant>

class QPainter;

// Draws for paper and files: vectors and real text, on white, with the title, note and basis. Lengths are in
// points, so scale the painter until one unit is one point. It works on any thread of a QApplication, but
// waits for the GUI thread, as `callOnGuiThread` describes.
namespace twinscope {

using Drawing = std::variant<Chart, Heatmap>;

/// In points. Lines and marks grow with the text.
inline constexpr double usualTextSize = 8;

double naturalHeight(const Drawing& drawing, double width, double textSize = usualTextSize);

/// Fills the rectangle. What does not fit is scaled down, never cut.
void paintDrawing(QPainter& painter, const QRectF& rect, const Drawing& drawing,
                  double textSize = usualTextSize);

/// What `textSize` becomes when the drawing is painted at this size.
double fittedTextSize(const Drawing& drawing, QSizeF size, double textSize);

QByteArray drawingSvg(const Drawing& drawing, QSizeF size, double textSize = usualTextSize,
                      double margin = 0);

/// Parts that each fit, with the headers repeated and the same scale. A Scatter, Curve or Cloud stays whole,
/// and so does a single row, so a part's natural height can still be more than `most`.
QList<Drawing> splitToFit(const Drawing& drawing, QSizeF most);

QString titleOf(const Drawing& drawing);

/// What is printed below the drawing: its note and its basis, each on a line of its own.
QString captionOf(const Drawing& drawing);

} // namespace twinscope
