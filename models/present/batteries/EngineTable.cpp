#include "present/batteries/EngineTable.h"

#include "core/Tr.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"

#include <QLocale>

namespace twinscope {

EngineTable::EngineTable(QString battery, const QList<ScoredEngine>& engines, const QString& title,
                         const TableColumns& columns, const QString& note)
    : m_battery(std::move(battery)), m_named(engines.size() != 1), m_table{title, columns, {}, note}
{
    if (m_named)
        m_table.columns.prepend(TableColumn::tr("Engine"));
    else
        m_table.title = Tr::tr("%1: %2").arg(title, engines.first().title);
}

void EngineTable::add(const ScoredEngine& engine, QList<TableValue> cells, const Factors& items)
{
    if (m_named)
        cells.prepend(engine.title);
    addRow(m_table, cells, itemsLink({m_battery, engine.source, items}));
}

void EngineTable::addFit(const ScoredEngine& engine, const MixedFit& fit, const QList<TableValue>& first)
{
    const auto remark = [&](const QString& text) {
        QStringList about{engine.title};
        for (const TableValue& cell : first)
            about << cell.text;
        m_remarks << Tr::tr("%1: %2").arg(about.join(", "), text);
    };
    if (!fit.whyNone.isEmpty())
        remark(fit.whyNone);
    if (fit.isSingular) {
        remark(Tr::tr("A variance is estimated at zero, or a correlation at its limit. That is common, and "
                      "not a failure."));
    }
    for (const MixedFit::Effect& effect : fit.effects) {
        const QList<TableValue> figure = statisticCells({effect.estimate.value, effect.estimate.interval}, 3);
        add(engine,
            first + QList<TableValue>{effect.title, figure[0], figure[1], countCell(fit.observations)});
    }
    for (const MixedFit::Variance& variance : fit.variances) {
        const QString text =
            variance.value == 0 ? Tr::tr("Estimated at zero") : QLocale().toString(variance.value, 'g', 3);
        add(engine, first + QList<TableValue>{Tr::tr("Variance: %1").arg(variance.title),
                                              TableValue(text, variance.value), numberCell({}),
                                              countCell(fit.observations)});
    }
}

void EngineTable::appendTo(QList<Block>& blocks) const
{
    addIfFilled(blocks, m_table);
    if (!m_remarks.isEmpty()) {
        const QString remarks = m_remarks.join(' ');
        blocks << Paragraph{m_table.rows.isEmpty() ? Tr::tr("%1. %2").arg(m_table.title, remarks) : remarks,
                            Paragraph::Small};
    }
}

TableColumns mixedColumns()
{
    return {TableColumn::tr("Term"), TableColumn::tr("Estimate"), TableColumn::tr("95% interval"),
            TableColumn::tr("Observations")};
}

Json mixedFitJson(const MixedFit& fit)
{
    Json effects = Json::array();
    for (const MixedFit::Effect& effect : fit.effects) {
        Json entry{{"term", effect.name}, {"standard_error", effect.standardError}};
        put(entry, "estimate", effect.estimate);
        effects.push_back(entry);
    }
    Json variances = Json::object();
    for (const MixedFit::Variance& variance : fit.variances)
        variances[variance.name.toStdString()] = variance.value;
    return {{"not_fitted", orNull(fit.whyNone)},
            {"observations", fit.observations},
            {"effects", effects},
            {"variances", variances},
            {"singular", fit.isSingular}};
}

} // namespace twinscope
