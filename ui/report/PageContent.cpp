#include "report/PageContent.h"

#include "charts/ChartStyle.h"

#include <QColor>
#include <QPainter>
#include <QTextCharFormat>
#include <QTextLayout>

#include <algorithm>

namespace twinscope {
namespace {

constexpr double unlimitedWidth = 1e6;

QFont fontFor(const QString& text, const TextStyle& style)
{
    QFont font = ChartStyle::print().font;
    font.setPixelSize(style.size);
    font.setWeight(style.weight);
    return literalFont(font, {text});
}

void layOutLines(QTextLayout& layout, bool rightToLeft, double width)
{
    QTextOption option(Qt::AlignLeft | Qt::AlignAbsolute);
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setTextDirection(rightToLeft ? Qt::RightToLeft : Qt::LeftToRight);
    layout.setTextOption(option);
    layout.setCacheEnabled(true);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine())
        line.setLineWidth(width);
    layout.endLayout();
}

/// Those parts of the spans that lie in a stretch of their text, counted from its start.
QList<Span> spansWithin(const QList<Span>& spans, int start, int length)
{
    QList<Span> within;
    for (const Span& span : spans) {
        const int from = std::max(span.start - start, 0);
        const int to = std::min(span.start + span.length - start, length);
        if (to > from)
            within.append({from, to - from});
    }
    return within;
}

void paintLine(QPainter& painter, const TextLine& line)
{
    QTextLayout layout(line.text, fontFor(line.text, line.style));
    QTextCharFormat changed;
    changed.setBackground(QColor(look::warningTint));
    changed.setForeground(QColor(look::warning));
    changed.setFontUnderline(true);
    QList<QTextLayout::FormatRange> ranges;
    for (const Span& span : line.marked)
        ranges.append({span.start, span.length, changed});
    layout.setFormats(ranges);
    layOutLines(layout, line.rightToLeft, unlimitedWidth);
    const QTextLine only = layout.lineAt(0);
    const double baseline = line.style.lineHeight() / 2 + 0.36 * line.style.size;
    painter.setPen(QColor(line.style.colour));
    only.draw(&painter, line.at + QPointF(0, baseline - only.ascent()));
}

} // namespace

QList<TextLine> breakLines(const QString& text, const TextStyle& style, double width,
                           const QList<Span>& marked)
{
    QList<TextLine> lines;
    if (text.isEmpty())
        return lines;
    int start = 0;
    for (const QString& paragraph : look::printable(text).split('\n')) {
        const bool rightToLeft = look::readsRightToLeft(paragraph);
        QTextLayout layout(paragraph, fontFor(paragraph, style));
        layOutLines(layout, rightToLeft, std::max(width, 2.0 * style.size));
        for (int index = 0; index < layout.lineCount(); ++index) {
            const QTextLine line = layout.lineAt(index);
            QString shown = paragraph.mid(line.textStart(), line.textLength());
            while (shown.endsWith(' '))
                shown.chop(1);
            lines.append({shown, style, line.naturalTextWidth(), rightToLeft, start > 0,
                          spansWithin(marked, start + line.textStart(), static_cast<int>(shown.size()))});
        }
        start += static_cast<int>(paragraph.size()) + 1;
    }
    return lines;
}

double textWidth(const QString& text, const TextStyle& style)
{
    // Font metrics would kern where the layout does not, and a word would then not fit its own width.
    QTextLayout layout(text, fontFor(text, style));
    layOutLines(layout, false, unlimitedWidth);
    return layout.lineCount() > 0 ? layout.lineAt(0).naturalTextWidth() : 0;
}

void PageContent::write(TextLine line, QPointF from, double width, bool flushRight)
{
    if (line.text.isEmpty())
        return;
    line.at = from + QPointF(flushRight || line.rightToLeft ? width - line.width : 0, 0);
    lines << std::move(line);
}

void PageContent::add(const PageContent& other, double down)
{
    for (const auto& [rect, colour] : other.fills)
        fill(rect.translated(0, down), colour);
    for (const TextLine& line : other.lines) {
        lines << line;
        lines.last().at.ry() += down;
    }
    for (const auto& [rect, drawing] : other.drawings)
        drawings.append({rect.translated(0, down), drawing});
}

void PageContent::paint(QPainter& painter) const
{
    for (const auto& [rect, colour] : fills)
        painter.fillRect(rect, QColor(colour));
    for (const TextLine& line : lines)
        paintLine(painter, line);
    for (const auto& [rect, drawing] : drawings)
        paintDrawing(painter, rect, drawing);
}

Strip joinStrips(const Strips& strips)
{
    Strip whole;
    for (const Strip& strip : strips) {
        (whole.height == 0 ? whole.spaceBefore : whole.height) += strip.spaceBefore;
        whole.content.add(strip.content, whole.height);
        whole.height += strip.height;
        whole.keepWithNext = strip.keepWithNext;
    }
    return whole;
}

} // namespace twinscope
