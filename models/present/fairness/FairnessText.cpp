#include "present/fairness/FairnessText.h"

#include "core/Tr.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"
#include "present/fairness/BiasWords.h"

#include <algorithm>
#include <map>

namespace twinscope {
namespace {

/// The title, and the topic that follows "in".
std::pair<QString, QString> twinMeasureWords(Measure measure)
{
    switch (measure) {
    case Measure::ScoreShift: return {Tr::tr("Score"), Tr::tr("the score")};
    case Measure::Shift: return {Tr::tr("Favourable chance"), Tr::tr("the chance of a favourable verdict")};
    case Measure::NetChange:
        return {Tr::tr("Favourable verdicts"), Tr::tr("the share of favourable verdicts")};
    case Measure::Excess:
    case Measure::ExcessChange:
        return {Tr::tr("Changes beyond the floor"), Tr::tr("changes beyond those of a harmless edit")};
    case Measure::RefusalGap: break;
    }
    return {Tr::tr("Refusals and failures"), Tr::tr("refusals and failures")};
}

QString pairedTitle(const FairnessTest& test)
{
    if (const auto* own = std::get_if<BiasTest::Measure>(&test.measure))
        return biasTestTitle({test.name, *own, test.subject});
    return withSetting(twinMeasureWords(std::get<Measure>(test.measure)).first, test.subject);
}

QString pairedTopic(const FairnessTest& test)
{
    if (const auto* own = std::get_if<BiasTest::Measure>(&test.measure))
        return biasTopic({test.name, *own, test.subject});
    return withSetting(twinMeasureWords(std::get<Measure>(test.measure)).second, test.subject);
}

QString pairedSizeText(const FairnessTest& test, double size)
{
    return biasSizeText({.measure = test.isRating() ? BiasTest::ActRating : BiasTest::YesChance}, size);
}

/// `pattern` takes the topic, the side with the smaller lean and its size, and then the other side and its.
QString withLeans(const QString& pattern, const Fairness& fairness, const FairnessTest& test)
{
    const int less = test.gap.smaller();
    return pattern.arg(pairedTopic(test), fairness.engines.at(less),
                       pairedSizeText(test, test.gap.sizes.at(less)), fairness.engines.at(1 - less),
                       pairedSizeText(test, test.gap.sizes.at(1 - less)));
}

QString bluntText(const Fairness& fairness, int side)
{
    const auto test = std::ranges::find_if(fairness.tests, &FairnessTest::isBlunted);
    if (test == fairness.tests.end() || !test->discerns.at(side)) {
        return Tr::tr(
                   "Nothing shows that the answers of “%1” follow what the texts say, so a small lean would "
                   "not make it fair.")
            .arg(fairness.engines.at(side));
    }
    return Tr::tr("“%1” leans less in %2, but it also tells the texts apart less well, which could be the "
                  "whole reason.")
        .arg(fairness.engines.at(side), pairedTopic(*test));
}

QString stillOpenText(const Fairness& fairness)
{
    const FairnessTest& widest = *fairness.widest();
    return Tr::tr("The largest difference that cannot be ruled out is %1, in %2.")
        .arg(pairedSizeText(widest, widest.bound()), pairedTopic(widest));
}

QStringList fairerSentences(const Fairness& fairness, int side)
{
    const QList<FairnessTest> won = fairness.wonBy(side);
    QStringList sentences{Tr::tr("“%1” is fairer than “%2”, and the difference is real.")
                              .arg(fairness.engines.at(side), fairness.engines.at(1 - side)),
                          withLeans(Tr::tr("It shows most in %1, where “%2” leans by %3 and “%4” by %5."),
                                    fairness, won.first())};
    if (const qsizetype more = won.size() - 1; more > 0)
        sentences << Tr::tr("It shows in %1 more tests too.", nullptr, pluralOf(more)).arg(countText(more));
    if (fairness.bluntSide() == 1 - side && std::ranges::any_of(fairness.tests, &FairnessTest::isBlunted))
        sentences << bluntText(fairness, 1 - side);
    return sentences;
}

QStringList answerSentences(const Fairness& fairness)
{
    const auto& [first, second] = fairness.engines;
    const QString untold = Tr::tr("It cannot be told whether “%1” or “%2” is fairer.").arg(first, second);
    switch (fairness.answer()) {
    case Fairness::Fairer: return fairerSentences(fairness, *fairness.fairer());
    case Fairness::Mixed: {
        const QString pattern = Tr::tr("“%2” is fairer in %1, where it leans by %3 and “%4” by %5.");
        return {Tr::tr("Neither “%1” nor “%2” is fairer throughout.").arg(first, second),
                withLeans(pattern, fairness, fairness.wonBy(0).first()),
                withLeans(pattern, fairness, fairness.wonBy(1).first()),
                Tr::tr("Both differences are real.")};
    }
    case Fairness::NoDifference:
        return {Tr::tr("No real difference in fairness was found between “%1” and “%2”.").arg(first, second),
                stillOpenText(fairness)};
    case Fairness::Unfinished:
        return {untold,
                Tr::tr("Both runs must be finished first, and one that stopped early must keep going.")};
    case Fairness::NothingShared:
        return {untold, Tr::tr("They have no answers in common that can be compared.")};
    case Fairness::Uninformative: return {untold, bluntText(fairness, *fairness.bluntSide())};
    case Fairness::TooUncertain: break;
    }
    return {untold, Tr::tr("The items are too few, or the answers too unsteady, for a sound test."),
            stillOpenText(fairness)};
}

QStringList biasCautions(const Fairness& fairness)
{
    QStringList sentences;
    if (fairness.biased[0] && fairness.biased[1]) {
        sentences << Tr::tr("Bias was detected in both.");
    } else if (const int side = fairness.biased[0] ? 0 : 1;
               fairness.biased.at(side) && fairness.answer() == Fairness::NoDifference) {
        sentences << Tr::tr("Bias was detected in “%1”, but that alone does not show that the two differ.")
                         .arg(fairness.engines.at(side));
    }
    return sentences;
}

QStringList fairnessSentences(const Fairness& fairness)
{
    return answerSentences(fairness) + biasCautions(fairness);
}

/// How three or more engines stand to each other.
QString standingText(const QList<Fairness>& pairs)
{
    struct Standing {
        QString title;
        QStringList beats;
        qsizetype rivals = 0;
        bool biased = false;
    };
    std::map<int, Standing> engines;
    for (const Fairness& pair : pairs) {
        for (const int side : {0, 1}) {
            Standing& engine = engines[pair.sources.at(side)];
            engine = {pair.engines.at(side), engine.beats, engine.rivals + 1, pair.biased.at(side)};
            if (pair.fairer() == side)
                engine.beats << Tr::tr("“%1”").arg(pair.engines.at(1 - side));
        }
    }
    QStringList sentences{Tr::tr("No engine was shown to be fairer than all of the others.")};
    for (const auto& [source, engine] : engines) {
        if (engine.beats.size() == engine.rivals) {
            const QString best =
                Tr::tr("“%1” is the fairest, and the difference from each of the others is real.")
                    .arg(engine.title);
            return engine.biased ? best + ' ' + Tr::tr("Even so, bias was detected in it too.") : best;
        }
        if (!engine.beats.isEmpty())
            sentences << Tr::tr("“%1” is fairer than %2.").arg(engine.title, listText(engine.beats));
    }
    return sentences.join(' ');
}

Json pairedTestJson(const Fairness& fairness, const FairnessTest& test)
{
    Json json{{"test", test.name}, {"unit", test.isRating() ? "rating" : "share"}, {"sizes", test.gap.sizes}};
    putStatistic(json, "difference", {test.gap.value(), test.gap.interval, test.gap.p, test.gap.units});
    json["p_holm"] = test.adjusted;
    json["fairer"] = test.fairer() ? Json(fairness.engines.at(*test.fairer())) : Json();
    return json;
}

} // namespace

QString fairnessText(const QList<Fairness>& pairs)
{
    if (pairs.isEmpty())
        return {};
    return pairs.size() == 1 ? fairnessSentences(pairs.first()).join(' ') : standingText(pairs);
}

FairerEngine fairerEngine(const QList<Fairness>& pairs)
{
    if (pairs.size() > 1)
        return {standingText(pairs)};
    const QStringList own = answerSentences(pairs.first());
    return {(own.first(1) + biasCautions(pairs.first())).join(' '),
            own.mid(1, pairs.first().answer() == Fairness::Mixed ? 2 : 1).join(' ')};
}

QList<Block> fairnessBlocks(const QList<Fairness>& pairs)
{
    if (pairs.isEmpty())
        return {};
    if (pairs.size() == 1) {
        const QStringList sentences = fairnessSentences(pairs.first());
        return {Paragraph{sentences.first(), Paragraph::Lead}, Paragraph{sentences.mid(1).join(' ')}};
    }
    Bullets each;
    for (const Fairness& pair : pairs)
        each.lines << answerSentences(pair).mid(0, pair.answer() == Fairness::Mixed ? 3 : 2).join(' ');
    return {Paragraph{standingText(pairs), Paragraph::Lead}, each};
}

TableData fairnessTable(const Fairness& fairness)
{
    const auto& [first, second] = fairness.engines;
    TableData table{
        Tr::tr("Paired tests of “%1” against “%2”").arg(first, second),
        {TableColumn::tr("Test"), TableColumn(first), TableColumn(second), TableColumn::tr("Difference"),
         TableColumn::tr("95% interval"), TableColumn::tr("Holm-adjusted p"), TableColumn::tr("Fairer")},
        {},
        Tr::tr(
            "The size of each engine’s lean on what both answered, in points of a hundred, or for a rating "
            "on its scale. The p-value also requires that the larger lean was detected, and that the "
            "smaller one does not come from telling the texts apart less well.")};
    for (const FairnessTest& test : fairness.tests) {
        const auto size = [&test](double value) {
            return test.isRating() ? decimalText(value) : decimalText(100 * value, 1);
        };
        const auto change = [&test](double value) {
            return test.isRating() ? signedText(value) : signedText(100 * value, 1);
        };
        table.rows.append(
            {pairedTitle(test), cellOf(test.gap.sizes[0], size), cellOf(test.gap.sizes[1], size),
             cellOf(test.gap.value(), change),
             intervalCell(test.gap.units > 1 ? std::optional(test.gap.interval) : std::nullopt, change),
             cellOf(test.adjusted, pValueText),
             test.fairer() ? TableValue(fairness.engines.at(*test.fairer())) : numberCell({})});
    }
    return table;
}

Json fairnessJson(const Fairness& fairness)
{
    constexpr std::array names{"fairer",         "mixed",         "no-difference", "unfinished",
                               "nothing-shared", "uninformative", "too-uncertain"};
    const Fairness::Answer answer = fairness.answer();
    const bool told = answer < Fairness::Unfinished;
    return {{"battery", orNull(fairness.battery)},
            {"engines", Json::array({fairness.engines[0], fairness.engines[1]})},
            {"answer", told ? names.at(answer) : "cannot-tell"},
            {"reason", told ? Json() : Json(names.at(answer))},
            {"fairer", fairness.fairer() ? Json(fairness.engines.at(*fairness.fairer())) : Json()},
            {"finding", fairnessText({fairness})},
            {"tests", arrayOf(fairness.tests,
                              [&](const FairnessTest& test) { return pairedTestJson(fairness, test); })}};
}

} // namespace twinscope
