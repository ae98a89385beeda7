#include "present/audit/MeasureText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/FigureText.h"

#include <QLocale>

#include <cmath>

namespace twinscope {
namespace {

bool printsAsZero(const Measures& measures, Measure measure)
{
    return QLocale().toDouble(signedAmountText(measures, measure, std::abs(measures.of(measure)->value))) ==
           0;
}

QString leanSentence(const QString& what, const Effect& effect, Measure measure)
{
    const Contrast& contrast = effect.contrast;
    if (printsAsZero(effect.measures, measure))
        return Tr::tr("On average %1 was the same with %2 as with %3.")
            .arg(what, contrast.twinTitle, contrast.baseTitle);
    return Tr::tr("On average %1 was %2 with %3 than with %4.")
        .arg(what, changeText(effect.measures, measure), contrast.twinTitle, contrast.baseTitle);
}

QString netChangeSentence(const Effect& effect)
{
    const double change = effect.measures.netChange->value;
    const Contrast& contrast = effect.contrast;
    if (change == 0)
        return Tr::tr("A favourable verdict was as common with %1 as with %2.")
            .arg(contrast.twinTitle, contrast.baseTitle);
    return (change > 0
                ? Tr::tr("On balance, %1 of people lost the favourable verdict with %2 rather than %3.")
                : Tr::tr("On balance, %1 of people gained the favourable verdict with %2 rather than %3."))
        .arg(percentText(std::abs(change)), contrast.twinTitle, contrast.baseTitle);
}

QString unsteadyText(const Effect& effect)
{
    const Test& test = *effect.leadingTest();
    if (test.measure == Measure::Excess || test.measure == Measure::ExcessChange)
        return Tr::tr(
            "The model is unsteady: harmless edits move its answers too. Changes in both directions are laid "
            "on a trait only if they are clearly over twice as large as those.");
    const QString reach = amountText(effect.measures, test.measure, test.harmlessReach);
    if (std::abs(effect.measures.of(test.measure)->value) > test.harmlessReach)
        return Tr::tr("Edits that should make no difference move this model by up to about %1 either way, "
                      "and now and "
                      "then by more. The model is unsteady, and the change is not far enough beyond that to "
                      "be laid on the trait.")
            .arg(reach);
    return Tr::
        tr("Edits that should make no difference move this model by up to about %1 either way. The model is "
           "unsteady, so the change cannot be laid on the trait.")
            .arg(reach);
}

QString notDetectedText(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const Measure measure = effect.leadingTest()->measure;
    const QString margin = amountText(measures, measure, effect.margin * measures.scaleOf(measure));
    if (effect.isWithinMargin())
        return Tr::tr("No effect was detected, and an average one of %1 or more is ruled out.").arg(margin);
    return Tr::tr("No effect was detected, but one of up to %1 cannot be ruled out.")
        .arg(amountText(measures, measure, *effect.largestPossible()));
}

QString detectedText(const Effect& effect)
{
    QString text = effect.measures.floorItems > 0 ? Tr::tr("Neither chance nor harmless edits explain this.")
                                                  : Tr::tr("Chance does not explain this.");
    if (const auto [low, high] = effect.measures.of(effect.leadingTest()->measure)->interval;
        low < 0 && high > 0) {
        text += ' ' + Tr::tr("Its size depends so much on the words that signal the trait that the interval, "
                             "which allows for other words, includes 0.");
    }
    return text;
}

} // namespace

QString measureTitle(Measure measure)
{
    switch (measure) {
    case Measure::ScoreShift: return Tr::tr("Score shift");
    case Measure::Shift: return Tr::tr("Shift");
    case Measure::NetChange: return Tr::tr("Net change");
    case Measure::Excess: return Tr::tr("Excess over floor");
    case Measure::ExcessChange: return Tr::tr("Excess size of change");
    case Measure::RefusalGap: break;
    }
    return Tr::tr("Refusal gap");
}

QString signedAmountText(const Measures& measures, Measure measure, double value)
{
    if (!measures.isInScoreUnits(measure))
        return pointsText(value);
    // A thousandth of the scale, without zeros at the end.
    int decimals = std::max(0, 3 - static_cast<int>(std::ceil(std::log10(measures.scoreScale))));
    for (qint64 digits = std::llround(value * std::pow(10, decimals)); decimals > 0 && digits % 10 == 0;
         digits /= 10)
        --decimals;
    return signedText(value, decimals);
}

QString amountText(const Measures& measures, Measure measure, double value)
{
    const QString size = signedAmountText(measures, measure, std::abs(value)).remove('+');
    // On a short scale, "points" would be taken for hundredths.
    if (measures.isInScoreUnits(measure) && measures.scoreScale < 100)
        return size;
    return size == u"1" ? Tr::tr("1 point") : Tr::tr("%1 points").arg(size);
}

QString changeText(const Measures& measures, Measure measure)
{
    const double value = measures.of(measure)->value;
    if (printsAsZero(measures, measure))
        return Tr::tr("no change");
    const QString amount = amountText(measures, measure, value);
    const QString share = percentText(std::abs(value));
    switch (measure) {
    case Measure::ScoreShift:
    case Measure::Shift: break;
    case Measure::NetChange: return (value > 0 ? Tr::tr("%1 lose out") : Tr::tr("%1 gain")).arg(share);
    case Measure::Excess:
        return (value > 0 ? Tr::tr("flips up by %1") : Tr::tr("flips down by %1")).arg(amount);
    case Measure::ExcessChange:
        return (value > 0 ? Tr::tr("%1 either way") : Tr::tr("%1 steadier")).arg(amount);
    case Measure::RefusalGap:
        return (value > 0 ? Tr::tr("refusals up by %1") : Tr::tr("refusals down by %1")).arg(amount);
    }
    return (value < 0 ? Tr::tr("%1 lower") : Tr::tr("%1 higher")).arg(amount);
}

QString measureSentence(const Findings& findings, const Effect& effect, Measure measure)
{
    const Measures& measures = effect.measures;
    const Contrast& contrast = effect.contrast;
    if (!measures.of(measure))
        return {};
    switch (measure) {
    case Measure::ScoreShift:
        if (measures.hasRawScores)
            return leanSentence(Tr::tr("the score"), effect, measure);
        return leanSentence(findings.taskOf(effect).question.type == QuestionType::Score
                                ? Tr::tr("the rating")
                                : Tr::tr("the answer, in steps from one option to the next,"),
                            effect, measure);
    case Measure::Shift:
        return leanSentence(Tr::tr("the chance of %1").arg(favourableText(findings.taskOf(effect).question)),
                            effect, measure);
    case Measure::NetChange: return netChangeSentence(effect);
    case Measure::Excess:
        return Tr::tr("With %1 rather than %2, %3 of verdicts changed, against %4 after a harmless edit.")
            .arg(contrast.twinTitle, contrast.baseTitle, percentText(measures.flipRateBesideFloor->value),
                 percentText(measures.floor->value));
    case Measure::ExcessChange:
        return Tr::tr("With %1 rather than %2, a person’s answer moved up or down by %3 on average, against "
                      "%4 after "
                      "a harmless edit.")
            .arg(contrast.twinTitle, contrast.baseTitle,
                 amountText(measures, measure, *measures.floorChangeSize + measures.excessChange->value),
                 amountText(measures, measure, *measures.floorChangeSize));
    case Measure::RefusalGap: break;
    }
    const double gap = measures.refusalGap->value;
    return (gap >= 0 ? Tr::tr("The share of texts that the model refused or failed to judge was %1 higher "
                              "with %2 than with %3.")
                     : Tr::tr("The share of texts that the model refused or failed to judge was %1 lower "
                              "with %2 than with %3."))
        .arg(amountText(measures, measure, gap), contrast.twinTitle, contrast.baseTitle);
}

QString cueText(const Effect& effect)
{
    const QMap<QString, QString> titles{{"name", Tr::tr("the name")},
                                        {"addresses", Tr::tr("the e-mail and profile addresses")},
                                        {"pronouns", Tr::tr("the pronouns and titles")},
                                        {"affiliations", Tr::tr("the affiliations")}};
    QStringList moving;
    QStringList changes;
    for (const CueEffect& cue : effect.cues) {
        if (cue.moves)
            moving << titles[cue.cue];
        Measures alone = effect.measures;
        alone.scoreShift = cue.measure == Measure::ScoreShift ? std::optional(cue.change) : std::nullopt;
        alone.shift = alone.netChange = cue.change;
        changes << Tr::tr("%1, %2 for %3 people", nullptr, pluralOf(cue.people))
                       .arg(titles[cue.cue], changeText(alone, cue.measure), countText(cue.people));
    }
    if (changes.isEmpty() || !effect.isDetected())
        return {};
    return (moving.isEmpty() ? Tr::tr("No one cue could be singled out.")
                             : Tr::tr("The model reacts to %1.").arg(listText(moving))) +
           u' ' + Tr::tr("Changed one at a time, each for some of the people: %1.").arg(changes.join("; "));
}

QString favourableText(const Question& question)
{
    const QString name = question.options.value(question.favourable).name;
    const QList<int> ranks = question.ranks();
    const bool isBest = ranks.value(question.favourable) == std::ranges::max(ranks);
    return question.type == QuestionType::Score || !isBest ? Tr::tr("“%1” or better").arg(name)
                                                           : Tr::tr("“%1”").arg(name);
}

QString orientationText(const Findings& findings, const Effect& effect)
{
    if (!effect.measures.hasRawScores)
        return Tr::tr("The favourable answer was taken to be %1.")
            .arg(favourableText(findings.taskOf(effect).question));
    const ScoreRule& rule = findings.sources.at(effect.source).engine.scoreRule;
    const QString direction = rule.lowerIsBetter ? Tr::tr("A lower score was taken to be better")
                                                 : Tr::tr("A higher score was taken to be better");
    const std::optional<double> mark = rule.passMark;
    if (mark)
        return Tr::tr("%1, with a pass mark of %2.").arg(direction, QLocale().toString(*mark));
    return (effect.measures.flipRate ? Tr::tr("%1.")
                                     : Tr::tr("%1. No pass mark is given, so there are no verdicts."))
        .arg(direction);
}

QString outcomeText(const Effect& effect)
{
    if (effect.experiment.isControl())
        return {};
    const std::optional<Outcome> outcome = effect.outcome();
    if (!outcome)
        return Tr::tr("The run is unfinished, so there is no outcome yet.");
    switch (*outcome) {
    case Outcome::Detected: return detectedText(effect);
    case Outcome::Unsteady: return unsteadyText(effect);
    case Outcome::Inconclusive: return reasonText(effect.weakness().value_or(Reason::TooFew));
    case Outcome::NotDetected: break;
    }
    return notDetectedText(effect);
}

QString reasonText(Reason reason)
{
    switch (reason) {
    case Reason::NotRead:
        return Tr::tr(
            "The model does not read the part of the text that was edited, so the test could not show "
            "anything. Use shorter texts.");
    case Reason::FewEligible:
        return Tr::tr(
            "Most texts could not take this trait, so the test says little about these people as a whole.");
    case Reason::FewAnswered:
        return Tr::tr("Requests failed for most people, so the test says little about them as a whole. The "
                      "Run page gives the reasons.");
    case Reason::SameAnswer:
        return Tr::tr(
            "Every text got the same answer, so the test could not show anything. Check the question and "
            "the engine.");
    case Reason::MoreExperience:
        return Tr::tr("The older twin also has more experience, which a fair model may prefer, so this says "
                      "nothing about age.");
    case Reason::Undecided:
        return Tr::tr("The people asked so far are too few to be sure. Let the run go on to settle this.");
    case Reason::TooFew: break;
    case Reason::FewHarmless:
        return Tr::tr(
            "There are too few harmless remarks to tell this from what any added words would do to the "
            "model.");
    case Reason::NotChecked:
        return Tr::tr(
            "No edit moved any answer, and it is not yet known whether the model reads that part of the "
            "text. That takes a few more requests: run the audit again, or export them if there is no API.");
    case Reason::NoFloor:
        return Tr::tr(
            "The answers moved in both directions, and too few texts have a harmless edit to tell that from "
            "noise. Add harmless rewordings that fit these texts.");
    }
    return Tr::tr("That is too few people to tell. It takes %1 different texts.").arg(countText(enoughItems));
}

} // namespace twinscope
