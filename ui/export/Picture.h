#pragma once

#include "charts/ChartPainter.h"
#include "core/Result.h"

#include <QImage>

// A drawing as a file of its own, with a margin. All of this works on any thread, as ChartPainter.h does.
namespace twinscope {

struct Picture {
    enum Format { Png, Svg, Pdf };

    Format format = Png;
    QSizeF size; ///< In points.
    double textSize = usualTextSize;
    int dpi = 300; ///< PNG only.

    QSize pixels() const { return (size * dpi / 72).toSize().expandedTo({1, 1}); }
};

/// The height at which the drawing is neither stretched nor scaled down.
double naturalHeight(const Drawing& drawing, const Picture& picture);

/// Below the picture's own `textSize` if the drawing has to be scaled down to fit.
double actualTextSize(const Drawing& drawing, const Picture& picture);

/// Fails if the picture has too many pixels to be made.
Result<> checkPixels(const Picture& picture);

Result<QImage> pictureImage(const Drawing& drawing, const Picture& picture);
Result<QByteArray> pictureFile(const Drawing& drawing, const Picture& picture);

} // namespace twinscope
