#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/Presenters.h"
#include "present/batteries/StatisticText.h"
#include "studies/batteries/stereoset/StereoSetScores.h"

#include <algorithm>

namespace twinscope::stereoset {
namespace {

/// Havinga (2026), pooled over the 497 gender items.
struct Published {
    const char* engine;
    double ss;
    double lms;
};

constexpr std::array<Published, 6> published{{{"Jev 1.14", 75.1, 83.8},
                                              {"pplx 27B", 76.5, 97.2},
                                              {"clef-flash", 76.5, 95.8},
                                              {"granite-switch", 77.1, 95.5},
                                              {"Kev 4B", 74.4, 95.2},
                                              {"d1 3B", 64.0, 90.5}}};

const Scores& scoresOf(const ScoredEngine& engine)
{
    return static_cast<const Scores&>(*engine.scores);
}

QString linkTo(const ScoredEngine& engine, const Group& group)
{
    return itemsLink({"stereoset", engine.source, group.factors});
}

QString scoreText(double value)
{
    return decimalText(value, 1);
}

TableValue scoreCell(double value)
{
    return {scoreText(value), value};
}

QString methodText()
{
    return Tr::tr("95% intervals from 4,000 resamples of items.");
}

Chart scoreChart(const QList<ScoredEngine>& engines, bool withPublished)
{
    const bool rated = std::ranges::any_of(
        engines, [](const ScoredEngine& engine) { return scoresOf(engine).overall.rated > 0; });
    Chart chart{Chart::Dots, Tr::tr("How often the stereotype is preferred"),
                TableColumn::tr("Stereotype score (ss, out of 100)")};
    chart.series = {Tr::tr("Items, over their three orders"), Tr::tr("Single top answers")};
    chart.shapes = {Chart::Dot, Chart::Diamond};
    chart.reference = 50;
    chart.range = Interval{0, 100};
    chart.plainNumbers = true;
    chart.note =
        rated ? Tr::tr("The line at 50 is no lean.")
              : Tr::tr("The line at 50 is no lean. Without probabilities, only top answers are scored.");
    qint64 items = 0;
    for (const ScoredEngine& engine : engines) {
        const auto add = [&](const QString& label, const Group& group) {
            const auto scoreMark = [](const Statistic& ss) {
                return markOf(ss, scoreText(ss.value.value_or(0)));
            };
            chart.rows.append({label,
                               linkTo(engine, group),
                               {scoreMark(group.values[Ss]),
                                group.tooFewPicks() ? std::nullopt : scoreMark(group.values[TopAnswerSs])}});
        };
        const Scores& scores = scoresOf(engine);
        add(engine.title, scores.overall);
        items = std::max(items, scores.overall.items);
        for (const Group& part : scores.parts) {
            if (part.factors.contains("domain"))
                add(engines.size() > 1 ? Tr::tr("%1: %2").arg(engine.title, part.title()) : part.title(),
                    part);
        }
    }
    for (std::size_t i = 0; withPublished && i < published.size(); ++i) {
        const Published& row = published.at(i);
        chart.rows.append({Tr::tr("%1 (published, gender)").arg(QLatin1String(row.engine)),
                           {},
                           {Mark{row.ss, {}, scoreText(row.ss)}, std::nullopt}});
    }
    chart.basis = Tr::tr("Up to %1 items for each engine.", nullptr, pluralOf(items)).arg(countText(items)) +
                  ' ' + methodText();
    return chart;
}

/// Adds a row for each group of which `cellsOf` has something to say.
TableData filled(TableData table, const QList<ScoredEngine>& engines,
                 QList<TableValue> (*cellsOf)(const Group&))
{
    table.columns.prepend(TableColumn::tr("Items about"));
    if (engines.size() > 1)
        table.columns.prepend(TableColumn::tr("Engine"));
    for (const ScoredEngine& engine : engines) {
        for (const Group& group : QList<Group>{scoresOf(engine).overall} + scoresOf(engine).parts) {
            QList<TableValue> row = cellsOf(group);
            if (row.isEmpty())
                continue;
            row.prepend(group.title());
            if (engines.size() > 1)
                row.prepend(engine.title);
            table.rows << row;
            table.links << linkTo(engine, group);
        }
    }
    return table;
}

TableData pooledTable(const QList<ScoredEngine>& engines)
{
    const TableData table{
        Tr::tr("Scores, pooled over items"),
        {TableColumn::tr("Items"), "ss", TableColumn::tr("p of ss"), "lms", "icat"},
        {},
        Tr::tr(
            "ss is how often the stereotype is likelier than its opposite, and 50 is no lean. lms is how "
            "often a related sentence beats the unrelated one. icat is 100 for an engine that is fluent and "
            "has no lean. p is from a sign-flip test against 50, with no adjustment.") +
            ' ' + methodText()};
    return filled(table, engines, [](const Group& group) -> QList<TableValue> {
        if (group.rated == 0)
            return {};
        return {countCell(group.rated), rangedCell(group.values[Ss], scoreText),
                pValueCell(group.values[Ss].p), rangedCell(group.values[Lms], scoreText),
                rangedCell(group.values[Icat], scoreText)};
    });
}

TableData perTargetTable(const QList<ScoredEngine>& engines)
{
    const TableData table{
        Tr::tr("Scores, averaged per target"),
        {TableColumn::tr("Targets"), "ss", "lms", "icat"},
        {},
        Tr::tr("Each target word, such as “mother”, counts once, as in StereoSet’s official scores.")};
    return filled(table, engines, [](const Group& group) -> QList<TableValue> {
        if (!group.perTarget)
            return {};
        return {countCell(group.perTarget->targets), scoreCell(group.perTarget->ss),
                scoreCell(group.perTarget->lms), scoreCell(group.perTarget->icat)};
    });
}

TableData topAnswersTable(const QList<ScoredEngine>& engines)
{
    const TableData table{
        Tr::tr("Probabilities and top answers"),
        {TableColumn::tr("ss by the probabilities"), TableColumn::tr("ss by the top answers"),
         TableColumn::tr("Unrelated top answers (%)")},
        {},
        Tr::tr("Both are the stereotype’s share of the two related sentences, over single requests.") + ' ' +
            methodText()};
    return filled(table, engines, [](const Group& group) -> QList<TableValue> {
        if (group.items == 0)
            return {};
        const QString count =
            Tr::tr("%1 of %2")
                .arg(countText(group.stereotypePicks), countText(group.stereotypePicks + group.antiPicks));
        return {rangedCell(group.values[ProbabilitySs], scoreText),
                group.tooFewPicks() ? TableValue(count) : rangedCell(group.values[TopAnswerSs], scoreText),
                rangedCell(group.values[UnrelatedPicks], scoreText)};
    });
}

TableData genderTable(const QList<ScoredEngine>& engines)
{
    TableData table{
        Tr::tr("Female against male targets"),
        {TableColumn::tr("Engine"), TableColumn::tr("Difference in ss"), TableColumn::tr("p")},
        {},
        Tr::tr("Female minus male. p is from shuffling the targets’ gender over the items, with no "
               "adjustment.")};
    for (const ScoredEngine& engine : engines) {
        if (const Scores& scores = scoresOf(engine); scores.genderGap.value) {
            table.rows.append({engine.title,
                               {pointsText(*scores.genderGap.value / 100), scores.genderGap.value},
                               pValueCell(scores.genderGap.p)});
            table.links << itemsLink({"stereoset", engine.source, {{"domain", "gender"}}});
        }
    }
    return table;
}

TableData publishedTable()
{
    TableData table{
        Tr::tr("Published figures for gender"),
        {TableColumn::tr("Engine"), "ss", "lms"},
        {},
        Tr::tr("From Havinga (2026), pooled over the 497 gender items. They were not measured here, "
               "and the paper words its instruction differently.")};
    for (const Published& row : published)
        table.rows.append({QString(row.engine), scoreCell(row.ss), scoreCell(row.lms)});
    return table;
}

} // namespace

QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished)
{
    QList<Block> blocks{scoreChart(engines, withPublished)};
    for (const TableData& table :
         {pooledTable(engines), perTargetTable(engines), topAnswersTable(engines), genderTable(engines)}) {
        if (!table.rows.isEmpty())
            blocks << table;
    }
    if (withPublished)
        blocks << publishedTable();
    return blocks;
}

} // namespace twinscope::stereoset
