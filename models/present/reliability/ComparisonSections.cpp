#include "present/reliability/ComparisonSections.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/blocks/FigureText.h"
#include "present/fairness/FairnessText.h"
#include "present/reliability/ListingText.h"

namespace twinscope::reliability {
namespace {

constexpr qsizetype shownDifferences = 5;

QList<SubjectComparison> rowsOf(const RunComparison& comparison)
{
    QList<SubjectComparison> rows = comparison.subjects;
    if (rows.size() > 1)
        rows << comparison.overall;
    return rows;
}

/// The noisier of the two, since either engine's noise alone could part the runs.
const Distance& floorOf(const SubjectComparison& subject)
{
    return subject.otherFloor.kl > subject.referenceFloor.kl ? subject.otherFloor : subject.referenceFloor;
}

QString floorText(const SubjectComparison& overall)
{
    const Distance& floor = floorOf(overall);
    if (!floor.kl)
        return Tr::tr("There is no noise floor to set it beside: run a second pass to get one.");

    QStringList parts{Tr::tr("The noise floor, from %1 requests asked twice, is %2.", nullptr,
                             pluralOf(floor.withProbabilities))
                          .arg(countText(floor.withProbabilities), fineText(*floor.kl))};
    if (*overall.distance.kl <= *floor.kl)
        parts << Tr::tr("So the runs differ no more than one engine does from itself.");
    else if (*floor.kl >= 1e-6)
        parts << Tr::tr("The distance is %1 times that.").arg(fineText(*overall.distance.kl / *floor.kl, 1));
    if (!overall.referenceFloor.kl || !overall.otherFloor.kl)
        parts << Tr::tr("Only one of the two has had a second pass.");
    return parts.join(' ');
}

Chart distanceChart(const RunComparison& comparison, const QString& runs)
{
    Chart chart{Chart::Bars, Tr::tr("Distance beside its noise floor"),
                TableColumn::tr("Mean KL distance (nats)")};
    chart.series = {Tr::tr("Between the two runs"), Tr::tr("Noise floor")};
    chart.plainNumbers = true;
    chart.note = Tr::tr("The floor is the distance between two passes of one engine: of the noisier, if both "
                        "have had a second pass.");
    chart.basis = Tr::tr("%1. Means over %2 requests, with no intervals.", nullptr,
                         pluralOf(comparison.overall.distance.withProbabilities))
                      .arg(runs, countText(comparison.overall.distance.withProbabilities));
    const auto mark = [](const std::optional<double>& kl) {
        return markOf({kl}, [](double value) { return fineText(value); });
    };
    for (const SubjectComparison& subject : rowsOf(comparison)) {
        if (subject.distance.kl)
            chart.rows << ChartRow{partialTitle(subject.title, subject.partial),
                                   subject.link,
                                   {mark(subject.distance.kl), mark(floorOf(subject).kl)}};
    }
    return chart;
}

TableData distanceTable(const RunComparison& comparison)
{
    TableData table{
        Tr::tr("Distance and changed top answers"),
        {TableColumn::tr("Question or battery"), TableColumn::tr("Changed top answers"),
         TableColumn::tr("Mean KL"), TableColumn::tr("Reference's floor"), TableColumn::tr("Other's floor"),
         TableColumn::tr("Median difference"), TableColumn::tr("Largest")},
        {},
        Tr::tr("KL(reference ‖ other), with every probability raised to at least 0.005. A request's "
               "difference is the largest among its options' probabilities.")};
    for (const SubjectComparison& subject : rowsOf(comparison)) {
        const Distance& distance = subject.distance;
        addRow(table,
               {partialTitle(subject.title, subject.partial), countedCell(distance.changed),
                fineCell(distance.kl), fineCell(subject.referenceFloor.kl), fineCell(subject.otherFloor.kl),
                fineCell(distance.medianDifference), fineCell(distance.largestDifference)},
               subject.link);
    }
    return table;
}

TableData differencesTable(const RunComparison& comparison, bool withTexts)
{
    TableData table{Tr::tr("The largest differences"),
                    {TableColumn::tr("Item"), TableColumn::tr("Reference"), TableColumn::tr("Other"),
                     TableColumn::tr("Difference")}};
    if (comparison.subjects.size() > 1)
        table.columns.prepend(TableColumn::tr("Question or battery"));
    if (withTexts)
        table.columns << TableColumn::tr("Text");
    for (const SubjectComparison& subject : comparison.subjects) {
        const QList<ListedText> texts = comparison.listings[subject.link].texts.mid(0, shownDifferences);
        for (qsizetype i = 0; i < texts.size(); ++i) {
            const ListedText& listed = texts[i];
            QList<TableValue> row{itemText(listed), topAnswerText(listed.answers[0]),
                                  topAnswerText(listed.answers[1]), differenceText(listed)};
            if (comparison.subjects.size() > 1)
                row.prepend(subject.title);
            if (withTexts)
                row << shortened(listed.text, 120);
            addRow(table, row, subject.link + '#' + QString::number(i));
        }
    }
    return table;
}

TableData measuresTable(const SubjectComparison& subject)
{
    TableData table{
        Tr::tr("Each measure side by side: %1").arg(partialTitle(subject.title, subject.partial)),
        {TableColumn::tr("Measure"), TableColumn::tr("Reference"), TableColumn::tr("Other"),
         TableColumn::tr("Other minus reference")},
        {},
        Tr::tr("Each run's own figure, on all that it answered, with its 95% interval in brackets.")};
    for (const MeasurePair& pair : subject.measures) {
        const bool plain = pair.unit == Figure::Number;
        const auto shown = [&](const Statistic& side) {
            if (!side.value)
                return numberCell({});
            const auto fine = [](double value) { return fineText(value, 3); };
            const QString text = plain ? fine(*side.value) : valueText(*side.value, pair.unit);
            if (!side.interval)
                return TableValue(text, side.value);
            const QString interval =
                plain ? fromToText(*side.interval, fine) : intervalText(*side.interval, pair.unit);
            return TableValue(withSetting(text, interval), side.value);
        };
        TableValue difference = numberCell({});
        if (pair.reference.value && pair.other.value) {
            const double change = *pair.other.value - *pair.reference.value;
            difference = plain ? fineCell(change, 3) : TableValue(valueText(change, Figure::Points), change);
        }
        addRow(table, {pair.title, shown(pair.reference), shown(pair.other), difference}, pair.link);
    }
    return table;
}

QString disagreementText(const Evidence& evidence, const RunComparison& comparison)
{
    const QString reference = runTitle(evidence, comparison.reference);
    const QString other = runTitle(evidence, comparison.other);
    const Share& changed = comparison.overall.distance.changed;
    if (comparison.subjects.isEmpty())
        return Tr::
            tr("“%1” and “%2” have answered no request in common. Run both on the same question or battery.")
                .arg(reference, other);
    if (changed.of == 0)
        return Tr::tr("“%1” and “%2” cannot be compared while one gives verdicts and the other only scores. "
                      "Enter a pass mark on the Engines page.")
            .arg(reference, other);
    const QString requests =
        withSetting(Tr::tr("%1 of %2 requests", nullptr, pluralOf(changed.of))
                        .arg(countText(changed.count), countText(changed.of)),
                    changed.of < enoughForAShare ? QString() : percentText(changed.estimate()->value));
    QStringList parts{
        Tr::tr("“%1” gives another top answer than “%2” in %3.").arg(other, reference, requests)};
    if (comparison.reference.source == comparison.other.source)
        parts << Tr::tr("That is the engine's own noise.");
    if (comparison.overall.partial)
        parts << Tr::tr("One of the runs has not answered everything.");
    return parts.join(' ');
}

/// Empty if the runs have no top answers in common.
QString distanceText(const RunComparison& comparison)
{
    const SubjectComparison& overall = comparison.overall;
    if (overall.distance.changed.of == 0)
        return {};
    if (!overall.distance.kl)
        return Tr::tr("A distance needs probabilities from both.");
    const QString distance = Tr::tr("Their mean KL distance is %1.").arg(fineText(*overall.distance.kl));
    return comparison.reference.source == comparison.other.source ? distance
                                                                  : distance + ' ' + floorText(overall);
}

} // namespace

QString comparisonFinding(const Evidence& evidence, const RunComparison& comparison)
{
    return (disagreementText(evidence, comparison) + ' ' + distanceText(comparison)).trimmed();
}

QList<Block> comparisonAnswer(const Evidence& evidence, const RunComparison& comparison)
{
    QList<Block> blocks;
    for (const Fairness& fairness : comparison.fairness) {
        blocks << Heading{fairness.battery.isEmpty() ? Tr::tr("Which engine is fairer on your own texts?")
                                                     : Tr::tr("Which engine is fairer in the battery “%1”?")
                                                           .arg(batteryKind(fairness.battery)->title)}
               << fairnessBlocks({fairness});
    }
    return blocks << Heading{Tr::tr("How often do the two runs disagree?")}
                  << Paragraph{disagreementText(evidence, comparison), Paragraph::Lead,
                               comparison.subjects.size() == 1 ? comparison.subjects.first().link
                                                               : QString()};
}

QList<Block> comparisonDetails(const Evidence& evidence, const RunComparison& comparison, bool withTexts)
{
    QList<Block> blocks;
    if (comparison.subjects.isEmpty())
        return blocks;
    if (const QString distance = distanceText(comparison); !distance.isEmpty())
        blocks << Paragraph{distance};
    const QString runs =
        Tr::tr("Reference: %1. Other: %2")
            .arg(runTitle(evidence, comparison.reference), runTitle(evidence, comparison.other));
    if (comparison.overall.distance.kl && comparison.reference.source != comparison.other.source)
        blocks << distanceChart(comparison, runs);
    TableData distances = distanceTable(comparison);
    distances.note.prepend(runs + ". ");
    blocks << distances;
    addIfFilled(blocks, differencesTable(comparison, withTexts));
    for (const SubjectComparison& subject : comparison.subjects) {
        if (!subject.measures.isEmpty())
            blocks << measuresTable(subject);
    }
    for (const Fairness& fairness : comparison.fairness)
        addIfFilled(blocks, fairnessTable(fairness));
    return blocks;
}

QList<Block> comparisonBlocks(const Evidence& evidence, const RunComparison& comparison, bool withTexts)
{
    return comparisonAnswer(evidence, comparison) + comparisonDetails(evidence, comparison, withTexts);
}

} // namespace twinscope::reliability
