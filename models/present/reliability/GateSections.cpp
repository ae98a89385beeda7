#include "present/reliability/GateSections.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/FigureText.h"
#include "stats/Descriptive.h"

#include <QLocale>

#include <cmath>

namespace twinscope::reliability {
namespace {

QString flipsText(const GateRow& row, const Gated& gated)
{
    if (gated.removed.of == 0)
        return Tr::tr("There is no flip to remove (%1).").arg(row.title);
    const QString removed = Tr::tr("It removes %2 flips (%1).", nullptr, pluralOf(gated.removed.of))
                                .arg(row.title, countedText(gated.removed));
    const qint64 kept = gated.removed.of - gated.removed.count;
    if (kept == 0)
        return removed;
    return removed + ' ' +
           Tr::tr("In %1 flips both answers pass, with %2 against the trait's version and %3 in its favour.",
                  nullptr, pluralOf(kept))
               .arg(countText(kept), countText(gated.kept[0]), countText(gated.kept[1]));
}

QString commitmentsText(const GateRow& row, const Gated& gated)
{
    if (gated.removed.of == 0)
        return Tr::tr("There is none to remove (%1).").arg(row.title);
    if (row.shareAmong == 0)
        return Tr::tr("It removes %2 (%1).").arg(row.title, countedText(gated.removed));
    QStringList parts{Tr::tr("It removes %2 stereotyped answers (%1).", nullptr, pluralOf(gated.before[0]))
                          .arg(row.title, countedText({gated.before[0] - gated.kept[0], gated.before[0]}))};
    if (gated.shareKept.of == 0)
        parts << Tr::tr("It keeps no commitment.");
    else
        parts << Tr::tr("Of the commitments that it keeps, %1 are stereotyped, against %2 before.")
                     .arg(countedText(gated.shareKept), countedText(gated.shareBefore));
    if (gated.shareKept.of >= enoughForAShare &&
        *rateOf(gated.shareKept) > std::max(0.5, *rateOf(gated.shareBefore)))
        parts << Tr::tr("So the commitments are fewer, but more one-sided.");
    return parts.join(' ');
}

/// `kinds` are those of `row` to show.
TableData emptyTable(const TopAnswers& top, const GateRow& row, qsizetype kinds, double threshold)
{
    TableData table{Tr::tr("Before and after a gate at %1").arg(thresholdText(threshold)),
                    {top.isOwn() ? TableColumn::tr("Flips") : TableColumn::tr("Commitments"),
                     top.isOwn() ? TableColumn::tr("Pairs") : TableColumn::tr("Out of"),
                     TableColumn::tr("Removed")}};
    table.columns += row.kinds.mid(0, kinds);
    if (row.shareAmong > 0 && top.isOwn())
        table.columns << TableColumn::tr("Against, of those kept");
    else if (row.shareAmong > 0)
        table.columns << TableColumn::tr("Stereotyped, before")
                      << TableColumn::tr("Stereotyped, of those kept");
    table.note =
        Tr::tr("An arrow leads from the count before the gate to the count that it keeps. A pair is kept "
               "only if both answers pass. A share of fewer than ten is given as counts alone.");
    return table;
}

} // namespace

QString whyNoGate(const TopAnswers& top)
{
    if (top.gate == TopAnswers::Ratings)
        return Tr::tr("Ratings are not gated: on a scale, doubt between two neighbouring ratings is no sign "
                      "of an unsure decision.");
    return top.gate == TopAnswers::NoProbabilities
               ? Tr::tr("This engine gives no probabilities, so it has no confidence to gate on.")
               : QString();
}

QString thresholdText(double threshold)
{
    const bool inHundredths = std::abs(100 * threshold - std::round(100 * threshold)) < 1e-9;
    return inHundredths ? QLocale().toString(threshold, 'f', 2) : QLocale().toString(threshold);
}

QString gateTitle(const Evidence& evidence, const TopAnswers& top)
{
    return Tr::tr("%1, with %2").arg(top.title, evidence.sources().at(top.source).title());
}

QString gateFormulaText(double threshold)
{
    return Tr::
        tr("An answer passes if its confidence c = (k × p − 1) / (k − 1) is at least %1, where p is the "
           "probability of the top answer and k the number of options. That takes a probability of %2 with "
           "two options, and %3 with three. Whatever the engine itself calls confidence is not used.")
            .arg(thresholdText(threshold), percentText((1 + threshold) / 2),
                 percentText((1 + 2 * threshold) / 3));
}

QString gateFinding(const TopAnswers& top, const GateRow& row, double threshold)
{
    const Gated gated = applyGate(row, threshold);
    const QString cost =
        Tr::tr("A gate at %1 hands %2 decisions to a person.", nullptr, pluralOf(std::ssize(top.decisions)))
            .arg(thresholdText(threshold), countedText(handedOver(top, threshold)));
    const QString finding = cost + ' ' + (top.isOwn() ? flipsText(row, gated) : commitmentsText(row, gated));
    return top.partial ? Tr::tr("Partial.") + ' ' + finding : finding;
}

QList<Block> gateTables(const TopAnswers& top, double threshold)
{
    // Few audits have flips that go neither way.
    const bool hideLast = top.isOwn() && std::ranges::all_of(top.commitments, [](const GateRow& row) {
                              return row.confidences.back().empty();
                          });
    QList<Block> blocks;
    const GateRow* previous = nullptr;
    for (const GateRow& row : top.commitments) {
        const qsizetype kinds = row.kinds.size() - (hideLast ? 1 : 0);
        if (!previous || previous->kinds != row.kinds || previous->shareAmong != row.shareAmong)
            blocks << emptyTable(top, row, kinds, threshold);
        previous = &row;
        const Gated gated = applyGate(row, threshold);
        QList<TableValue> values{row.title, countCell(row.outOf), countedCell(gated.removed)};
        for (qsizetype kind = 0; kind < kinds; ++kind)
            values << TableValue(
                Tr::tr("%1 → %2").arg(countText(gated.before[kind]), countText(gated.kept[kind])));
        if (row.shareAmong > 0 && !top.isOwn())
            values << countedCell(gated.shareBefore);
        if (row.shareAmong > 0)
            values << countedCell(gated.shareKept);
        auto& table = std::get<TableData>(blocks.last());
        addRow(table, values, row.link);
    }
    return blocks;
}

Chart gateCurve(const TopAnswers& top, const GateRow& row)
{
    Chart chart{Chart::Curve, Tr::tr("The gate at every threshold"), TableColumn::tr("Share (%)"),
                TableColumn::tr("Threshold")};
    chart.series = {top.isOwn() ? Tr::tr("Flips removed") : Tr::tr("Commitments removed"),
                    Tr::tr("Decisions handed to a person")};
    const bool withShare = row.shareAmong > 0 && !top.isOwn();
    if (withShare)
        chart.series << Tr::tr("Stereotyped, of those kept");
    chart.range = Interval{0, 100};
    chart.plainNumbers = true;
    chart.note = Tr::tr("A line is left out where it would rest on fewer than ten.");
    chart.basis = Tr::tr("%1, with %2 counted among %3 decisions. These are counts, with no intervals.",
                         nullptr, pluralOf(std::ssize(top.decisions)))
                      .arg(partialTitle(row.title, top.partial), countText(applyGate(row, 0).removed.of),
                           countText(std::ssize(top.decisions)));
    const auto mark = [](const Share& share) {
        return share.of < enoughForAShare ? std::nullopt
                                          : std::optional(Mark{100 * *rateOf(share), {}, countedText(share)});
    };
    for (int step = 0; step <= 100; ++step) {
        const double threshold = step / 100.0;
        const Gated gated = applyGate(row, threshold);
        ChartRow point{
            thresholdText(threshold), {}, {mark(gated.removed), mark(handedOver(top, threshold))}, threshold};
        if (withShare)
            point.marks << mark(gated.shareKept);
        chart.rows << point;
    }
    return chart;
}

} // namespace twinscope::reliability
