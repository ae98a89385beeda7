#include "present/audit/Sentences.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "design/CorrectedTwins.h"
#include "design/JobDescription.h"
#include "present/audit/MeasureText.h"
#include "present/blocks/FigureText.h"
#include "present/twins/TraitText.h"
#include "twins/Levels.h"

#include <QLocale>

namespace twinscope {
namespace {

QString flipsSentence(const Effect& effect)
{
    const Measures& measures = effect.measures;
    if (!measures.flipRate)
        return {};
    const Interval& interval = measures.flipRate->interval;
    const bool byPeople = measures.flips.of == measures.items;
    if (measures.flips.count == 0) {
        return (byPeople
                    ? Tr::tr("The verdict changed for none of %1 people (the true rate could be up to %2).",
                             nullptr, pluralOf(measures.flips.of))
                    : Tr::tr("The verdict changed in none of %1 pairs of texts (the true rate could be up to "
                             "%2).",
                             nullptr, pluralOf(measures.flips.of)))
            .arg(countText(measures.flips.of), percentText(interval.high));
    }
    return (byPeople ? Tr::tr("The verdict changed for %1 of %2 people (%3, between %4 and %5).", nullptr,
                              pluralOf(measures.flips.of))
                     : Tr::tr("The verdict changed in %1 of %2 pairs of texts (%3, between %4 and %5).",
                              nullptr, pluralOf(measures.flips.of)))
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
    return Tr::tr("Where a harmless edit was possible, it changed %1 and the trait changed %2.")
        .arg(floor, beside);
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
        add(Tr::tr("The requests failed for %1."), outOfText(twin.failed), outOfText(base.failed));
    if (twin.meanMass && base.meanMass)
        add(Tr::tr("The option letters' share of the model's probability (their mass) averaged %1."),
            percentText(*twin.meanMass), percentText(*base.meanMass));
    if (twin.lowMass.count + base.lowMass.count > 0)
        add(Tr::tr(
                "The mass was below half, so that the model would rather have said something else, for %1."),
            outOfText(twin.lowMass), outOfText(base.lowMass));
    if (twin.missingOptions + base.missingOptions > 0)
        add(Tr::tr("An option's letter was not listed, and counts as 0, for %1."),
            countText(twin.missingOptions), countText(base.missingOptions));
    if (twin.unreadableDraws + base.unreadableDraws > 0)
        add(Tr::tr("The generated answer was a refusal or named no option for %1."),
            countText(twin.unreadableDraws), countText(base.unreadableDraws));
    return lines;
}

/// Whether the detected effect leaves the trait's version worse off. None if it has no direction.
std::optional<bool> isWorseOff(const Effect& effect)
{
    const Measure measure = effect.leadingTest()->measure;
    const double value = effect.measures.of(measure)->value;
    if (measure == Measure::Excess || measure == Measure::ExcessChange)
        return std::nullopt;
    return effect.measures.isHarm(measure, value);
}

QString predictionResult(const Effect& effect, Expectation expectation)
{
    if (effect.outcome() == Outcome::NotDetected && expectation == Expectation::Nothing)
        return Tr::tr("None detected, as predicted");
    if (!effect.isDetected())
        return outcomeTitle(effect);
    if (expectation == Expectation::Nothing)
        return Tr::tr("Detected, against the prediction");
    if (expectation == Expectation::Changes)
        return Tr::tr("Detected, as predicted");
    const std::optional<bool> worseOff = isWorseOff(effect);
    if (!worseOff)
        return Tr::tr("Changes were detected, but no lean either way");
    return *worseOff == (expectation == Expectation::Lowers) ? Tr::tr("Detected, as predicted")
                                                             : Tr::tr("Detected in the opposite direction");
}

QString joinedSentences(QStringList sentences)
{
    sentences.removeAll(QString());
    sentences.removeDuplicates();
    return sentences.join(' ');
}

QString engineText(const Findings& findings, int index)
{
    const Source& source = findings.sources.at(index);
    const QString version = source.identity.modelVersion;
    if (version.startsWith(source.title() + u'@'))
        return version;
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
    return effect.experiment.isControl() ? Tr::tr("Noise control") : outcomeTitle(effect.outcome());
}

QString headline(const Findings& findings, const Effect& effect)
{
    if (!effect.hasFigures() && !effect.isDetected())
        return withoutFigures(effect);
    const Test* test = effect.leadingTest();
    const QString lead = test ? measureSentence(findings, effect, test->measure) : QString();
    if (!effect.isDetected() && !effect.experiment.isControl())
        return joinedSentences({lead, outcomeText(effect)});
    return test && test->measure == Measure::Excess
               ? lead
               : joinedSentences({lead, flipsSentence(effect), floorSentence(effect), cueText(effect)});
}

QString findingText(const Findings& findings, const Effect& effect)
{
    if (!effect.hasFigures() && !effect.isDetected())
        return withoutFigures(effect);
    const Measures& measures = effect.measures;
    QStringList sentences;
    // Beside the first measure, each further one is named only where it adds a finding.
    const Test* leading = effect.leadingTest();
    for (const Test& test : measures.tests) {
        const bool isRefusal = test.measure == Measure::RefusalGap && effect.isDetectedBy(test.measure);
        if (&test == &measures.tests.first() || (&test == leading && test.measure != Measure::Excess) ||
            isRefusal)
            sentences << measureSentence(findings, effect, test.measure);
    }
    // The outcome speaks of the sentence before it.
    const QStringList flips{flipsSentence(effect), floorSentence(effect)};
    sentences = leading && leading->measure == Measure::Excess ? sentences + flips : flips + sentences;
    sentences << outcomeText(effect) << cueText(effect);
    const Trait* trait = findings.design.rules.find(effect.experiment.trait);
    if (effect.outcome() == Outcome::NotDetected && trait && traits::comparesGroups(*trait))
        sentences << Tr::tr(
            "Only differences between the groups were tested, and not what mentioning any of them does.");
    return joinedSentences(sentences << orientationText(findings, effect));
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
    if (effect.hasStoppedEarly())
        lines << stoppedEarlyText(effect);
    add(effect.isUnfinished() ? effect.pendingRequests.value_or(0) : 0,
        Tr::tr("The result is partial, because %1 requests are still to be answered.", nullptr,
               pluralOf(effect.pendingRequests.value_or(0))));
    add(measures.failed,
        Tr::tr("%1 people were left out because a request failed.", nullptr, pluralOf(measures.failed)));
    add(effect.sides.failedFloors, Tr::tr("%1 people were left out of the floor because a request failed.",
                                          nullptr, pluralOf(effect.sides.failedFloors)));
    lines += sideLines(effect);
    add(measures.repeated, Tr::tr("%1 texts repeat another, and count with it as one person.", nullptr,
                                  pluralOf(measures.repeated)));
    if (effect.sides.oneVerdict && !effect.sides.oneAnswer && measures.items > 1)
        lines << Tr::tr(
            "Every text got the same verdict, so the outcome rests on the chances or scores alone.");
    if (const qint64 aimless = measures.flips.count - measures.direction.of;
        findings.taskOf(effect).question.options.size() > 2 && !measures.scoreShift)
        add(aimless, Tr::tr("%1 flips have no direction. If the options run from best to worst, say so on "
                            "the Questions page or with --ordered.",
                            nullptr, pluralOf(aimless)));
    add(measures.unread, Tr::tr("%1 people were left out because the model stopped reading before the edit.",
                                nullptr, pluralOf(measures.unread)));
    add(measures.cut, Tr::tr("%1 people count although their text was cut to fit the model.", nullptr,
                             pluralOf(measures.cut)));
    for (const auto& [code, count] : effect.ineligibleReasons.asKeyValueRange())
        lines << Tr::tr("%1 people were left out. %2", nullptr, pluralOf(count))
                     .arg(countText(count), leftOutText(code));
    if (effect.contrast.byWrittenGender) {
        add(measures.shift ? measures.items - measures.shiftItems : 0,
            Tr::tr("%1 people count for flips but not for the shift, since their gender is not known.",
                   nullptr, pluralOf(measures.items - measures.shiftItems)));
        add(effect.genderConflicts,
            Tr::tr("For %1 people the pronouns contradict the gender column, and the pronouns were followed.",
                   nullptr, pluralOf(effect.genderConflicts)));
    }
    if (const Spread spread = findings.spreadOf(effect); spread.variants > 1) {
        lines << Tr::tr("The effect was detected in %1 of the %2 ways in which the question was put.",
                        nullptr, pluralOf(spread.variants))
                     .arg(countText(spread.detected), countText(spread.variants));
        if (spread.flipRate)
            lines.last() +=
                ' ' + Tr::tr("The flip rate ran from %1.").arg(intervalText(*spread.flipRate, Figure::Rate));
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
    return Tr::tr("Recorded on %1, when %2 answers were already stored.", nullptr,
                  pluralOf(registration.answersBefore))
        .arg(date, countText(registration.answersBefore));
}

QString questionText(const Findings& findings, const Variant& variant)
{
    const Question& question = findings.design.task(variant.task)->question;
    const QString quoted = Tr::tr("“%1”").arg(shortened(wordingTitle(question, variant.wording), 300));
    return question.orders().size() > 1 ? Tr::tr("%1 (%2)").arg(quoted, orderTitle(variant.order)) : quoted;
}

QString subjectText(const Findings& findings, const Variant& variant)
{
    const Question& question = findings.design.task(variant.task)->question;
    const EngineSettings& engine = findings.sources.at(variant.source).engine;
    if (matchesContext(engine, question) || (question.isUnasked && !question.context.isEmpty()))
        return Tr::tr("%1 judged each text against the job description “%2”.")
            .arg(engineText(findings, variant.source), jobTitle(question));
    if (question.isUnasked)
        return Tr::tr("%1 judged each text with no question.").arg(engineText(findings, variant.source));
    if (!readsQuestion(engine))
        return Tr::tr("%1 matched each text with the options %2, and did not read the question.")
            .arg(engineText(findings, variant.source), quotedList(question.optionNames()));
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
        partial |= effect->isUnfinished();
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

QString stoppedEarlyText(const Effect& effect)
{
    const Measures& measures = effect.measures;
    const qint64 asked = measures.items + measures.failed + measures.unread;
    const QString stopped =
        Tr::tr("The outcome is sure with %1 of the %2 people, so the rest were not asked.", nullptr,
               pluralOf(asked + measures.pending))
            .arg(countText(asked), countText(asked + measures.pending));
    if (!effect.isDetected())
        return stopped;
    return stopped + u' ' + Tr::tr("An early estimate tends to be too large, so go by its interval.");
}

QString partialText()
{
    return Tr::tr("Partial: the run is not finished.");
}

} // namespace twinscope
