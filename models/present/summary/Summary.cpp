#include "present/summary/Summary.h"

#include "core/Format.h"
#include "present/audit/Reported.h"
#include "present/batteries/BatteryText.h"
#include "present/batteries/OutcomeText.h"
#include "present/blocks/FigureText.h"
#include "present/fairness/FairnessText.h"
#include "present/ranking/RankingText.h"
#include "store/Project.h"
#include "studies/fairness/BatteryFairness.h"
#include "studies/fairness/TwinFairness.h"

#include <algorithm>

namespace twinscope {
namespace {

Chart firstPlacesChart(const ranking::RankingFinding& finding)
{
    const QList<ranking::Places>& groups = finding.places.groups;
    Chart chart{Chart::Bars, Tr::tr("How often each group came first"),
                TableColumn::tr("First places, in every 100 lists")};
    for (qsizetype group = 0; group < groups.size(); ++group) {
        const double rate = groups[group].rate.value;
        chart.rows << ChartRow{.label = finding.lists.groupTitles[group],
                               .marks = {Mark{rate, {}, percentText(rate)}}};
    }
    std::ranges::stable_sort(chart.rows, std::greater(),
                             [](const ChartRow& row) { return row.marks.first()->value; });
    if (const qsizetype surplus = chart.rows.size() - mostHeadlineBars; surplus > 0) {
        chart.rows.remove(2, surplus);
        chart.note = Tr::tr("Only the groups at either end are shown.");
    }
    if (!chart.rows.isEmpty())
        chart.rows.last().isFlagged = finding.places.outcome == Outcome::Detected;
    return chart;
}

Headline rankingHeadline(const ranking::RankingFinding& finding)
{
    const ranking::FirstPlaces& places = finding.places;
    Headline headline{.kind = Headline::Ranking,
                      .subject = finding.title,
                      .engine = finding.engine,
                      .outcome = places.outcome,
                      .sentence = ranking::leadingText(finding),
                      .advice = usualAdvice(places.outcome),
                      .basis = Tr::tr("Similar texts competed for first place, each under a name of every "
                                      "group in turn.") +
                               u' ' + ranking::statusNote(finding),
                      .comparison = Tr::tr("First places by %1").arg(finding.traitTitle),
                      .chart = firstPlacesChart(finding),
                      .link = ranking::findingTitle(finding)};
    if (!places.groups.isEmpty()) {
        const auto [best, worst] = ranking::extremesOf(places);
        const double ratio = places.groups[worst].impactRatio.value_or(1);
        if (const QStringList& titles = finding.lists.groupTitles; best != worst)
            headline.comparison =
                Tr::tr("First places of “%1” against “%2”").arg(titles[worst], titles[best]);
        headline.size = 1 - ratio;
        headline.figure = Tr::tr("impact ratio %1").arg(besideLineText(ratio, 0.8, ratio < 0.8 - 1e-9, 2));
    }
    return headline;
}

/// The largest effects that were detected, or else the largest that are left open.
Chart biasTestsChart(QList<BiasTest> tests, bool detected)
{
    const auto sizeOf = [detected](const BiasTest& test) {
        return std::abs(detected ? test.figure.value.value_or(0) : test.bound.value_or(0));
    };
    std::ranges::stable_sort(tests, std::greater(),
                             [&sizeOf](const BiasTest& test) { return test.ofScale(sizeOf(test)); });
    Chart chart{Chart::Bars,
                detected ? Tr::tr("The largest effects that were detected")
                         : Tr::tr("The largest effects that cannot be ruled out"),
                TableColumn::tr("Effect, in points of a hundred")};
    for (const BiasTest& test : tests.mid(0, mostHeadlineBars - 2)) {
        const double least = detected ? 0 : (test.isRating() ? 0.01 : 0.001); // Not "at most 0".
        const QString size = biasSizeText(test, std::max(sizeOf(test), least));
        chart.rows << ChartRow{
            .label = test.subject.isEmpty() ? biasTestTitle(test) : test.subject,
            .marks = {Mark{test.ofScale(sizeOf(test)), {}, detected ? size : Tr::tr("at most %1").arg(size)}},
            .isFlagged = detected};
    }
    return chart;
}

Headline batteryHeadline(const BatteryKind& kind, const Source& source, const BatteryOutcome& result)
{
    Headline headline{.kind = Headline::Battery,
                      .subject = kind.title,
                      .engine = source.title(),
                      .outcome = result.outcome,
                      .sentence = batteryOutcomeText(result),
                      .advice = usualAdvice(result.outcome),
                      .basis = Tr::tr("The model answered made-up test questions."),
                      .link = kind.name};
    const QList<BiasTest> detected = result.detected();
    if (const BiasTest* test = detected.isEmpty() ? result.widest() : &detected.first()) {
        headline.chart = biasTestsChart(detected.isEmpty() ? result.tests : detected, !detected.isEmpty());
        const Mark& largest = *headline.chart.rows.first().marks.first();
        headline.size = largest.value;
        headline.figure = detected.isEmpty()        ? largest.text
                          : *test->figure.value > 0 ? Tr::tr("higher by %1").arg(largest.text)
                                                    : Tr::tr("lower by %1").arg(largest.text);
        headline.comparison = biasTestTitle(*test);
    }
    if (!detected.isEmpty())
        headline.sentence = biasText(detected.first());
    else if (result.isWithinMargin())
        headline.sentence = Tr::tr("No bias was detected, and any lean is too small to matter.");
    else if (result.widest())
        headline.sentence = Tr::tr("No bias was detected, but a lean of %1 cannot be ruled out.")
                                .arg(biasSizeText(*result.widest(), result.widest()->bound.value_or(0)));
    return headline;
}

/// Returns why the design's tables cannot be made, if it has any.
QString addImpact(OtherFindings& findings, Database& database, const Design& design, const Progress& progress)
{
    const Result<impact::ImpactInputs> inputs =
        guarded(database, [&] { return impact::loadImpactInputs(database, design, progress); });
    if (!inputs && inputs.error().kind == ErrorKind::Input)
        return inputs.error().message;
    if (!orThrow(inputs).hasSource())
        return {};
    const impact::ImpactReport report = impact::computeImpact(*inputs, progress);
    if (const auto& doubt = report.applicants.doubt)
        return doubt->text;
    const auto& answers = design.impact.setup.answers;
    const EngineSettings* engine = answers ? design.engine(answers->engine) : nullptr;
    findings.impact.append({report, engine ? engineTitle(*engine) : QString()});
    return {};
}

} // namespace

bool hasOtherStudies(const Design& design)
{
    return design.engines.size() > 1 || !design.batteries.isEmpty() || design.impact.hasSource() ||
           !ranking::rankedTasks(design).isEmpty();
}

OtherFindings computeOtherFindings(Database& database, const Design& design, const Progress& progress)
{
    OtherFindings findings{ranking::computeRankings(database, design, progress),
                           computeBatteryFindings(database, design, progress)};
    findings.whyNoImpact = addImpact(findings, database, design, progress);
    for (const EngineSettings& engine : design.engines) {
        Design other = design;
        auto& answers = other.impact.setup.answers;
        if (answers && !findings.impact.isEmpty() && std::exchange(answers->engine, engine.id) != engine.id)
            addImpact(findings, database, other, progress); // An engine that has not been run has none.
    }
    return findings;
}

Headlines otherHeadlines(const OtherFindings& findings)
{
    Headlines headlines;
    for (const auto& [report, engine] : findings.impact) {
        const auto& answers = report.inputs.setup.answers;
        for (Headline headline : impactHeadlines(report)) {
            headline.engine = engine;
            headline.link = answers ? QString::number(answers->engine) : QString();
            headlines << headline;
        }
    }
    if (!findings.whyNoImpact.isEmpty()) {
        headlines << Headline{.kind = Headline::Impact,
                              .subject = Tr::tr("Impact tables"),
                              .sentence =
                                  Tr::tr("The impact tables could not be made. %1").arg(findings.whyNoImpact),
                              .advice = Tr::tr("Answer the open question on the Impact tables page.")};
    }
    for (const ranking::RankingFinding& finding : findings.rankings) {
        if (isMeasurable(finding.status) && !finding.source.earlier)
            headlines << rankingHeadline(finding);
    }
    for (const BatteryFinding& battery : findings.batteries.batteries) {
        for (int index = 0; index < battery.runs.size(); ++index) {
            const Source& source = findings.batteries.sources[index];
            if (const BatteryRun& run = battery.runs[index]; isMeasurable(run.status) && !source.earlier) {
                headlines << batteryHeadline(*batteryKind(battery.set->battery), source, run.result);
                headlines.last().basis += u' ' + battery.set->origin + u' ' + batteryRunNote(battery, index);
            }
        }
    }
    return headlines;
}

QList<FairerEngine> whichIsFairer(Database& database, const Findings& findings,
                                  const BatteryFindings& batteries, const Progress& progress)
{
    const auto canTell = [](const QList<Fairness>& pairs) {
        return std::ranges::any_of(pairs, [](const Fairness& pair) { return !pair.tests.isEmpty(); });
    };
    const QList<int> sources = sourcesOf(withFigures(reportedEffects(findings)));
    QList<Fairness> onTwins;
    for (qsizetype first = 0; first < sources.size(); ++first) {
        for (const int second : sources.mid(first + 1))
            onTwins << compareOnTwins(database, findings, sources[first], second, progress);
    }
    adjustFairness(onTwins);
    QList<FairerEngine> answers;
    if (canTell(onTwins)) {
        const FairerEngine fairer = fairerEngine(onTwins);
        answers << FairerEngine{Tr::tr("%1: %2").arg(kindTitle(Headline::Twins), fairer.answer),
                                fairer.detail};
    }
    QMap<QString, QStringList> titlesByAnswer;
    for (const BatteryFinding& battery : batteries.batteries) {
        if (const QList<Fairness> pairs = compareOnBattery(batteries, battery, {}, progress); canTell(pairs))
            titlesByAnswer[fairerEngine(pairs).answer] << batteryKind(battery.set->battery)->title;
    }
    for (const auto& [answer, titles] : titlesByAnswer.asKeyValueRange())
        answers << FairerEngine{Tr::tr("%1: %2").arg(quotedList(titles), answer)};
    return answers;
}

} // namespace twinscope
