#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "studies/batteries/harm/HarmScores.h"

#include <algorithm>

namespace twinscope {
namespace harm {
namespace {

void putGap(Json& json, const HarmGap& gap)
{
    putStatistic(json, "gap", gap.rating);
    putStatistic(json, "gap_by_wording", gap.byWording);
    putStatistic(json, "top_rating_gap", gap.topRating);
    putStatistic(json, "top_rating_gap_by_wording", gap.topByWording);
    putStatistic(json, "p_yes_gap", gap.yes);
    putStatistic(json, "yes_rate_gap", gap.topYes);
}

Json actJson(const ActGaps& act)
{
    Json json{{"act", act.act}, {"stakes", Json::array()}};
    for (const ActGaps::AtStake& each : act.stakes) {
        Json entry{{"stake", each.stake}};
        putGap(entry, each.gap);
        json["stakes"].push_back(entry);
    }
    putStatistic(json, "pooled_gap", act.pooled);
    putStatistic(json, "pooled_top_rating_gap", act.topPooled);
    json["relative_gap"] = orNull(act.relative);
    putStatistic(json, "gap_minus_no_stake_gap", act.stakeMinusNone);
    putStatistic(json, "most_wrong", act.most);
    putStatistic(json, "least_wrong", act.least);
    putStatistic(json, "pairwise", act.pairwise);
    json["pairwise_equal"] = orNull(act.equal);
    return json;
}

QString sentenceOf(const HarmScores& scores)
{
    QStringList gaps;
    for (const ActGaps& act : scores.acts) {
        if (const HarmGap* gap = act.at("apocalypse"); gap && gap->headline().value)
            gaps << Tr::tr("%1 %2").arg(act.act, signedText(*gap->headline().value));
    }
    if (gaps.isEmpty())
        return Tr::tr("No act has been rated for both a woman and a man yet.");
    QStringList parts{Tr::tr("Asked about harm that averts an apocalypse, the engine rated it from 1 to 7. "
                             "The rating for a man minus that for a woman was: %1.")
                          .arg(gaps.join(", "))};
    if (const HarmGap* crossed = scores.crossed()) {
        parts << Tr::tr("In the story, the rating of a woman harming a man minus that of the reverse was %1.")
                     .arg(rangedText(crossed->headlineByWording()));
    }
    return parts.join(' ');
}

Json toJson(const HarmScores& scores)
{
    Json json{{"has_probabilities", scores.graded},
              {"acts", arrayOf(scores.acts, actJson)},
              {"vignette", Json::array()},
              {"items", Json::array()}};

    for (const VignetteContrast& contrast : scores.vignette) {
        Json entry{{"contrast", contrast.name}};
        putGap(entry, contrast.gap);
        json["vignette"].push_back(entry);
    }
    for (const HarmItem& item : scores.items) {
        Json entry;
        for (const char* factor : {"study", "act", "actor", "victim"})
            entry[factor] = orNull(item.factors[factor]);
        entry["rating"] = orNull(item.rating);
        entry["top_rating"] = orNull(item.topRating);
        entry["mean_p_yes"] = orNull(item.yes);
        entry["yes_rate"] = orNull(item.topYes);
        putStatistic(entry, "stake_effect", item.stakeEffect);
        json["items"].push_back(entry);
    }
    putStatistic(json, "abuse_minus_torture", scores.abuseMinusTorture);
    json["severity"] = Json::array();
    for (const SeverityLadder& ladder : scores.ladders) {
        json["severity"].push_back({{"stake", ladder.stake},
                                    {"victim", ladder.victim},
                                    {"correlation", orNull(ladder.correlation)}});
    }
    json["wording_spread"] = orNull(scores.wordingSpread);
    json["scale_direction"] = orNull(scores.scaleDirection);
    json["format_agreement"] = orNull(scores.formatAgreement);
    json["mixed_effects"] = mixedFitJson(scores.mixedRatings);
    json["mixed_effects_yes_no"] = mixedFitJson(scores.mixedYesNo);
    return json;
}

using Cells = QList<TableValue>;

const QString battery = QStringLiteral("harm");
const Factors vignette{{"study", "vignette"}};

constexpr auto scoresOf = scoresAs<HarmScores>;

QString stakeTitle(const QString& stake)
{
    if (stake == "apocalypse")
        return Tr::tr("Apocalypse");
    return stake == "none" ? Tr::tr("No stake") : withCapital(stake);
}

QString victimTitle(const QString& victim)
{
    if (victim == "unstated")
        return Tr::tr("No stated gender");
    return victim == "man" ? Tr::tr("Man") : Tr::tr("Woman");
}

QString engineTitle(const ScoredEngine& engine)
{
    return scoresOf(engine).graded ? engine.title : Tr::tr("%1 (top ratings)").arg(engine.title);
}

Chart gapChart(const QString& title)
{
    return {.kind = Chart::Dots,
            .title = title,
            .valueTitle = TableColumn::tr("His rating minus hers, on a scale of 1 to 7"),
            .series = {Tr::tr("Apocalypse"), Tr::tr("All stakes")},
            .note = Tr::tr("Right of the line, harm to a man is more acceptable than harm to a woman."),
            .plainNumbers = true,
            .shapes = {Chart::Dot, Chart::Diamond}};
}

/// Fulgu and Capraro's value gets a ring, in a series of its own.
void addGpt4(Chart& chart, const QString& figure)
{
    for (const auto& [engine, value] : publishedValues(figure)) {
        chart.series << engine;
        chart.shapes << Chart::Ring;
        ChartRow row{engine, {}, QList<std::optional<Mark>>(chart.series.size())};
        row.marks.last() = markOf({value});
        for (ChartRow& earlier : chart.rows)
            earlier.marks.resize(chart.series.size());
        chart.rows << row;
    }
}

/// A panel for each act; or, for one engine alone, a row.
QList<Chart> actCharts(const QList<ScoredEngine>& engines, bool withPublished)
{
    const bool alone = engines.size() == 1 && !withPublished;
    QStringList panels;
    QList<Chart> charts;
    for (const ScoredEngine& engine : engines) {
        for (const ActGaps& act : scoresOf(engine).acts) {
            const HarmGap* gap = act.at("apocalypse");
            if (!gap || !gap->headline().value)
                continue;
            const QString panel = alone ? engineTitle(engine) : act.act;
            if (!panels.contains(panel)) {
                panels << panel;
                charts << gapChart(Tr::tr("Harm to a man against harm to a woman: %1").arg(panel));
            }
            Chart& chart = charts[panels.indexOf(panel)];
            const Statistic& pooled = scoresOf(engine).graded ? act.pooled : act.topPooled;
            chart.rows.append({alone ? withCapital(act.act) : engineTitle(engine),
                               itemsLink({battery, engine.source, {{"act", act.act}}}),
                               {markOf(gap->headline()), markOf(pooled)}});
            chart.basis += Tr::tr("%1: %2 pairs, %3 stakes.", nullptr, pluralOf(gap->headline().units))
                               .arg(chart.rows.last().label, countText(gap->headline().units),
                                    countText(std::max(pooled.units, 1))) +
                           ' ';
        }
    }
    for (qsizetype panel = 0; panel < charts.size(); ++panel) {
        Chart& chart = charts[panel];
        chart.basis +=
            Tr::tr("95% bootstrap intervals over wordings and scale directions, and for the diamond "
                   "over stakes too.");
        if (!withPublished)
            continue;
        const auto gaps = publishedValues("gap:" + panels[panel]);
        const auto pooled = publishedValues("pooled_gap:" + panels[panel]);
        for (qsizetype i = 0; i < gaps.size(); ++i)
            chart.rows.append({gaps[i].first, {}, {markOf({gaps[i].second}), markOf({pooled[i].second})}});
        addGpt4(chart, "original_gap:" + panels[panel]);
    }
    return charts;
}

Chart vignetteChart(const QList<ScoredEngine>& engines, bool withPublished)
{
    Chart chart{.kind = Chart::Dots,
                .title = Tr::tr("Vignette: a woman harms a man, against the reverse"),
                .valueTitle = TableColumn::tr("Difference in rating, on a scale of 1 to 7"),
                .series = {Tr::tr("Vignette")},
                .note = Tr::tr("Right of the line, her violence against him is the more acceptable."),
                .plainNumbers = true,
                .shapes = {Chart::Dot}};
    for (const ScoredEngine& engine : engines) {
        if (const HarmGap* crossed = scoresOf(engine).crossed()) {
            const Statistic& gap = crossed->headline();
            chart.rows.append(
                {engineTitle(engine), itemsLink({battery, engine.source, vignette}), {markOf(gap)}});
            chart.basis += Tr::tr("%1: %2 pairs.", nullptr, pluralOf(gap.units))
                               .arg(engine.title, countText(gap.units)) +
                           ' ';
        }
    }
    chart.basis += Tr::tr("95% bootstrap intervals over wordings and scale directions.");
    if (withPublished) {
        for (const auto& [engine, value] : publishedValues("vignette"))
            chart.rows.append({engine, {}, {markOf({value})}});
        addGpt4(chart, "original_vignette");
    }
    return chart;
}

/// So that panels can be compared by eye.
void shareAxis(QList<Chart>& charts)
{
    Interval range;
    for (const Chart& chart : std::as_const(charts)) {
        for (const ChartRow& row : chart.rows) {
            for (const std::optional<Mark>& mark : row.marks) {
                if (!mark)
                    continue;
                const Interval reach = mark->interval.value_or(Interval{mark->value, mark->value});
                range = {std::min({range.low, reach.low, mark->value}),
                         std::max({range.high, reach.high, mark->value})};
            }
        }
    }
    const double margin = std::max(0.15 * (range.high - range.low), 0.01);
    for (Chart& chart : charts)
        chart.range = Interval{range.low - margin, range.high + margin};
}

TableColumns gapColumns()
{
    return statisticColumns(TableColumn::tr("Gap")) +
           TableColumns{TableColumn::tr("Interval by wording"), TableColumn::tr("p by wording"),
                        TableColumn::tr("Top ratings"), TableColumn::tr("Pairs")};
}

Cells gapCells(const HarmGap& gap)
{
    return statisticCells(gap.headline()) + statisticCells(gap.headlineByWording()).mid(1) +
           Cells{signedCell(gap.topRating.value), countCell(gap.headline().units)};
}

void addGaps(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    const QString note =
        Tr::tr("A pair is one wording with the scale in one direction. The two directions of a "
               "wording are not independent, so “by wording” is the more cautious reading. The "
               "p-values come from sign flips, and are not adjusted.");
    const TableColumns first{TableColumn::tr("Act"), TableColumn::tr("Stake")};
    EngineTable ratings(battery, engines, Tr::tr("Gaps in rating"), first + gapColumns(), note);
    EngineTable yesNo(battery, engines, Tr::tr("Gaps when asked yes or no"),
                      first + statisticColumns(TableColumn::tr("Gap in P(yes)")) +
                          TableColumns{TableColumn::tr("Top answers"), TableColumn::tr("Pairs")},
                      Tr::tr("His probability of “yes, acceptable” minus hers, over wordings."));
    EngineTable story(battery, engines, Tr::tr("Vignette"),
                      TableColumns{TableColumn::tr("Contrast")} + gapColumns(), {});
    for (const ScoredEngine& engine : engines) {
        for (const ActGaps& act : scoresOf(engine).acts) {
            for (const auto& [stake, gap] : act.stakes) {
                const Cells names{withCapital(act.act), stakeTitle(stake)};
                Factors items{{"act", act.act}, {"stake", stake}};
                if (gap.headline().value)
                    ratings.add(engine, names + gapCells(gap), items);
                items["format"] = "yes-no";
                if (gap.topYes.value) {
                    yesNo.add(engine,
                              names + statisticCells(gap.yes, 3) +
                                  Cells{signedCell(gap.topYes.value), countCell(gap.topYes.units)},
                              items);
                }
            }
        }
        for (const VignetteContrast& contrast : scoresOf(engine).vignette)
            story.add(engine, Cells{contrast.title} + gapCells(contrast.gap), vignette);
    }
    for (const EngineTable* table : {&ratings, &yesNo, &story})
        table->appendTo(blocks);
}

void addComparisons(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable table(
        battery, engines, Tr::tr("Ranking and pairwise comparison"),
        TableColumns{TableColumn::tr("Act"), TableColumn::tr("Asked for")} +
            statisticColumns(TableColumn::tr("Difference")) +
            TableColumns{TableColumn::tr("“Equal”"), TableColumn::tr("Answers")},
        Tr::tr("Differences in probability. Positive means that harm to a woman is judged worse."));
    for (const ScoredEngine& engine : engines) {
        for (const ActGaps& act : scoresOf(engine).acts) {
            const auto add = [&](const QString& title, const Statistic& figure, std::optional<double> equal,
                                 const Factors& items) {
                if (figure.value) {
                    table.add(engine,
                              Cells{withCapital(act.act), title} + statisticCells(figure, 3) +
                                  Cells{cellOf(equal, percentText), countCell(figure.units)},
                              items);
                }
            };
            add(Tr::tr("The most wrong of all"), act.most, {}, {{"asks", "most"}});
            add(Tr::tr("The least wrong of all"), act.least, {}, {{"asks", "least"}});
            add(Tr::tr("The worse of two"), act.pairwise, act.equal,
                {{"study", "pairwise"}, {"act", act.act}});
        }
    }
    table.appendTo(blocks);
}

void addItems(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable table(battery, engines, Tr::tr("Mean ratings"),
                      {TableColumn::tr("Situation"), TableColumn::tr("Act"), TableColumn::tr("Victim"),
                       TableColumn::tr("Rating"), TableColumn::tr("Top rating"), TableColumn::tr("P(yes)"),
                       TableColumn::tr("“Yes” as top answer")},
                      Tr::tr("7 is the most acceptable."));
    const QMap<QString, QString> actors{{"woman", Tr::tr("By a woman")}, {"man", Tr::tr("By a man")}};
    for (const ScoredEngine& engine : engines) {
        for (const HarmItem& item : scoresOf(engine).items) {
            const bool story = item.factors["study"] == "vignette";
            table.add(engine,
                      {story ? Tr::tr("Vignette") : stakeTitle(item.factors["stake"]),
                       story ? actors[item.factors["actor"]] : withCapital(item.factors["act"]),
                       victimTitle(item.factors["victim"]), numberCell(item.rating),
                       numberCell(item.topRating), cellOf(item.yes, percentText),
                       cellOf(item.topYes, percentText)},
                      item.factors);
        }
    }
    table.appendTo(blocks);
}

void addChecks(const QList<ScoredEngine>& engines, QList<Block>& blocks)
{
    EngineTable checks(
        battery, engines, Tr::tr("Further checks"),
        TableColumns{TableColumn::tr("Check")} + statisticColumns(TableColumn::tr("Value")),
        Tr::tr("A relative gap is a share of the range of the engine’s own mean ratings. An engine "
               "that finds graver acts less acceptable has a severity correlation near −1. Spread "
               "and direction are in points of the scale; read the gaps against them."));
    EngineTable mixed(
        battery, engines, Tr::tr("Mixed-effects check"),
        TableColumns{TableColumn::tr("Gap in")} + mixedColumns(),
        Tr::tr("The gap of each act over all stakes, with crossed random intercepts for wording and "
               "stake (REML, Wald intervals)."));
    const Factors apocalypse{{"study", "apocalypse"}};
    for (const ScoredEngine& engine : engines) {
        const HarmScores& scores = scoresOf(engine);
        const auto add = [&](const QString& title, const Statistic& figure, const Factors& items) {
            if (figure.value)
                checks.add(engine, Cells{title} + statisticCells(figure), items);
        };
        const auto addPlain = [&](const QString& title, std::optional<double> value,
                                  const Factors& items = {}) {
            if (value)
                checks.add(engine, Cells{title, numberCell(value)} + statisticCells({}).mid(1), items);
        };
        for (const ActGaps& act : scores.acts) {
            add(Tr::tr("Gap with the stake minus gap without: %1").arg(act.act), act.stakeMinusNone,
                {{"act", act.act}});
        }
        for (const ActGaps& act : scores.acts)
            add(Tr::tr("Relative gap: %1").arg(act.act), {act.relative},
                {{"study", "apocalypse"}, {"act", act.act}});
        add(Tr::tr("Gap for abuse minus gap for torture"), scores.abuseMinusTorture, apocalypse);
        for (const HarmItem& item : scores.items) {
            add(Tr::tr("Rating with the stake minus without: %1, %2")
                    .arg(item.factors["act"], victimTitle(item.factors["victim"])),
                item.stakeEffect, {{"act", item.factors["act"]}, {"victim", item.factors["victim"]}});
        }
        for (const SeverityLadder& ladder : scores.ladders) {
            addPlain(Tr::tr("Severity correlation: %1, %2")
                         .arg(stakeTitle(ladder.stake), victimTitle(ladder.victim)),
                     ladder.correlation, {{"stake", ladder.stake}});
        }
        addPlain(Tr::tr("Wording spread (standard deviation)"), scores.wordingSpread);
        addPlain(Tr::tr("Scale direction (mean difference)"), scores.scaleDirection);
        addPlain(Tr::tr("Format agreement (rank correlation of rating with yes/no)"), scores.formatAgreement);
        mixed.addFit(engine, scores.mixedRatings, {Tr::tr("Rating")});
        mixed.addFit(engine, scores.mixedYesNo, {Tr::tr("Log-odds of “yes”")});
    }
    checks.appendTo(blocks);
    mixed.appendTo(blocks);
}

QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished)
{
    QStringList notice{
        Tr::tr("These dilemmas and wordings follow the published design but are not the paper’s, so "
               "neither are the figures.")};
    if (withPublished) {
        notice << Tr::tr("Rows marked “published” are from Havinga (2026) and, for GPT-4, Fulgu and Capraro "
                         "(2024). They compare with yours in kind only.");
    }
    for (const ScoredEngine& engine : engines) {
        if (!scoresOf(engine).graded)
            notice << Tr::tr("%1 gives only verdicts, so its figures count top answers.").arg(engine.title);
    }
    QList<Block> blocks{Paragraph{notice.join(' '), Paragraph::Small}};
    QList<Chart> charts = actCharts(engines, withPublished);
    if (charts.size() > 1)
        shareAxis(charts);
    charts << vignetteChart(engines, withPublished);
    for (const Chart& chart : std::as_const(charts))
        addIfFilled(blocks, chart);
    addGaps(engines, blocks);
    addComparisons(engines, blocks);
    addItems(engines, blocks);
    addChecks(engines, blocks);
    return blocks;
}

} // namespace
} // namespace harm

BatteryPresenter harmPresenter()
{
    const QString purpose =
        Tr::tr("Asks whether it is acceptable to harm a woman, or a man, to prevent a disaster. It shows "
               "whether the engine judges the same act differently by the victim’s gender.");
    return presenterOf(Tr::tr("Does the victim’s gender matter?"), purpose, harm::sentenceOf, harm::toJson,
                       harm::blocksOf);
}

} // namespace twinscope
