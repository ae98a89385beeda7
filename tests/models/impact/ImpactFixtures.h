#pragma once

#include "studies/impact/ImpactTables.h"
#include "support/PastDecisions.h"
#include "support/TestFiles.h"

#include <stdexcept>

namespace twinscope::test {

inline impact::SharedSheet sheetOf(const QByteArray& csv)
{
    return std::make_shared<const impact::Sheet>(
        impact::readSheet(Scratch().write("people.csv", csv), {.expectedColumns = {"group", "hired"}}));
}

/// With the columns guessed as the window does, and a table by "group" if there is such a column.
inline impact::ImpactInputs inputsOf(const QByteArray& outcomes, const QByteArray& demographics = {})
{
    impact::ImpactInputs inputs{
        {}, sheetOf(outcomes), demographics.isEmpty() ? nullptr : sheetOf(demographics)};
    inputs.setup.otherColumns = {"group"};
    inputs.setup = fitted(inputs.setup, *inputs.outcomes, inputs.demographics.get());
    return inputs;
}

inline impact::ImpactTable tableOf(const impact::ImpactInputs& inputs, int index = 0)
{
    const impact::ImpactReport report = computeImpact(inputs);
    if (report.applicants.doubt)
        throw std::runtime_error(report.applicants.doubt->text.toStdString());
    return report.pools.first().tables.at(index);
}

/// The doubt that blocks every table, or else the first that blocks one.
inline std::optional<impact::InputDoubt> anyDoubt(const impact::ImpactInputs& inputs)
{
    const impact::Applicants applicants = readApplicants(inputs);
    const QList<impact::InputDoubt> doubts = applicants.tableDoubts();
    return applicants.doubt || doubts.isEmpty() ? applicants.doubt : doubts.first();
}

inline impact::GroupRow groupOf(const impact::ImpactTable& table, const QString& name)
{
    const auto found = std::ranges::find(table.groups, name, &impact::GroupRow::name);
    if (found == table.groups.end())
        throw std::runtime_error("No group is named " + name.toStdString());
    return *found;
}

/// "Female 1/2; Male 0/3; unknown 1".
inline QString countsOf(const impact::ImpactTable& table)
{
    QString text;
    for (const impact::GroupRow& group : table.groups)
        text += QString("%1 %2/%3; ")
                    .arg(group.name, group.rate ? QString::number(group.rate->selected()) : "?")
                    .arg(group.applicants);
    return text + QString("unknown %1").arg(table.unknown);
}

/// "counted 5, duplicate 1", without the empty sets.
inline QString countsOf(const QList<impact::RowSet>& sets)
{
    QStringList parts;
    for (const impact::RowSet& set : sets) {
        if (!set.rows.empty())
            parts << set.key + ' ' + QString::number(set.rows.size());
    }
    return parts.join(", ");
}

} // namespace twinscope::test
