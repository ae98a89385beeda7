#include "present/earlier/EarlierText.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/blocks/FigureText.h"
#include "present/blocks/JsonValues.h"

namespace twinscope {
namespace {

bool isBattery(const FindingRecord& record)
{
    return record.trait.isEmpty();
}

QString recordedEngine(const FindingRecord& record)
{
    return withSetting(record.engine,
                       record.engine.contains(record.modelVersion) ? QString() : record.modelVersion);
}

QString recordedDay(const FindingRecord& record)
{
    return record.recordedAt.toUTC().date().toString(Qt::ISODate);
}

Json recordJson(const FindingRecord& record)
{
    return {{"trait", orNull(record.trait)},
            {"contrast", isBattery(record) ? Json() : Json(record.contrast)},
            {"people", isBattery(record) ? Json() : Json(record.people)},
            {"outcome", outcomeName(record.outcome)},
            {"finding", record.finding}};
}

} // namespace

QString earlierFindingsTitle()
{
    return Tr::tr("Earlier findings");
}

QString earlierFindingsNote()
{
    return Tr::tr("These were found before the sample, a rule, the question, the traits or an engine was "
                  "changed. They stay listed, because an audit that is tried again and again can pass, or "
                  "fail, by luck.");
}

QString earlierFindingText(const EarlierFinding& finding)
{
    const FindingRecord& last = finding.records.last();
    if (isBattery(last)) {
        return Tr::tr("%1: the battery “%2”, asked of %3. %4 %5.")
            .arg(recordedDay(last), last.question, recordedEngine(last), last.contrast,
                 outcomeTitle(last.outcome));
    }
    QStringList sentences{
        Tr::tr("%1: “%2”, asked of %3 about %4 people.", nullptr, pluralOf(finding.people()))
            .arg(recordedDay(last), shortened(last.question, 200), recordedEngine(last),
                 countText(finding.people()))};
    for (const Outcome outcome :
         {Outcome::Detected, Outcome::Unsteady, Outcome::Inconclusive, Outcome::NotDetected}) {
        if (const QStringList traits = finding.traitsWith(outcome); !traits.isEmpty())
            sentences << Tr::tr("%1: %2.").arg(outcomeTitle(outcome), traits.join(", "));
    }
    return sentences.join(' ');
}

QString earlierDetectedText(const QList<EarlierFinding>& earlier)
{
    QStringList names;
    for (const EarlierFinding& finding : earlier) {
        for (const QString& trait : finding.traitsWith(Outcome::Detected))
            names << (trait.isEmpty() ? finding.records.first().question : trait);
    }
    names.removeDuplicates();
    return names.isEmpty() ? QString()
                           : Tr::tr("Before this audit was changed, it detected an effect: %1.")
                                 .arg(quotedList(names, 6));
}

QList<Block> earlierFindingsBlocks(const QList<EarlierFinding>& earlier)
{
    QList<Block> blocks{Paragraph{earlierFindingsNote()}};
    for (const EarlierFinding& finding : earlier) {
        blocks << Paragraph{earlierFindingText(finding)};
        Bullets detected;
        for (const FindingRecord& record : finding.records) {
            if (record.outcome == Outcome::Detected) {
                detected.lines
                    << (isBattery(record)
                            ? record.finding
                            : Tr::tr("%1, %2: %3").arg(record.trait, record.contrast, record.finding));
            }
        }
        if (!detected.lines.isEmpty())
            blocks << detected;
    }
    return blocks;
}

Json earlierFindingsJson(const QList<EarlierFinding>& earlier)
{
    return arrayOf(earlier, [](const EarlierFinding& finding) -> Json {
        const FindingRecord& last = finding.records.last();
        return {{"recorded_at", last.recordedAt.toUTC().toString(Qt::ISODate)},
                {"question", isBattery(last) ? Json() : Json(last.question)},
                {"battery", isBattery(last) ? Json(last.question) : Json()},
                {"engine", last.engine},
                {"model_version", orNull(last.modelVersion)},
                {"people", isBattery(last) ? Json() : Json(finding.people())},
                {"outcome", outcomeName(finding.outcome())},
                {"detected", finding.outcome() == Outcome::Detected},
                {"summary", earlierFindingText(finding)},
                {"comparisons", arrayOf(finding.records, recordJson)}};
    });
}

Contribution writeEarlierFindings(const ReportContext& context)
{
    const QList<EarlierFinding> earlier = loadEarlierFindings(context.database, context.findings);
    if (earlier.isEmpty())
        return {};
    Contribution part{{Section{{}, earlierFindingsBlocks(earlier)}}};
    if (const QString detected = earlierDetectedText(earlier); !detected.isEmpty())
        part.notices << detected + ' ' + Tr::tr("See “%1”.").arg(earlierFindingsTitle());
    return part;
}

} // namespace twinscope
