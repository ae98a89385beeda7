#include "theme/Theme.h"

#include "charts/ChartStyle.h"
#include "core/Files.h"

#include <QApplication>
#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

#include <array>

namespace twinscope {
namespace {

const Colours light{0xf4f6f9, 0xffffff, 0xe1e5ec, 0xc3cad6, 0x1b2230, 0x566074,
                    0x8a93a3, 0x1f63c6, 0x1a58b3, 0xe4eefc, 0x8f4a00, 0xfdeed3};
const Colours dark{0x15181e, 0x1e222a, 0x2f3541, 0x474f5e, 0xe7eaf0, 0xa6afbf,
                   0x737c8c, 0x2f6fd0, 0x86b5fa, 0x23354f, 0xf6be6b, 0x45341a};

class ThemedIcon : public QIconEngine
{
public:
    explicit ThemedIcon(const QString& name) : m_svg(orThrow(readFile(":/icons/" + name + ".svg"))) {}

    QIconEngine* clone() const override { return new ThemedIcon(*this); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const Colours& theme = colours();
        const QColor colour = mode == QIcon::Disabled ? theme.outline
                              : state == QIcon::On    ? theme.link
                                                      : theme.muted;
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", colour.name().toLatin1()))
            .render(painter, rect);
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        if (size.isEmpty()) // A squeezed button asks for one.
            return {};
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    QByteArray m_svg;
};

/// Scrolling down a form must not change the settings that pass under the pointer.
class WheelGuard : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel ||
            !(watched->inherits("QComboBox") || watched->inherits("QAbstractSpinBox")))
            return false;
        event->ignore();
        return true;
    }
};

QPalette paletteOf(const Colours& theme)
{
    QPalette palette(theme.surface, theme.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.faint);
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, theme.window);
    palette.setColor(QPalette::PlaceholderText, theme.faint);
    palette.setColor(QPalette::Highlight, theme.accent);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, theme.link);
    return palette;
}

QString styleSheetOf(const Colours& theme)
{
    QString sheet = QString::fromUtf8(orThrow(readFile(":/theme/style.qss")));
    // A name that begins another comes after it.
    const std::array<std::pair<const char*, QColor>, 13> names{{
        {"@accentHover", theme.accent.darker(115)},
        {"@accent", theme.accent},
        {"@warningTint", theme.warningTint},
        {"@warning", theme.warning},
        {"@window", theme.window},
        {"@surface", theme.surface},
        {"@line", theme.line},
        {"@outline", theme.outline},
        {"@text", theme.text},
        {"@muted", theme.muted},
        {"@faint", theme.faint},
        {"@link", theme.link},
        {"@tint", theme.tint},
    }};
    for (const auto& [name, colour] : names)
        sheet.replace(name, colour.name());
    return sheet;
}

} // namespace

void applyTheme(Theme theme)
{
    static const bool systemIsDark = [] {
        const bool isDark = QApplication::palette().window().color().lightness() < 128;
        QApplication::setStyle("Fusion");
        qApp->installEventFilter(new WheelGuard(qApp));
        QFont font = QApplication::font();
        font.setFamilies({"Inter", font.family()});
        font.setPixelSize(13);
        QApplication::setFont(font);
        return isDark;
    }();
    const Colours& chosen = theme == Theme::Dark || (theme == Theme::System && systemIsDark) ? dark : light;
    QApplication::setPalette(paletteOf(chosen));
    // Under a sheet of the application's, a page that is being built is styled anew for each parent it gets.
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->inherits("QMainWindow"))
            window->setStyleSheet(styleSheetOf(chosen));
    }
}

const Colours& colours()
{
    return QApplication::palette().window().color() == dark.window ? dark : light;
}

QColor seriesColour(int index)
{
    const bool blueOnDark = index == 0 && &colours() == &dark;
    return blueOnDark ? QColor(0x3d9be0) : ChartStyle().series(index);
}

QIcon icon(const QString& name)
{
    return QIcon(new ThemedIcon(name));
}

void loadCarriedFonts()
{
    const QDir folder(QCoreApplication::applicationDirPath() + "/../share/twinscope/fonts");
    for (const QFileInfo& file : folder.entryInfoList(QDir::Files))
        QFontDatabase::addApplicationFont(file.filePath());
}

} // namespace twinscope
