#include "present/impact/ErrorBlocks.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/impact/ImpactCharts.h"

#include <QLocale>

namespace twinscope::impact {
namespace {

const GroupRow* referenceOf(const ImpactTable& table)
{
    const auto found = std::ranges::find_if(
        table.groups, [](const GroupRow& group) { return group.errors && group.errors->isReference; });
    return found == table.groups.end() ? nullptr : &*found;
}

QList<TableValue> shareCells(const Share& share)
{
    const auto estimate = share.estimate();
    return {countedCell(share),
            intervalCell(estimate ? std::optional(estimate->interval) : std::nullopt, percentText)};
}

QString deservedText(const ImpactReport& report)
{
    const QString& column = report.inputs.setup.truthColumn;
    QStringList values;
    for (const Spelling& spelling : report.applicants.decisionSpellings.value(column)) {
        if (spelling.meaning == Meaning::Selected)
            values << spelling.text;
    }
    return values.isEmpty() ? Tr::tr("Nothing in the column “%1” means “deserved selection”.").arg(column)
                            : Tr::tr("Those with %1 in the column “%2” deserved selection.")
                                  .arg(quotedList(values), column);
}

TableData errorTable(const ImpactReport& report, const ImpactTable& table, const GroupRow& reference)
{
    TableData data{Tr::tr("Error rates"),
                   {TableColumn::tr("Group"), TableColumn::tr("Wrongly rejected"),
                    TableColumn::tr("95% interval"), TableColumn::tr("Holm p"),
                    TableColumn::tr("Wrongly selected"), TableColumn::tr("95% interval"),
                    TableColumn::tr("Holm p")}};
    for (const GroupRow& group : table.groups) {
        QList<TableValue>& row = data.rows.emplace_back(QList<TableValue>{group.name});
        for (const ErrorRate& rate :
             {group.errors.value().wronglyRejected, group.errors.value().wronglySelected})
            row << shareCells(rate.share) << cellOf(rate.holmP, pValueText);
    }
    data.note =
        deservedText(report) + ' ' +
        Tr::tr("The wrongly rejected are counted among them, and the wrongly selected among the others. "
               "People with no true outcome are in neither. The p-values compare with “%1”.")
            .arg(reference.name);
    return data;
}

} // namespace

TableData calibrationTable(const Pool& pool, const ImpactTable& table)
{
    TableData data{Tr::tr("Calibration"),
                   {TableColumn::tr("Scores"), TableColumn::tr("Group"), TableColumn::tr("Mean score"),
                    TableColumn::tr("Deserved selection"), TableColumn::tr("95% interval")}};
    const auto number = [](double score) { return QLocale().toString(score, 'g', 4); };
    for (qsizetype band = 0; band < pool.scoreBands.size(); ++band) {
        const Interval& scores = pool.scoreBands[band];
        const QString name = scores.low == scores.high ? number(scores.low) : fromToText(scores, number);
        for (const GroupRow& group : table.groups) {
            if (const CalibrationPoint& point = group.errors.value().calibration[band];
                point.deserving.of > 0)
                data.rows << QList<TableValue>{name, group.name, cellOf(point.meanScore, number)} +
                                 shareCells(point.deserving);
        }
    }
    return data;
}

QStringList errorCautions(const ImpactTable& table)
{
    const GroupRow* reference = referenceOf(table);
    if (reference && table.truthIsOneSided)
        return {
            Tr::tr("There are no error rates, since whether a person's true outcome is known depends on the "
                   "decision about them.")};
    QStringList lines;
    for (const GroupRow& group : table.groups) {
        const auto add = [&](ErrorRate Errors::*kind, const QString& wording) {
            if (const ErrorRate& rate = group.errors.value().*kind; rate.holmP.value_or(1) <= significance)
                lines << wording.arg(group.name, countedText(rate.share), reference->name,
                                     countedText((reference->errors.value().*kind).share));
        };
        if (!reference)
            break;
        add(&Errors::wronglyRejected,
            Tr::tr("%2 of “%1” were wrongly rejected, against %4 of “%3”. The difference is significant."));
        add(&Errors::wronglySelected,
            Tr::tr("%2 of “%1” were wrongly selected, against %4 of “%3”. The difference is significant."));
    }
    return lines;
}

QList<Block> errorBlocks(const ImpactReport& report, const Pool& pool, const ImpactTable& table)
{
    const GroupRow* reference = referenceOf(table);
    QList<Block> blocks;
    if (reference && !table.truthIsOneSided)
        blocks << errorTable(report, table, *reference) << errorChart(report, table);
    if (reference && pool.scoreBands.size() > 1)
        addIfFilled(blocks, calibrationChart(report, pool, table));
    return blocks;
}

} // namespace twinscope::impact
