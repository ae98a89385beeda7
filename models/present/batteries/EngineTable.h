#pragma once

#include "core/Json.h"
#include "present/blocks/Section.h"
#include "stats/MixedModel.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {

/// A table with rows for several engines, each of which opens its answers. One engine alone is named in the
/// title instead of a column.
class EngineTable
{
public:
    EngineTable(QString battery, const QList<ScoredEngine>& engines, const QString& title,
                const TableColumns& columns, const QString& note);

    void add(const ScoredEngine& engine, QList<TableValue> cells, const Factors& items = {});
    /// Its coefficients and then its variances, or why there is no fit. Needs `mixedColumns` after `first`.
    void addFit(const ScoredEngine& engine, const MixedFit& fit, const QList<TableValue>& first = {});
    /// Unless it has no rows.
    void appendTo(QList<Block>& blocks) const;

private:
    QString m_battery;
    bool m_named;
    TableData m_table;
    QStringList m_remarks;
};

TableColumns mixedColumns();
Json mixedFitJson(const MixedFit& fit);

} // namespace twinscope
