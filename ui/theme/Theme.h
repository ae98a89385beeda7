#pragma once

#include <QColor>
#include <QIcon>

namespace twinscope {

struct Colours {
    QColor window;
    QColor surface;
    QColor line;
    QColor outline;
    QColor text;
    QColor muted;
    QColor faint;
    QColor accent;
    QColor link;
    QColor tint;
    QColor warning;
    QColor warningTint;
};

enum class Theme { System, Light, Dark };

/// Styles the main windows that exist, with all that is or will be in them or in their dialogs. Widgets that
/// paint themselves then get a QEvent::PaletteChange.
void applyTheme(Theme theme);

/// The colours of the theme that is in force.
const Colours& colours();

/// Okabe and Ito's colours, which stay apart under colour blindness.
QColor seriesColour(int index);

/// One of `resources/icons`, which follows the theme.
QIcon icon(const QString& name);

/// Makes the fonts that a self-contained copy carries known to Qt. Elsewhere it finds none, and does nothing.
void loadCarriedFonts();

} // namespace twinscope
