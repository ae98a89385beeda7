#pragma once

#include <QFont>
#include <QPainterPath>
#include <QPen>
#include <QStringList>

class QPainter;

// What a chart's layout produces, and what the screen, a page and an SVG file are all drawn from. Nothing
// here depends on a widget, the theme or a device's resolution, so it works on any thread.
namespace twinscope {

struct ChartStyle {
    QColor paper = Qt::white;
    QColor ink = 0x1b2230;
    QColor muted = 0x4d5668;
    QColor faint = 0x7d8696;
    QColor outline = 0xc3cad6;
    QColor grid = 0xe1e5ec;
    QColor warning = 0x8f4a00;
    QColor first = 0x0072b2; ///< Of the first series.
    QFont font;              ///< Its pixel size is in the sketch's units, and sets all other lengths.
    bool evenRows = false;   ///< All rows are as high as the highest.

    /// For paper and files. One unit is a point.
    static ChartStyle print();

    double em() const { return font.pixelSize(); }
    QFont sized(double ems, bool bold = false) const;
    QPen pen(const QColor& colour, double ems, Qt::PenStyle dashes = Qt::SolidLine) const;

    /// Okabe and Ito's colours, which stay apart under colour blindness.
    QColor series(int index) const;
};

/// Shaping would turn "->" into an arrow and swap in glyphs that a PDF reader cannot search for or copy, so
/// this turns it off, except for scripts that join their letters and for combining accents.
QFont literalFont(QFont font, const QString& text);

/// Plain text, broken into lines.
struct TextBlock {
    TextBlock() = default;
    TextBlock(const QString& text, const QFont& textFont, double mostWidth = 1e6);

    double lineHeight() const { return 1.3 * font.pixelSize(); }
    double height() const { return static_cast<double>(lines.size()) * lineHeight(); }

    QFont font;
    QStringList lines;
    QList<double> widths;
    double width = 0;
};

struct Sketch {
    /// What a chart library can draw in the sketch's place. Labels are Other.
    enum Role { Other, Grid, Fill, Marker };

    struct Shape {
        QPainterPath path;
        QPen pen;
        QColor fill;
        Role role = Other;
        QList<QPointF> stamps; ///< Where the path is repeated. Without any, it is drawn once where it is.
    };

    /// One line of text. Labels lie above all shapes.
    struct Label {
        QString text;
        QRectF box;
        QFont font;
        QColor colour;
        Qt::Alignment side;
        QColor plate; ///< If valid, hides the lines behind the text.
    };

    void line(QPointF from, QPointF to, const QPen& pen, Role role = Other);
    void box(const QRectF& rect, const QColor& fill, const QPen& pen = Qt::NoPen, Role role = Other);

    /// Real lines, since a pattern brush would export as a bitmap. Pattern 0 is none.
    void hatch(const QRectF& rect, int pattern, double spacing, const QPen& pen);

    /// `side` says which side or corner of the text is at `at`; the default in each direction is the middle.
    void write(const TextBlock& text, QPointF at, Qt::Alignment side, const QColor& colour,
               const QColor& plate = {});

    void add(const Sketch& other, QPointF offset);

    void paint(QPainter& painter, const QList<Role>& without = {}) const;

    /// A document that is `points` large. `title` and `description` are for screen readers.
    QByteArray svg(QSizeF points, const QString& title, const QString& description) const;

    QSizeF size;
    QList<Shape> shapes;
    QList<Label> labels;
};

} // namespace twinscope
