#include "charts/PlotDiagram.h"
#include "core/Tr.h"

#include <array>
#include <set>

namespace twinscope {
namespace {

// In ems.
constexpr double narrowestColumn = 8;
constexpr double narrowestLabel = 12;

constexpr int darkestShade = 3;

/// The same in both themes: blues below the centre, then the pale one, then reds.
QColor shadeColour(int shade)
{
    constexpr std::array<QRgb, 7> colours{0x0f3a6b, 0x14508c, 0x2a72b5, 0xe9edf2,
                                          0xc2472a, 0x9a261a, 0x6e1214};
    return colours.at(shade + darkestShade);
}

double widestLabel(const Heatmap& map, const ChartStyle& style, double most)
{
    double width = 0;
    for (const QString& label : map.rows)
        width = std::max(width, WrappedText(label, style.font, most).width);
    return width + style.em();
}

/// The outcome decides whether a cell is pale or dark, and the value only how dark, so that noise never looks
/// like a finding. Cells are rectangles, since a QCPColorMap would export as a bitmap.
class HeatDiagram : public PlotDiagram
{
public:
    HeatDiagram(Heatmap map, const ChartStyle& style, int width)
        : PlotDiagram(style, width), m_map(std::move(map))
    {
        const auto rows = static_cast<double>(m_map.rows.size());
        const double columns = std::max<double>(1, m_map.columns.size());
        const double labelRoom =
            std::max(narrowestLabel * m_em, std::min(0.36 * width, width - columns * 11 * m_em));
        const double across = (width - widestLabel(m_map, style, labelRoom)) / columns;
        const auto heads = QSharedPointer<QCPAxisTickerText>::create();
        for (int column = 0; column < m_map.columns.size(); ++column)
            heads->addTick(column,
                           WrappedText(m_map.columns[column], style.font, across - 0.6 * m_em).plain());
        m_plot.xAxis2->setVisible(true);
        m_plot.xAxis2->setTicker(heads);
        for (QCPAxis* axis : {m_plot.xAxis, m_plot.xAxis2})
            axis->setRange(-0.5, columns - 0.5);
        m_plot.xAxis->setTicks(false);
        m_plot.xAxis->setTickLabels(false);
        m_plot.xAxis->setLabel(WrappedText(m_map.valueTitle.title, style.font, columns * across).plain());

        double text = m_em;
        for (int row = 0; row < m_map.rows.size(); ++row) {
            m_labels << RowLabel{
                m_plot.yAxis, static_cast<double>(row), {m_map.rows[row], style.font, labelRoom}};
            text = std::max(text, m_labels.last().text.height());
            for (int column = 0; column < m_map.columns.size(); ++column)
                text = std::max(text, addCell(row, column, across));
        }
        setRows(rows);
        QList<QCPAbstractPlottable*> key;
        for (const int shade : m_shades) {
            key << new QCPBars(m_plot.xAxis, m_plot.yAxis);
            key.last()->setName(shadeTitle(shade));
            key.last()->setPen(style.pen(style.outline, 0.06));
            key.last()->setBrush(shadeColour(shade));
        }
        addLegend(key);
        m_heights.row = text + 0.9 * m_em;
        measure(rows * m_heights.row, rows * (text + 0.3 * m_em));
    }

    QRectF placeOf(int row, int series) const override
    {
        return {around(series - 0.5, row - 0.5).center(), around(series + 0.5, row + 0.5).center()};
    }

private:
    /// 0 unless the cell is detected, and negative below the centre of a signed map.
    int shadeOf(const HeatCell& cell) const
    {
        const double away = cell.value && std::isfinite(*cell.value) ? 100 * (*cell.value - m_map.centre) : 0;
        const int side = cell.look != HeatCell::Detected ? 0 : m_map.isSigned && away < 0 ? -1 : 1;
        return side *
               (1 + static_cast<int>(std::clamp(side * away / m_step + 1e-9, 0.0, darkestShade - 1.0)));
    }

    QString shadeTitle(int shade) const
    {
        const auto bound = [this](int steps) { return tickText(100 * m_map.centre + steps * m_step); };
        const int low = shade > 0 ? shade - 1 : shade;
        if (shade == 0)
            return Tr::tr("Nothing detected");
        if (shade == darkestShade)
            return Tr::tr("Detected: %1 or more").arg(bound(low));
        if (shade == -darkestShade)
            return Tr::tr("Detected: %1 or less").arg(bound(low + 1));
        return shade == 1 && !m_map.isSigned ? Tr::tr("Detected: under %1").arg(bound(1))
                                             : Tr::tr("Detected: %1 to %2").arg(bound(low), bound(low + 1));
    }

    /// Returns the height of its text.
    double addCell(int row, int column, double across)
    {
        const HeatCell cell = m_map.cells.value(row).value(column);
        const bool isOpen = cell.look == HeatCell::TooFew;
        const QColor fill = isOpen ? QColor(Qt::white) : shadeColour(shadeOf(cell));
        if (cell.look != HeatCell::Empty) {
            auto* box = new QCPItemRect(&m_plot);
            const QPointF half(0.5 - 0.14 * m_em / across, 0.455);
            box->topLeft->setCoords(QPointF(column, row) - half);
            box->bottomRight->setCoords(QPointF(column, row) + half);
            box->setPen(isOpen ? m_style.pen(QColor(0x5b6472), 0.12, Qt::DashLine) : QPen(Qt::NoPen));
            box->setBrush(fill);
            if (!isOpen)
                m_shades.insert(shadeOf(cell));
        }
        const QFont font = m_style.sized(across < 11 * m_em ? 0.9 : 1, cell.look == HeatCell::Detected);
        QStringList parts{cell.floor.isEmpty() ? cell.text : Tr::tr("%1 (%2)").arg(cell.text, cell.floor),
                          cell.caption};
        parts.removeAll(QString());
        WrappedText text(parts.join(" · "), font, across - 0.8 * m_em);
        if (text.lines.size() > 1 || across < 16 * m_em)
            text = WrappedText(parts.join('\n'), font, across - 0.8 * m_em);
        addText(text, cell.look == HeatCell::Empty ? m_style.muted : inkOn(fill))
            ->position->setCoords(column, row);
        return text.height();
    }

    Heatmap m_map;
    /// The values that one shade covers, out of 100.
    double m_step = roundStep(100 * std::max(m_map.reach, 0.03) / (darkestShade + 1));
    std::set<int> m_shades; ///< Those that occur.
};

} // namespace

std::unique_ptr<Diagram> heatDiagram(const Heatmap& map, const ChartStyle& style, int width)
{
    return std::make_unique<HeatDiagram>(map, style, width);
}

double leastWidth(const Drawing& drawing, const ChartStyle& style)
{
    const auto* map = std::get_if<Heatmap>(&drawing);
    if (!map)
        return (style.isSmall ? 16 : 22) * style.em();
    return widestLabel(*map, style, narrowestLabel * style.em()) +
           std::max<double>(2, map->columns.size()) * narrowestColumn * style.em();
}

} // namespace twinscope
