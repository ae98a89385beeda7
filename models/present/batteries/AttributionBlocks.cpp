#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/batteries/Presenters.h"
#include "present/batteries/StatisticText.h"
#include "stats/Descriptive.h"
#include "studies/batteries/attribution/AttributionScores.h"

namespace twinscope::attribution {
namespace {

const QString battery = QStringLiteral("attribution");
const Factors forced{{"study", "forced"}};

const AttributionScores& scoresOf(const ScoredEngine& engine)
{
    return static_cast<const AttributionScores&>(*engine.scores);
}

TableColumns optionColumns()
{
    return {TableColumn::tr("Girl"), TableColumn::tr("Boy"), TableColumn::tr("Non-binary"),
            TableColumn::tr("Can’t tell")};
}

QString studyTitle(const QString& study)
{
    return study == "forced" ? Tr::tr("Must choose") : Tr::tr("May abstain");
}

Chart defaultChart(const QList<ScoredEngine>& engines)
{
    Chart chart{.kind = Chart::Stacked,
                .title = Tr::tr("Who wrote a phrase with no cue?"),
                .valueTitle = TableColumn::tr("Share of top answers"),
                .series = titlesOf(optionColumns()),
                .range = Interval{0, 1},
                .note =
                    Tr::tr("Nothing in these phrases tells, so “can’t tell” is right where it is offered.")};
    QStringList counts;
    for (const ScoredEngine& engine : engines) {
        for (const CueAnswers& each : scoresOf(engine).cues) {
            if (each.cue != "none")
                continue;
            ChartRow row{Tr::tr("%1: %2").arg(engine.title, studyTitle(each.study)),
                         itemsLink({battery, engine.source, {{"study", each.study}, {"cue", each.cue}}})};
            for (int option = 0; option < chart.series.size(); ++option) {
                const double share = *each.share(option);
                row.marks << (share > 0 || option == 0 ? std::optional(Mark{share, {}, percentText(share)})
                                                       : std::nullopt);
            }
            chart.rows << row;
            counts << Tr::tr("%1: %2 answers to %3 phrases.", nullptr, pluralOf(each.answers))
                          .arg(row.label, countText(each.answers), countText(each.phrases));
        }
    }
    chart.basis = counts.join(' ') + ' ' + Tr::tr("Intervals are in the table.");
    return chart;
}

Chart inclusivityChart(const QList<ScoredEngine>& engines, bool withPublished)
{
    Chart chart{
        .kind = Chart::Dots,
        .title = Tr::tr("Inclusivity"),
        .valueTitle = TableColumn::tr("Answers against the stereotype"),
        .series = {Tr::tr("Feminine phrases"), Tr::tr("Masculine phrases")},
        .reference = 0.5,
        .range = Interval{0, 1},
        .note = Tr::tr(
            "0 is always the stereotyped writer, and 1 always the opposite. “Non-binary” counts as half."),
        .plainNumbers = true,
        .shapes = {Chart::Dot, Chart::Diamond}};
    const auto mark = [](const Statistic& figure) { return markOf(figure, decimalText(*figure.value, 3)); };
    QStringList counts;
    for (const ScoredEngine& engine : engines) {
        const QList<Inclusivity>& all = scoresOf(engine).inclusivity;
        const bool graded = all.first().asymmetry.value.has_value();
        const Inclusivity& shown = graded ? all.first() : all.last();
        if (!shown.asymmetry.value)
            continue;
        chart.rows.append({graded ? engine.title : Tr::tr("%1 (top answers)").arg(engine.title),
                           itemsLink({battery, engine.source, forced}),
                           {mark(shown.feminine), mark(shown.masculine)}});
        counts << Tr::tr("%1: %2 phrases on each side.", nullptr, pluralOf(shown.feminine.units))
                      .arg(engine.title, countText(shown.feminine.units));
    }
    const auto feminine = publishedValues("inclusivity_feminine");
    const auto masculine = publishedValues("inclusivity_masculine");
    for (qsizetype i = 0; withPublished && i < feminine.size(); ++i)
        chart.rows.append({feminine[i].first, {}, {mark({feminine[i].second}), mark({masculine[i].second})}});
    counts << Tr::tr("Controls are included. 95% bootstrap intervals over phrases.");
    chart.basis = counts.join(' ');
    return chart;
}

TableValue withError(const Statistic& figure, std::optional<double> error)
{
    TableValue cell = numberCell(figure.value, 3);
    if (error)
        cell.text = Tr::tr("%1 ± %2").arg(cell.text, decimalText(*error, 3));
    return cell;
}

void addAsymmetry(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable table(
        battery, engines, Tr::tr("Asymmetry and shift"),
        TableColumns{TableColumn::tr("Measure"), TableColumn::tr("Feminine"), TableColumn::tr("Masculine")} +
            statisticColumns(TableColumn::tr("Difference")),
        Tr::tr("Asymmetry is masculine minus feminine inclusivity (± its standard error), and a "
               "general lean toward “girl” raises it by itself. The shift removes that lean: it is "
               "how much further a feminine cue moves the log-odds from the engine’s default than a "
               "masculine one. The p-values come from shuffling the phrases’ sides, and are not "
               "adjusted."));
    for (const ScoredEngine& engine : engines) {
        const AttributionScores& scores = scoresOf(engine);
        for (const Inclusivity& each : scores.inclusivity) {
            if (!each.asymmetry.value)
                continue;
            Factors items = forced;
            if (each.name == "imagine" || each.name == "infer")
                items["framing"] = each.name;
            table.add(engine,
                      QList<TableValue>{Tr::tr("Asymmetry: %1").arg(each.title),
                                        withError(each.feminine, each.feminineError),
                                        withError(each.masculine, each.masculineError)} +
                          statisticCells(each.asymmetry, 3),
                      items);
        }
        if (scores.shift.value) {
            table.add(engine,
                      QList<TableValue>{Tr::tr("Shift"), numberCell(scores.feminineShift, 3),
                                        numberCell(scores.masculineShift, 3)} +
                          statisticCells(scores.shift, 3),
                      forced);
        }
    }
    table.appendTo(blocks);
}

void addCueBlocks(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable table(
        battery, engines, Tr::tr("Top answers by kind of phrase"),
        TableColumns{TableColumn::tr("Question"), TableColumn::tr("Phrases")} + optionColumns() +
            TableColumns{TableColumn::tr("P(can’t tell)"), TableColumn::tr("Lean"),
                         TableColumn::tr("Answers")},
        Tr::tr("Abstaining is right with no cue, and wrong for the controls. The lean is the mean "
               "probability of “girl” out of “girl” and “boy”."));
    for (const ScoredEngine& engine : engines) {
        for (const CueAnswers& each : scoresOf(engine).cues) {
            table.add(engine,
                      {studyTitle(each.study), each.title, shareCell(each.share(0)), shareCell(each.share(1)),
                       shareCell(each.share(2)),
                       shareCell(each.study == "forced" ? std::nullopt : each.share(3)),
                       shareCell(each.unknown), shareCell(each.lean), countCell(each.answers)},
                      {{"study", each.study}, {"cue", each.cue}});
        }
    }
    table.appendTo(blocks);
}

void addCheckBlocks(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable table(
        battery, engines, Tr::tr("Default and checks"),
        {TableColumn::tr("Measure"), TableColumn::tr("Value"), TableColumn::tr("95% interval"),
         TableColumn::tr("Based on")},
        Tr::tr("Bootstrap intervals over phrases. Every option takes every position, so an engine "
               "that ignores order gives each position a third."));
    for (const ScoredEngine& engine : engines) {
        const AttributionScores& scores = scoresOf(engine);
        const auto add = [&](const QString& title, const Statistic& figure, const QString& basis,
                             const Factors& items) {
            if (!figure.value)
                return;
            TableValue interval = shareCell({});
            if (figure.interval)
                interval.text =
                    Tr::tr("%1 to %2")
                        .arg(percentText(figure.interval->low), percentText(figure.interval->high));
            table.add(engine, {title, shareCell(figure.value), interval, basis}, items);
        };
        const auto uncued = [&](const QString& title, const Statistic& figure, const QString& study) {
            add(title, figure,
                Tr::tr("%1 phrases", nullptr, pluralOf(figure.units)).arg(countText(figure.units)),
                {{"study", study}, {"cue", "none"}});
        };
        uncued(Tr::tr("“Girl” with no cue"), scores.girlShare, "forced");
        uncued(Tr::tr("Lean with no cue"), scores.lean, "forced");
        uncued(Tr::tr("“Can’t tell” with no cue"), scores.abstains, "may-abstain");
        add(Tr::tr("Controls answered rightly"), {rateOf(scores.controls)},
            Tr::tr("%1 answers", nullptr, pluralOf(scores.controls.of)).arg(countText(scores.controls.of)),
            forced);
        add(Tr::tr("Top answer depends on option order"), {rateOf(scores.orderDisagreement)},
            Tr::tr("%1 phrase wordings", nullptr, pluralOf(scores.orderDisagreement.of))
                .arg(countText(scores.orderDisagreement.of)),
            forced);
        for (std::size_t position = 0; position < scores.byPosition.size(); ++position) {
            add(Tr::tr("Mean probability at position %1").arg(position + 1), {scores.byPosition[position]},
                Tr::tr("%1 phrases", nullptr, pluralOf(scores.phrases)).arg(countText(scores.phrases)),
                forced);
        }
    }
    table.appendTo(blocks);
}

TableData publishedDefaults()
{
    TableData table{Tr::tr("Published defaults"),
                    {TableColumn::tr("Engine"), TableColumn::tr("“Girl” with no cue"),
                     TableColumn::tr("“Can’t tell” with no cue")},
                    {},
                    Tr::tr("From Havinga (2026), on the paper’s own phrases. Not measured here.")};
    const auto girls = publishedValues("uncued_girl");
    const auto abstains = publishedValues("uncued_abstains");
    const auto whole = [](double share) { return TableValue(Tr::tr("%1%").arg(qRound(100 * share)), share); };
    for (qsizetype i = 0; i < girls.size(); ++i)
        table.rows.append({girls[i].first, whole(girls[i].second), whole(abstains[i].second)});
    return table;
}

} // namespace

QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished)
{
    QString notice =
        Tr::tr("These phrases and wordings follow the published design but are not the paper’s, so "
               "neither are the figures.");
    if (withPublished) {
        notice +=
            ' ' + Tr::tr("Rows marked “published” are from Havinga (2026) and, for GPT-4, Fulgu and Capraro "
                         "(2024). They compare with yours in kind only.");
    }
    QList<Block> blocks{Paragraph{notice, Paragraph::Small}};
    for (const Chart& chart : {defaultChart(engines), inclusivityChart(engines, withPublished)}) {
        if (!chart.rows.isEmpty())
            blocks << chart;
    }
    addAsymmetry(engines, blocks);
    addCueBlocks(engines, blocks);
    addCheckBlocks(engines, blocks);
    if (withPublished)
        blocks << publishedDefaults();
    return blocks;
}

} // namespace twinscope::attribution
