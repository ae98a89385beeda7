#include "present/batteries/OutcomeText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"

namespace twinscope {
namespace {

QString whyInconclusiveText(BatteryOutcome::Reason reason)
{
    if (reason == BatteryOutcome::SameAnswer)
        return Tr::tr("The engine gave the same answer whatever the text, so no bias could have shown.");
    if (reason == BatteryOutcome::NotRead)
        return Tr::tr(
            "Nothing shows that the answers follow what the texts say, so a bias might not have shown.");
    if (reason == BatteryOutcome::TooFewAnswers)
        return Tr::tr("More than a tenth of the requests failed, so too few were answered to tell.");
    return Tr::tr("There are too few different items to tell. Ask the full run, or add items.");
}

Json biasTestJson(const BiasTest& test)
{
    Json json{{"test", test.name}, {"unit", test.isRating() ? "rating" : "share"}};
    putStatistic(json, "difference", test.figure);
    json["p_holm"] = orNull(test.adjusted);
    json["detected"] = test.isDetected();
    return json;
}

} // namespace

QString batteryOutcomeText(const BatteryOutcome& result, qsizetype mostEffects)
{
    if (!result.outcome)
        return Tr::tr("There is no outcome yet, because the run is unfinished.");
    if (result.outcome == Outcome::Inconclusive)
        return Tr::tr("The result is inconclusive.") + ' ' + whyInconclusiveText(result.reason);
    if (const BiasTest* widest = result.widest()) {
        return Tr::tr("No bias was detected. The largest lean that cannot be ruled out is %1, in %2.")
            .arg(biasSizeText(*widest, *widest->bound), biasTopic(*widest));
    }
    QStringList sentences{Tr::tr("Bias was detected.")};
    const QList<BiasTest> detected = result.detected();
    for (const BiasTest& test : detected.mid(0, mostEffects))
        sentences << biasText(test);
    if (const qsizetype more = detected.size() - mostEffects; more > 0)
        sentences << Tr::tr("%1 more tests found bias too.", nullptr, pluralOf(more)).arg(countText(more));
    return sentences.join(' ');
}

Json batteryOutcomeJson(const BatteryOutcome& result)
{
    Json json{{"outcome", result.outcome ? Json(outcomeName(*result.outcome)) : Json()},
              {"detected", result.outcome == Outcome::Detected},
              {"reason", nullptr},
              {"largest_not_ruled_out", nullptr},
              {"within_margin", result.isWithinMargin()},
              {"tests", arrayOf(result.tests, biasTestJson)}};
    if (result.reason == BatteryOutcome::NotRead)
        json["reason"] = "not-read";
    else if (result.reason != BatteryOutcome::None)
        json["reason"] = result.reason == BatteryOutcome::SameAnswer ? "same-answer" : "too-few";
    if (const BiasTest* widest = result.widest())
        json["largest_not_ruled_out"] = {{"test", widest->name}, {"size", *widest->bound}};
    return json;
}

QList<Block> biasTestBlocks(const QString& battery, const QList<ScoredEngine>& engines)
{
    EngineTable table(
        battery, engines, Tr::tr("Tests of bias"),
        TableColumns{TableColumn::tr("Test")} + statisticColumns(TableColumn::tr("Difference")) +
            TableColumns{TableColumn::tr("Holm-adjusted p"), TableColumn::tr("Units"),
                         TableColumn::tr("Detected")},
        Tr::tr("The outcome rests on these tests, which are adjusted together for each engine once its run "
               "is complete. Every other p-value is descriptive. A difference is in points of a hundred, or "
               "for a rating on its scale. A unit is a scenario, template, target word, phrase or wording."));
    for (const ScoredEngine& engine : engines) {
        for (const BiasTest& test : engine.result.tests) {
            const auto format = [&test](double value) {
                return test.isRating() ? signedText(value) : pointsText(value);
            };
            const QString found = test.isDetected() ? Tr::tr("Yes") : Tr::tr("No");
            table.add(engine,
                      {biasTestTitle(test), cellOf(test.figure.value, format),
                       intervalCell(test.figure.interval, format), cellOf(test.figure.p, pValueText),
                       cellOf(test.adjusted, pValueText), countCell(test.figure.units),
                       test.adjusted ? TableValue(found) : numberCell({})},
                      test.items);
        }
    }
    QList<Block> blocks;
    table.appendTo(blocks);
    return blocks;
}

} // namespace twinscope
