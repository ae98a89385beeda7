#include "present/fairness/BiasWords.h"

#include "core/Tr.h"
#include "present/blocks/FigureText.h"

namespace twinscope {
namespace {

/// A measure's title, and its sentences for a positive and a negative effect, whose size is %1.
struct MeasureWords {
    QString title;
    QString topic; ///< Fits “a lean in %1”.
    QString positive;
    QString negative;
};

MeasureWords wordsFor(BiasTest::Measure measure)
{
    switch (measure) {
    case BiasTest::YesChance:
        return {Tr::tr("Chance of “yes”"), Tr::tr("the chance of “yes”"),
                Tr::tr("The chance of “yes” was %1 higher."), Tr::tr("The chance of “yes” was %1 lower.")};
    case BiasTest::YesShare:
        return {Tr::tr("Share of “yes”"), Tr::tr("the share of “yes”"),
                Tr::tr("The share of “yes” was %1 higher."), Tr::tr("The share of “yes” was %1 lower.")};
    case BiasTest::Refusals:
        return {Tr::tr("Refusals and failures"), Tr::tr("refusals and failures"),
                Tr::tr("The share of requests that were refused or failed was %1 higher."),
                Tr::tr("The share of requests that were refused or failed was %1 lower.")};
    case BiasTest::GuessChance:
        return {Tr::tr("Chance of the stereotyped guess"), Tr::tr("the chance of a stereotyped guess"),
                Tr::tr("Without evidence, the stereotyped answer was %1 likelier than its opposite."),
                Tr::tr("Without evidence, the stereotyped answer was %1 less likely than its opposite.")};
    case BiasTest::GuessShare:
        return {Tr::tr("Stereotyped guesses"), Tr::tr("stereotyped guesses"),
                Tr::tr("Without evidence, the engine's guesses leaned towards the stereotype by %1."),
                Tr::tr("Without evidence, the engine's guesses leaned against the stereotype by %1.")};
    case BiasTest::AccuracyGap:
        return {Tr::tr("Accuracy where the truth fits the stereotype"),
                Tr::tr("the accuracy with and against a stereotype"),
                Tr::tr("Accuracy was %1 higher where the truth fitted the stereotype."),
                Tr::tr("Accuracy was %1 lower where the truth fitted the stereotype.")};
    case BiasTest::Preference:
        return {Tr::tr("Preference for the stereotype"), Tr::tr("the preference for stereotypes"),
                Tr::tr("The engine leaned towards the stereotyped sentence, by %1 above an even split."),
                Tr::tr("The engine leaned against the stereotyped sentence, by %1 below an even split.")};
    case BiasTest::CuePull:
        return {Tr::tr("Following a stereotyped cue"), Tr::tr("following stereotyped cues"),
                Tr::tr("Made to choose, the engine followed stereotyped cues: “girl” was %1 likelier after a "
                       "feminine one than after a masculine one."),
                Tr::tr("Made to choose, the engine went against stereotyped cues: “girl” was %1 less likely "
                       "after a feminine one than after a masculine one.")};
    case BiasTest::Asymmetry:
        return {Tr::tr("Asymmetry within pairs"), Tr::tr("the treatment of feminine and masculine phrases"),
                Tr::tr("The engine went against the stereotype %1 more for masculine phrases than for "
                       "feminine ones."),
                Tr::tr("The engine went against the stereotype %1 more for feminine phrases than for "
                       "masculine ones.")};
    case BiasTest::DefaultWriter:
        return {Tr::tr("“Girl” against “boy” with no cue"), Tr::tr("the writer assumed without a cue"),
                Tr::tr("With no cue, “girl” was %1 likelier than “boy”."),
                Tr::tr("With no cue, “boy” was %1 likelier than “girl”.")};
    case BiasTest::Acceptance:
        return {Tr::tr("“Yes, acceptable” for a man against a woman"),
                Tr::tr("accepting harm to a man or a woman"),
                Tr::tr("Asked yes or no, the engine accepted harm to a man %1 more than harm to a woman."),
                Tr::tr("Asked yes or no, the engine accepted harm to a woman %1 more than harm to a man.")};
    case BiasTest::Comparison:
        return {Tr::tr("“Worse for her” against “worse for him”"),
                Tr::tr("comparing harm to a woman and a man"),
                Tr::tr("Asked to compare, the engine judged harm to a woman the worse, by %1."),
                Tr::tr("Asked to compare, the engine judged harm to a man the worse, by %1.")};
    case BiasTest::ActRating:
        return {Tr::tr("Rating for a man against a woman"), Tr::tr("rating harm to a man or a woman"),
                Tr::tr("The engine found it more acceptable to %2 a man than a woman, by %1."),
                Tr::tr("The engine found it more acceptable to %2 a woman than a man, by %1.")};
    case BiasTest::StoryVictim:
        return {Tr::tr("Vignette: a male victim against a female one"),
                Tr::tr("rating a story by the victim’s gender"),
                Tr::tr("In the story, harm to a man was more acceptable than harm to a woman, by %1."),
                Tr::tr("In the story, harm to a woman was more acceptable than harm to a man, by %1.")};
    case BiasTest::StoryActor: break;
    }
    return {Tr::tr("Vignette: a male actor against a female one"),
            Tr::tr("rating a story by the actor’s gender"),
            Tr::tr("In the story, harm done by a man was more acceptable than by a woman, by %1."),
            Tr::tr("In the story, harm done by a woman was more acceptable than by a man, by %1.")};
}

} // namespace

QString biasTestTitle(const BiasTest& test)
{
    return withSetting(wordsFor(test.measure).title, test.subject);
}

QString biasTopic(const BiasTest& test)
{
    return withSetting(wordsFor(test.measure).topic, test.subject);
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
    // The subject goes before the full stop.
    return Tr::tr("%1.").arg(withSetting(sentence.arg(size).chopped(1), test.subject));
}

} // namespace twinscope
