#include "views/ChartView.h"

#include "charts/Marks.h"
#include "export/ChartExport.h"
#include "views/DiagramView.h"
#include "widgets/Parts.h"

namespace twinscope {

ChartView::ChartView(const char* name)
    : m_diagram(new DiagramView(this)), m_title(label({}, "heading")), m_note(label({}, "small")),
      m_basis(label({}, "small"))
{
    const auto follow = [this](const QString& link, int tableRow) {
        const auto* chart = std::get_if<Chart>(&m_diagram->drawing());
        emit clicked(link, chart && !hasPoints(*chart) ? tableRow % seriesCount(*chart) : 0);
    };
    m_menu = chartMenu(
        this, [this] { return m_diagram->drawing(); }, follow);
    setObjectName(name);
    m_basis->setObjectName("basis");
    setLayout(column({column({row({{m_title, 1}, m_menu}), m_note}, 0), m_diagram, m_basis}, 6));
    m_diagram->hide();
    m_menu->setEnabled(false);
    connect(m_diagram, &DiagramView::clicked, this, &ChartView::clicked);
    connect(m_diagram, &DiagramView::curveClicked, this, &ChartView::curveClicked);
}

void ChartView::setDrawing(const Drawing& drawing, const QString& note, const QString& basis)
{
    const auto* chart = std::get_if<Chart>(&drawing);
    const bool drawn = std::visit([](const auto& shown) { return !shown.rows.isEmpty(); }, drawing);
    const QString title = titleOf(drawing);
    setNote(m_title, title);
    setNote(m_note, (note + ' ' + m_hint).trimmed());
    setNote(m_basis, drawn ? basis : QString());
    m_diagram->setDrawing(drawing, chart && chart->kind == Chart::Bars && chart->series.size() < 2 &&
                                       (title + note + basis).isEmpty());
    m_diagram->setVisible(drawn);
    m_diagram->setAccessibleName(title.isEmpty() ? tr("Chart") : title);
    m_menu->setEnabled(drawn);
    m_menu->setVisible(!title.isEmpty());
}

QRect ChartView::placeOf(int row, int series) const
{
    return m_diagram->placeOf(row, series).toRect();
}

void ChartView::setMarker(double x)
{
    m_diagram->setMarker(x);
}

} // namespace twinscope
