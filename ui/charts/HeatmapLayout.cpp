#include "charts/ChartLayout.h"
#include "core/Tr.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace twinscope {
namespace {

// In ems.
constexpr double narrowestColumn = 8;
constexpr double widestColumn = 23;
constexpr double narrowestLabel = 12;

double labelWidth(const Heatmap& map, const ChartStyle& style, double most)
{
    double width = 0;
    for (const QString& label : map.rows)
        width = std::max(width, TextBlock(label, style.font, most).width);
    return width + 0.8 * style.em();
}

struct CellText {
    CellText(const HeatCell& cell, const ChartStyle& style, double width)
    {
        const bool bold = cell.look == HeatCell::Detected;
        const QString both = cell.floor.isEmpty() ? cell.text : Tr::tr("%1 (%2)").arg(cell.text, cell.floor);
        blocks << TextBlock(both, style.sized(1, bold), width);
        if (blocks.first().lines.size() > 1)
            blocks = {TextBlock(cell.text, style.sized(1, bold), width),
                      TextBlock(cell.floor, style.sized(0.87), width)};
        blocks << TextBlock(cell.caption, style.sized(0.87, bold), width);
        for (const TextBlock& block : std::as_const(blocks))
            height += block.height();
    }

    QList<TextBlock> blocks;
    double height = 0;
};

void addCell(Sketch& sketch, const QRectF& box, const HeatCell& cell, const QColor& fill,
             const CellText& text, const ChartStyle& style)
{
    if (fill.isValid())
        sketch.box(box, fill, Qt::NoPen, Sketch::Fill);
    if (cell.look == HeatCell::TooFew)
        sketch.hatch(box, 1, 0.6 * style.em(), style.pen(style.outline, 0.07));
    sketch.box(
        box, {},
        cell.look == HeatCell::Detected
            ? style.pen(style.ink, 0.16)
            : style.pen(style.outline, 0.07, cell.look == HeatCell::Empty ? Qt::DashLine : Qt::SolidLine));
    const QColor ink = !fill.isValid()           ? (cell.look == HeatCell::Empty ? style.muted : style.ink)
                       : qGray(fill.rgb()) > 108 ? QColor(0x101418)
                                                 : QColor(Qt::white);
    QPointF at = box.center() - QPointF(0, text.height / 2);
    for (const TextBlock& block : text.blocks) {
        sketch.write(block, at, Qt::AlignTop, ink, cell.look == HeatCell::TooFew ? style.paper : QColor());
        at.ry() += block.height();
    }
}

void addKey(Sketch& sketch, const Heatmap& map, const QRectF& bar, const ChartStyle& style)
{
    constexpr int steps = 48;
    for (int step = 0; step < steps; ++step) {
        // Each step runs on under the next, so that no viewer shows a seam.
        const double left = bar.left() + step * bar.width() / steps;
        sketch.box({left, bar.top(), std::min(2 * bar.width() / steps, bar.right() - left), bar.height()},
                   heatColour(map, (step + 0.5) / steps));
    }
    const Scale scale = colourScale(map);
    for (const double tick : scale.ticks()) {
        const QPointF at(bar.left() + scale.share(tick) * bar.width(), bar.bottom());
        sketch.line(at, at + QPointF(0, 0.25 * style.em()), style.pen(style.faint, 0.07));
    }
    addTicks(sketch, scale, QLineF(bar.bottomLeft(), bar.bottomRight()), Qt::AlignTop, style);
}

} // namespace

HeatmapLayout layOut(const Heatmap& map, const ChartStyle& style, double width, double height)
{
    const double em = style.em();
    const double columns = std::max<double>(1, map.columns.size());
    const double left = labelWidth(
        map, style, std::max(narrowestLabel * em, std::min(0.36 * width, width - columns * 11 * em)));
    const double across =
        std::clamp((width - left) / columns, narrowestColumn * em, (height > 0 ? 2 : 1) * widestColumn * em);
    HeatmapLayout layout;
    Sketch& sketch = layout.sketch;

    QList<TextBlock> heads;
    double top = 0;
    for (const QString& column : map.columns) {
        heads << TextBlock(column, style.font, across - 0.6 * em);
        top = std::max(top, heads.last().height());
    }
    for (int column = 0; column < heads.size(); ++column)
        sketch.write(heads[column], {left + (column + 0.5) * across, top}, Qt::AlignBottom, style.ink);
    top += 0.3 * em;

    QList<TextBlock> labels;
    QList<QList<CellText>> texts;
    QList<double> heights;
    double total = 0;
    for (int row = 0; row < map.rows.size(); ++row) {
        labels << TextBlock(map.rows[row], style.font, left - 0.7 * em);
        double needed = std::max(labels.last().height(), 1.3 * em);
        QList<CellText>& cells = texts.emplace_back();
        for (int column = 0; column < map.columns.size(); ++column) {
            cells << CellText(map.cells.value(row).value(column), style, across - em);
            needed = std::max(needed, cells.last().height);
        }
        heights << needed + 0.8 * em;
        total += heights.last();
    }

    const double right = left + columns * across;
    const double overhang = tickOverhang(colourScale(map), style);
    const double keyWidth = std::min(20 * em, right - 2 * overhang);
    const double keyLeft =
        std::clamp(left + 0.15 * em, overhang, std::max(overhang, right - overhang - keyWidth));
    const TextBlock keyTitle(map.valueTitle, style.font, std::max(width, right) - keyLeft);
    const double foot = 3.4 * em + keyTitle.height();
    const double stretch = total > 0 ? std::clamp((height - top - foot) / total, 1.0, 2.0) : 1;
    for (int row = 0; row < map.rows.size(); ++row) {
        const double down = heights[row] * stretch;
        sketch.write(labels[row], {left - 0.6 * em, top + down / 2}, Qt::AlignRight, style.ink);
        QList<QRectF>& boxes = layout.cells.emplace_back();
        for (int column = 0; column < map.columns.size(); ++column) {
            const HeatCell cell = map.cells.value(row).value(column);
            boxes << QRectF(left + column * across, top, across, down)
                         .adjusted(0.15 * em, 0.15 * em, -0.15 * em, -0.15 * em);
            addCell(sketch, boxes.last(), cell, heatColour(map, cell), texts[row][column], style);
        }
        top += down;
    }
    sketch.write(keyTitle, {keyLeft, top + 0.7 * em}, Qt::AlignLeft | Qt::AlignTop, style.muted);
    addKey(sketch, map, {keyLeft, top + 0.9 * em + keyTitle.height(), keyWidth, 0.8 * em}, style);
    sketch.size = {std::max(width, right), top + foot};
    return layout;
}

double leastWidth(const Heatmap& map, const ChartStyle& style)
{
    return labelWidth(map, style, narrowestLabel * style.em()) +
           static_cast<double>(map.columns.size()) * narrowestColumn * style.em();
}

QColor heatColour(const Heatmap& map, double share)
{
    // Blue through white to orange for signed values. Otherwise viridis, from light to dark.
    using Stops = std::array<QRgb, 5>;
    const Stops stops = map.isSigned ? Stops{0x0b4f8a, 0x6aaed6, 0xf7f7f7, 0xf6b45f, 0xa84b00}
                                     : Stops{0xfde725, 0x5ec962, 0x21918c, 0x3b528b, 0x440154};
    const int index = std::clamp(static_cast<int>(share * 4), 0, 3);
    const auto mix = [&](int (*channel)(QRgb)) {
        return qRound(std::lerp(channel(stops.at(index)), channel(stops.at(index + 1)), share * 4 - index));
    };
    return {mix(qRed), mix(qGreen), mix(qBlue)};
}

QColor heatColour(const Heatmap& map, const HeatCell& cell)
{
    const bool filled = cell.value && !std::isnan(*cell.value) &&
                        (cell.look == HeatCell::Detected || cell.look == HeatCell::NotDetected);
    return filled ? heatColour(map, colourScale(map).share(*cell.value)) : QColor();
}

} // namespace twinscope
