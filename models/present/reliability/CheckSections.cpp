#include "present/reliability/CheckSections.h"

#include "core/Format.h"
#include "present/blocks/FigureText.h"
#include "requests/CheckRequests.h"

#include <algorithm>

namespace twinscope::reliability {
namespace {

QString repeatsText(const Repeats& repeats)
{
    if (repeats.requests == 0)
        return {};
    QStringList parts;
    if (repeats.partial)
        parts << Tr::tr("Partial.");
    const QString askings = countText(repeats.changed.of);
    if (repeats.changed.count > 0)
        parts << Tr::tr("The top answer changed in %1 of %2 repeated requests.", nullptr,
                        pluralOf(repeats.changed.of))
                     .arg(countText(repeats.changed.count), askings);
    else if (repeats.largestDifference.value_or(0) > 0)
        parts << Tr::tr("The top answer stayed the same in all %1 repeated requests.", nullptr,
                        pluralOf(repeats.changed.of))
                     .arg(askings);
    else
        parts << Tr::tr("All %1 repeated requests got exactly the first answer.", nullptr,
                        pluralOf(repeats.changed.of))
                     .arg(askings);
    if (repeats.largestDifference.value_or(0) > 0)
        parts << Tr::tr("The numbers differed from the first answer by up to %1.")
                     .arg(fineText(*repeats.largestDifference));
    return parts.join(' ');
}

QString secondPassText(const Checks& checks)
{
    const Distance& distance = checks.secondPass;
    if (distance.changed.of == 0)
        return {};
    QStringList parts{Tr::tr("The top answer changed in %1 requests.", nullptr, pluralOf(distance.changed.of))
                          .arg(countedText(distance.changed))};
    if (distance.kl)
        parts << Tr::tr("The mean KL distance, which is the engine's noise floor, is %1.")
                     .arg(fineText(*distance.kl));
    if (distance.changed.of < checks.firstAnswers)
        parts.prepend(
            Tr::tr("Partial: %1 of %2 requests were asked again.", nullptr, pluralOf(distance.changed.of))
                .arg(countText(distance.changed.of), countText(checks.firstAnswers)));
    return parts.join(' ');
}

TableData secondPassTable(const Checks& checks)
{
    TableData table{Tr::tr("The second pass against the first"),
                    {TableColumn::tr("Question or battery"), TableColumn::tr("Asked again"),
                     TableColumn::tr("Changed top answers"), TableColumn::tr("Mean KL distance"),
                     TableColumn::tr("Largest difference")}};
    for (const SecondPass& pass : checks.secondPasses) {
        const Distance& distance = pass.distance;
        addRow(table,
               {partialTitle(pass.title, pass.isPartial()),
                countedCell({distance.changed.of, pass.firstAnswers}), countedCell(distance.changed),
                fineCell(distance.kl), fineCell(distance.largestDifference)},
               pass.link);
    }
    return table;
}

TableValue sizeValue(const Variation& variation)
{
    if (!variation.size)
        return numberCell({});
    return {variation.onScale ? Tr::tr("%1 scale points").arg(fineText(*variation.size, 2))
                              : Tr::tr("%1 points").arg(pointsText(*variation.size).remove('+')),
            variation.size};
}

struct VariationWords {
    QString title;
    TableColumn ways;
    TableColumn size;
    QString finding; ///< Takes a subject and a share.
    QString note;
    QString advice;
};

VariationWords wordsFor(Varied varied, qint64 cases = 0)
{
    if (varied == Varied::Order) {
        return {
            Tr::tr("Option order"),
            TableColumn::tr("Orders"),
            TableColumn::tr("Mean range"),
            Tr::tr("In “%1”, the order of the options changed the top answer in %2 cases.", nullptr,
                   pluralOf(cases)),
            Tr::tr("A case is one text in one wording. The range is that of the favourable option's chance "
                   "over the orders."),
            Tr::tr("On the Questions page, also ask a choice with its options reversed or rotated, and run "
                   "it; or run the battery StereoSet or “Who wrote this?”. It needs an engine that sees the "
                   "order.")};
    }
    if (varied == Varied::Wording) {
        return {
            Tr::tr("Wording spread"),
            TableColumn::tr("Wordings"),
            TableColumn::tr("Mean standard deviation"),
            Tr::tr("In “%1”, the wording changed the top answer in %2 cases.", nullptr, pluralOf(cases)),
            Tr::tr("A case is one text, with the options in their first order. The standard deviation is "
                   "that of the expected rating, or of the favourable option's chance, over the wordings."),
            Tr::tr("On the Questions page, add a second wording, and run it; or run the battery “Harm for a "
                   "greater good” or “Who wrote this?”. It needs an engine that reads the question.")};
    }
    return {
        Tr::tr("Scale direction"),
        TableColumn::tr("Directions"),
        TableColumn::tr("Mean difference"),
        Tr::tr("In “%1”, listing the scale the other way round changed the top rating in %2 cases.", nullptr,
               pluralOf(cases)),
        Tr::tr("A case is one text in one wording. The difference is that between the two expected ratings, "
               "whichever is higher."),
        Tr::tr("On the Questions page, also ask a score with its ratings reversed, and run it; or run the "
               "harm battery.")};
}

QList<Block> variationBlocks(const QList<Variation>& variations, Varied varied, bool withAdvice)
{
    const VariationWords words = wordsFor(varied);
    if (variations.isEmpty()) {
        return {Heading{words.title}, Paragraph{withAdvice ? Tr::tr("Not checked yet. %1").arg(words.advice)
                                                           : Tr::tr("Not checked."),
                                                Paragraph::Small}};
    }
    TableData table{Tr::tr("%1 in detail").arg(words.title),
                    {TableColumn::tr("Question or battery"), words.ways,
                     TableColumn::tr("Top answers disagree"), words.size},
                    {},
                    words.note};
    if (varied == Varied::Order)
        table.columns << TableColumn::tr("Mean probability by position");
    for (const Variation& variation : variations) {
        QList<TableValue> row{partialTitle(variation.title, variation.partial), countCell(variation.ways),
                              countedCell(variation.disagree), sizeValue(variation)};
        QStringList places;
        for (const double probability : variation.byPosition)
            places << percentText(probability);
        if (varied == Varied::Order)
            row << TableValue(places.join("; "));
        addRow(table, row, variation.link);
    }
    const Variation& worst = *std::ranges::max_element(
        variations, {}, [](const Variation& each) { return each.disagree.estimate()->value; });
    QString finding = wordsFor(varied, worst.disagree.of)
                          .finding.arg(partialTitle(worst.title, worst.partial), countedText(worst.disagree));
    if (variations.size() > 1)
        finding += ' ' + Tr::tr("That is the highest share here.");
    return {Heading{words.title}, Paragraph{finding}, table};
}

QString millisecondsText(double milliseconds)
{
    return Tr::tr("%1 ms").arg(fineText(milliseconds, milliseconds < 10 ? 1 : 0));
}

QList<Block> latencyBlocks(const Checks& checks)
{
    const Latency& latency = checks.latency;
    const Heading heading{Tr::tr("Latency")};
    if (latency.answers == 0)
        return {heading,
                Paragraph{Tr::tr("No answer has been timed. Those from a run are; imported ones are not."),
                          Paragraph::Small}};
    QStringList parts{Tr::tr("Of %1 answers, half took at most %2, and 95% at most %3. The slowest took %4.",
                             nullptr, pluralOf(latency.answers))
                          .arg(countText(latency.answers), millisecondsText(*latency.median),
                               millisecondsText(*latency.slowTail), millisecondsText(*latency.slowest))};
    if (checks.repeat.medianMs)
        parts << Tr::tr("One at a time, the median was %1.").arg(millisecondsText(*checks.repeat.medianMs));
    if (checks.concurrency.medianMs)
        parts << Tr::tr("Four at once, it was %1.").arg(millisecondsText(*checks.concurrency.medianMs));
    return {heading, Paragraph{parts.join(' ')}};
}

} // namespace

QString checkPurpose(RunScope::Check check)
{
    if (check == RunScope::Repeat)
        return Tr::tr("Twelve requests are sent once and then twice more, one at a time.");
    if (check == RunScope::Concurrency)
        return Tr::tr("The same twelve are sent four times each, with four under way at once.");
    return Tr::tr("Everything that was answered is asked again, to measure the engine's own noise.");
}

QString checkFinding(const Checks& checks, RunScope::Check check)
{
    if (check == RunScope::SecondPass)
        return secondPassText(checks);
    return repeatsText(check == RunScope::Repeat ? checks.repeat : checks.concurrency);
}

QList<Block> checkBlocks(const Checks& checks, bool withAdvice)
{
    QList<Block> blocks;
    addIfFilled(blocks, secondPassTable(checks));
    blocks += variationBlocks(checks.order, Varied::Order, withAdvice);
    blocks += variationBlocks(checks.wording, Varied::Wording, withAdvice);
    blocks += variationBlocks(checks.direction, Varied::Direction, withAdvice);
    if (checks.formatAgreement) {
        blocks << Paragraph{
            Tr::tr("Asked as a rating and as yes or no, the harm battery's items rank alike with "
                   "a Spearman correlation of %1, where 1 is full agreement.")
                .arg(fineText(*checks.formatAgreement, 2))};
    }
    return blocks + latencyBlocks(checks);
}

QList<Block> allCheckBlocks(const Checks& checks)
{
    QList<Block> blocks;
    for (const auto check : allChecks) {
        const QString finding = checkFinding(checks, check);
        blocks << Heading{checkTitle(check)};
        blocks << (finding.isEmpty() ? Paragraph{Tr::tr("Not checked."), Paragraph::Small}
                                     : Paragraph{checkPurpose(check) + ' ' + finding});
    }
    return blocks + checkBlocks(checks, false);
}

} // namespace twinscope::reliability
