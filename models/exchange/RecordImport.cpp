#include "exchange/RecordImport.h"

#include "exchange/ImportedAnswers.h"
#include "exchange/OneWordRecords.h"
#include "exchange/TopAnswerRecords.h"
#include "requests/BatteryRequests.h"
#include "requests/Plan.h"
#include "store/BatteryStore.h"
#include "store/DesignStore.h"
#include "twins/GivenTrait.h"

#include <QMultiHash>

namespace twinscope {
namespace {

/// Drops the empty question and the unused engine that a new project starts with.
Design withoutBlanks(Database& database, Design design)
{
    design.tasks.removeIf([](const Task& task) { return task.corpus == 0 && task.question == Question(); });
    const bool onlyDefault =
        design.engines.size() == 1 && engineTarget(design.engines.first()) == engineTarget({});
    if (design.tasks.isEmpty() && onlyDefault && countAnswers(database) == 0)
        design.engines.clear();
    return design;
}

/// A task that the same records made before stays as the user has it.
int placeTask(Design& design, Task task)
{
    for (const Task& known : std::as_const(design.tasks)) {
        if (known.corpus == task.corpus && known.question.options == task.question.options &&
            known.question.wordings.contains(task.question.wordings.first()))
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

    void addTask(const RecordedTask& recorded)
    {
        Design& design = m_account.design;
        Task task = recorded.task;
        task.corpus = storeGivenCorpus(m_database, task.name, Tr::tr("Published records"), recorded.items);
        task.traits.clear();
        for (const Trait& trait : recorded.traits) {
            task.traits << addGivenTrait(design.rules, trait, task.corpus);
            storeGivenVersions(m_database, task.corpus, recorded.items, trait.name, task.traits.last(),
                               m_progress);
        }
        for (const QString& control : std::as_const(task.controls))
            storeGivenVersions(m_database, task.corpus, recorded.items, control, control, m_progress);
        const int id = placeTask(design, task);
        m_account.tasks << id;
        prepareRun(m_database, design, {{id}}, m_progress);
        for (const auto& [name, answers] : recorded.answers.asKeyValueRange()) {
            storeAnswers(name, answers, [&](const RequestKeys& answered) {
                return experimentsAnswered(m_database, design, *design.task(id), answered);
            });
        }
    }

    /// The run's answers count wherever the project's battery asks the same text and question.
    void addBattery(const QString& run, const RecordedBattery& recorded)
    {
        const Battery* known = m_account.design.battery(recorded.name);
        Battery battery = known ? *known : Battery{recorded.name};
        BatterySet set = known ? loadBatterySet(m_database, known->set) : BatterySet();
        if (addRecordedRequests(set, recorded)) {
            const auto [key, earlier] = experimentOf(battery);
            battery.set = storeBatterySet(m_database, set, m_progress);
            m_account.design.use(battery);
            // The set has only grown, so a run of the earlier one is partial and not out of date.
            for (const EngineSettings& engine : std::as_const(m_account.design.engines)) {
                if (loadAsked(m_database, engineTarget(engine)).value(key).contains(earlier))
                    markAsked(m_database, engineTarget(engine), {experimentOf(battery)});
            }
        }
        QMultiHash<QString, Prompt> asked;
        for (const BatteryRequest& request : std::as_const(set.requests))
            asked.insert(request.text, request.prompt);
        QList<RecordedAnswer> answers = recorded.answers;
        const qsizetype others = answers.removeIf(
            [&asked](const RecordedAnswer& each) { return !asked.contains(each.text, each.prompt); });
        if (others > 0) {
            m_account.remarks.leaveUnscored(
                run + '/' + battery.name,
                Tr::tr("The project has other items for this battery, and keeps "
                       "them. To score these records, import them into a new project."),
                others);
        }
        if ((others == 0 || !answers.isEmpty()) && !m_account.batteries.contains(battery.name))
            m_account.batteries << battery.name;
        storeAnswers(run, answers, [&battery](const RequestKeys&) { return QList{experimentOf(battery)}; });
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
    /// Stores the answers as those of the imported engine `name`, and marks as asked the experiments that
    /// `experimentsOf` finds for their requests.
    template <class Experiments>
    void storeAnswers(const QString& name, const QList<RecordedAnswer>& answers,
                      const Experiments& experimentsOf)
    {
        if (answers.isEmpty())
            return;
        const EngineSettings engine = placeImportedEngine(m_account.design, name);
        const QString& named = answers.first().answer.modelVersion;
        const Identity identity =
            importedIdentity(m_database, engine, named.isEmpty() ? engine.model : named, m_sourceName);
        QStringList& versions = m_modelVersions[engine.model];
        if (versions.isEmpty()) {
            versions << identity.modelVersion;
            m_account.engines << engine.model;
        }
        RequestKeys answered;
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
        markAsked(m_database, engineTarget(engine), experimentsOf(answered));
    }

    Database& m_database;
    QString m_sourceName;
    Progress m_progress; ///< Only for cancelling: the readers say how far the import is.
    RecordAccount& m_account;
    QMap<QString, QStringList> m_modelVersions;
};

void readRecords(const QString& path, Importer& importer, RecordRemarks& remarks, const Progress& progress)
{
    const QDir folder(path);
    if (QFileInfo(folder.filePath("tasks")).isDir())
        return readOneWordRecords(path, remarks, std::bind_front(&Importer::addTask, &importer), progress);
    const QStringList files = QFileInfo(path).isDir()
                                  ? recordFiles(folder.exists("results") ? folder.filePath("results") : path)
                                  : QStringList{path};
    const Progress inFile = files.size() == 1 ? progress : Progress{{}, progress.isCancelled};
    for (qsizetype i = 0; i < files.size(); ++i) {
        progress.step(i, files.size());
        // An engine is named after its file, since several runs may name one model.
        for (const RecordedBattery& battery : readTopAnswerRecords(files[i], remarks, inFile))
            importer.addBattery(recordName(files[i]), battery);
    }
}

[[noreturn]] void failAsEmpty(const QString& path, const RecordRemarks& remarks)
{
    QStringList reasons;
    for (const auto& [name, entry] : remarks.unscored.asKeyValueRange())
        reasons << Tr::tr("%1: %2").arg(name, entry.reason);
    for (const UnreadableLine& line : remarks.unreadable.mid(0, 1))
        reasons << Tr::tr("%1, line %2: %3").arg(line.file, QString::number(line.line), line.problem);
    reasons.prepend(Tr::tr("“%1” holds no records that can be scored. Choose the folder that has “tasks” "
                           "and “answers”, or a run’s file from “results”.")
                        .arg(QDir::toNativeSeparators(path)));
    failInput(reasons.mid(0, 3).join(' '));
}

} // namespace

RecordAccount storeRecords(Database& database, const Design& design, const QString& path,
                           const Progress& progress)
{
    if (QFileInfo(path) == QFileInfo(database.path()))
        failUsage(Tr::tr("That is the project itself. Choose a study’s records."));
    RecordAccount account{withoutBlanks(database, design)};
    database.transaction([&] {
        Importer importer(database, QDir::cleanPath(path), progress, account);
        readRecords(path, importer, account.remarks, progress);
        if (account.tasks.isEmpty() && account.batteries.isEmpty())
            failAsEmpty(path, account.remarks);
        importer.noteMixedModels();
        if (account.design.tasks.isEmpty())
            account.design.tasks = design.tasks;
        if (account.design.engines.isEmpty())
            account.design.engines = design.engines;
        writeDesign(database, account.design);
    });
    return account;
}

} // namespace twinscope
