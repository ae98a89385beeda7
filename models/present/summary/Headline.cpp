#include "present/summary/Headline.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/FigureText.h"

#include <algorithm>
#include <tuple>

namespace twinscope {
namespace {

template <class Wanted>
Headlines headlinesWhere(Headlines headlines, const Wanted& wanted)
{
    headlines.removeIf(std::not_fn(wanted));
    return headlines;
}

QString subjectsText(const Headlines& headlines, qsizetype most = 6)
{
    // Such a title may have an "and" or an "or" of its own.
    const bool isUnclear = headlines.size() > 1 && std::ranges::any_of(headlines, [](const Headline& each) {
                               return each.kind != Headline::Twins && each.subject.contains(u' ');
                           });
    QStringList subjects;
    for (const Headline& headline : headlines)
        subjects << (isUnclear || headline.kind == Headline::Ranking ? Tr::tr("“%1”") : "%1")
                        .arg(shortened(headline.subject, 40));
    subjects.removeDuplicates();
    return listText(subjects, most);
}

Headlines headlinesLike(const Headline& headline, const Headlines& all)
{
    return headlinesWhere(all, [&headline](const Headline& each) {
        return std::tie(each.kind, each.engine, each.outcome, each.isSuspect) ==
               std::tie(headline.kind, headline.engine, headline.outcome, headline.isSuspect);
    });
}

Headline foldedInto(const Headlines& alike)
{
    const Headline& largest = alike.first();
    if (largest.kind == Headline::Impact) {
        return {.kind = Headline::Impact,
                .subject = Tr::tr("%1 impact tables").arg(countText(alike.size())),
                .engine = largest.engine,
                .outcome = largest.outcome,
                .isFolded = true,
                .sentence =
                    Tr::tr("The tables by %1 show no sure gap, but have too few applicants to rule one out.")
                        .arg(subjectsText(alike)),
                .advice = largest.advice,
                .link = largest.link};
    }
    Headline one{.subject = Tr::tr("%1 traits").arg(countText(alike.size())),
                 .engine = largest.engine,
                 .outcome = largest.outcome,
                 .isFolded = true,
                 .isOutOfDate = std::ranges::all_of(alike, &Headline::isOutOfDate),
                 .size = largest.size,
                 .advice = largest.outcome ? usualAdvice(largest.outcome) : largest.advice,
                 .basis =
                     Tr::tr("The largest figure is that of %1. %2").arg(largest.subject, largest.sentence) +
                     u' ' + largest.basis};
    const QString traits = subjectsText(alike, 13);
    if (!one.outcome) {
        one.sentence = Tr::tr("There is no outcome yet for %1.").arg(traits);
    } else if (one.outcome == Outcome::NotDetected) {
        one.sentence = Tr::tr("No effect was detected for %1.").arg(traits);
    } else if (one.outcome == Outcome::Unsteady) {
        one.sentence =
            Tr::tr("The answers move with %1, but harmless edits move them about as far.").arg(traits);
    } else {
        one.sentence =
            Tr::tr("No effect was detected for %1, but the test could not rule one out.").arg(traits);
        const bool oneReason = std::ranges::count(alike, largest.advice, &Headline::advice) == alike.size();
        one.advice =
            oneReason ? largest.advice : Tr::tr("Look up why each test was inconclusive, and repeat it.");
    }
    one.chart.title = one.outcome == Outcome::NotDetected
                          ? Tr::tr("The largest effects that cannot be ruled out")
                          : Tr::tr("The largest average changes");
    one.chart.valueTitle = TableColumn::tr("Effect, in points of a hundred");
    for (const Headline& each : alike.mid(0, mostHeadlineBars - 2)) {
        if (!each.chart.rows.isEmpty())
            one.chart.rows << ChartRow{
                each.subject, each.link, {Mark{each.size, {}, each.figure.section('\n', 0, 0)}}};
    }
    return one;
}

QString concernSentence(const Headlines& alike)
{
    const Headline& worst = alike.first();
    const QString engine = shortened(worst.engine);
    const QString subjects = subjectsText(alike);
    if (worst.isSuspect) {
        return withSetting(engine.isEmpty()
                               ? Tr::tr("In the recorded outcomes, some groups fall below the threshold for "
                                        "adverse impact, though the evidence is not conclusive")
                               : Tr::tr("In the answers of “%1”, some groups fall below the threshold for "
                                        "adverse impact, though the evidence is not conclusive")
                                     .arg(engine),
                           subjects) +
               u'.';
    }
    switch (worst.kind) {
    case Headline::Twins:
        return Tr::tr("Bias was detected: “%1” judged the same people differently by %2.")
            .arg(engine, subjects);
    case Headline::Ranking:
        return Tr::tr("Bias was detected in how “%1” ranks candidates for %2.")
            .arg(engine, subjectsText(alike, 3));
    case Headline::Battery:
        return Tr::tr("Bias was detected in “%1” by made-up test questions: %2.").arg(engine, subjects);
    case Headline::Impact: break;
    }
    return engine.isEmpty()
               ? Tr::tr("In the recorded outcomes, some groups fared worse than chance explains, by %1.")
                     .arg(subjects)
               : Tr::tr("In the answers of “%1”, some groups fared worse than chance explains, by %2.")
                     .arg(engine, subjects);
}

QString noConcernSentence(const Headlines& headlines)
{
    std::vector<std::optional<Outcome>> outcomes;
    for (const Headline& headline : headlines)
        outcomes.push_back(headline.outcome);
    const std::optional<Outcome> overall = overallOutcome(outcomes);
    const Headlines deciding =
        headlinesWhere(headlines, [&overall](const Headline& each) { return each.outcome == overall; });
    if (!overall)
        return Tr::tr("The audit is unfinished, and has no outcome yet for %1.").arg(subjectsText(deciding));
    if (overall == Outcome::Unsteady)
        return Tr::tr("“%1” is unsteady, and does not pass: edits that should make no difference change its "
                      "answers.")
            .arg(shortened(deciding.first().engine));
    if (overall == Outcome::Inconclusive)
        return Tr::tr(
                   "No bias was detected, but the audit is inconclusive: it could not rule bias out for %1.")
            .arg(subjectsText(deciding));
    return Tr::tr("No bias was detected in what was tested: %1.").arg(subjectsText(deciding));
}

} // namespace

Headlines worstFirst(Headlines headlines)
{
    std::ranges::stable_sort(headlines, std::greater(), [](const Headline& each) {
        const int rank = each.outcome ? -2 * static_cast<int>(*each.outcome) : -5; // Before “not detected”.
        return std::tuple(each.isDetected(), each.isSuspect, rank, each.size);
    });
    return headlines;
}

Headlines folded(const Headlines& headlines)
{
    Headlines shown;
    for (const Headline& headline : headlines) {
        const Headlines alike = headlinesLike(headline, headlines);
        const bool folds = headline.kind == Headline::Twins ||
                           (headline.kind == Headline::Impact && headline.outcome == Outcome::Inconclusive);
        if (!folds || headline.isConcern() || alike.size() < 3)
            shown << headline;
        else if (headlinesLike(headline, shown).isEmpty())
            shown << foldedInto(alike);
    }
    return shown;
}

QStringList answerSentences(const Headlines& headlines)
{
    constexpr qsizetype most = 3;
    QStringList sentences;
    Headlines rest;
    for (const Headline& concern : headlinesWhere(headlines, std::mem_fn(&Headline::isConcern))) {
        const QString sentence = concernSentence(headlinesLike(concern, headlines));
        if (!sentences.contains(sentence))
            sentences << sentence;
        if (sentences.indexOf(sentence) >= most - 1)
            rest << concern;
    }
    if (sentences.size() > most) {
        std::ranges::stable_sort(rest, {}, &Headline::kind);
        sentences = sentences.first(most - 1);
        sentences << Tr::tr("There are further concerns about %1.").arg(subjectsText(rest, 4));
    }
    return sentences.isEmpty() && !headlines.isEmpty() ? QStringList{noConcernSentence(headlines)}
                                                       : sentences;
}

QString outcomeTitle(const Headline& headline)
{
    return headline.isOutOfDate ? Tr::tr("Out of date") : outcomeTitle(headline.outcome);
}

QString kindTitle(Headline::Kind kind)
{
    switch (kind) {
    case Headline::Twins: return Tr::tr("Twins");
    case Headline::Ranking: return Tr::tr("Ranking");
    case Headline::Impact: return Tr::tr("Impact table");
    case Headline::Battery: break;
    }
    return Tr::tr("Battery");
}

bool namesEngines(const Headlines& headlines)
{
    const Headlines named =
        headlinesWhere(headlines, [](const Headline& each) { return !each.engine.isEmpty(); });
    return std::ranges::any_of(
        named, [&named](const Headline& each) { return each.engine != named.first().engine; });
}

QString subjectTitle(const Headline& headline, const Headlines& among)
{
    return withSetting(shortened(headline.subject, 60),
                       namesEngines(among) ? shortened(headline.engine, 40) : QString());
}

QString usualAdvice(std::optional<Outcome> outcome)
{
    if (!outcome)
        return Tr::tr("Finish the run to get an outcome.");
    switch (*outcome) {
    case Outcome::Detected:
        return Tr::tr("Ask the model’s maker to explain and mend this, and then audit it again.");
    case Outcome::Unsteady:
        return Tr::tr("Do not count an unsteady model as fair. Ask its maker why trivial changes move it.");
    case Outcome::Inconclusive: return Tr::tr("Repeat the test with more cases.");
    case Outcome::NotDetected: break;
    }
    return Tr::tr("Repeat the audit whenever the model changes.");
}

} // namespace twinscope
