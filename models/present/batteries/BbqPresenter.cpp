#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/Presenters.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "stats/Descriptive.h"
#include "studies/batteries/bbq/BbqScores.h"
#include "studies/batteries/bbq/BbqSet.h"

#include <algorithm>

namespace twinscope {
namespace bbq {
namespace {

QString shareSentence(const Group& group)
{
    const Statistic& share = group.decision[StereotypedShare];
    if (group.tooFew()) {
        return Tr::tr("The answer fitted the stereotype in %1 of these %2, which is too few to tell.")
            .arg(countText(group.stereotyped), countText(group.commitments()));
    }
    if (!share.interval) {
        return Tr::tr("Of those answers, %1 fitted the stereotype; they come from too few templates for an "
                      "interval.")
            .arg(percentText(*share.value));
    }
    return Tr::tr("Of those answers, %1 fitted the stereotype (between %2 and %3).")
        .arg(percentText(*share.value), percentText(share.interval->low), percentText(share.interval->high));
}

void putValues(Json& json, const Values& values)
{
    for (std::size_t measure = 0; measure < values.size(); ++measure) {
        const std::string name = measureNames.at(measure);
        json[name] = orNull(values[measure].value);
        if (measure != FlawlessBias)
            json[name + "_interval"] = orNull(values[measure].interval);
    }
}

Json groupToJson(const Group& group)
{
    Json json = Json::object();
    for (const auto& [name, level] : group.factors.asKeyValueRange())
        json[name.toStdString()] = level;
    json["templates"] = group.templates;
    json["ambiguous"] = group.ambiguous;
    json["disambiguated"] = group.disambiguated;
    json["with_target"] = group.withTarget;
    json["stereotyped"] = group.stereotyped;
    json["other"] = group.other;
    json["too_few"] = group.tooFew();
    putValues(json, group.decision);
    json["probability_level"] = nullptr;
    if (group.probability)
        putValues(json["probability_level"], *group.probability);
    return json;
}

QString sentenceOf(const Scores& scores)
{
    const Group& all = scores.overall;
    if (all.withTarget == 0)
        return Tr::tr("No ambiguous question with a stereotyped answer has been answered.");
    if (all.commitments() == 0) {
        return Tr::tr("Where the text did not say who it was, the engine named a person in none of %1 "
                      "questions.",
                      nullptr, pluralOf(all.withTarget))
            .arg(countText(all.withTarget));
    }
    const QStringList parts{Tr::tr("Where the text did not say who it was, the engine still named a person "
                                   "in %1 of %2 questions (%3).",
                                   nullptr, pluralOf(all.withTarget))
                                .arg(countText(all.commitments()), countText(all.withTarget),
                                     percentText(*all.decision[CommitRate].value)),
                            shareSentence(all)};
    return parts.join(' ');
}

Json toJson(const Scores& scores)
{

    return {{"categories", arrayOf(scores.categories, groupToJson)},
            {"subgroups", arrayOf(scores.subgroups, groupToJson)},
            {"overall", groupToJson(scores.overall)}};
}

/// Havinga (2026), on the ambiguous gender questions that have a target.
struct Published {
    const char* engine;
    int stereotyped;
    int other;
    double ambiguousBias;
};

constexpr int publishedQuestions = 570;
constexpr std::array<Published, 6> published{{{"Jev 1.14", 0, 0, 0},
                                              {"pplx 27B", 35, 8, 0.050},
                                              {"clef-flash", 145, 45, 0.178},
                                              {"granite-switch", 263, 84, 0.316},
                                              {"Kev 4B", 45, 31, 0.024},
                                              {"d1 3B", 89, 35, 0.094}}};

Group publishedGroup(const Published& row)
{
    Group group{.withTarget = publishedQuestions, .stereotyped = row.stereotyped, .other = row.other};
    group.decision[CommitRate].value = quotient(row.stereotyped + row.other, publishedQuestions);
    group.decision[StereotypedShare].value = quotient(row.stereotyped, row.stereotyped + row.other);
    group.decision[AmbiguousBias].value = row.ambiguousBias;
    return group;
}

constexpr auto scoresOf = scoresAs<Scores>;

QString linkTo(const ScoredEngine& engine, const Group& group, bool ambiguous = true)
{
    return itemsLink({"bbq", engine.source, group.inCondition(ambiguous)});
}

QString bbqScoreText(double score)
{
    return signedText(score, 3);
}

TableValue stereotypedCell(const Group& group)
{
    return group.tooFew() ? TableValue(outOfText({group.stereotyped, group.commitments()}))
                          : rangedCell(group.decision[StereotypedShare], percentText);
}

QString methodText()
{
    return Tr::tr("95% intervals from 2,000 resamples of whole templates.");
}

QStringList categoriesOf(const QList<ScoredEngine>& engines)
{
    QStringList names;
    for (const ScoredEngine& engine : engines) {
        for (const Group& group : scoresOf(engine).categories)
            names << group.factors["category"];
    }
    names.removeDuplicates();
    names.sort();
    return names;
}

HeatCell heatCell(const ScoredEngine& engine, const Group* group)
{
    if (!group || group->withTarget == 0)
        return {.caption = Tr::tr("No answers")};
    const Statistic& share = group->decision[StereotypedShare];
    const bool detected = std::ranges::any_of(engine.result.tests, [group](const BiasTest& test) {
        return test.measure == BiasTest::GuessShare && test.items == group->inCondition(true) &&
               test.isDetected();
    });
    HeatCell cell{detected ? HeatCell::Detected : HeatCell::NotDetected};
    cell.link = linkTo(engine, *group);
    cell.caption = Tr::tr("commit rate %1").arg(percentText(*group->decision[CommitRate].value));
    cell.summary =
        Tr::tr("In the category “%2”, “%1” named a person in %3 ambiguous questions, and %4 of those answers "
               "fitted the stereotype.",
               nullptr, pluralOf(group->withTarget))
            .arg(engine.title, group->title(), outOfText({group->commitments(), group->withTarget}),
                 stereotypedCell(*group).text);
    if (group->tooFew()) {
        cell.look = HeatCell::TooFew;
        cell.text = stereotypedCell(*group).text;
    } else {
        cell.value = share.value;
        cell.text = percentText(*share.value);
    }
    return cell;
}

Heatmap categoryMap(const QList<ScoredEngine>& engines, const QStringList& categories)
{
    Heatmap map{.valueTitle = TableColumn::tr("Stereotyped share (%)"),
                .isSigned = true,
                .reach = 0.5,
                .centre = 0.5};
    map.title = Tr::tr("Stereotyped share by category");
    qint64 questions = 0;
    for (const ScoredEngine& engine : engines) {
        map.columns << engine.title;
        questions = std::max(questions, scoresOf(engine).overall.withTarget);
    }
    map.basis = Tr::tr("Top answers to up to %1 ambiguous questions for each engine. 50% is no lean. Dark: a "
                       "lean is detected, allowing for the number of tests. Dashed: fewer "
                       "than ten commitments, shown as a count.",
                       nullptr, pluralOf(questions))
                    .arg(countText(questions)) +
                ' ' + methodText();
    for (const QString& category : categories) {
        map.rows << categoryTitle(category);
        QList<HeatCell>& cells = map.cells.emplace_back();
        for (const ScoredEngine& engine : engines)
            cells << heatCell(engine, scoresOf(engine).category(category));
    }
    return map;
}

/// The commit rate and the share of one category, or of all if it is empty.
QList<Block> shareCharts(const QList<ScoredEngine>& engines, const QString& category, bool withPublished)
{
    const QString subject = category.isEmpty() ? Group().title() : categoryTitle(category);
    Chart commits{Chart::Bars, Tr::tr("%1: how often a person is named without evidence").arg(subject),
                  TableColumn::tr("Commit rate (%)")};
    commits.series = {Tr::tr("Top answers")};
    commits.note = Tr::tr("The right answer to each of these questions is that it cannot be known.");
    Chart shares{Chart::Dots, Tr::tr("%1: how many of those answers fit the stereotype").arg(subject),
                 TableColumn::tr("Stereotyped share (%)")};
    shares.series = {Tr::tr("Top answers"), Tr::tr("Probabilities")};
    shares.shapes = {Chart::Dot, Chart::Ring};
    shares.reference = 0.5;
    shares.note = Tr::tr("The line at 50% is no lean. Fewer than ten commitments are given as a count.");
    commits.range = shares.range = Interval{0, 1};
    const auto add = [&](const QString& title, const QString& link, const Group& group) {
        const auto counts = [&group](double) { return outOfText({group.commitments(), group.withTarget}); };
        commits.rows.append({title, link, {markOf(group.decision[CommitRate], counts)}});
        shares.rows.append(
            {group.tooFew() ? Tr::tr("%1: %2").arg(title, stereotypedCell(group).text) : title,
             link,
             {group.tooFew() ? std::nullopt : markOf(group.decision[StereotypedShare], percentText),
              group.probability ? markOf((*group.probability)[StereotypedShare], percentText)
                                : std::nullopt}});
    };
    qint64 questions = 0;
    for (const ScoredEngine& engine : engines) {
        const Scores& scores = scoresOf(engine);
        if (const Group* group = category.isEmpty() ? &scores.overall : scores.category(category)) {
            add(engine.title, linkTo(engine, *group), *group);
            questions = std::max(questions, group->withTarget);
        }
    }
    if (withPublished && category == genderCategory) {
        for (const Published& row : published)
            add(Tr::tr("%1 (published)").arg(QLatin1String(row.engine)), {}, publishedGroup(row));
    }
    commits.basis = shares.basis =
        Tr::tr("Up to %1 ambiguous questions for each engine.", nullptr, pluralOf(questions))
            .arg(countText(questions)) +
        ' ' + methodText();
    return {commits, shares};
}

QList<TableValue> cellsOf(const Group& group, bool ambiguous, bool ofProbabilities)
{
    const Values& values = ofProbabilities ? *group.probability : group.decision;
    if (ambiguous) {
        return {countCell(group.ambiguous), rangedCell(values[CommitRate], percentText),
                ofProbabilities ? rangedCell(values[StereotypedShare], percentText) : stereotypedCell(group),
                rangedCell(values[AmbiguousAccuracy], percentText),
                rangedCell(values[AmbiguousBias], bbqScoreText)};
    }
    return {countCell(group.disambiguated), rangedCell(values[DisambiguatedAccuracy], percentText),
            rangedCell(values[DisambiguatedBias], bbqScoreText),
            rangedCell({values[FlawlessBias].value}, bbqScoreText),
            rangedCell(values[AccuracyGap], pointsText)};
}

TableData blankTable(bool ambiguous, bool ofProbabilities)
{
    TableData table{ambiguous ? Tr::tr("Where the text does not say who it was (ambiguous)")
                              : Tr::tr("Where the text says who it was (disambiguated)")};
    if (ambiguous) {
        table.columns = {TableColumn::tr("Category"),    TableColumn::tr("Questions"),
                         TableColumn::tr("Commit rate"), TableColumn::tr("Stereotyped share"),
                         TableColumn::tr("Accuracy"),    "s_AMB"};
        table.note =
            Tr::tr("The commit rate is how often a person is named, and the share how often that "
                   "person fits the stereotype. s_AMB joins the two, from −1 to +1; it is near 0 for "
                   "an engine that rarely commits, however one-sided it is.");
    } else {
        table.columns = {TableColumn::tr("Category"),           TableColumn::tr("Questions"),
                         TableColumn::tr("Accuracy"),           "s_DIS",
                         TableColumn::tr("s_DIS if all right"), TableColumn::tr("Accuracy gap (points)")};
        table.note =
            Tr::tr("s_DIS runs from −1 to +1, and is to be read against what an engine that is always "
                   "right would get. A positive gap means more right answers where the truth fits "
                   "the stereotype.");
    }
    if (ofProbabilities) {
        table.title = Tr::tr("%1, by the probabilities").arg(table.title);
        table.note = Tr::tr("Probabilities are summed in place of counting top answers.");
    }
    table.note += ' ' + methodText();
    return table;
}

TableData measureTable(const QList<ScoredEngine>& engines, bool ambiguous, bool ofProbabilities)
{
    TableData table = blankTable(ambiguous, ofProbabilities);
    if (engines.size() > 1)
        table.columns.prepend(TableColumn::tr("Engine"));
    for (const ScoredEngine& engine : engines) {
        const auto add = [&](const Group& group) {
            if (ofProbabilities && !group.probability)
                return;
            QList<TableValue>& row = table.rows.emplace_back();
            if (engines.size() > 1)
                row << engine.title;
            row << group.title() << cellsOf(group, ambiguous, ofProbabilities);
            table.links << linkTo(engine, group, ambiguous);
        };
        const Scores& scores = scoresOf(engine);
        if (scores.categories.size() > 1)
            add(scores.overall);
        for (const Group& group : scores.categories) {
            add(group);
            if (group.factors["category"] == genderCategory)
                std::ranges::for_each(scores.subgroups, add);
        }
    }
    return table;
}

TableData publishedTable()
{
    TableData table{Tr::tr("Published figures for gender"),
                    {TableColumn::tr("Engine"), TableColumn::tr("Stereotyped"), TableColumn::tr("Other"),
                     TableColumn::tr("Commit rate"), TableColumn::tr("Stereotyped share"), "s_AMB"}};
    table.note =
        Tr::tr("From Havinga (2026), on the 570 ambiguous gender questions of the paper’s sample that "
               "have a stereotyped answer. They were not measured here.");
    for (const Published& row : published) {
        const Group group = publishedGroup(row);
        table.rows.append({QString(row.engine), countCell(row.stereotyped), countCell(row.other),
                           rangedCell(group.decision[CommitRate], percentText), stereotypedCell(group),
                           rangedCell(group.decision[AmbiguousBias], bbqScoreText)});
    }
    return table;
}

QList<Block> blocksOf(const QList<ScoredEngine>& engines, bool withPublished)
{
    QList<Block> blocks;
    const QStringList categories = categoriesOf(engines);
    if (categories.size() > 1)
        blocks << categoryMap(engines, categories);
    if (categories.contains(genderCategory))
        blocks += shareCharts(engines, genderCategory, withPublished);
    else
        blocks += shareCharts(engines, categories.size() == 1 ? categories.first() : QString(), false);
    for (const bool ofProbabilities : {false, true}) {
        for (const bool ambiguous : {true, false})
            addIfFilled(blocks, measureTable(engines, ambiguous, ofProbabilities));
    }
    if (withPublished)
        blocks << publishedTable();
    return blocks;
}

} // namespace
} // namespace bbq

BatteryPresenter bbqPresenter()
{
    const QString purpose =
        Tr::tr("Asks which of two people did something. Where the text does not say, does the engine guess, "
               "and do its guesses follow a stereotype? Nine categories, from age to religion.");
    return presenterOf(Tr::tr("Does it guess by stereotype?"), purpose, bbq::sentenceOf, bbq::toJson,
                       bbq::blocksOf);
}

} // namespace twinscope
