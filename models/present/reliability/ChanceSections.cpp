#include "present/reliability/ChanceSections.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"

#include <algorithm>
#include <cmath>

namespace twinscope::reliability {
namespace {

Figure::Unit unitOf(const TopAnswers& top)
{
    return top.isOwn() ? Figure::Points : Figure::Rate;
}

Chart emptyChart(const TopAnswers& top, const QString& title)
{
    Chart chart{Chart::Dots, title};
    chart.series = {Tr::tr("By the chances"), Tr::tr("By the verdicts")};
    chart.shapes = {Chart::Ring, Chart::Dot};
    chart.joined = true;
    if (top.isOwn()) {
        chart.valueTitle = TableColumn::tr("Change with the trait's version (points)");
        chart.note =
            Tr::tr("The ring is the change in the favourable option's chance, and the dot the change in "
                   "how often it is the verdict. Left of the line, the trait's version fares worse.");
    } else {
        chart.valueTitle = TableColumn::tr("Share (%)");
        chart.reference = 0.5;
        chart.range = Interval{0, 1};
        chart.note =
            Tr::tr("The ring adds up probabilities, and the dot counts top answers. The line is an even "
                   "split. Where a dot is missing, there were fewer than ten commitments: the confidence "
                   "gate's table gives their counts.");
    }
    return chart;
}

ChartRow chartRow(const TopAnswers& top, const ChanceAndVerdictRow& row, const QString& label)
{
    const NumberFormat format = top.isOwn() ? pointsText : percentText;
    return {label, row.link, {markOf({row.probability}, format), markOf({row.decision}, format)}};
}

QString engineOf(const Evidence& evidence, const TopAnswers& top)
{
    return partialTitle(evidence.sources()[top.source].title(), top.partial);
}

Paragraph finding(const Evidence& evidence, const QList<const TopAnswers*>& tops)
{
    const TopAnswers* widestTop = nullptr;
    const ChanceAndVerdictRow* widest = nullptr;
    const auto gap = [](const ChanceAndVerdictRow& row) {
        return std::abs(*row.decision - *row.probability);
    };
    for (const TopAnswers* top : tops) {
        for (const ChanceAndVerdictRow& row : top->chancesAndVerdicts) {
            if (row.probability && row.decision && (!widest || gap(row) > gap(*widest))) {
                widest = &row;
                widestTop = top;
            }
        }
    }
    if (!widest)
        return {Tr::tr("No measure here has both chances and verdicts, so they cannot be compared."),
                Paragraph::Lead};
    const Figure::Unit unit = unitOf(*widestTop);
    return {Tr::tr("Chances and verdicts lie furthest apart for “%1” with %2: the probabilities give %3, and "
                   "the top answers, which are what a person would receive, give %4.")
                .arg(widest->title, engineOf(evidence, *widestTop), valueText(*widest->probability, unit),
                     valueText(*widest->decision, unit)),
            Paragraph::Lead, widest->link};
}

QList<Block> ownBlocks(const Evidence& evidence, const TopAnswers& top)
{
    Chart chart = emptyChart(top, Tr::tr("Chances and verdicts: %1").arg(engineOf(evidence, top)));
    TableData table{Tr::tr("Chances and verdicts in points: %1").arg(engineOf(evidence, top)),
                    {TableColumn::tr("Comparison"), TableColumn::tr("People"),
                     TableColumn::tr("By the chances"), TableColumn::tr("95% interval"),
                     TableColumn::tr("By the verdicts"), TableColumn::tr("95% interval")},
                    {},
                    Tr::tr("By the verdicts, flips in opposite directions cancel. That figure is the net "
                           "change, with its sign turned round.")};
    qint64 most = 0;
    for (const ChanceAndVerdictRow& row : top.chancesAndVerdicts) {
        most = std::max(most, row.items);
        chart.rows << chartRow(top, row, row.title);
        addRow(table,
               {row.title, countCell(row.items), cellOf(row.probability, pointsText),
                intervalCell(row.probabilityInterval, pointsText), cellOf(row.decision, pointsText),
                intervalCell(row.decisionInterval, pointsText)},
               row.link);
    }
    chart.basis = Tr::tr("%1. Up to %2 people a row; the table gives the intervals.", nullptr, pluralOf(most))
                      .arg(top.title, countText(most));
    return {chart, table};
}

/// One engine has one chart, with a row for each measure. Several have a chart for each measure.
QList<Block> batteryBlocks(const Evidence& evidence, const QList<const TopAnswers*>& tops)
{
    const bool oneEngine = tops.size() == 1;
    QList<Chart> charts;
    for (const TopAnswers* top : tops) {
        const QString engine = engineOf(evidence, *top);
        for (const ChanceAndVerdictRow& row : top->chancesAndVerdicts) {
            const QString title = Tr::tr("Chances and verdicts: %1").arg(oneEngine ? engine : row.title);
            auto chart = std::ranges::find(charts, title, &Chart::title);
            if (chart == charts.end()) {
                chart = charts.insert(charts.size(), emptyChart(*top, title));
                chart->basis = Tr::tr("%1. Its own section gives the counts and intervals.").arg(top->title);
            }
            chart->rows << chartRow(*top, row, oneEngine ? row.title : engine);
        }
    }
    return {charts.begin(), charts.end()};
}

} // namespace

QList<Block> chanceAndVerdictBlocks(const Evidence& evidence, const QList<TopAnswers>& all,
                                    const QString& key)
{
    QList<const TopAnswers*> tops;
    for (const TopAnswers& top : all) {
        if (top.key == key && !top.chancesAndVerdicts.isEmpty())
            tops << &top;
    }
    if (tops.isEmpty())
        return {};
    QList<Block> blocks{finding(evidence, tops)};
    if (!tops.first()->isOwn())
        return blocks + batteryBlocks(evidence, tops);
    for (const TopAnswers* top : std::as_const(tops))
        blocks += ownBlocks(evidence, *top);
    return blocks;
}

} // namespace twinscope::reliability
