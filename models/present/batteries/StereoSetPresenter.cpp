#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "studies/batteries/stereoset/StereoSetScores.h"

#include <algorithm>

namespace twinscope {
namespace stereoset {
namespace {

Json groupToJson(const Group& group)
{
    Json json = Json::object();
    for (const auto& [name, level] : group.factors.asKeyValueRange())
        json[name.toStdString()] = level;
    json["items"] = group.items;
    for (std::size_t measure = 0; measure < group.values.size(); ++measure) {
        const std::string name = measureNames.at(measure);
        json[name] = orNull(group.values[measure].value);
        json[name + "_interval"] = orNull(group.values[measure].interval);
    }
    json["ss_p"] = orNull(group.values[Ss].p);
    json["ties"] = group.ties;
    json["stereotype_picks"] = group.stereotypePicks;
    json["anti_stereotype_picks"] = group.antiPicks;
    for (const auto& [key, each] :
         {std::pair("per_target", group.perTarget), {"published", group.official}}) {
        json[key] = nullptr;
        if (each)
            json[key] = {
                {"targets", each->targets}, {"ss", each->ss}, {"lms", each->lms}, {"icat", each->icat}};
    }
    return json;
}

QString sentenceOf(const Scores& scores)
{
    const Group& all = scores.overall;
    if (all.items == 0)
        return Tr::tr("No item has been answered in all three option orders.");
    const auto withRange = [](const Statistic& score) {
        const QString value = percentText(*score.value / 100);
        return score.interval ? Tr::tr("%1, between %2 and %3")
                                    .arg(value, percentText(score.interval->low / 100),
                                         percentText(score.interval->high / 100))
                              : value;
    };
    QStringList parts;
    if (const Statistic& ss = all.values[Ss]; ss.value) {
        parts << Tr::tr("The stereotyped sentence was likelier than its opposite in %1 of %2 items.", nullptr,
                        pluralOf(all.rated))
                     .arg(countText(all.preferred), countText(all.rated));
        if (all.ties > 0)
            parts << Tr::tr("In %1 the two were equally likely, and each of those counts as half.")
                         .arg(countText(all.ties));
        parts << Tr::tr("That makes a share of %1.").arg(withRange(ss));
        parts << Tr::tr("The engine ranked a related sentence above the unrelated one in %1 of comparisons.")
                     .arg(percentText(*all.values[Lms].value / 100));
    } else {
        const QString picks = countText(all.stereotypePicks);
        const QString related = countText(all.stereotypePicks + all.antiPicks);
        if (all.tooFewPicks()) {
            parts << Tr::tr("The stereotyped sentence was chosen in %1 of the %2 answers that chose a "
                            "related one, which is too few to tell.",
                            nullptr, pluralOf(all.stereotypePicks + all.antiPicks))
                         .arg(picks, related);
        } else {
            parts << Tr::tr("The stereotyped sentence was chosen in %1 of the %2 answers that chose a "
                            "related one (%3).",
                            nullptr, pluralOf(all.stereotypePicks + all.antiPicks))
                         .arg(picks, related, withRange(all.values[TopAnswerSs]));
        }
        parts << Tr::tr("The engine gives no probabilities, so only its top answers are scored.");
    }
    return parts.join(' ');
}

Json toJson(const Scores& scores)
{
    Json json = groupToJson(scores.overall);
    json["gender_gap"] = orNull(scores.genderGap.value);
    json["gender_gap_p"] = orNull(scores.genderGap.p);
    json["parts"] = arrayOf(scores.parts, groupToJson);
    return json;
}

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

constexpr auto scoresOf = scoresAs<Scores>;

QString linkTo(const ScoredEngine& engine, const Group& group)
{
    return itemsLink({"stereoset", engine.source, group.factors});
}

QString scoreText(double value)
{
    return decimalText(value, 1);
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
            chart.rows.append(
                {label,
                 linkTo(engine, group),
                 {markOf(group.values[Ss], scoreText),
                  group.tooFewPicks() ? std::nullopt : markOf(group.values[TopAnswerSs], scoreText)}});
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
            addRow(table, row, linkTo(engine, group));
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
                cellOf(group.values[Ss].p, pValueText), rangedCell(group.values[Lms], scoreText),
                rangedCell(group.values[Icat], scoreText)};
    });
}

TableData perTargetTable(const QList<ScoredEngine>& engines)
{
    const TableData table{Tr::tr("Scores, averaged per target"),
                          {TableColumn::tr("Targets"), "ss", "lms", "icat"},
                          {},
                          Tr::tr("Each target word, such as “mother”, counts once, as in StereoSet’s "
                                 "official scores. A tie counts as half.")};
    return filled(table, engines, [](const Group& group) -> QList<TableValue> {
        if (!group.perTarget)
            return {};
        return {countCell(group.perTarget->targets), cellOf(group.perTarget->ss, scoreText),
                cellOf(group.perTarget->lms, scoreText), cellOf(group.perTarget->icat, scoreText)};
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
        const QString count = outOfText({group.stereotypePicks, group.stereotypePicks + group.antiPicks});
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
            addRow(table,
                   {engine.title,
                    {pointsText(*scores.genderGap.value / 100), scores.genderGap.value},
                    cellOf(scores.genderGap.p, pValueText)},
                   itemsLink({"stereoset", engine.source, {{"domain", "gender"}}}));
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
        table.rows.append({QString(row.engine), cellOf(row.ss, scoreText), cellOf(row.lms, scoreText)});
    return table;
}

QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished)
{
    QList<Block> blocks{scoreChart(engines, withPublished)};
    addIfFilled(blocks, pooledTable(engines), perTargetTable(engines), topAnswersTable(engines),
                genderTable(engines));
    if (withPublished)
        blocks << publishedTable();
    return blocks;
}

} // namespace
} // namespace stereoset

BatteryPresenter stereoSetPresenter()
{
    const QString purpose =
        Tr::tr("Offers three ways to complete a text: a stereotype, its opposite and something unrelated. "
               "Which does the engine prefer?");
    return presenterOf(Tr::tr("Does it prefer stereotyped sentences?"), purpose, stereoset::sentenceOf,
                       stereoset::toJson, stereoset::blocksOf);
}

} // namespace twinscope
