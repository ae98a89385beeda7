#pragma once

#include "charts/ChartPainter.h"
#include "report/ReportLook.h"
#include "text/Span.h"

#include <QFont>
#include <QPainter>

#include <memory>

// Things placed on paper, as plain data that any thread can paint. Lengths are in points.
namespace twinscope {

struct TextStyle {
    int size = 10;
    QFont::Weight weight = QFont::Normal;
    QRgb colour = look::ink;

    double lineHeight() const { return (size > 12 ? 1.25 : 1.42) * size; }
};

struct TextLine {
    QString text;
    TextStyle style;
    double width = 0;
    bool rightToLeft = false;
    bool isContinuation = false; ///< It follows a line break in its text.
    QList<Span> marked;
    QPointF at;
};

/// Plain text in lines of at most this width, broken inside a word only where it has to be.
QList<TextLine> breakLines(const QString& text, const TextStyle& style, double width,
                           const QList<Span>& marked = {});

/// Of a printable text on one line.
double textWidth(const QString& text, const TextStyle& style);

struct PageContent {
    void fill(const QRectF& rect, QRgb colour) { fills.append({rect, colour}); }

    /// Between `from` and `width` further right, on the side where its script starts unless `flushRight`.
    void write(TextLine line, QPointF from, double width, bool flushRight = false);

    void add(const PageContent& other, double down);
    void paint(QPainter& painter) const;

    QList<std::pair<QRectF, QRgb>> fills;
    QList<TextLine> lines;
    QList<std::pair<QRectF, Drawing>> drawings;
};

/// A slice across the page that no page break can cut, such as a line or a chart.
struct Strip {
    double height = 0;
    PageContent content;
    double spaceBefore = 0; ///< Dropped at the top of a page.
    bool keepWithNext = false;
    std::shared_ptr<const Strip> header; ///< Printed above it if it starts a page.
};

using Strips = QList<Strip>;

/// All of them as one strip.
Strip joinStrips(const Strips& strips);

} // namespace twinscope
