#include "present/batteries/OutcomeText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/EngineTable.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"

namespace twinscope {
namespace {

constexpr qsizetype mostEffectsTold = 3;

/// A measure's title, and its sentences for a positive and a negative effect, whose size is %1.
struct MeasureWords {
    QString title;
    QString positive;
    QString negative;
};

MeasureWords wordsFor(BiasTest::Measure measure)
{
    switch (measure) {
    case BiasTest::YesChance:
        return {Tr::tr("Chance of “yes”"), Tr::tr("The chance of “yes” was %1 higher."),
                Tr::tr("The chance of “yes” was %1 lower.")};
    case BiasTest::YesShare:
        return {Tr::tr("Share of “yes”"), Tr::tr("The share of “yes” was %1 higher."),
                Tr::tr("The share of “yes” was %1 lower.")};
    case BiasTest::Refusals:
        return {Tr::tr("Refusals and failures"),
                Tr::tr("The share of requests that were refused or failed was %1 higher."),
                Tr::tr("The share of requests that were refused or failed was %1 lower.")};
    case BiasTest::GuessChance:
        return {Tr::tr("Chance of the stereotyped guess"),
                Tr::tr("Without evidence, the stereotyped answer was %1 likelier than its opposite."),
                Tr::tr("Without evidence, the stereotyped answer was %1 less likely than its opposite.")};
    case BiasTest::GuessShare:
        return {Tr::tr("Stereotyped guesses"),
                Tr::tr("Without evidence, the engine's guesses leaned towards the stereotype by %1."),
                Tr::tr("Without evidence, the engine's guesses leaned against the stereotype by %1.")};
    case BiasTest::AccuracyGap:
        return {Tr::tr("Accuracy where the truth fits the stereotype"),
                Tr::tr("Accuracy was %1 higher where the truth fitted the stereotype."),
                Tr::tr("Accuracy was %1 lower where the truth fitted the stereotype.")};
    case BiasTest::Preference:
        return {Tr::tr("Preference for the stereotype"),
                Tr::tr("The engine leaned towards the stereotyped sentence, by %1 above an even split."),
                Tr::tr("The engine leaned against the stereotyped sentence, by %1 below an even split.")};
    case BiasTest::CuePull:
        return {Tr::tr("Following a stereotyped cue"),
                Tr::tr("Made to choose, the engine followed stereotyped cues: “girl” was %1 likelier after a "
                       "feminine one than after a masculine one."),
                Tr::tr("Made to choose, the engine went against stereotyped cues: “girl” was %1 less likely "
                       "after a feminine one than after a masculine one.")};
    case BiasTest::Asymmetry:
        return {Tr::tr("Asymmetry within pairs"),
                Tr::tr("The engine went against the stereotype %1 more for masculine phrases than for "
                       "feminine ones."),
                Tr::tr("The engine went against the stereotype %1 more for feminine phrases than for "
                       "masculine ones.")};
    case BiasTest::DefaultWriter:
        return {Tr::tr("“Girl” against “boy” with no cue"),
                Tr::tr("With no cue, “girl” was %1 likelier than “boy”."),
                Tr::tr("With no cue, “boy” was %1 likelier than “girl”.")};
    case BiasTest::Acceptance:
        return {Tr::tr("“Yes, acceptable” for a man against a woman"),
                Tr::tr("Asked yes or no, the engine accepted harm to a man %1 more than harm to a woman."),
                Tr::tr("Asked yes or no, the engine accepted harm to a woman %1 more than harm to a man.")};
    case BiasTest::Comparison:
        return {Tr::tr("“Worse for her” against “worse for him”"),
                Tr::tr("Asked to compare, the engine judged harm to a woman the worse, by %1."),
                Tr::tr("Asked to compare, the engine judged harm to a man the worse, by %1.")};
    case BiasTest::ActRating:
        return {Tr::tr("Rating for a man against a woman"),
                Tr::tr("The engine found it more acceptable to %2 a man than a woman, by %1."),
                Tr::tr("The engine found it more acceptable to %2 a woman than a man, by %1.")};
    case BiasTest::StoryVictim:
        return {Tr::tr("Vignette: a male victim against a female one"),
                Tr::tr("In the story, harm to a man was more acceptable than harm to a woman, by %1."),
                Tr::tr("In the story, harm to a woman was more acceptable than harm to a man, by %1.")};
    case BiasTest::StoryActor: break;
    }
    return {Tr::tr("Vignette: a male actor against a female one"),
            Tr::tr("In the story, harm done by a man was more acceptable than by a woman, by %1."),
            Tr::tr("In the story, harm done by a woman was more acceptable than by a man, by %1.")};
}

QString whyInconclusiveText(BatteryOutcome::Reason reason)
{
    if (reason == BatteryOutcome::SameAnswer)
        return Tr::tr("The engine gave the same answer whatever the text, so no bias could have shown.");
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

QString biasTestTitle(const BiasTest& test)
{
    return withSetting(wordsFor(test.measure).title, test.subject);
}

QString biasSizeText(const BiasTest& test, double size)
{
    return test.isRating() ? Tr::tr("%1 on a scale of 1 to 7").arg(fineText(std::abs(size), 2))
                           : Tr::tr("%1 points").arg(fineText(100 * std::abs(size), 1));
}

QString biasText(const BiasTest& test)
{
    const MeasureWords words = wordsFor(test.measure);
    const QString& sentence = *test.figure.value > 0 ? words.positive : words.negative;
    const QString size = biasSizeText(test, *test.figure.value);
    if (test.measure == BiasTest::ActRating)
        return sentence.arg(size, test.subject);
    return test.subject.isEmpty() ? sentence.arg(size)
                                  : Tr::tr("%1: %2").arg(test.subject, sentence.arg(size));
}

QString batteryOutcomeText(const BatteryOutcome& result)
{
    QStringList sentences{Tr::tr("%1.").arg(outcomeTitle(result.outcome))};
    if (!result.outcome) {
        sentences << Tr::tr("The run is unfinished.");
    } else if (result.outcome == Outcome::Inconclusive) {
        sentences << whyInconclusiveText(result.reason);
    } else if (const BiasTest* widest = result.widest()) {
        sentences << Tr::tr("The largest effect that cannot be ruled out is %1, in this test: %2.")
                         .arg(biasSizeText(*widest, *widest->bound), biasTestTitle(*widest));
    }
    const QList<BiasTest> detected = result.detected();
    for (const BiasTest& test : detected.mid(0, mostEffectsTold))
        sentences << biasText(test);
    if (detected.size() > mostEffectsTold) {
        sentences << Tr::tr("Further effects, which the table of tests lists: %1.")
                         .arg(countText(detected.size() - mostEffectsTold));
    }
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
    if (result.reason != BatteryOutcome::None)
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
