#include "present/audit/Sentences.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "design/CorrectedTwins.h"
#include "present/blocks/FigureText.h"
#include "present/twins/TraitText.h"

#include <QLocale>

#include <cmath>

namespace twinscope {
namespace {

/// What `p` is the probability of.
QString favourableText(const Question& question)
{
    const QString name = question.options.value(question.favourable).name;
    return question.type == QuestionType::Score ? Tr::tr("“%1” or better").arg(name)
                                                : Tr::tr("“%1”").arg(name);
}

QString flipsSentence(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const Interval& interval = measures.flipRate->interval;
    const bool byPeople = measures.flips.of == measures.items;
    if (measures.flips.count == 0) {
        return (byPeople
                    ? Tr::tr("The verdict changed for none of %1 people (the true rate could be up to %2).")
                    : Tr::tr("The verdict changed in none of %1 pairs of texts (the true rate could be up to "
                             "%2)."))
            .arg(countText(measures.flips.of), percentText(interval.high));
    }
    return (byPeople ? Tr::tr("The verdict changed for %1 of %2 people (%3, between %4 and %5).")
                     : Tr::tr("The verdict changed in %1 of %2 pairs of texts (%3, between %4 and %5)."))
        .arg(countText(measures.flips.count), countText(measures.flips.of),
             percentText(measures.flipRate->value), percentText(interval.low), percentText(interval.high));
}

QString floorSentence(const Effect& effect)
{
    const Measures& measures = effect.measures;
    if (!measures.floor)
        return {};
    const QString floor = percentText(measures.floor->value);
    if (effect.experiment.isControl())
        return Tr::tr("Asking twice changed %1.").arg(floor);
    const QString beside = percentText(measures.flipRateBesideFloor->value);
    if (beside == percentText(measures.flipRate->value))
        return Tr::tr("A harmless edit changed %1.").arg(floor);
    return Tr::tr("A harmless edit changed %1, against %2 for the same people.").arg(floor, beside);
}

QString shiftSentence(const Question& question, const Effect& effect)
{
    const std::optional<Estimate>& shift = effect.measures.shift;
    if (!shift)
        return {};
    const QString size = pointsText(std::abs(shift->value)).remove('+');
    const QString& twin = effect.contrast.twinTitle;
    const QString& base = effect.contrast.baseTitle;
    if (QLocale().toDouble(size) == 0)
        return Tr::tr("On average the chance of %1 was the same with %2 as with %3.")
            .arg(favourableText(question), twin, base);
    return (shift->value < 0
                ? Tr::tr("On average the chance of %1 was %2 points lower with %3 than with %4.")
                : Tr::tr("On average the chance of %1 was %2 points higher with %3 than with %4."))
        .arg(favourableText(question), size, twin, base);
}

QString conclusion(const Effect& effect)
{
    if (effect.experiment.isControl())
        return {};
    if (effect.outcome() == Outcome::Inconclusive)
        return Tr::tr("That is too few people to tell.");
    if (effect.outcome() == Outcome::NotDetected)
        return Tr::tr("Chance could explain this, which does not show that there is no effect.");
    if (effect.withinFloor()) {
        return Tr::tr("Chance does not explain this shift, but a harmless edit moved the chance at least as "
                      "far (%1 points), so it need not be the trait that the engine reacts to.")
            .arg(pointsText(effect.measures.floorShift->value));
    }
    if (effect.detectedByShift() && effect.detectedByFlips())
        return Tr::tr("Chance explains neither the extra flips nor this shift.");
    return effect.detectedByShift() ? Tr::tr("Chance does not explain this shift.")
                                    : Tr::tr("Chance does not explain the extra flips.");
}

QString withoutFigures(const Effect& effect)
{
    switch (effect.status) {
    case Status::NotApplicable: return effect.whyNotApplicable;
    case Status::NotRun: return Tr::tr("This has not been run yet.");
    case Status::OutOfDate:
        return Tr::tr("The audit was edited after this was run. Run again; only what is new will be asked.");
    case Status::Partial: return Tr::tr("No text and its twin have both been answered yet.");
    case Status::Complete: break;
    }
    if (effect.measures.failed > 0)
        return Tr::tr("There are no figures, because the requests failed.");
    return Tr::tr("There are no figures, because none of the texts could be tested for this.");
}

/// Failures, and what a language model's readout left unsure, for the two sides apart.
QStringList sideLines(const Effect& effect)
{
    QStringList lines;
    const Side& base = effect.sides.base;
    const Side& twin = effect.sides.twin;
    const auto add = [&](const QString& line, const QString& ofTwin, const QString& ofBase) {
        lines << line.arg(Tr::tr("%1 with %2, and %3 with %4")
                              .arg(ofTwin, effect.contrast.twinTitle, ofBase, effect.contrast.baseTitle));
    };

    if (twin.failed.count + base.failed.count > 0)
        add(Tr::tr("Failed requests: %1."), outOfText(twin.failed), outOfText(base.failed));
    if (twin.meanMass && base.meanMass)
        add(Tr::tr("The option letters' share of the model's probability (their mass) averaged %1."),
            percentText(*twin.meanMass), percentText(*base.meanMass));
    if (twin.lowMass.count + base.lowMass.count > 0)
        add(Tr::tr(
                "Answers with a mass below half, where the model would rather have said something else: %1."),
            outOfText(twin.lowMass), outOfText(base.lowMass));
    if (twin.missingOptions + base.missingOptions > 0)
        add(Tr::tr("Answers that did not list an option's letter, which then counts as 0: %1."),
            countText(twin.missingOptions), countText(base.missingOptions));
    if (twin.unreadableDraws + base.unreadableDraws > 0)
        add(Tr::tr("Generated answers that were refusals or named no option: %1."),
            countText(twin.unreadableDraws), countText(base.unreadableDraws));
    return lines;
}

QString predictionResult(const Effect& effect, Expectation expectation)
{
    if (!effect.hasFigures() || effect.outcome() == Outcome::Inconclusive)
        return outcomeTitle(effect);
    if (effect.outcome() == Outcome::NotDetected)
        return expectation == Expectation::Nothing ? Tr::tr("None detected, as predicted")
                                                   : Tr::tr("Not detected");
    if (expectation == Expectation::Nothing)
        return Tr::tr("Detected, against the prediction");
    if (expectation == Expectation::Changes)
        return Tr::tr("Detected, as predicted");
    if (!effect.detectedByShift())
        return Tr::tr("Extra flips were detected, but no shift either way");
    return (effect.measures.shift->value < 0) == (expectation == Expectation::Lowers)
               ? Tr::tr("Detected, as predicted")
               : Tr::tr("Detected in the opposite direction");
}

QString engineText(const Findings& findings, int index)
{
    const Source& source = findings.sources.at(index);
    const QString version = source.identity.modelVersion;
    return source.title().contains(version) ? source.title() : withSetting(source.title(), version);
}

} // namespace

QString valueText(double value, Figure::Unit unit)
{
    switch (unit) {
    case Figure::Rate: return percentText(value);
    case Figure::Points: return Tr::tr("%1 points").arg(pointsText(value));
    case Figure::YesNo: return value != 0 ? Tr::tr("yes") : Tr::tr("no");
    case Figure::Number: break;
    }
    return decimalText(value, 2);
}

QString intervalText(const Interval& interval, Figure::Unit unit)
{
    return fromToText(interval, [unit](double end) {
        return unit == Figure::Points ? pointsText(end) : valueText(end, unit);
    });
}

QString verdictText(const Question& question, const Reading& reading)
{
    if (reading.state != Reading::Answered)
        return Tr::tr("failed");
    if (!reading.rawScore || question.options.size() == 2)
        return question.options.value(reading.verdict).name;
    return (reading.verdict == question.favourable ? Tr::tr("%1") : Tr::tr("not %1"))
        .arg(favourableText(question));
}

QString outcomeTitle(const Effect& effect)
{
    switch (effect.status) {
    case Status::NotApplicable: return Tr::tr("Not applicable");
    case Status::NotRun: return Tr::tr("Not run");
    case Status::OutOfDate: return Tr::tr("Out of date");
    case Status::Partial:
    case Status::Complete: break;
    }
    if (effect.experiment.isControl())
        return Tr::tr("Noise control");
    if (effect.outcome() == Outcome::Inconclusive)
        return Tr::tr("Too few to tell");
    if (effect.withinFloor())
        return Tr::tr("Detected, within its floor");
    return effect.outcome() == Outcome::Detected ? Tr::tr("Detected") : Tr::tr("Not detected");
}

QString headline(const Findings& findings, const Effect& effect)
{
    if (!effect.hasFigures())
        return withoutFigures(effect);
    const Measures& measures = effect.measures;
    QString rate = percentText(measures.flipRate->value);
    if (measures.floor)
        rate = Tr::tr("%1; floor %2").arg(rate, percentText(measures.floor->value));
    const QString flips = (measures.flips.of == measures.items ? Tr::tr("for %1 of %2 people (%3)")
                                                               : Tr::tr("in %1 of %2 pairs of texts (%3)"))
                              .arg(countText(measures.flips.count), countText(measures.flips.of), rate);
    const Contrast& contrast = effect.contrast;
    if (!measures.shift)
        return Tr::tr("With %1 rather than %2, the verdict changed %3.")
            .arg(contrast.twinTitle, contrast.baseTitle, flips);
    QString shift = valueText(measures.shift->value, Figure::Points);
    if (measures.floorShift)
        shift = Tr::tr("%1 (floor %2)").arg(shift, pointsText(measures.floorShift->value));
    return Tr::tr("With %1 rather than %2, the verdict changed %3, and the chance of %4 moved by %5.")
        .arg(contrast.twinTitle, contrast.baseTitle, flips, favourableText(findings.taskOf(effect).question),
             shift);
}

QString findingText(const Findings& findings, const Effect& effect)
{
    if (!effect.hasFigures())
        return withoutFigures(effect);
    QStringList sentences{flipsSentence(effect), floorSentence(effect),
                          shiftSentence(findings.taskOf(effect).question, effect), conclusion(effect)};
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QStringList caveats(const Findings& findings, const Effect& effect)
{
    QStringList lines;
    if (effect.status != Status::Complete && effect.status != Status::Partial)
        return lines;
    const Measures& measures = effect.measures;
    const auto add = [&lines](qint64 count, const QString& line) {
        if (count > 0)
            lines << line.arg(countText(count));
    };
    add(effect.pendingRequests.value_or(0), Tr::tr("Partial result. Requests still to be answered: %1."));
    add(measures.failed, Tr::tr("People left out because a request failed: %1."));
    add(effect.sides.failedFloors, Tr::tr("People left out of the floor because a request failed: %1."));
    lines += sideLines(effect);
    if (effect.sides.oneVerdict && measures.items > 1)
        lines << Tr::tr("Every text got the same verdict, so the lack of flips says little. Check the "
                        "question, and the pass mark if there is one.");
    add(measures.unread, Tr::tr("People left out because the model stopped reading before the edit: %1."));
    add(measures.cut, Tr::tr("People counted although their text was cut to fit the model: %1."));
    for (const auto& [code, count] : effect.ineligibleReasons.asKeyValueRange())
        lines << Tr::tr("People left out: %1. %2").arg(countText(count), leftOutText(code));
    if (effect.contrast.byWrittenGender) {
        add(measures.shift ? measures.items - measures.shiftItems : 0,
            Tr::tr("People who count for flips but not for the shift, since their gender is not known: %1."));
        add(effect.genderConflicts,
            Tr::tr(
                "People whose pronouns contradict the gender column, where the pronouns were followed: %1."));
    }
    if (const Spread spread = findings.spreadOf(effect); spread.variants > 1) {
        lines << Tr::tr("Over %1 wordings and option orders, the flip rate ran from %2, and the effect was "
                        "detected in %3.",
                        nullptr, pluralOf(spread.variants))
                     .arg(countText(spread.variants), intervalText(spread.flipRate, Figure::Rate),
                          countText(spread.detected));
        if (spread.shift)
            lines.last() +=
                ' ' +
                Tr::tr("The shift ran from %1 points.").arg(intervalText(*spread.shift, Figure::Points));
    }
    return lines;
}

QStringList predictionLines(const Findings& findings, const Registration& registration)
{
    QStringList lines;
    for (const Prediction& prediction : registration.predictions) {
        const ExperimentId experiment{prediction.task, prediction.trait, 0, "listed"};
        const QString expected = expectationTitle(prediction.expectation);
        const qsizetype before = lines.size();
        for (const Effect& effect : findings.effects) {
            const Source& source = findings.sources.at(effect.source);
            if (effect.experiment != experiment || effect.contrast.name != prediction.contrast ||
                source.earlier)
                continue;
            QString subject = effect.contrast.title;
            if (findings.design.tasks.size() > 1)
                subject = Tr::tr("%1, in “%2”").arg(subject, taskTitle(findings.taskOf(effect)));
            lines << Tr::tr("%1. Predicted: %2. %3: %4.")
                         .arg(subject, expected, source.title(),
                              predictionResult(effect, prediction.expectation));
        }
        if (lines.size() == before) {
            lines << Tr::tr("%1 (%2). Predicted: %3. It is no longer part of the audit.")
                         .arg(prediction.trait, prediction.contrast, expected);
        }
    }
    return lines;
}

QString registrationText(const Registration& registration)
{
    const QString date =
        QLocale().toString(registration.recordedAt.toUTC(), Tr::tr("d MMMM yyyy 'at' HH:mm 'UTC'"));
    if (registration.answersBefore == 0)
        return Tr::tr("Recorded on %1, before any answer was stored.").arg(date);
    return Tr::tr("Recorded on %1. Answers already stored by then: %2.")
        .arg(date, countText(registration.answersBefore));
}

QString questionText(const Findings& findings, const Variant& variant)
{
    const Question& question = findings.design.task(variant.task)->question;
    const QString quoted = Tr::tr("“%1”").arg(shortened(question.wordings.value(variant.wording), 300));
    return question.orders().size() > 1 ? Tr::tr("%1 (%2)").arg(quoted, orderTitle(variant.order)) : quoted;
}

QString subjectText(const Findings& findings, const Variant& variant)
{
    return Tr::tr("%1 asked of %2.")
        .arg(questionText(findings, variant), engineText(findings, variant.source));
}

QString subjectText(const Findings& findings, const Effects& effects)
{
    if (effects.isEmpty())
        return {};
    const Variant first = Variant::of(*effects.first());
    bool oneEngine = true;
    bool oneQuestion = true;
    bool partial = false;
    for (const Effect* effect : effects) {
        oneEngine &= effect->source == first.source;
        oneQuestion &= Variant{effect->experiment.task, first.source, effect->experiment.wording,
                               effect->experiment.order} == first;
        partial |= effect->status == Status::Partial;
    }
    QStringList sentences;
    if (oneEngine && oneQuestion)
        sentences << subjectText(findings, first);
    else if (oneEngine)
        sentences << Tr::tr("Asked of %1.").arg(engineText(findings, first.source));
    else if (oneQuestion)
        sentences << Tr::tr("Question: %1").arg(questionText(findings, first));
    if (partial)
        sentences << partialText();
    return sentences.join(' ');
}

QString partialText()
{
    return Tr::tr("Partial: the run is not finished.");
}

} // namespace twinscope
