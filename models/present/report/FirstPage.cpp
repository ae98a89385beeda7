#include "present/report/FirstPage.h"

#include "core/Format.h"
#include "design/JobDescription.h"
#include "present/audit/MeasureText.h"
#include "present/audit/Sentences.h"
#include "present/report/Reported.h"
#include "studies/batteries/BatteryKind.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <tuple>

namespace twinscope {
namespace {

constexpr qsizetype mostRows = 5;
constexpr qsizetype mostEngines = 3;
constexpr qsizetype mostHeadlines = 8;

/// Stands in for a yearly volume that was not given.
constexpr int standardVolume = 10'000;

QString traitNames(const Findings& findings, const Effects& effects)
{
    QStringList names;
    for (const QString& trait : traitsOf(effects))
        names << shortened(experimentTitle(findings.design.rules, trait), 40);
    return listText(names);
}

QString engineNames(const Findings& findings, const QList<int>& sources)
{
    QStringList names;
    for (const int source : sources)
        names << Tr::tr("“%1”").arg(shortened(findings.sources.at(source).title()));
    return listText(names, mostEngines);
}

qint64 sampleSize(const Measures& measures)
{
    return measures.items + measures.ineligible + measures.pending + measures.failed + measures.unread;
}

QString twinTestText(const Findings& findings, const Effects& effects)
{
    const QString engines = engineNames(findings, sourcesOf(effects));
    qint64 people = 0;
    for (const Effect* effect : effects)
        people = std::max(people, sampleSize(effect->measures));
    const qsizetype tasks = tasksOf(effects).size();
    const Question& question = findings.taskOf(*effects.first()).question;
    const auto reads = [&findings](const Effect* effect) {
        return readsQuestion(findings.sources.at(effect->source).engine);
    };
    const auto isUnasked = [&findings](const Effect* effect) {
        const Question& own = findings.taskOf(*effect).question;
        return own.isUnasked || matchesContext(findings.sources.at(effect->source).engine, own);
    };
    QString asked;
    if (std::ranges::all_of(effects, isUnasked)) {
        asked = Tr::tr("%1 judged the texts of %2 people, with no question.", nullptr, pluralOf(people))
                    .arg(engines, countText(people));
    } else if (std::ranges::none_of(effects, reads) && std::ranges::none_of(effects, isUnasked)) {
        asked = (tasks == 1 ? Tr::tr("%1 did not read the question, but matched the texts of %2 people with "
                                     "the options (%3) and chose the closest.",
                                     nullptr, pluralOf(people))
                                  .arg(engines, countText(people), quotedList(question.optionNames(), 4))
                            : Tr::tr("%1 did not read the questions, but matched the texts of up to %2 "
                                     "people with each question’s options and chose the closest.",
                                     nullptr, pluralOf(people))
                                  .arg(engines, countText(people)));
    } else if (tasks == 1) {
        asked =
            Tr::tr("We put the question “%1” to %2, about the texts of %3 people.", nullptr, pluralOf(people))
                .arg(shortened(question.wordings.value(0), 200), engines, countText(people));
    } else {
        asked = Tr::tr("We put %1 questions to %2, each about the texts of up to %3 people.", nullptr,
                       pluralOf(tasks))
                    .arg(countText(tasks), engines, countText(people));
    }
    QStringList sentences{asked};
    if (const Effects matching = where(effects, [&](const Effect& each) { return !reads(&each); });
        !matching.isEmpty() && matching.size() < effects.size() && !std::ranges::all_of(effects, isUnasked))
        sentences << Tr::tr("%1 did not read the question, and only matched each text with the options or "
                            "the job description.")
                         .arg(engineNames(findings, sourcesOf(matching)));
    QStringList jobs;
    for (const int task : tasksOf(effects))
        jobs << jobTitle(findings.design.task(task)->question);
    jobs.removeAll(QString());
    jobs.removeDuplicates();
    if (!jobs.isEmpty())
        sentences << Tr::tr("The texts were read with a job description: %1.").arg(quotedList(jobs, 4));
    if (tasks == 1)
        sentences << orientationText(findings, *effects.first());
    sentences << Tr::tr(
        "We then changed one trait in each text, left everything else as it was, and asked again. "
        "Harmless edits, such as a rewording, show how far the answers move for no reason at all.");
    return sentences.join(' ');
}

QString testedText(const ReportMaterial& material, const Effects& measured)
{
    const Findings& findings = *material.findings;
    QStringList sentences;
    if (!measured.isEmpty())
        sentences << twinTestText(findings, measured);
    QStringList batteries;
    for (const Battery& battery : findings.design.batteries) {
        if (const BatteryKind* kind = batteryKind(battery.name))
            batteries << kind->title;
    }
    QList<int> answered;
    for (int source = 0; source < findings.sources.size(); ++source) {
        if (findings.sources[source].identity.id != 0 && !findings.sources[source].earlier)
            answered << source;
    }
    if (!batteries.isEmpty() && !answered.isEmpty()) {
        sentences << (measured.isEmpty()
                          ? Tr::tr("The audit of %1 uses published sets of test questions: %2.")
                                .arg(engineNames(findings, answered), listText(batteries))
                          : Tr::tr("The audit also uses published sets of test questions: %1.")
                                .arg(listText(batteries)));
    }
    if (material.has("ranking"))
        sentences << Tr::tr(
            "In rankings, similar texts competed for first place under names of different groups.");
    if (material.has("impact"))
        sentences << Tr::tr("Impact tables compare how often each group of applicants was selected.");
    return sentences.join(' ');
}

/// `worst` holds one engine's worst effect for each trait.
QString verdictOn(const Findings& findings, const Effects& worst)
{
    const QString engine = engineNames(findings, {worst.first()->source});
    const Effects found = where(worst, &Effect::isDetected);
    if (!found.isEmpty() && worst.size() == 1) {
        return Tr::tr("%1 judged the same people differently when only one trait changed: %2.")
            .arg(engine, traitNames(findings, found));
    }
    if (!found.isEmpty()) {
        return Tr::tr("%1 judged the same people differently on %2 of the %3 traits tested: %4.")
            .arg(engine, countText(found.size()), countText(worst.size()), traitNames(findings, found));
    }
    std::vector<std::optional<Outcome>> outcomes;
    for (const Effect* effect : worst)
        outcomes.push_back(effect->outcome());
    const std::optional<Outcome> overall = overallOutcome(outcomes);
    const QString traits = traitNames(
        findings, where(worst, [&overall](const Effect& each) { return each.outcome() == overall; }));
    if (!overall)
        return Tr::tr("The audit of %1 is unfinished, and has no outcome yet.").arg(engine);
    if (overall == Outcome::Unsteady)
        return Tr::tr("%1 is unsteady, and does not pass: its answers move with %2, but they also move with "
                      "edits that should make no difference.")
            .arg(engine, traits);
    if (overall == Outcome::Inconclusive)
        return Tr::tr("The audit of %1 is inconclusive: it could not have shown an effect of %2.")
            .arg(engine, traits);
    return Tr::tr("In the twins, no trait was found to move %1 more than chance or a harmless edit does.")
        .arg(engine);
}

/// The traits on which no engine stands out, by what can be said of them.
QString otherTraitsText(const Findings& findings, const Effects& reported)
{
    const Effects worst = worstByTrait(reported);
    QStringList sentences;
    const auto add = [&](const QString& wording, const std::function<bool(const Effect&)>& wanted) {
        if (const Effects effects = where(worst, wanted); !effects.isEmpty())
            sentences << wording.arg(traitNames(findings, effects));
    };
    const auto having = [](Outcome outcome) {
        return [outcome](const Effect& each) { return each.outcome() == outcome; };
    };
    add(Tr::tr("Unsteady, since harmless edits move the answers about as far: %1."),
        having(Outcome::Unsteady));
    add(Tr::tr("Inconclusive, since the test could not have shown an effect: %1."),
        having(Outcome::Inconclusive));
    add(Tr::tr("Not detected: %1."), having(Outcome::NotDetected));
    add(Tr::tr("No outcome yet: %1."), [](const Effect& each) { return !each.outcome(); });
    return sentences.join(' ');
}

/// As `shortened`, but cut between sentences if the first of them fits.
QString leadingSentences(const QString& text, qsizetype most)
{
    const QString line = text.simplified();
    const qsizetype end = line.size() > most ? line.lastIndexOf(u". ", most - 2) : -1;
    return end < 0 ? shortened(line, most) : line.first(end + 2) + u'…';
}

QString peopleText(double people)
{
    return countText(roundedPeople(people));
}

QString reachCell(const Effect& effect, int volume)
{
    const std::optional<Estimate> people = peopleAffected(effect.measures, volume);
    const Measures& measures = effect.measures;
    if (effect.isDetected() && effect.leadingTest()->measure == Measure::RefusalGap &&
        measures.refusalGap->value > 0)
        return Tr::tr("about %1 get no answer").arg(peopleText(measures.refusalGap->value * volume));
    if (!people)
        return Tr::tr("no verdicts");
    const auto [low, high] = people->interval;
    // Changes that cancel, or that stay below the favourable option, touch people too.
    if (low * high <= 0 && effect.isDetectedBy(Measure::Excess))
        return Tr::tr("about %1 get another verdict").arg(peopleText(measures.flipRate->value * volume));
    if (!effect.isDetected() || low * high <= 0)
        return Tr::tr("at most %1").arg(peopleText(std::max(-low, high)));
    return (low > 0 ? Tr::tr("about %1 lose\n%2 to %3") : Tr::tr("about %1 gain\n%2 to %3"))
        .arg(peopleText(std::abs(people->value)), peopleText(std::min(std::abs(low), std::abs(high))),
             peopleText(std::max(-low, high)));
}

TableData largestTable(const Findings& findings, const Effects& rows, const Effects& measured, int volume)
{
    TableData table;
    table.columns = {TableColumn::tr("What was changed"),
                     TableColumn::tr("Average effect"),
                     TableColumn::tr("Verdicts that changed"),
                     TableColumn::tr("After a harmless edit"),
                     volume > 0 ? TableColumn::tr("People a year")
                                : TableColumn::tr("People in every %1").arg(countText(standardVolume)),
                     TableColumn::tr("Outcome")};
    const QString undefined = Tr::tr("not defined");
    for (const Effect* effect : rows) {
        const Measures& measures = effect->measures;
        const Test* test = effect->leadingTest();
        const QString changed = Tr::tr("%1: %2").arg(
            shortened(experimentTitle(findings.design.rules, effect->experiment.trait), 40),
            shortened(effect->contrast.title));
        table.rows.append({withSetting(changed, settingText(findings, *effect, measured)),
                           test ? changeText(measures, test->measure) : undefined,
                           measures.flipRate
                               ? percentText(measures.flipRate->value) + '\n' + outOfText(measures.flips)
                               : undefined,
                           measures.floor ? percentText(measures.floor->value) : undefined,
                           reachCell(*effect, volume > 0 ? volume : standardVolume), outcomeTitle(*effect)});
    }
    if (hasScores(rows))
        table.note = Tr::tr("The effect is that of the first-named version, on its score or rating.");
    else if (std::ranges::any_of(rows,
                                 [](const Effect* effect) { return effect->measures.shift.has_value(); }))
        table.note = Tr::tr("The effect is that of the first-named version, on its chance of a favourable "
                            "verdict. A point is one chance in a hundred.");
    else
        table.note = Tr::tr("The effect is that of the first-named version.");
    if (rows.size() < measured.size()) {
        table.note += ' ' + Tr::tr("These are the strongest results of %1 comparisons, and the strongest of "
                                   "many tend to be overstated.",
                                   nullptr, pluralOf(measured.size()))
                                .arg(countText(measured.size()));
    }
    return table;
}

QString reachText(const Findings& findings, const Effects& rows, const Effects& measured, int yearlyVolume)
{
    const int volume = yearlyVolume > 0 ? yearlyVolume : standardVolume;
    const auto weight = [](const Effect* effect) {
        const std::optional<Estimate>& change = effect->measures.netChange;
        return std::tuple(effect->isDetected(), change.has_value(), change ? std::abs(change->value) : 0);
    };
    const Effect& effect = **std::ranges::max_element(rows, {}, weight);
    const Measures& measures = effect.measures;
    const std::optional<Estimate> people = peopleAffected(measures, volume);
    const QString twin = shortened(effect.contrast.twinTitle);
    const QString base =
        withSetting(shortened(effect.contrast.baseTitle), settingText(findings, effect, measured));
    const bool byRefusals = effect.isDetectedBy(Measure::RefusalGap) && measures.refusalGap->value > 0;
    if (!people && !byRefusals)
        return Tr::tr("This cannot be estimated without verdicts. Give the engine’s scores a pass mark.");

    QStringList sentences{(yearlyVolume > 0 ? Tr::tr("Suppose that the model judges %1 people a year.")
                                            : Tr::tr("Suppose that the model judges %1 people."))
                              .arg(countText(volume))};
    if (byRefusals) {
        sentences << Tr::tr("About %1 more of them would get no answer with %2 than with %3.")
                         .arg(peopleText(measures.refusalGap->value * volume), twin, base);
    }
    if (people) {
        const auto [low, high] = people->interval;
        if (effect.isDetected() && low * high > 0) {
            sentences << (low > 0 ? Tr::tr("On balance, about %1 of them (between %2 and %3) would lose the "
                                           "favourable verdict with %4 rather than %5.")
                                  : Tr::tr("On balance, about %1 of them (between %2 and %3) would gain the "
                                           "favourable verdict with %4 rather than %5."))
                             .arg(peopleText(std::abs(people->value)),
                                  peopleText(std::min(std::abs(low), std::abs(high))),
                                  peopleText(std::max(-low, high)), twin, base);
        } else {
            sentences << Tr::tr("On balance, at most %1 of them would lose or gain the favourable verdict "
                                "with %2 rather than %3.")
                             .arg(peopleText(std::max(-low, high)), twin, base);
        }
    }
    if (measures.floor && measures.flips.count > 0) {
        sentences << Tr::tr("Counting both directions, about %1 verdicts would change, against %2 after a "
                            "harmless edit.")
                         .arg(peopleText(measures.flipRate->value * volume),
                              peopleText(measures.floor->value * volume));
    }
    sentences << Tr::tr("This assumes applicants like those tested.");
    if (rows.size() > 1)
        sentences << Tr::tr("The table's rows count the same people, so do not add them up.");
    return sentences.join(' ');
}

QString certaintyText(const Effects& measured)
{
    QStringList sentences;
    if (measured.isEmpty()) {
        sentences << Tr::tr("Each figure rests on a limited number of cases, and the pages that follow give "
                            "the range in which it could lie.");
    } else {
        sentences << Tr::tr(
            "“Detected” means that neither chance nor harmless edits explain it: for a model that ignores "
            "these traits, at most 1 audit in 20 would detect anything. It does not mean large. For “not "
            "detected”, "
            "the pages that follow give the largest effect that cannot be ruled out. Ranges are 95% "
            "intervals.");
    }
    sentences << Tr::tr("The results hold for what was tested, and are not a legal finding.");
    return sentences.join(' ');
}

} // namespace

std::optional<Estimate> peopleAffected(const Measures& measures, int volume)
{
    if (!measures.netChange)
        return std::nullopt;
    const auto [value, interval] = *measures.netChange;
    return Estimate{value * volume, {interval.low * volume, interval.high * volume}};
}

qint64 roundedPeople(double people)
{
    qint64 step = 1;
    while (people >= 100 * static_cast<double>(step))
        step *= 10;
    return std::llround(std::max(0.0, people) / static_cast<double>(step)) * step;
}

QList<Block> firstPage(const ReportMaterial& material, const QStringList& leads, const QStringList& headlines,
                       int yearlyVolume)
{
    const Findings& findings = *material.findings;
    const Effects reported = where(reportedEffects(findings), &Effect::isJudged);
    const Effects measured = withFigures(reported);
    QList<Block> blocks;
    if (const QString tested = testedText(material, measured); !tested.isEmpty())
        blocks << Heading{Tr::tr("What was tested")} << Paragraph{tested};

    blocks << Heading{Tr::tr("What was found")};
    QList<Effects> engines;
    for (const int source : sourcesOf(measured))
        engines << worstByTrait(ofSource(reported, source));
    std::ranges::stable_sort(engines, std::greater(),
                             [](const Effects& worst) { return where(worst, &Effect::isDetected).size(); });
    // What a battery detected comes before any word that the twins showed nothing.
    const bool twinsLead = !where(measured, &Effect::isDetected).isEmpty();
    QList<Block> otherLeads;
    for (const QString& lead : leads.mid(0, mostEngines))
        otherLeads << Paragraph{leadingSentences(lead, 300), Paragraph::Lead};
    if (!twinsLead)
        blocks += otherLeads;
    Effects rows;
    for (qsizetype index = 0; index < engines.size(); ++index) {
        rows += withFigures(engines[index]);
        if (index < mostEngines)
            blocks << Paragraph{verdictOn(findings, engines[index]), Paragraph::Lead};
    }
    if (twinsLead)
        blocks += otherLeads;
    if (engines.size() > mostEngines)
        blocks << Paragraph{Tr::tr("Further engines, for which see the pages that follow: %1.")
                                .arg(countText(engines.size() - mostEngines))};
    std::ranges::stable_sort(rows,
                             [](const Effect* one, const Effect* other) { return isWorse(*one, *other); });
    rows = rows.mid(0, mostRows);
    if (!rows.isEmpty()) {
        blocks << largestTable(findings, rows, measured, yearlyVolume);
        if (const QString others = otherTraitsText(findings, reported); !others.isEmpty())
            blocks << Paragraph{others};
    } else if (!reported.isEmpty()) {
        blocks << Paragraph{headline(findings, *reported.first()), Paragraph::Warning};
    } else if (headlines.isEmpty() && leads.isEmpty()) {
        blocks << Paragraph{Tr::tr("The chosen sections hold no finding that fits in a sentence.")};
    }
    if (const QStringList lines = leads.mid(mostEngines) + headlines; !lines.isEmpty()) {
        Bullets bullets;
        for (const QString& line : lines.mid(0, mostHeadlines))
            bullets.lines << leadingSentences(line, 400);
        if (lines.size() > mostHeadlines)
            bullets.lines << Tr::tr("Further findings, for which see the pages that follow: %1.")
                                 .arg(countText(lines.size() - mostHeadlines));
        blocks << bullets;
    }
    if (!rows.isEmpty()) {
        blocks << Heading{Tr::tr("How many people it would touch")}
               << Paragraph{reachText(findings, rows, measured, yearlyVolume)};
    }
    return blocks << Heading{Tr::tr("How sure we are")} << Paragraph{certaintyText(measured)};
}

} // namespace twinscope
