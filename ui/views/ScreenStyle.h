#pragma once

#include "charts/Sketch.h"
#include "theme/Theme.h"

namespace twinscope {

/// The charts' style in the theme that is in force. One unit is a pixel.
inline ChartStyle screenStyle(QFont font)
{
    const Colours& theme = colours();
    if (font.pixelSize() <= 0)
        font.setPixelSize(13);
    return {theme.surface, theme.text,    theme.muted,     theme.faint, theme.outline,
            theme.line,    theme.warning, seriesColour(0), font,        true};
}

} // namespace twinscope
