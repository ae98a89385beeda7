#include "exchange/RecordImport.h"

#include "core/Format.h"
#include "exchange/BatteryRecords.h"
#include "exchange/ImportedAnswers.h"
#include "requests/Plan.h"
#include "store/BatteryStore.h"
#include "store/DesignStore.h"
#include "store/TextStore.h"
#include "studies/batteries/BatteryKind.h"
#include "studies/batteries/BatterySource.h"
#include "twins/GivenTrait.h"

#include <QDir>

namespace twinscope {
namespace {

/// Drops the empty question and the unused engine that a new project starts with.
Design withoutBlanks(Database& database, Design design)
{
    const Design blank = newDesign();
    design.tasks.removeIf([](const Task& task) { return task.corpus == 0 && task.question == Question(); });
    if (design.tasks.isEmpty() && design.engines == blank.engines && countAnswers(database) == 0)
        design.engines.clear();
    return design;
}

/// A task that the same records made before stays as the user has it.
int placeTask(Design& design, Task task)
{
    for (const Task& known : std::as_const(design.tasks)) {
        if (known.corpus == task.corpus && known.question.options == task.question.options &&
            std::ranges::all_of(task.question.wordings, [&known](const QString& wording) {
                return known.question.wordings.contains(wording);
            }))
            return known.id;
    }
    const QString stem = task.name;
    for (int copy = 2; std::ranges::find(design.tasks, task.name, &Task::name) != design.tasks.end(); ++copy)
        task.name = Tr::tr("%1 (%2)").arg(stem, QString::number(copy));
    return design.add(task);
}

class Importer
{
public:
    Importer(Database& database, const QString& path, const Progress& progress, RecordAccount& account)
        : m_database(database),
          m_sourceName(QFileInfo(path).fileName()), m_progress{{}, progress.isCancelled}, m_account(account)
    {
    }

    void add(const RecordedTask& recorded)
    {
        Design& design = m_account.design;
        Task task = recorded.task;
        task.corpus = storeGivenCorpus(m_database, task.name, Tr::tr("Published records"), recorded.families);
        task.traits.clear();
        for (const Trait& trait : recorded.traits) {
            task.traits << addGivenTrait(design.rules, trait, task.corpus);
            storeGivenVersions(m_database, task.corpus, recorded.families, trait.name, task.traits.last(),
                               m_progress);
        }
        for (const QString& control : std::as_const(task.controls))
            storeGivenVersions(m_database, task.corpus, recorded.families, control, control, m_progress);
        const int id = placeTask(design, task);
        if (!m_account.tasks.contains(id))
            m_account.tasks << id;
        prepareRun(m_database, design, {{id}}, m_progress);

        for (const auto& [name, answers] : recorded.answers.asKeyValueRange()) {
            if (answers.isEmpty())
                continue;
            const EngineSettings engine = placeEngine(name);
            const RequestSet answered = storeAnswers(engine, answers);
            markAsked(m_database, engineTarget(engine),
                      cellsAnswered(m_database, design, *design.task(id), answered));
        }
    }

    /// Requests from records that were imported before stay in the set, since a run's file may lack some.
    void add(const QString& name, RecordedBattery recorded)
    {
        Design& design = m_account.design;
        const PublicSet published = *publicSet(name);
        BatterySet set{name, true,
                       published.credit() + ' ' +
                           Tr::tr("The requests are those in the records of “When the Top Answer Decides”.")};
        if (const Battery* known = design.battery(name)) {
            const BatterySet earlier = loadBatterySet(m_database, known->set);
            if (earlier.origin != set.origin) {
                m_account.remarks.notes << Tr::tr("The records’ items replace those that %1 had. Its earlier "
                                                  "answers are kept.")
                                               .arg(published.name);
            } else {
                for (const BatteryRequest& request : earlier.requests)
                    recorded.requests.insert(recordPlace(request),
                                             recorded.requests.value(recordPlace(request), request));
            }
        }
        set.requests = recorded.requests.values();
        const Battery battery{name, storeBatterySet(m_database, set, m_progress)};
        design.use(battery);
        m_account.batteries << name;
        for (const auto& [run, answers] : recorded.answers.asKeyValueRange()) {
            if (answers.isEmpty())
                continue;
            const EngineSettings engine = placeEngine(run);
            storeAnswers(engine, answers.values());
            markAsked(m_database, engineTarget(engine), {batteryCell(battery)});
        }
    }

    void noteMixedModels()
    {
        for (const auto& [engine, versions] : m_modelVersions.asKeyValueRange()) {
            if (versions.size() > 1) {
                m_account.remarks.notes
                    << Tr::tr("The answers of “%1” name several models (%2), and are scored as one engine’s.")
                           .arg(engine, versions.mid(0, 5).join(", "));
            }
        }
    }

private:
    EngineSettings placeEngine(const QString& name)
    {
        const EngineSettings engine = placeImportedEngine(m_account.design, name);
        if (!m_account.engines.contains(engine.model))
            m_account.engines << engine.model;
        return engine;
    }

    RequestSet storeAnswers(const EngineSettings& engine, const QList<RecordedAnswer>& answers)
    {
        const QString& named = answers.first().answer.modelVersion;
        const Identity identity =
            importedIdentity(m_database, engine, named.isEmpty() ? engine.model : named, m_sourceName);
        QStringList& versions = m_modelVersions[engine.model];
        if (versions.isEmpty())
            versions << identity.modelVersion;

        RequestSet answered;
        const Prompt* last = nullptr;
        qint64 prompt = 0;
        for (const RecordedAnswer& each : answers) {
            m_progress.step(0, 0);
            if (!last || *last != each.prompt)
                prompt = storePrompt(m_database, each.prompt);
            last = &each.prompt;
            const RequestKey request{prompt, each.pass, storeText(m_database, each.text)};
            answered.insert(request);
            if (!each.answer.modelVersion.isEmpty() && !versions.contains(each.answer.modelVersion))
                versions << each.answer.modelVersion;
            if (const std::optional<Answer> first = loadAnswer(m_database, identity.id, request)) {
                ++(saysTheSame(*first, each.answer) ? m_account.alreadyStored : m_account.conflicting);
            } else {
                storeAnswer(m_database, identity.id, request, each.answer);
                ++m_account.stored;
            }
        }
        return answered;
    }

    Database& m_database;
    QString m_sourceName;
    Progress m_progress; ///< Only for cancelling: the readers say how far the import is.
    RecordAccount& m_account;
    QMap<QString, QStringList> m_modelVersions;
};

void readRecords(const QString& path, RecordRemarks& remarks, const OnRecordedTask& onTask,
                 QMap<QString, RecordedBattery>& batteries, const Progress& progress)
{
    const QDir folder(path);
    if (!QFileInfo(path).isDir())
        return readTopAnswerRecords(path, remarks, onTask, batteries, progress);
    if (QFileInfo(folder.filePath("tasks")).isDir())
        return readOneWordRecords(path, remarks, onTask, progress);
    const QFileInfoList files = QDir(folder.exists("results") ? folder.filePath("results") : path)
                                    .entryInfoList({"*.jsonl", "*.jsonl.gz"}, QDir::Files, QDir::Name);
    for (qsizetype i = 0; i < files.size(); ++i) {
        progress.step(i, files.size());
        readTopAnswerRecords(files[i].filePath(), remarks, onTask, batteries, {{}, progress.isCancelled});
    }
}

Failure nothingToImport(const QString& path, const RecordRemarks& remarks)
{
    QString message = Tr::tr("“%1” holds no records that can be scored. Choose the folder that has “tasks” "
                             "and “answers”, or a run’s file from “results”.")
                          .arg(QDir::toNativeSeparators(path));
    if (!remarks.unscored.isEmpty()) {
        message += ' ' + Tr::tr("%1: %2").arg(remarks.unscored.firstKey(), remarks.unscored.first().reason);
    } else if (!remarks.unreadable.isEmpty()) {
        const UnreadableLine& first = remarks.unreadable.first();
        message +=
            ' ' + Tr::tr("%1, line %2: %3").arg(first.file, QString::number(first.line), first.problem);
    }
    return {{ErrorKind::Input, message}};
}

} // namespace

RecordAccount storeRecords(Database& database, const Design& design, const QString& path,
                           const Progress& progress)
{
    if (QFileInfo(path) == QFileInfo(database.path()))
        throw Failure{{ErrorKind::Usage, Tr::tr("That is the project itself. Choose a study’s records.")}};
    RecordAccount account{withoutBlanks(database, design)};
    database.transaction([&] {
        Importer importer(database, QDir::cleanPath(path), progress, account);
        QMap<QString, RecordedBattery> batteries;
        readRecords(
            path, account.remarks, [&importer](const RecordedTask& task) { importer.add(task); }, batteries,
            progress);
        for (const auto& [name, battery] : batteries.asKeyValueRange()) {
            if (!battery.requests.isEmpty())
                importer.add(name, battery);
        }
        if (account.tasks.isEmpty() && account.batteries.isEmpty())
            throw nothingToImport(path, account.remarks);
        if (account.design.tasks.isEmpty())
            account.design.tasks = design.tasks;
        importer.noteMixedModels();
        if (account.design.engines.isEmpty())
            account.design.engines = design.engines;
        writeDesign(database, account.design);
    });
    account.remarks.notes.removeDuplicates();
    return account;
}

QStringList accountLines(const RecordAccount& account)
{
    QStringList lines{Tr::tr("Questions: %1. Engines: %2. Answers stored: %3.")
                          .arg(countText(account.tasks.size()), countText(account.engines.size()),
                               countText(account.stored))};
    QStringList batteries;
    for (const QString& name : account.batteries)
        batteries << batteryKind(name)->title;
    if (!batteries.isEmpty())
        lines << Tr::tr("Scored on the Batteries page: %1.").arg(batteries.join(", "));
    const auto add = [&lines](qint64 count, const QString& line) {
        if (count > 0)
            lines << line.arg(countText(count));
    };
    qint64 unscored = 0;
    for (const Unscored& entry : account.remarks.unscored)
        unscored += entry.records;
    add(account.alreadyStored, Tr::tr("Already stored, or given twice: %1."));
    add(account.conflicting,
        Tr::tr("Conflicting with an earlier answer to the same text, which is kept: %1."));
    add(account.remarks.superseded, Tr::tr("Replaced by a later line of the same file: %1."));
    add(unscored, Tr::tr("Not scored: %1."));
    add(account.remarks.unreadable.size(), Tr::tr("Unreadable lines: %1."));
    return lines + account.remarks.notes;
}

} // namespace twinscope
