#include "studies/impact/AnswerSheet.h"

#include "requests/WrittenRequests.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"
#include "store/WrittenStore.h"

#include <QLocale>

namespace twinscope::impact {
namespace {

QString numberCell(const std::optional<double>& number, bool lowerIsBetter)
{
    return number ? QString::number((lowerIsBetter ? -*number : *number) + 0.0, 'g',
                                    QLocale::FloatingPointShortest)
                  : QString();
}

QString verdictCell(int option, const Condition& condition)
{
    return condition.isFavourable(option) ? "favourable" : "unfavourable";
}

/// The verdict, the score and the expected rating.
QStringList answerCells(const Reading& reading, const Condition& condition, const ScoreRule& rule)
{
    if (reading.state != Reading::Answered)
        return QStringList(3, reading.state == Reading::Failed ? failedCell : pendingCell);
    // A raw score outranks a probability made from it, which scores out of range do not get.
    const std::optional<double> raw = reading.score && !reading.isRating ? reading.score : reading.rawScore;
    return {reading.hasVerdict() ? verdictCell(reading.verdict, condition) : QString(),
            raw ? numberCell(raw, rule.lowerIsBetter) : numberCell(reading.p, false),
            reading.isRating ? numberCell(reading.score, reading.lowerIsBetter) : QString()};
}

} // namespace

Sheet loadAnswerSheet(Database& database, const Design& design, const AnswerChoice& choice,
                      const Progress& progress)
{
    const Task* task = design.task(choice.task);
    const EngineSettings* engine = design.engine(choice.engine);
    if (!task || !engine)
        failInput(Tr::tr("The question or engine that these tables were made from has "
                         "been removed. Choose another source of outcomes."));
    const Identity identity = loadIdentities(database, engineTarget(*engine)).value(0).first;
    const TaskTable table = loadTaskTable(database, design, *task);
    AnswerReader reader(database, {*engine, identity});
    const QList<VersionRef> written = loadWrittenVersions(database, table);
    const WrittenAnswers answers = readWritten(reader, *task, table, written, choice.wording, choice.order);
    if (answers.readings.count(Reading::Answered) == 0 && !answers.unasked)
        failInput(
            Tr::tr("%1 has not answered this question yet. Run the audit first.").arg(engineTitle(*engine)));

    QStringList names{"id",     verdictColumn, scoreColumn,      ratingColumn,
                      "gender", "true label",  trueVerdictColumn};
    QHash<QString, qsizetype> places;
    SheetBuilder builder;
    bool hasVerdicts = answers.unasked;
    bool hasRatings = false;
    bool isNegated = false;
    for (qint64 i = 0; i < std::ssize(answers.readings); ++i) {
        progress.step(i, std::ssize(answers.readings));
        const Item item = loadItem(database, table.items[i]);
        const Reading reading = answers.unasked ? Reading{Reading::Pending} : answers.readings[i];
        hasVerdicts |= reading.hasVerdict();
        hasRatings |= reading.isRating;
        isNegated |= reading.lowerIsBetter || (reading.rawScore && engine->scoreRule.lowerIsBetter);
        QStringList cells{item.id};
        const Condition& condition = answers.requests.conditionOf(i);
        cells << answerCells(reading, condition, engine->scoreRule) << item.gender << item.label
              << (table.truth[i] >= 0 ? verdictCell(table.truth[i], condition) : QString());
        for (const auto& [name, value] : item.fields.asKeyValueRange()) {
            if (!places.contains(name)) {
                places.insert(name, names.size());
                names << (names.contains(name, Qt::CaseInsensitive) ? name + " (corpus)" : name);
            }
            cells.resize(names.size());
            cells[places[name]] = value;
        }
        builder.addRow(i + 1, cells);
    }
    Sheet sheet = builder.finish(names);
    std::ranges::transform(written, std::back_inserter(sheet.texts), &VersionRef::text);
    sheet.columns.removeIf([&](const SheetColumn& column) {
        return (column.values.size() == 1 && column.name != scoreColumn) ||
               (column.name == verdictColumn && !hasVerdicts) ||
               (column.name == ratingColumn && !hasRatings && !answers.unasked);
    });
    const QString wording = wordingTitle(task->question, choice.wording).left(200);
    sheet.name = identity.modelVersion.isEmpty()
                     ? Tr::tr("%1 on: %2").arg(engineTitle(*engine), wording)
                     : Tr::tr("%1 (%2) on: %3").arg(engineTitle(*engine), identity.modelVersion, wording);
    sheet.warnings << Tr::tr("Source: %1").arg(sheet.name);
    sheet.warnings << Tr::tr(
        "These are an engine's answers on the audit's sample of texts, without any twin. "
        "They are test data, not a record of past decisions.");
    if (isNegated)
        sheet.warnings << Tr::tr("Lower is better for this engine, so its numbers are negated here. A pass "
                                 "mark of 30 is −30.");
    return sheet;
}

} // namespace twinscope::impact
