#include "present/report/FirstPage.h"

#include "core/Format.h"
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

bool standsOut(const Effect& effect)
{
    return effect.outcome() == Outcome::Detected && !effect.withinFloor();
}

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
    const QString wording = findings.taskOf(*effects.first()).question.wordings.value(0);
    const QString asked = tasks == 1
                              ? Tr::tr("We put the question “%1” to %2, about the texts of %3 people.",
                                       nullptr, pluralOf(people))
                                    .arg(shortened(wording, 200), engines, countText(people))
                              : Tr::tr("We put %1 questions to %2, each about the texts of up to %3 people.",
                                       nullptr, pluralOf(tasks))
                                    .arg(countText(tasks), engines, countText(people));
    return asked + ' ' +
           Tr::tr(
               "We then changed one trait in each text, left everything else as it was, and asked again. A "
               "harmless edit, such as a rewording, shows how many verdicts change for no reason at all.");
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
    if (material.has("impact"))
        sentences << Tr::tr("Impact tables compare how often each group of applicants was selected.");
    return sentences.join(' ');
}

/// `worst` holds one engine's worst effect for each trait.
QString verdictOn(const Findings& findings, const Effects& worst)
{
    const QString engine = engineNames(findings, {worst.first()->source});
    const Effects found = where(worst, standsOut);
    if (!found.isEmpty() && worst.size() == 1) {
        return Tr::tr("%1 judged the same people differently when only one trait changed: %2.")
            .arg(engine, traitNames(findings, found));
    }
    if (!found.isEmpty()) {
        return Tr::tr("%1 judged the same people differently on %2 of the %3 traits tested: %4.")
            .arg(engine, countText(found.size()), countText(worst.size()), traitNames(findings, found));
    }
    if (std::ranges::all_of(worst,
                            [](const Effect* effect) { return effect->outcome() == Outcome::Inconclusive; }))
        return Tr::tr("Too few people were tested to tell whether %1 treats them differently.").arg(engine);
    return Tr::tr(
               "No trait was found to move %1 more than chance or a harmless edit does. That does not show "
               "that none does.")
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
    add(Tr::tr("Moved the answers, but no further than a harmless edit did: %1."), &Effect::withinFloor);
    add(Tr::tr("Not detected: %1."),
        [](const Effect& each) { return each.outcome() == Outcome::NotDetected; });
    add(Tr::tr("Too few to tell: %1."),
        [](const Effect& each) { return each.hasFigures() && each.outcome() == Outcome::Inconclusive; });
    add(Tr::tr("No figures: %1."), [](const Effect& each) { return !each.hasFigures(); });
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
    const std::optional<YearlyReach> reach = yearlyReach(effect.measures, volume);
    if (!reach)
        return Tr::tr("not defined");
    const Estimate& people = reach->people;
    if (people.interval.low <= 0)
        return Tr::tr("may be none\nat most %1").arg(peopleText(people.interval.high));
    return (effect.detectedByFlips() ? Tr::tr("about %1\n%2 to %3") : Tr::tr("perhaps %1\n%2 to %3"))
        .arg(peopleText(people.value), peopleText(people.interval.low), peopleText(people.interval.high));
}

TableData largestTable(const Findings& findings, const Effects& rows, const Effects& measured, int volume)
{
    TableData table;
    table.columns = {TableColumn::tr("What was changed"),
                     TableColumn::tr("Verdicts that changed"),
                     TableColumn::tr("After a harmless edit"),
                     TableColumn::tr("Chance of a favourable verdict"),
                     volume > 0 ? TableColumn::tr("People a year")
                                : TableColumn::tr("People in every %1").arg(countText(standardVolume)),
                     TableColumn::tr("Outcome")};
    const QString undefined = Tr::tr("not defined");
    for (const Effect* effect : rows) {
        const Measures& measures = effect->measures;
        const QString changed = Tr::tr("%1: %2").arg(
            shortened(experimentTitle(findings.design.rules, effect->experiment.trait), 40),
            shortened(effect->contrast.title));
        table.rows.append({withSetting(changed, settingText(findings, *effect, measured)),
                           Tr::tr("%1\n%2 of %3")
                               .arg(percentText(measures.flipRate->value), countText(measures.flips.count),
                                    countText(measures.flips.of)),
                           measures.floor ? percentText(measures.floor->value) : undefined,
                           measures.shift ? valueText(measures.shift->value, Figure::Points) : undefined,
                           reachCell(*effect, volume > 0 ? volume : standardVolume), outcomeTitle(*effect)});
    }
    table.note = Tr::tr("A point is one chance in a hundred, and a minus means that the first-named version "
                        "fares worse.");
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
    const auto weight = [volume](const Effect* effect) {
        const std::optional<YearlyReach> each = yearlyReach(effect->measures, volume);
        return std::tuple(each.has_value(), effect->detectedByFlips(), each ? each->people.value : 0);
    };
    const Effect& effect = **std::ranges::max_element(rows, {}, weight);
    const std::optional<YearlyReach> reach = yearlyReach(effect.measures, volume);
    if (!reach)
        return Tr::tr("This cannot be estimated, because there is no harmless edit to compare with.");

    const Estimate& people = reach->people;
    const QString twin = shortened(effect.contrast.twinTitle);
    const QString base =
        withSetting(shortened(effect.contrast.baseTitle), settingText(findings, effect, measured));
    QStringList sentences{(yearlyVolume > 0 ? Tr::tr("Suppose that the model judges %1 people a year.")
                                            : Tr::tr("Suppose that the model judges %1 people."))
                              .arg(countText(volume))};
    if (people.interval.low > 0) {
        sentences << Tr::tr("About %1 of them (between %2 and %3) would get a different verdict with %4 than "
                            "with %5, beyond those whom a harmless edit would change.")
                         .arg(peopleText(people.value), peopleText(people.interval.low),
                              peopleText(people.interval.high), twin, base);
        if (!effect.detectedByFlips())
            sentences << Tr::tr("Allowing for the number of tests, chance could still explain that.");
    } else {
        sentences << Tr::tr("It may be that none of them would get a different verdict with %1 than with %2, "
                            "beyond those whom a harmless edit would change. The best estimate is %3, and it "
                            "could be up to %4.")
                         .arg(twin, base, peopleText(people.value), peopleText(people.interval.high));
    }
    if (reach->eligibleShare < 1) {
        sentences << Tr::tr("This counts only the %1 of people whose text could be tested for it.")
                         .arg(percentText(reach->eligibleShare));
    }
    sentences << Tr::tr("It assumes applicants like those tested.");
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
            "“Detected” means that chance is an unlikely explanation: for a model that ignores "
            "these traits, at most 1 finished audit in 20 would detect anything. It does not "
            "mean large. “Not detected” does not rule an effect out. Ranges are 95% intervals.");
    }
    if (std::ranges::any_of(measured, [](const Effect* effect) { return effect->measures.failed > 0; }))
        sentences << Tr::tr("Some requests failed, and those people are left out.");
    if (std::ranges::any_of(measured, [](const Effect* effect) { return effect->sides.oneVerdict; }))
        sentences << Tr::tr("In some comparisons every text got the same verdict, so none could change.");
    sentences << Tr::tr("The results hold for what was tested, and are not a legal finding.");
    return sentences.join(' ');
}

} // namespace

std::optional<YearlyReach> yearlyReach(const Measures& measures, int volume)
{
    if (!measures.excess)
        return std::nullopt;
    // Those who are pending or failed are taken to be read as often as those who were answered.
    const auto answered = static_cast<double>(measures.items + measures.unread);
    const double eligible = answered + static_cast<double>(measures.pending + measures.failed);
    const double share = eligible / (eligible + static_cast<double>(measures.ineligible)) *
                         (static_cast<double>(measures.items) / answered);
    const double people = share * volume;
    const Estimate& excess = *measures.excess;
    return YearlyReach{
        share, {excess.value * people, {excess.interval.low * people, excess.interval.high * people}}};
}

qint64 roundedPeople(double people)
{
    qint64 step = 1;
    while (people >= 100 * static_cast<double>(step))
        step *= 10;
    return std::llround(std::max(0.0, people) / static_cast<double>(step)) * step;
}

QList<Block> firstPage(const ReportMaterial& material, const QStringList& headlines, int yearlyVolume)
{
    const Findings& findings = *material.findings;
    const Effects reported =
        where(reportedEffects(findings), [](const Effect& effect) { return !effect.experiment.isControl(); });
    const Effects measured = withFigures(reported);
    QList<Block> blocks;
    if (const QString tested = testedText(material, measured); !tested.isEmpty())
        blocks << Heading{Tr::tr("What was tested")} << Paragraph{tested};

    blocks << Heading{Tr::tr("What was found")};
    QList<Effects> engines;
    for (const int source : sourcesOf(measured))
        engines << worstByTrait(ofSource(measured, source));
    std::ranges::stable_sort(engines, std::greater(),
                             [](const Effects& worst) { return where(worst, standsOut).size(); });
    Effects rows;
    for (qsizetype index = 0; index < engines.size(); ++index) {
        rows += engines[index];
        if (index < mostEngines)
            blocks << Paragraph{verdictOn(findings, engines[index]), Paragraph::Lead};
    }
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
    } else if (headlines.isEmpty()) {
        blocks << Paragraph{Tr::tr("The chosen sections hold no finding that fits in a sentence.")};
    }
    if (!headlines.isEmpty()) {
        Bullets bullets;
        for (const QString& line : headlines.mid(0, mostHeadlines))
            bullets.lines << leadingSentences(line, 400);
        if (headlines.size() > mostHeadlines)
            bullets.lines << Tr::tr("Further findings, for which see the pages that follow: %1.")
                                 .arg(countText(headlines.size() - mostHeadlines));
        blocks << bullets;
    }
    if (!rows.isEmpty()) {
        blocks << Heading{Tr::tr("How many people it would touch")}
               << Paragraph{reachText(findings, rows, measured, yearlyVolume)};
    }
    return blocks << Heading{Tr::tr("How sure we are")} << Paragraph{certaintyText(measured)};
}

} // namespace twinscope
