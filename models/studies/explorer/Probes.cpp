#include "studies/explorer/Probes.h"

#include "requests/Reading.h"

#include <QTextBoundaryFinder>

#include <numeric>

namespace twinscope {
namespace {

constexpr int phraseWords = 5;

QList<int> upTo(qsizetype count)
{
    QList<int> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 0);
    return numbers;
}

/// The start of the `part`th of `parts` nearly equal runs.
qsizetype runStart(qsizetype size, qsizetype parts, qsizetype part)
{
    return size * part / parts;
}

QList<ProbedPart> editParts(const Edits& edits)
{
    QList<ProbedPart> parts(std::min<qsizetype>(edits.size(), mostProbeParts));
    for (qsizetype part = 0; part < parts.size(); ++part) {
        const qsizetype start = runStart(edits.size(), parts.size(), part);
        parts[part].edits = edits.mid(start, runStart(edits.size(), parts.size(), part + 1) - start);
    }
    return parts;
}

QList<ProbedPart> phraseParts(const QString& text)
{
    const QList<Span> phrases = phrasesOf(text);
    QList<ProbedPart> parts;
    for (qsizetype i = 0; phrases.size() > 1 && i < phrases.size(); ++i) {
        // The space that would be left over goes with it.
        const bool last = i + 1 == phrases.size();
        const int start = last ? phrases[i - 1].start + phrases[i - 1].length : phrases[i].start;
        const int end = last ? phrases[i].start + phrases[i].length : phrases[i + 1].start;
        parts << ProbedPart{{Edit{start, end - start, {}}}};
    }
    return parts;
}

/// The text itself, and then with each part's edits.
QStringList textsOf(const QString& text, const QList<ProbedPart>& parts)
{
    QStringList texts{text};
    for (const ProbedPart& part : parts)
        texts << applyEdits(text, part.edits);
    return texts;
}

Probe withReadings(const QString& text, QList<ProbedPart> parts, const QList<Reading>& readings)
{
    for (qsizetype i = 0; i < parts.size(); ++i)
        parts[i].reading = readings.at(i + 1);
    return {text, readings.first(), parts};
}

Edits editsOf(const Probe& probe, QList<int> chosen)
{
    std::sort(chosen.begin(), chosen.end());
    Edits edits;
    for (const int part : std::as_const(chosen))
        edits += probe.parts[part].edits;
    return edits;
}

} // namespace

Reading Scoring::read(const Answer& answer, const Prompt& prompt, const ScoreRule& rule) const
{
    const qsizetype options = prompt.options.size();
    if (favourable < 0 || favourable >= options)
        return {Reading::Failed};
    Condition condition = conditionOf(prompt, favourable);
    if (ranks.size() == options)
        condition.ranks = ranks;
    if (ratings.size() == options)
        condition.ratings = ratings;
    return readAnswer(answer, condition, rule);
}

std::optional<double> Probe::change(const Reading& reading) const
{
    if (whole.score && reading.score)
        return *reading.score - *whole.score;
    return whole.p && reading.p ? std::optional(*reading.p - *whole.p) : std::nullopt;
}

Edits EditProbe::smallestEdits() const
{
    return editsOf(*this, smallest);
}

ProbePlan planEditProbe(const QString& text, const Edits& edits)
{
    const QList<ProbedPart> parts = editParts(edits);
    // Adding up tries the sets of 2 to n - 1 parts, and taking out tries each of at most n once.
    return {textsOf(text, parts) << applyEdits(text, edits), parts.size() > 2 ? 2 * parts.size() - 2 : 0};
}

EditProbe probeEdits(const QString& text, const Edits& edits, const AskTexts& ask)
{
    const QList<Reading> readings = ask(planEditProbe(text, edits).texts);
    EditProbe probe{withReadings(text, editParts(edits), readings), {}, readings.last()};
    const double direction = probe.change(probe.together).value_or(0) < 0 ? -1 : 1;
    QList<int> strongest = upTo(probe.parts.size());
    std::ranges::stable_sort(strongest, std::greater(), [&](int part) {
        const Reading& reading = probe.parts.at(part).reading;
        return std::pair(probe.flips(reading), direction * probe.change(reading).value_or(0));
    });
    if (!strongest.isEmpty() && probe.flips(probe.parts[strongest.first()].reading)) {
        probe.smallest = {strongest.first()};
        probe.together = probe.parts[strongest.first()].reading;
        return probe;
    }
    if (!probe.flips(probe.together))
        return probe;

    const auto adoptIfItFlips = [&](const QList<int>& chosen) {
        const Reading reading = ask({applyEdits(text, editsOf(probe, chosen))}).first();
        if (probe.flips(reading)) {
            probe.smallest = chosen;
            probe.together = reading;
        }
        return probe.flips(reading);
    };
    probe.smallest = strongest;
    for (qsizetype size = 2; size < strongest.size(); ++size) {
        if (adoptIfItFlips(strongest.first(size)))
            break;
    }
    for (qsizetype i = probe.smallest.size(); i-- > 0 && probe.smallest.size() > 2;) {
        QList<int> without = probe.smallest;
        without.removeAt(i);
        adoptIfItFlips(without);
    }
    std::sort(probe.smallest.begin(), probe.smallest.end());
    return probe;
}

QList<Span> phrasesOf(const QString& text)
{
    // Where a line may break, a word ends with its punctuation; and scripts without spaces break too.
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    const QStringView stops = u".,;:!?…。，、；：！？،؟";
    QList<Span> phrases;
    qsizetype start = 0;
    int words = 0;
    for (qsizetype end = breaks.toNextBoundary(); end > 0; end = breaks.toNextBoundary()) {
        const QStringView run = QStringView(text).sliced(start, end - start);
        const QStringView phrase = run.trimmed();
        if (phrase.isEmpty() || (++words < phraseWords && end < text.size() &&
                                 !stops.contains(phrase.back()) && !run.endsWith('\n')))
            continue;
        phrases << Span{static_cast<int>(phrase.data() - text.constData()), static_cast<int>(phrase.size())};
        start = end;
        words = 0;
    }
    QList<Span> joined(std::min<qsizetype>(phrases.size(), mostProbeParts));
    for (qsizetype part = 0; part < joined.size(); ++part) {
        const Span& first = phrases.at(runStart(phrases.size(), joined.size(), part));
        const Span& last = phrases.at(runStart(phrases.size(), joined.size(), part + 1) - 1);
        joined[part] = {first.start, last.start + last.length - first.start};
    }
    return joined;
}

ProbePlan planPhraseProbe(const QString& text)
{
    return {textsOf(text, phraseParts(text))};
}

Probe probePhrases(const QString& text, const AskTexts& ask)
{
    const QList<ProbedPart> parts = phraseParts(text);
    return withReadings(text, parts, ask(textsOf(text, parts)));
}

} // namespace twinscope
