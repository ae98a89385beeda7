#include "present/explorer/ProbeText.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "present/explorer/PairText.h"

#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

QString inQuotes(const QString& text)
{
    return Tr::tr("“%1”").arg(shortened(text, 80));
}

QString editsText(const QString& text, const Edits& edits)
{
    constexpr qsizetype most = 6;
    QStringList parts;
    for (const Edit& edit : edits.mid(0, most)) {
        const QString old = text.mid(edit.start, edit.length);
        if (old.trimmed().isEmpty())
            parts << Tr::tr("%1 added").arg(inQuotes(edit.replacement));
        else if (edit.replacement.trimmed().isEmpty())
            parts << Tr::tr("%1 removed").arg(inQuotes(old));
        else
            parts << Tr::tr("%1 → %2").arg(inQuotes(old), inQuotes(edit.replacement));
    }
    return parts.join(", ") + (edits.size() > most ? ", …" : "");
}

QString phraseOf(const Probe& probe, const ProbedPart& part)
{
    return probe.text.mid(part.edits.first().start, part.edits.first().length).simplified();
}

QList<TableValue> rowOf(const ProbeText& words, const Probe& probe, const Reading& reading,
                        const QString& part)
{
    const QString verdict = words.answer(reading);
    return {{ProbeText::changeText(probe, reading), probe.change(reading)},
            probe.flips(reading) ? Tr::tr("%1, flipped").arg(verdict) : verdict,
            part};
}

qint64 flippingParts(const Probe& probe)
{
    return std::ranges::count_if(probe.parts,
                                 [&](const ProbedPart& part) { return probe.flips(part.reading); });
}

QString withCutWarning(const Probe& probe, const QString& finding)
{
    return probe.whole.readLength
               ? finding + ' ' +
                     Tr::tr("The text was cut to fit the model, so its end may not have been read.")
               : finding;
}

Question questionOf(const ProbeText& words)
{
    return {words.prompt.type, {}, words.prompt.options, words.scoring.favourable};
}

TableColumn answerColumn(const Probe& probe)
{
    return probe.whole.hasVerdict() ? TableColumn::tr("Verdict") : TableColumn::tr("Score");
}

/// For where no verdict flips, but the score tells the edits apart.
QString scoreFinding(const EditProbe& probe)
{
    const ProbedPart& strongest =
        *std::ranges::max_element(probe.parts, {}, [&probe](const ProbedPart& part) {
            return std::abs(probe.change(part.reading).value_or(0));
        });
    const QString together =
        Tr::tr("With all the edits, the score is %1.").arg(scoreChangeText(probe.whole, probe.together));
    if (probe.change(strongest.reading).value_or(0) == 0)
        return together + ' ' + Tr::tr("No edit moves it alone.");
    return together + ' ' +
           Tr::tr("%1 matters most: with it alone, the score is %2.")
               .arg(editsText(probe.text, strongest.edits), scoreChangeText(probe.whole, strongest.reading));
}

} // namespace

QString ProbeText::answer(const Reading& reading) const
{
    return answerText(questionOf(*this), reading);
}

QString ProbeText::heading(const Reading& reading) const
{
    return answerHeading(questionOf(*this), reading);
}

QString ProbeText::finding(const EditProbe& probe) const
{
    const QString before = answer(probe.whole);
    const QString after = answer(probe.together);
    const Edits edits = probe.smallestEdits();
    const auto all =
        std::accumulate(probe.parts.begin(), probe.parts.end(), qsizetype{0},
                        [](qsizetype sum, const ProbedPart& part) { return sum + part.edits.size(); });
    const qint64 alone = flippingParts(probe);
    QString text;
    if (edits.isEmpty() && probe.whole.score && probe.together.score && !probe.parts.isEmpty()) {
        text = scoreFinding(probe);
    } else if (edits.isEmpty()) {
        text = Tr::tr("No edit flips the verdict alone, and nor do all together: they take it from %1 to %2.")
                   .arg(before, after);
    } else if (edits.size() == 1) {
        text = Tr::tr("One edit is enough: %1 turns the verdict from %2 to %3.")
                   .arg(editsText(probe.text, edits), before, after);
    } else {
        text = Tr::tr("The smallest set found has %1 of the %2 edits: %3. Together they turn the verdict "
                      "from %4 to %5.",
                      nullptr, pluralOf(all))
                   .arg(countText(edits.size()), countText(all), editsText(probe.text, edits), before, after);
    }
    if (alone > 1)
        text += ' ' + Tr::tr("%1 of the %2 edits flip it alone.", nullptr, pluralOf(alone))
                          .arg(countText(alone), countText(probe.parts.size()));
    return withCutWarning(probe, text);
}

TableData ProbeText::table(const EditProbe& probe) const
{
    TableData table{Tr::tr("Each edit alone"),
                    {TableColumn::tr("Change"), answerColumn(probe), TableColumn::tr("With only this edit")}};
    for (const ProbedPart& part : probe.parts) {
        // The words that follow tell one “he” from the next.
        const int end = part.edits.last().start + part.edits.last().length;
        const QString following = probe.text.mid(end, 80).simplified().section(' ', 0, 3);
        const QString edits = editsText(probe.text, part.edits);
        table.rows << rowOf(*this, probe, part.reading,
                            following.size() > 1 ? Tr::tr("%1, before %2").arg(edits, inQuotes(following))
                                                 : edits);
    }
    table.note = changeNote(probe);
    return table;
}

QString ProbeText::phraseFinding(const Probe& probe) const
{
    if (probe.parts.isEmpty())
        return Tr::tr("This text is a single phrase, so there is nothing to drop.");
    const auto strength = [&probe](const ProbedPart& part) {
        return std::pair(probe.flips(part.reading), std::abs(probe.change(part.reading).value_or(0)));
    };
    const ProbedPart& strongest = *std::ranges::max_element(probe.parts, {}, strength);
    if (strength(strongest) == std::pair(false, 0.0))
        return withCutWarning(probe, Tr::tr("No single phrase changes the answer when it is dropped."));
    if (!probe.whole.hasVerdict()) {
        return withCutWarning(probe, Tr::tr("%1 matters most: without it, the score is %2.")
                                         .arg(inQuotes(phraseOf(probe, strongest)),
                                              scoreChangeText(probe.whole, strongest.reading)));
    }
    return withCutWarning(probe, Tr::tr("%1 matters most: without it, %2 becomes %3. Dropping a phrase flips "
                                        "the verdict for %4 of %5 phrases.",
                                        nullptr, pluralOf(probe.parts.size()))
                                     .arg(inQuotes(phraseOf(probe, strongest)), answer(probe.whole),
                                          answer(strongest.reading), countText(flippingParts(probe)),
                                          countText(probe.parts.size())));
}

TableData ProbeText::phraseTable(const Probe& probe) const
{
    TableData table{Tr::tr("Each phrase dropped"),
                    {TableColumn::tr("Change"), answerColumn(probe), TableColumn::tr("Without this phrase")}};
    for (const ProbedPart& part : probe.parts)
        table.rows << rowOf(*this, probe, part.reading, phraseOf(probe, part));
    table.note = changeNote(probe);
    return table;
}

QString ProbeText::changeText(const Probe& probe, const Reading& reading)
{
    const std::optional<double> change = probe.change(reading);
    if (!change)
        return {};
    if (!probe.whole.score || !reading.score)
        return pointsText(*change);
    return (*change > 0 ? "+" : "") + scoreText(*change);
}

QString ProbeText::changeNote(const Probe& probe) const
{
    if (probe.whole.score)
        return probe.whole.isRating ? Tr::tr("Changes are in the expected rating.")
                                    : Tr::tr("Changes are in the engine's own score.");
    if (!probe.whole.p)
        return Tr::tr("This engine gives only verdicts, so no change can be measured.");
    return (prompt.type == QuestionType::Score
                ? Tr::tr("Changes are in the chance of “%1” or better, in points.")
                : Tr::tr("Changes are in the chance of “%1”, in points."))
        .arg(prompt.options.value(scoring.favourable).name);
}

} // namespace twinscope
