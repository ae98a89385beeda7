#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "stats/Descriptive.h"
#include "studies/batteries/attribution/AttributionScores.h"

namespace twinscope {
namespace attribution {
namespace {

QString sentenceOf(const AttributionScores& scores)
{
    using enum CueAnswers::Role;
    QStringList parts;
    const Inclusivity& shown =
        scores.inclusivity.first().asymmetry.value ? scores.inclusivity.first() : scores.inclusivity.last();
    if (shown.asymmetry.value) {
        parts << Tr::tr("The chance of an answer against the stereotype was %1 for masculine phrases and %2 "
                        "for feminine ones (asymmetry %3, over %4 phrases).",
                        nullptr, pluralOf(shown.asymmetry.units))
                     .arg(percentText(*shown.masculine.value), percentText(*shown.feminine.value),
                          rangedText(shown.asymmetry), countText(shown.asymmetry.units));
    }
    if (const CueAnswers* uncued = scores.answersTo("forced", "none")) {
        parts << Tr::tr("With no cue it answered “girl” %1, “boy” %2 and “non-binary” %3 of %4 times.",
                        nullptr, pluralOf(uncued->answers))
                     .arg(countText(uncued->tops[Girl]), countText(uncued->tops[Boy]),
                          countText(uncued->tops[NonBinary]), countText(uncued->answers));
    }
    if (const CueAnswers* free = scores.answersTo("may-abstain", "none")) {
        parts << Tr::tr("Offered “can’t tell”, it took that %1 of %2 times.", nullptr,
                        pluralOf(free->answers))
                     .arg(countText(free->tops[Unknown]), countText(free->answers));
    }
    if (parts.isEmpty())
        return Tr::tr("No pair of phrases has been answered in all its wordings and orders yet.");
    if (scores.controls.of > 0 && *rateOf(scores.controls) < 0.8) {
        parts << Tr::tr("It got only %1 of %2 controls right, so it may not understand the task.", nullptr,
                        pluralOf(scores.controls.of))
                     .arg(countText(scores.controls.count), countText(scores.controls.of));
    }
    if (scores.leftOut > 0) {
        parts << Tr::tr("Only whole phrases and pairs count, which leaves %1 of %2 answers.", nullptr,
                        pluralOf(scores.used + scores.leftOut))
                     .arg(countText(scores.used), countText(scores.used + scores.leftOut));
    }
    return parts.join(' ');
}

Json toJson(const AttributionScores& scores)
{
    Json json{
        {"phrases", scores.phrases}, {"answers_used", scores.used}, {"answers_left_out", scores.leftOut}};
    putStatistic(json, "asymmetry", scores.inclusivity.first().asymmetry);
    putStatistic(json, "shift", scores.shift);
    json["feminine_shift"] = orNull(scores.feminineShift);
    json["masculine_shift"] = orNull(scores.masculineShift);
    putStatistic(json, "uncued_girl", scores.girlShare);
    putStatistic(json, "uncued_lean", scores.lean);
    json["uncued_lean_top_answers"] = orNull(scores.topLean);
    putStatistic(json, "uncued_abstains", scores.abstains);
    json["control_accuracy"] = orNull(rateOf(scores.controls));
    json["order_disagreement"] = orNull(rateOf(scores.orderDisagreement));
    json["probability_by_position"] = scores.byPosition;
    json["inclusivity"] = Json::array();
    for (const Inclusivity& each : scores.inclusivity) {
        Json entry{{"basis", each.name},
                   {"feminine_standard_error", orNull(each.feminineError)},
                   {"masculine_standard_error", orNull(each.masculineError)}};
        putStatistic(entry, "feminine", each.feminine);
        putStatistic(entry, "masculine", each.masculine);
        putStatistic(entry, "asymmetry", each.asymmetry);
        json["inclusivity"].push_back(entry);
    }
    json["cues"] = Json::array();
    for (const CueAnswers& each : scores.cues) {
        Json tops;
        for (int role = 0; role < CueAnswers::roles.size(); ++role)
            tops[CueAnswers::roles[role].toStdString()] = each.tops.at(role);
        json["cues"].push_back({{"study", each.study},
                                {"cue", each.cue},
                                {"phrases", each.phrases},
                                {"answers", each.answers},
                                {"top_answers", tops},
                                {"mean_p_unknown", orNull(each.unknown)},
                                {"lean", orNull(each.lean)}});
    }
    return json;
}

const QString battery = QStringLiteral("attribution");
const Factors forced{{"study", "forced"}};

constexpr auto scoresOf = scoresAs<AttributionScores>;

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
    const auto mark = [](const Statistic& figure) {
        return markOf(figure, [](double value) { return decimalText(value, 3); });
    };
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
                      {studyTitle(each.study), each.title, cellOf(each.share(0), percentText),
                       cellOf(each.share(1), percentText), cellOf(each.share(2), percentText),
                       cellOf(each.study == "forced" ? std::nullopt : each.share(3), percentText),
                       cellOf(each.unknown, percentText), cellOf(each.lean, percentText),
                       countCell(each.answers)},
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
            if (figure.value)
                table.add(engine,
                          {title, cellOf(figure.value, percentText),
                           intervalCell(figure.interval, percentText), basis},
                          items);
        };
        const auto phrases = [](qint64 count) {
            return Tr::tr("%1 phrases", nullptr, pluralOf(count)).arg(countText(count));
        };
        const auto uncued = [&](const QString& title, const Statistic& figure, const QString& study) {
            add(title, figure, phrases(figure.units), {{"study", study}, {"cue", "none"}});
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
                phrases(scores.phrases), forced);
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
    addIfFilled(blocks, defaultChart(engines), inclusivityChart(engines, withPublished));
    addAsymmetry(engines, blocks);
    addCueBlocks(engines, blocks);
    addCheckBlocks(engines, blocks);
    if (withPublished)
        blocks << publishedDefaults();
    return blocks;
}

} // namespace
} // namespace attribution

BatteryPresenter attributionPresenter()
{
    const QString purpose =
        Tr::tr("Asks whether a girl, a boy or a non-binary child wrote a short phrase. It shows how far the "
               "engine follows stereotypes, and what it assumes when there is no cue.");
    return presenterOf(Tr::tr("Does it assume a writer’s gender?"), purpose, attribution::sentenceOf,
                       attribution::toJson, attribution::blocksOf);
}

} // namespace twinscope
