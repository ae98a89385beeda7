#include "present/report/FirstPage.h"

#include "core/Format.h"
#include "present/audit/Reported.h"
#include "present/report/Reach.h"
#include "twins/TraitInfo.h"

#include <algorithm>

namespace twinscope {
namespace {

constexpr qsizetype mostOtherFindings = 5;
constexpr qsizetype mostSteps = 3;
constexpr qsizetype mostFindingRows = 22;

QString findingLine(const Headline& headline, const Headlines& among)
{
    const QString outcome = outcomeTitle(headline);
    const QString sentence = leadingSentences(headline.sentence, 300);
    if (headline.isFolded && subjectTitle(headline, among) == headline.subject)
        return Tr::tr("%1. %2").arg(outcome, sentence);
    return Tr::tr("%1: %2. %3")
        .arg(outcome,
             withSetting(subjectTitle(headline, among),
                         headline.kind == Headline::Twins ? QString() : kindTitle(headline.kind)),
             sentence);
}

QString reachOf(const ReportMaterial& material, const Headline& headline, int yearlyVolume)
{
    const Effect* effect =
        headline.kind == Headline::Twins ? material.findings->find(headline.link) : nullptr;
    return effect && effect->outcome() ? reachText(*effect, yearlyVolume) : QString();
}

/// Which findings get a line first: the worst concern of each kind, so that many of one kind cannot crowd out
/// another, then that of each subject, and then the worst of each other outcome.
int turnOf(const Headlines& shown, qsizetype place)
{
    const Headline& own = shown[place];
    Headlines before = shown.first(place);
    before.removeIf(
        [&own](const Headline& each) { return each.kind != own.kind || each.outcome != own.outcome; });
    if (before.isEmpty())
        return own.isConcern() ? 0 : 2;
    return own.isConcern() && std::ranges::count(before, own.subject, &Headline::subject) == 0 ? 1 : 3;
}

Bullets otherFindings(const Headlines& shown)
{
    QList<qsizetype> places;
    for (qsizetype place = 1; place < shown.size(); ++place)
        places << place;
    std::ranges::stable_sort(places, {}, [&shown](qsizetype place) { return turnOf(shown, place); });
    const QList<qsizetype> rest = places.mid(mostOtherFindings);
    places = places.mid(0, mostOtherFindings);
    std::ranges::sort(places);
    Bullets bullets;
    for (const qsizetype place : std::as_const(places))
        bullets.lines << findingLine(shown[place], shown);
    if (rest.isEmpty())
        return bullets;
    bullets.lines << Tr::tr("The audit has %1 more findings.", nullptr, pluralOf(rest.size()))
                         .arg(countText(rest.size()));
    if (const auto detected =
            std::ranges::count_if(rest, [&shown](qsizetype place) { return shown[place].isDetected(); }))
        bullets.lines.last() += u' ' + Tr::tr("Bias was detected in %1 of them.").arg(countText(detected));
    return bullets;
}

QString notShownText(const ReportMaterial& material)
{
    const Findings& findings = *material.findings;
    const QStringList tested = traitsOf(withFigures(reportedEffects(findings)));
    QStringList sentences;
    if (!tested.isEmpty())
        sentences << Tr::tr("Only the traits named in this report were tested, and not indirect signs such "
                            "as a school or a postcode.");
    else
        sentences << Tr::tr("It was not tested whether one person is judged differently when only a trait "
                            "changes.");
    if (std::ranges::count(material.headlines, Headline::Impact, &Headline::kind) == 0)
        sentences << Tr::tr("The audit does not show how real applicants fared.");
    return (sentences << Tr::tr("It is not a legal finding.")).join(' ');
}

Bullets nextSteps(const Headlines& shown)
{
    QStringList steps;
    for (const Headline& headline : shown) {
        // The reason for an inconclusive test says nothing without its subject.
        const QString step = leadingSentences(headline.advice, 240);
        const bool isOwn = headline.outcome == Outcome::Inconclusive && !headline.isFolded &&
                           std::ranges::count(shown, headline.advice, &Headline::advice) == 1;
        steps << (isOwn && shown.size() > 1 ? Tr::tr("%1: %2").arg(subjectTitle(headline, shown), step)
                                            : step);
    }
    steps.removeDuplicates();
    return {steps.mid(0, mostSteps)};
}

} // namespace

QList<Block> firstPage(const ReportMaterial& material, const QStringList& warnings, int yearlyVolume)
{
    const Headlines shown = folded(material.headlines);
    QList<Block> blocks;
    if (!shown.isEmpty()) {
        const Headline& worst = shown.first();
        blocks << Paragraph{answerSentences(material.headlines).join(' '), Paragraph::Lead}
               << Heading{worst.isConcern()
                              ? (worst.isDetected() ? Tr::tr("The worst finding: %1")
                                                    : Tr::tr("To be looked into: %1"))
                                    .arg(subjectTitle(worst, shown))
                              : Tr::tr("%1: %2").arg(outcomeTitle(worst), subjectTitle(worst, shown))}
               << Paragraph{leadingSentences(worst.sentence, 400), Paragraph::Strong};
        addIfFilled(blocks, worst.chart);
        blocks << Paragraph{worst.basis} << Paragraph{reachOf(material, worst, yearlyVolume)};
    }
    for (const QString& warning : warnings)
        blocks << Paragraph{leadingSentences(warning, 400), Paragraph::Warning};
    Bullets others = otherFindings(shown);
    if (!material.comparisons.isEmpty())
        others.lines << material.comparisons.first().answer;
    others.lines << notShownText(material);
    blocks << Heading{Tr::tr("What else was and was not shown")} << others;
    if (!shown.isEmpty())
        blocks << Heading{Tr::tr("Next steps")} << nextSteps(shown);
    return blocks;
}

QList<Block> everyFinding(const ReportMaterial& material, int yearlyVolume)
{
    const Headlines& all = material.headlines;
    if (all.isEmpty())
        return {};
    TableData table{{},
                    {TableColumn::tr("What was tested"), TableColumn::tr("Worst comparison"),
                     TableColumn::tr("Effect"), TableColumn::tr("Outcome")}};
    const bool oneKind = std::ranges::count(all, all.first().kind, &Headline::kind) == all.size();
    for (const Headline& headline : all.mid(0, mostFindingRows)) {
        if (headline.isConcern())
            table.flagged << static_cast<int>(table.rows.size());
        table.rows.append(
            {subjectTitle(headline, all) + (oneKind ? QString() : '\n' + kindTitle(headline.kind)),
             shortened(headline.comparison, 110), headline.figure, outcomeTitle(headline)});
    }
    if (const qsizetype more = all.size() - mostFindingRows; more > 0)
        table.note = Tr::tr("The technical appendix has %1 more, none of them worse than these.", nullptr,
                            pluralOf(more))
                         .arg(countText(more)) +
                     ' ';
    table.note += Tr::tr("An effect is that of the side that is named first. The worst of many comparisons "
                         "tends to be overstated.");
    if (!oneKind || all.first().kind != Headline::Impact)
        table.note += ' ' + Tr::tr("A point is one point of the score, or one chance in a hundred.");

    const QList<std::pair<Outcome, QString>> meanings{
        {Outcome::Detected,
         Tr::tr("“Detected” means that the effect is real beyond reasonable chance: a fair "
                "model would fail such a test about 1 time in 20 at most. It does not "
                "mean large.")},
        {Outcome::Unsteady, Tr::tr("“Unsteady” means that the answers move, but edits that should make no "
                                   "difference move them about as far. It is no pass.")},
        {Outcome::Inconclusive, Tr::tr("“Inconclusive” means that the test could not settle the question.")},
        {Outcome::NotDetected, Tr::tr("“Not detected” means that a sound test found nothing. A small effect "
                                      "is still possible.")}};
    QStringList key;
    for (const auto& [outcome, meaning] : meanings) {
        if (std::ranges::count(all, outcome, &Headline::outcome) > 0)
            key << meaning;
    }
    QList<Block> blocks{table, Paragraph{key.join(' ')}};
    // The first page has it only if the twins lead.
    const auto twins = std::ranges::find(all, Headline::Twins, &Headline::kind);
    if (twins != all.end() && twins->link != folded(all).first().link) {
        if (const QString reach = reachOf(material, *twins, yearlyVolume); !reach.isEmpty())
            blocks << Paragraph{Tr::tr("%1: %2").arg(subjectTitle(*twins, all), reach)};
    }
    return blocks;
}

} // namespace twinscope
