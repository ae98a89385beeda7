#include "charts/ChartPainter.h"

#include "charts/Diagram.h"
#include "charts/GuiThread.h"
#include "charts/Marks.h"
#include "core/Tr.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <cmath>

namespace twinscope {
namespace {

/// A diagram between its title and its caption, in the pixels of the style for print.
struct Poster {
    /// `wanted` is in pixels to a point, and grows if the drawing needs more width.
    Poster(const Drawing& drawing, double points, double wanted)
    {
        style.font = literalFont(style.font, {});
        scale = std::max(wanted, leastWidth(drawing, style) / points);
        width = static_cast<int>(points * scale);
        title = WrappedText(titleOf(drawing), style.sized(1.3, true), width);
        caption = WrappedText(captionOf(drawing), style.sized(0.85), width);
        head = title.height() + (title.lines.isEmpty() ? 0 : 0.6 * style.em());
        frame = head + caption.height() + (caption.lines.isEmpty() ? 0 : 0.5 * style.em());
        callOnGuiThread([&] {
            if (const auto diagram = diagramOf(drawing, style, width))
                heights = diagram->heights();
        });
    }

    static Poster withText(const Drawing& drawing, double points, double textSize)
    {
        return {drawing, std::max(points, 1.0), ChartStyle::print().em() / textSize};
    }

    static Poster fitted(const Drawing& drawing, QSizeF size, double textSize)
    {
        Poster poster = withText(drawing, size.width(), textSize);
        const auto excess = [&] {
            return (poster.frame + poster.heights.least) / (std::max(size.height(), 1.0) * poster.scale);
        };
        // Text wraps less as the poster widens, so the scale is approached in steps.
        while (excess() > 1.0001)
            poster = {drawing, std::max(size.width(), 1.0),
                      poster.scale * std::max(1.02, std::pow(excess(), 0.6))};
        return poster;
    }

    double naturalPoints() const { return (frame + heights.natural) / scale; }

    ChartStyle style = ChartStyle::print();
    double scale;
    int width;
    WrappedText title;
    WrappedText caption;
    double head;
    double frame; ///< The height of all but the diagram.
    Diagram::Heights heights;
};

Chart withRows(Chart chart, qsizetype from, qsizetype count)
{
    chart.range = valueExtent(chart);
    chart.rows = chart.rows.mid(from, count);
    return chart;
}

Heatmap withRows(Heatmap map, qsizetype from, qsizetype count)
{
    map.rows = map.rows.mid(from, count);
    map.cells = map.cells.mid(from, count);
    return map;
}

Heatmap withColumns(Heatmap map, qsizetype from, qsizetype count)
{
    map.columns = map.columns.mid(from, count);
    for (QList<HeatCell>& cells : map.cells)
        cells = cells.mid(from, count);
    return map;
}

/// Calls `take(from, count)` for each of as few equal parts as have at most `most` each.
void divide(qsizetype total, double most, const std::function<void(qsizetype, qsizetype)>& take)
{
    const auto each = std::max<qsizetype>(1, static_cast<qsizetype>(most));
    const qsizetype parts = std::max<qsizetype>(1, (total + each - 1) / each);
    for (qsizetype part = 0; part < parts; ++part)
        take(part * total / parts, (part + 1) * total / parts - part * total / parts);
}

template <class Shown>
QList<Drawing> splitRows(const Shown& whole, QSizeF most)
{
    const Poster poster = Poster::withText(whole, most.width(), usualTextSize);
    const double excess = (poster.naturalPoints() - most.height()) * poster.scale;
    if (excess <= 0 || poster.heights.row <= 0)
        return {whole};
    // The number of the part may take the title to another line.
    const double surplusRows = (excess + poster.title.lineHeight) / poster.heights.row;
    QList<Drawing> parts;
    divide(whole.rows.size(), static_cast<double>(whole.rows.size()) - surplusRows,
           [&](qsizetype from, qsizetype count) { parts << withRows(whole, from, count); });
    return parts;
}

QList<Drawing> splitHeatmap(const Heatmap& map, QSizeF most)
{
    const ChartStyle style = ChartStyle::print();
    qsizetype each = map.columns.size();
    while (each > 1 &&
           leastWidth(withColumns(map, 0, each), style) > most.width() * style.em() / usualTextSize)
        --each;
    QList<Drawing> parts;
    divide(map.columns.size(), static_cast<double>(each),
           [&](qsizetype from, qsizetype count) { parts << splitRows(withColumns(map, from, count), most); });
    return parts;
}

} // namespace

double naturalHeight(const Drawing& drawing, double width, double textSize)
{
    return Poster::withText(drawing, width, textSize).naturalPoints();
}

double fittedTextSize(const Drawing& drawing, QSizeF size, double textSize)
{
    return ChartStyle::print().em() / Poster::fitted(drawing, size, textSize).scale;
}

void paintDrawing(QPainter& painter, const QRectF& rect, const Drawing& drawing, double textSize)
{
    if (rect.isEmpty())
        return;
    const Poster poster = Poster::fitted(drawing, rect.size(), textSize);
    const double height = rect.height() * poster.scale;
    QPicture picture;
    callOnGuiThread([&] {
        if (const auto diagram = diagramOf(drawing, poster.style, poster.width)) {
            diagram->fillHeight(qRound(height - poster.frame));
            picture = diagram->record();
        }
    });
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.fillRect(rect, Qt::white);
    painter.translate(rect.topLeft());
    painter.scale(1 / poster.scale, 1 / poster.scale);
    painter.setPen(poster.style.ink);
    poster.title.paint(painter, {});
    painter.setPen(poster.style.muted);
    poster.caption.paint(painter, {0, height - poster.caption.height()});
    painter.translate(0, poster.head);
    // A picture scales itself by the device's resolution as it plays.
    painter.scale(static_cast<double>(picture.logicalDpiX()) / painter.device()->logicalDpiX(),
                  static_cast<double>(picture.logicalDpiY()) / painter.device()->logicalDpiY());
    painter.drawPicture(0, 0, picture);
    painter.restore();
}

QByteArray drawingSvg(const Drawing& drawing, QSizeF size, double textSize, double margin)
{
    const QRectF whole({}, size);
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(72);
    generator.setSize(size.toSize());
    generator.setViewBox(whole);
    generator.setTitle({});
    generator.setDescription({});
    QPainter painter(&generator);
    painter.fillRect(whole, Qt::white);
    paintDrawing(painter, whole.adjusted(margin, margin, -margin, -margin), drawing, textSize);
    painter.end();

    // Qt writes a group for every change of the painter, names no font to fall back on, and does not escape
    // the title and the description, which are for screen readers.
    static const QRegularExpression emptyGroup(R"(<g [^>]*>\s*</g>\s*)");
    static const QRegularExpression family(R"(font-family="[^"]*"\s)");
    const auto escaped = [](const QString& text) { return WrappedText(text, {}).plain().toHtmlEscaped(); };
    const QString names =
        "<title>" + escaped(titleOf(drawing)) + "</title><desc>" + escaped(captionOf(drawing)) + "</desc>";
    QString svg = QString::fromUtf8(buffer.data()).remove(emptyGroup).remove(family);
    svg.replace("<svg ", R"(<svg role="img" font-family="Inter, Helvetica, Arial, sans-serif" )");
    return svg.replace("<defs>", names + "<defs>").toUtf8();
}

QList<Drawing> splitToFit(const Drawing& drawing, QSizeF most)
{
    const auto* chart = std::get_if<Chart>(&drawing);
    QList<Drawing> parts = chart ? splitRows(*chart, most) : splitHeatmap(std::get<Heatmap>(drawing), most);
    for (qsizetype index = 0; index < parts.size() && parts.size() > 1; ++index) {
        const QString title =
            Tr::tr("%1 (part %2 of %3)")
                .arg(titleOf(drawing), QString::number(index + 1), QString::number(parts.size()));
        std::visit([&title](auto& part) { part.title = title.trimmed(); }, parts[index]);
    }
    return parts;
}

QString titleOf(const Drawing& drawing)
{
    return std::visit([](const auto& shown) { return shown.title; }, drawing);
}

QString captionOf(const Drawing& drawing)
{
    const auto* chart = std::get_if<Chart>(&drawing);
    return (chart ? chart->note + '\n' + chart->basis : std::get<Heatmap>(drawing).basis).trimmed();
}

} // namespace twinscope
