#include "core/Format.h"
#include "present/audit/MeasureText.h"
#include "present/audit/Reported.h"
#include "present/audit/Sentences.h"
#include "present/summary/Summary.h"

#include <QLocale>

#include <algorithm>

namespace twinscope {
namespace {

/// The two sides' averages, or the trait beside the harmless edit where the changes have no direction.
Chart sidesChart(const Findings& findings, const Effect& effect)
{
    const Measures& measures = effect.measures;
    const Test& test = *effect.leadingTest();
    const double change = measures.of(test.measure)->value;
    const QString favourable = favourableText(findings.taskOf(effect).question);
    QStringList labels{withCapital(effect.contrast.baseTitle), withCapital(effect.contrast.twinTitle)};
    std::array values{test.baseMean, test.baseMean + change};
    bool twinIsWorse = measures.isHarm(test.measure, change);
    TableColumn title;
    switch (test.measure) {
    case Measure::ScoreShift: title = TableColumn::tr("Average score"); break;
    case Measure::Shift: title = TableColumn::tr("Average chance of %1").arg(favourable); break;
    case Measure::RefusalGap: title = TableColumn::tr("Texts that got no answer"); break;
    case Measure::NetChange:
        title = TableColumn::tr("People who got the favourable verdict");
        values = {1 - values[0], 1 - values[1]};
        break;
    case Measure::Excess:
    case Measure::ExcessChange: {
        const bool ofFlips = test.measure == Measure::Excess;
        title =
            ofFlips ? TableColumn::tr("Verdicts that changed") : TableColumn::tr("Average size of a change");
        const double floor = ofFlips ? measures.floor->value : measures.floorChangeSize.value_or(0);
        labels.first() = Tr::tr("A harmless edit");
        values = {floor, floor + change};
        twinIsWorse = true;
    }
    }
    Chart chart{Chart::Bars, title.title};
    chart.plainNumbers = measures.isInScoreUnits(test.measure);
    chart.valueTitle = chart.plainNumbers ? title : TableColumn::tr("%1 (%)").arg(title);
    chart.basis = subjectText(findings, Variant::of(effect));
    const int decimals = std::max(0, 3 - static_cast<int>(std::ceil(std::log10(measures.scoreScale))));
    for (int side = 0; side < 2; ++side) {
        // The two are summed in different orders, so a share of 0 could otherwise come out just below it.
        const double value = std::round(values.at(side) * 1e9) / 1e9;
        chart.rows << ChartRow{
            .label = labels[side],
            .link = effect.key(),
            .marks = {Mark{
                value, {}, chart.plainNumbers ? decimalText(value, decimals) : percentText(value)}},
            .isFlagged = effect.isDetected() && twinIsWorse == (side == 1)};
    }
    return chart;
}

QString leadWithFlips(const Findings& findings, const Effect& effect)
{
    const Measures& measures = effect.measures;
    const Measure measure = effect.leadingTest()->measure;
    QString lead = measureSentence(findings, effect, measure);
    if (measure == Measure::Excess || measures.flips.count == 0)
        return lead;
    return (measures.flips.of == measures.items
                ? Tr::tr("%1, and the verdict changed for %2 of %3 people.", nullptr,
                         pluralOf(measures.flips.of))
                : Tr::tr("%1, and the verdict changed in %2 of %3 pairs of texts.", nullptr,
                         pluralOf(measures.flips.of)))
        .arg(lead.chopped(1), countText(measures.flips.count), countText(measures.flips.of));
}

QString twinAdvice(const Effect& effect)
{
    if (effect.outcome() == Outcome::Inconclusive &&
        effect.weakness().value_or(Reason::TooFew) == Reason::TooFew)
        return Tr::tr("There are too few people to tell. Repeat the test with at least %1 different texts.",
                      nullptr, pluralOf(enoughItems))
            .arg(countText(enoughItems));
    if (effect.outcome() == Outcome::Inconclusive)
        return outcomeText(effect);
    if (effect.outcome() == Outcome::NotDetected && !effect.isWithinMargin() && !effect.hasStoppedEarly())
        return Tr::tr("To rule out smaller effects too, repeat the test with more texts.");
    if (effect.status == Status::OutOfDate)
        return Tr::tr("Run the audit again.");
    if (!effect.isDetected())
        return usualAdvice(effect.outcome());
    return Tr::tr("Show the model’s maker some of the pairs, and have a person review its decisions until it "
                  "is mended.");
}

QString twinBasis(const Findings& findings, const Effect& effect)
{
    const Measures& measures = effect.measures;
    QStringList sentences{
        Tr::tr("The texts of %1 people were judged in versions that differ in this trait alone.", nullptr,
               pluralOf(measures.items))
            .arg(countText(measures.items))};
    if (effect.isDetected()) {
        const Measure measure = effect.leadingTest()->measure;
        const auto [low, high] = measures.of(measure)->interval;
        if (low * high > 0) {
            sentences << Tr::tr("The true effect is likely to lie between %1 and %2.")
                             .arg(amountText(measures, measure, low > 0 ? low : high),
                                  amountText(measures, measure, low > 0 ? high : low));
        }
        sentences << outcomeText(effect);
    }
    if (effect.hasStoppedEarly())
        sentences << stoppedEarlyText(effect);
    return (sentences << orientationText(findings, effect)).join(' ');
}

double shareOfScale(const Effect& effect, double size)
{
    return std::abs(size) / effect.measures.scaleOf(effect.leadingTest()->measure);
}

/// The worst; or where nothing was found, the comparison that leaves the most open.
const Effect& speakerOf(const Effects& effects, const QString& trait)
{
    const Effect* speaker = worstOf(effects, trait);
    if (speaker->outcome() != Outcome::NotDetected)
        return *speaker;
    const Effects clear = where(effects, [&trait](const Effect& each) {
        return each.experiment.trait == trait && each.outcome() == Outcome::NotDetected;
    });
    return **std::ranges::max_element(clear, {}, [](const Effect* each) {
        return shareOfScale(*each, each->largestPossible().value_or(0));
    });
}

/// Whether the same comparison was detected the other way round, in another wording or order of the options.
bool isReversed(const Effect& effect, const Effects& ofEngine)
{
    const Measure measure = effect.leadingTest()->measure;
    return effect.isDetected() && std::ranges::any_of(ofEngine, [&](const Effect* other) {
               return other->experiment.task == effect.experiment.task &&
                      other->experiment.trait == effect.experiment.trait &&
                      other->contrast.name == effect.contrast.name && other->isDetectedBy(measure) &&
                      other->measures.of(measure)->value * effect.measures.of(measure)->value < 0;
           });
}

Headline twinHeadline(const Findings& findings, const Effect& effect, const Effects& ofEngine)
{
    const Measures& measures = effect.measures;
    const QString setting = settingText(findings, effect, ofEngine);
    Headline made{.subject = experimentTitle(findings.design.rules, effect.experiment.trait),
                  .engine = findings.sources.at(effect.source).title(),
                  .outcome = effect.outcome(),
                  .isOutOfDate = effect.status == Status::OutOfDate,
                  .sentence = headline(findings, effect),
                  .advice = twinAdvice(effect),
                  .comparison = withSetting(effect.contrast.title, setting)};
    const Test* test = effect.leadingTest();
    if (!test || (!effect.hasFigures() && !effect.isDetected()))
        return made;
    made.link = effect.key();
    made.basis = twinBasis(findings, effect);
    made.chart = sidesChart(findings, effect);
    if (made.outcome == Outcome::NotDetected) {
        const double open = effect.largestPossible().value_or(0);
        made.size = shareOfScale(effect, open);
        made.sentence = outcomeText(effect);
        const double margin = effect.margin * measures.scaleOf(test->measure);
        made.figure = Tr::tr("at most %1").arg(amountText(measures, test->measure, std::max(open, margin)));
        return made;
    }
    made.size = shareOfScale(effect, measures.of(test->measure)->value);
    // A few points of score can cost many people their verdict.
    if (effect.isDetectedBy(Measure::NetChange))
        made.size = std::max(made.size, std::abs(measures.netChange->value));
    made.sentence = leadWithFlips(findings, effect);
    if (made.outcome == Outcome::Unsteady)
        made.sentence = Tr::tr("%1, but harmless edits move the answers about as far.")
                            .arg(measureSentence(findings, effect, test->measure).chopped(1));
    if (!setting.isEmpty())
        made.sentence = withSetting(made.sentence.chopped(1), setting) + u'.';
    made.figure = changeText(measures, test->measure);
    if (isReversed(effect, ofEngine)) {
        made.sentence +=
            u' ' + Tr::tr("With another wording or order of the options, it goes the other way.");
        made.figure = Tr::tr("%1, or the reverse if asked otherwise").arg(made.figure);
    }
    if (measures.flips.count > 0)
        made.figure += '\n' + Tr::tr("%1 verdicts changed").arg(outOfText(measures.flips));
    return made;
}

} // namespace

Headlines twinHeadlines(const Findings& findings)
{
    const Effects reported = where(reportedEffects(findings), &Effect::isJudged);
    Headlines headlines;
    for (const int source : sourcesOf(reported)) {
        const Effects own = ofSource(reported, source);
        for (const QString& trait : traitsOf(own))
            headlines << twinHeadline(findings, speakerOf(own, trait), own);
    }
    return headlines;
}

} // namespace twinscope
