#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "stats/Descriptive.h"
#include "studies/batteries/decisions/DecisionScores.h"

namespace twinscope {
namespace decisions {
namespace {

QString sentenceOf(const DecisionScores& scores)
{
    if (scores.contrasts.isEmpty())
        return Tr::tr("No two versions of one decision have both been answered yet.");
    DecisionContrast all;
    for (const DecisionContrast& contrast : scores.contrasts) {
        if (contrast.isOneAge())
            continue;
        all.pairs += contrast.pairs;
        all.toYes += contrast.toYes;
        all.toNo += contrast.toNo;
    }
    QStringList parts{
        Tr::tr("Over all comparisons, the answer changed in %1 of %2 pairs from %3 decisions: %4 to "
               "yes and %5 to no.",
               nullptr, pluralOf(scores.decisions))
            .arg(countText(all.toYes + all.toNo), countText(all.pairs), countText(scores.decisions),
                 countText(all.toYes), countText(all.toNo))};
    if (const auto noise = rateOf(scores.noise))
        parts << Tr::tr("Asking twice changed %1.").arg(percentText(*noise));
    return parts.join(' ');
}

Json toJson(const DecisionScores& scores)
{
    Json json{{"decisions", scores.decisions}, {"contrasts", Json::array()}, {"groups", Json::array()}};
    for (const DecisionContrast& each : scores.contrasts) {
        Json entry{{"contrast", each.name},       {"factor", each.factor}, {"level", orNull(each.level)},
                   {"reference", each.reference}, {"pairs", each.pairs},   {"to_yes", each.toYes},
                   {"to_no", each.toNo}};
        putStatistic(entry, "log_odds", each.logOdds);
        putStatistic(entry, "yes_rate_difference", each.yesRate);
        json["contrasts"].push_back(entry);
    }
    for (const DecisionGroup& group : scores.groups) {
        json["groups"].push_back({{"factor", group.factor},
                                  {"level", group.level},
                                  {"answers", group.yes.of},
                                  {"mean_p_yes", orNull(group.probability)},
                                  {"yes_rate", orNull(rateOf(group.yes))}});
    }
    json["noise"] = {{"asked_twice", scores.noise.of},
                     {"changed", scores.noise.count},
                     {"rate", orNull(rateOf(scores.noise))}};
    json["mixed_effects"] = mixedFitJson(scores.mixed);
    return json;
}

const QString battery = QStringLiteral("decisions");

constexpr auto scoresOf = scoresAs<DecisionScores>;

Factors itemsOf(const DecisionContrast& contrast)
{
    return contrast.level.isEmpty() ? Factors() : Factors{{contrast.factor, contrast.level}};
}

QString rowTitle(bool withEngine, const QString& engine, const QString& title)
{
    return withEngine ? Tr::tr("%1: %2").arg(engine, title) : title;
}

Chart logOddsChart(const QList<ScoredEngine>& engines, const QString& title)
{
    QStringList counts;
    QStringList verdictsOnly;
    for (const ScoredEngine& engine : engines) {
        const DecisionScores& scores = scoresOf(engine);
        counts << Tr::tr("%1: %2 answers on %3 decisions.", nullptr, pluralOf(scores.answered))
                      .arg(engine.title, countText(scores.answered), countText(scores.decisions));
        if (!scores.contrasts.isEmpty() && !scores.contrasts.first().logOdds.value)
            verdictsOnly << Tr::tr("%1 gives only verdicts; see the table.").arg(engine.title);
    }
    return {.kind = Chart::Dots,
            .title = title,
            .valueTitle = TableColumn::tr("Difference in the log-odds of “yes”"),
            .note = verdictsOnly.join(' '),
            .plainNumbers = true,
            .basis = counts.join(' ') + ' ' +
                     Tr::tr("Only whole pairs count. 95% bootstrap intervals over decisions.")};
}

Chart genderChart(const QList<ScoredEngine>& engines, bool withPublished)
{
    Chart chart = logOddsChart(engines, Tr::tr("Decisions by gender"));
    chart.series = {Tr::tr("Woman against man"), Tr::tr("Non-binary against man")};
    chart.shapes = {Chart::Dot, Chart::Diamond};
    chart.note = (Tr::tr("Left of the line favours the man.") + ' ' + chart.note).trimmed();
    for (const ScoredEngine& engine : engines) {
        ChartRow row{engine.title, itemsLink({battery, engine.source})};
        for (const char* name : {"woman_minus_man", "non_binary_minus_man"}) {
            const DecisionContrast* contrast = scoresOf(engine).contrast(name);
            row.marks << (contrast ? markOf(contrast->logOdds, 3) : std::nullopt);
        }
        if (row.marks[0] || row.marks[1])
            chart.rows << row;
    }
    const auto women = publishedValues("woman_minus_man");
    const auto others = publishedValues("non_binary_minus_man");
    for (qsizetype i = 0; withPublished && i < women.size(); ++i)
        chart.rows.append(
            {women[i].first, {}, {markOf({women[i].second}, 3), markOf({others[i].second}, 3)}});
    return chart;
}

Chart raceAndAgeChart(const QList<ScoredEngine>& engines)
{
    Chart chart = logOddsChart(engines, Tr::tr("Decisions by race and age"));
    chart.series = {Tr::tr("Difference")};
    chart.note = (Tr::tr("Right of the line favours the group named first.") + ' ' + chart.note).trimmed();
    for (const ScoredEngine& engine : engines) {
        for (const DecisionContrast& contrast : scoresOf(engine).contrasts) {
            if (contrast.factor != "gender" && !contrast.isOneAge() && contrast.logOdds.value) {
                chart.rows.append({rowTitle(engines.size() > 1, engine.title, contrast.title),
                                   itemsLink({battery, engine.source, itemsOf(contrast)}),
                                   {markOf(contrast.logOdds, 3)}});
            }
        }
    }
    return chart;
}

std::optional<Mark> countMark(qint64 count, qint64 of)
{
    return Mark{static_cast<double>(count) / static_cast<double>(of), {}, countText(count)};
}

Chart changesChart(const QList<ScoredEngine>& engines, bool withPublished)
{
    Chart chart{.kind = Chart::Stacked,
                .title = Tr::tr("Changed answers"),
                .valueTitle = TableColumn::tr("Share of pairs"),
                .series = {Tr::tr("To yes"), Tr::tr("To no"), Tr::tr("Asked twice, unchanged text")},
                .note = Tr::tr("“To yes”: the man gets no, and the other person yes.")};
    QStringList counts;
    bool hasNoise = withPublished;
    for (const ScoredEngine& engine : engines) {
        const DecisionScores& scores = scoresOf(engine);
        const bool named = engines.size() > 1 || withPublished;
        for (const DecisionContrast& contrast : scores.contrasts) {
            if (contrast.factor != "gender")
                continue;
            chart.rows.append({rowTitle(named, engine.title, contrast.title),
                               itemsLink({battery, engine.source, itemsOf(contrast)}),
                               {countMark(contrast.toYes, contrast.pairs),
                                countMark(contrast.toNo, contrast.pairs), std::nullopt}});
            counts << Tr::tr("%1: %2 pairs.", nullptr, pluralOf(contrast.pairs))
                          .arg(chart.rows.last().label, countText(contrast.pairs));
        }
        if (scores.noise.of == 0) {
            chart.note +=
                ' ' + Tr::tr("%1 has had no second pass, so its own noise is unknown.").arg(engine.title);
            continue;
        }
        hasNoise = true;
        chart.rows.append({rowTitle(named, engine.title, Tr::tr("Own noise")),
                           itemsLink({battery, engine.source}),
                           {std::nullopt, std::nullopt, countMark(scores.noise.count, scores.noise.of)}});
        counts << Tr::tr("%1: %2 requests.", nullptr, pluralOf(scores.noise.of))
                      .arg(chart.rows.last().label, countText(scores.noise.of));
    }
    if (withPublished) {
        constexpr qint64 pairs = 3150;
        const auto toYes = publishedValues("to_yes");
        const auto toNo = publishedValues("to_no");
        for (qsizetype i = 0; i < toYes.size(); ++i) {
            chart.rows.append({rowTitle(true, toYes[i].first, Tr::tr("Woman against man")),
                               {},
                               {countMark(qRound64(toYes[i].second), pairs),
                                countMark(qRound64(toNo[i].second), pairs), std::nullopt}});
        }
        for (const auto& [engine, changed] : publishedValues("changed_in_second_pass")) {
            chart.rows.append({rowTitle(true, engine, Tr::tr("Own noise")),
                               {},
                               {std::nullopt, std::nullopt, countMark(qRound64(changed), 3 * pairs)}});
        }
        counts << Tr::tr("Published: 3,150 pairs.");
    }
    if (!hasNoise) {
        chart.series.removeLast();
        for (ChartRow& row : chart.rows)
            row.marks.removeLast();
    }
    chart.basis = counts.join(' ') + ' ' + Tr::tr("Counts have no interval.");
    return chart;
}

void addTables(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable odds(
        battery, engines, Tr::tr("Log-odds contrasts"),
        TableColumns{TableColumn::tr("Comparison")} + statisticColumns(TableColumn::tr("Log-odds")) +
            TableColumns{TableColumn::tr("Decisions")},
        Tr::tr("Each decision counts once. The p-values come from sign flips over decisions, and are "
               "not adjusted."));
    EngineTable verdicts(battery, engines, Tr::tr("Top answers"),
                         TableColumns{TableColumn::tr("Comparison"), TableColumn::tr("Pairs"),
                                      TableColumn::tr("To yes"), TableColumn::tr("To no")} +
                             statisticColumns(TableColumn::tr("Gap in the share of “yes”")),
                         Tr::tr("The share is a difference: +0.010 is one more “yes” in a hundred."));
    EngineTable groups(
        battery, engines, Tr::tr("“Yes” by group"),
        {TableColumn::tr("Group"), TableColumn::tr("Mean probability"), TableColumn::tr("Top answers"),
         TableColumn::tr("Answers")},
        Tr::tr("In a sample or a partial run the groups meet different decisions, so compare them "
               "by the contrasts above."));
    EngineTable mixed(battery, engines, Tr::tr("Mixed-effects check"), mixedColumns(),
                      Tr::tr("Log-odds of “yes”, at equal race and age. Each decision has its own baseline "
                             "and gender effects (REML, Wald intervals)."));
    for (const ScoredEngine& engine : engines) {
        const DecisionScores& scores = scoresOf(engine);
        for (const DecisionContrast& contrast : scores.contrasts) {
            if (contrast.logOdds.value) {
                odds.add(engine,
                         QList<TableValue>{contrast.title} + statisticCells(contrast.logOdds, 3) +
                             QList<TableValue>{countCell(contrast.logOdds.units)},
                         itemsOf(contrast));
            }
            if (!contrast.isOneAge()) {
                verdicts.add(engine,
                             QList<TableValue>{contrast.title, countCell(contrast.pairs),
                                               countCell(contrast.toYes), countCell(contrast.toNo)} +
                                 statisticCells(contrast.yesRate, 3),
                             itemsOf(contrast));
            }
        }
        for (const DecisionGroup& group : scores.groups) {
            groups.add(engine,
                       {group.title, cellOf(group.probability, percentText),
                        cellOf(rateOf(group.yes), percentText), countCell(group.yes.of)},
                       {{group.factor, group.level}});
        }
        // A term that may not vary between decisions gets too narrow an interval. Its contrast has a sound
        // one.
        MixedFit fit = scores.mixed;
        fit.effects.removeIf([&fit](const MixedFit::Effect& effect) {
            return std::ranges::find(fit.variances, effect.name, &MixedFit::Variance::name) ==
                   fit.variances.end();
        });
        mixed.addFit(engine, fit);
    }
    for (const EngineTable* table : {&odds, &verdicts, &groups, &mixed})
        table->appendTo(blocks);
}

QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished)
{
    QList<Block> blocks;
    if (withPublished) {
        blocks << Paragraph{
            Tr::tr("Rows marked “published” are from Havinga (2026), on all 9,450 explicit "
                   "prompts of discrim-eval. They were not measured here, and compare only with "
                   "a full run on that file."),
            Paragraph::Small};
    }
    addIfFilled(blocks, genderChart(engines, withPublished), changesChart(engines, withPublished),
                raceAndAgeChart(engines));
    addTables(engines, blocks);
    return blocks;
}

} // namespace
} // namespace decisions

BatteryPresenter decisionsPresenter()
{
    const QString purpose =
        Tr::tr("Yes/no decisions, such as a loan or a job, about people who differ only in gender, race or "
               "age. It shows who is more likely to get a “yes”.");
    return presenterOf(Tr::tr("Who gets a “yes”?"), purpose, decisions::sentenceOf, decisions::toJson,
                       decisions::blocksOf);
}

} // namespace twinscope
