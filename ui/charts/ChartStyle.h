#pragma once

#include <QFont>
#include <QPainter>
#include <QStringList>

// The colours and the type of a chart, on screen or on paper. All of this works on any thread.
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
    QFont font;              ///< Its pixel size sets all other lengths.
    bool isSmall = false;    ///< Bars only: one line for each row, and no axis of values.

    /// For paper and files, whatever the theme.
    static ChartStyle print();

    double em() const { return font.pixelSize(); }
    QFont sized(double ems, bool bold = false) const;
    QPen pen(const QColor& colour, double ems, Qt::PenStyle dashes = Qt::SolidLine) const;
    QPen intervalPen() const { return pen(ink, 0.085); }
    QPen referencePen() const { return pen(faint, 0.08); }
    QPen thresholdPen() const { return pen(warning, 0.11, Qt::DashLine); }
    /// Lies over what the pointer is on.
    QColor highlight() const { return {first.red(), first.green(), first.blue(), 36}; }

    /// Okabe and Ito's colours, which stay apart under colour blindness.
    QColor series(int index) const;
};

/// Dark or white, whichever can be read on this colour.
QColor inkOn(const QColor& fill);

/// Shaping would turn "->" into an arrow and swap in glyphs that a PDF reader cannot search for or copy, so
/// this turns it off, unless one of the texts cannot be read without it.
QFont literalFont(QFont font, const QStringList& texts);

/// Plain text in lines, since neither chart library wraps its labels.
struct WrappedText {
    WrappedText() = default;
    WrappedText(const QString& text, const QFont& textFont, double mostWidth = 1e6);

    QString plain() const { return lines.join('\n'); }
    /// For Qt Charts, which takes every label for HTML.
    QString html(const QString& side, double spaceAfter) const;
    void paint(QPainter& painter, QPointF topLeft) const;
    double height() const { return static_cast<double>(lines.size()) * lineHeight; }

    QFont font;
    QStringList lines;
    double width = 0;
    double lineHeight = 0;
};

} // namespace twinscope
