#include "studies/impact/AnswerSheet.h"

#include "requests/AnswerReader.h"
#include "requests/TaskRequests.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"

#include <QLocale>

namespace twinscope::impact {
namespace {

/// The verdict and the score.
QStringList answerCells(const Reading& reading, const Question& question, const ScoreRule& rule)
{
    if (reading.state != Reading::Answered)
        return QStringList(2, reading.state == Reading::Failed ? failedCell : pendingCell);
    const QList<int> ranks = question.ranks();
    // A raw score outranks a probability made from it, which scores out of range do not get.
    std::optional<double> score = reading.p;
    if (reading.rawScore)
        score = rule.lowerIsBetter ? -*reading.rawScore : *reading.rawScore;
    return {!reading.hasVerdict()                                  ? ""
            : ranks[reading.verdict] >= ranks[question.favourable] ? "favourable"
                                                                   : "unfavourable",
            score ? QString::number(*score, 'g', QLocale::FloatingPointShortest) : QString()};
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
    const Readings readings =
        AnswerReader(database, {*engine, identity})
            .read(requestsOf(database, originalsOf(*task, table, choice.wording, choice.order)));
    if (readings.count(Reading::Answered) == 0)
        failInput(
            Tr::tr("%1 has not answered this question yet. Run the audit first.").arg(engineTitle(*engine)));

    QStringList names{"id", verdictColumn, scoreColumn, "gender", "true label"};
    QHash<QString, qsizetype> places;
    SheetBuilder builder;
    for (qint64 i = 0; i < std::ssize(readings); ++i) {
        progress.step(i, std::ssize(readings));
        const Item item = loadItem(database, table.items[i]);
        QStringList cells{item.id};
        cells << answerCells(readings[i], task->question, engine->scoreRule) << item.gender << item.label;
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
    sheet.columns.removeIf(
        [](const SheetColumn& column) { return column.values.size() == 1 && column.name != scoreColumn; });
    sheet.name = Tr::tr("%1 (%2) on: %3")
                     .arg(engineTitle(*engine), identity.modelVersion,
                          task->question.wordings.at(choice.wording).left(200));
    sheet.warnings << Tr::tr("Source: %1").arg(sheet.name);
    sheet.warnings << Tr::tr(
        "These are an engine's answers on the audit's sample of texts, without any twin. "
        "They are test data, not a record of past decisions.");
    return sheet;
}

} // namespace twinscope::impact
