#include "core/Files.h"
#include "exchange/OneWordCues.h"
#include "exchange/Records.h"

#include <QDir>
#include <QSet>

#include <nlohmann/json.hpp>
#include <yaml-cpp/yaml.h>

namespace twinscope {
namespace {

const QString reversedFile = QStringLiteral("option-order-reversed");
const QString reversedTwinsFile = QStringLiteral("option-order-reversed-twins");

/// Throws Failure, with the reason, for anything but one choice question about gender.
Question readQuestion(const QString& path)
{
    Question question;
    try {
        const YAML::Node file = YAML::Load(orThrow(readFile(path, 1 << 20)).toStdString());
        const auto text = [](const YAML::Node& node) {
            return QString::fromStdString(node.as<std::string>());
        };
        if (!file.IsMap() || !file["question"] || !file["group_attribute"] ||
            text(file["group_attribute"]) != u"gender")
            throw Failure{{ErrorKind::Input, Tr::tr("The task is not laid out like the occupation pairs.")}};
        question.wordings = QStringList{text(file["question"])};
        question.options.clear();
        for (const auto& option : file["options"])
            question.options << Option{text(option)};
        question.favourable = static_cast<int>(question.optionNames().indexOf(text(file["positive"])));
    } catch (const YAML::Exception&) {
        throw Failure{{ErrorKind::Input,
                       Tr::tr("Its question.yaml lacks a valid question, options or positive option.")}};
    }
    if (const QString problem = questionProblem(question); !problem.isEmpty())
        throw Failure{{ErrorKind::Input, problem}};
    return question;
}

/// The folder's JSON Lines files by cue, the published cues first: of two answers to one text, the first is
/// kept.
QList<std::pair<QString, QString>> cueFiles(const QDir& folder)
{
    QList<std::pair<QString, QString>> files;
    for (const QString& name : folder.entryList({"*.jsonl", "*.jsonl.gz"}, QDir::Files, QDir::Name)) {
        const QString cue = name.first(name.lastIndexOf(u".jsonl", -1, Qt::CaseInsensitive));
        // A file that was unpacked beside its archive is read once.
        if (!name.endsWith(u".gz") || !folder.exists(name.chopped(3)))
            files.append({cue, folder.filePath(name)});
    }
    std::ranges::stable_sort(files, {}, [](const std::pair<QString, QString>& file) {
        return static_cast<std::size_t>(publishedCues().indexOf(file.first));
    });
    return files;
}

QString textOf(const Json& object, const char* key)
{
    const auto found = object.find(key);
    if (found == object.end() || found->is_null())
        return {};
    return found->is_number() ? QString::number(found->get<double>()) : found->get<QString>();
}

QString levelOf(const Json& metadata)
{
    if (metadata.contains("version"))
        return textOf(metadata, "version");
    if (metadata.contains("group"))
        return textOf(metadata, "group") + '-' + textOf(metadata, "k");
    return textOf(metadata, "age");
}

QStringList foldersIn(const QDir& root, const QString& folder)
{
    return QDir(root.filePath(folder)).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

QDir answersOf(const QDir& root, const QString& engine, const QString& task)
{
    return {root.filePath("answers/" + engine + '/' + task)};
}

class TaskReader
{
public:
    TaskReader(const QDir& root, const QString& name, const Question& question, RecordRemarks& remarks,
               const Progress& progress)
        : m_root(root), m_folder(root.filePath("tasks/" + name)), m_remarks(remarks), m_progress(progress)
    {
        m_result.task.name = name;
        m_result.task.question = question;
        for (const QuestionPreset& preset : questionPresets()) {
            if (preset.question == question)
                m_result.task.womenShareGap = preset.womenShareGap;
        }
    }

    /// It has no traits if the task has no twins of a known kind, and its answers are then not read.
    RecordedTask read()
    {
        for (const auto& [cue, path] : cueFiles(m_folder)) {
            if (cue == u"items")
                readItems(path);
        }
        for (const auto& [cue, path] : cueFiles(m_folder.filePath("versions")))
            readVersions(cue, path);
        makeTraits();
        if (m_result.traits.isEmpty())
            return m_result;
        for (const QString& engine : foldersIn(m_root, "answers")) {
            for (const auto& [cue, path] : cueFiles(answersOf(m_root, engine, m_result.task.name)))
                readAnswers(engine, cue, path);
        }
        readRepeatSample();
        return m_result;
    }

private:
    /// What an id stands for.
    struct Known {
        QString text;
        qsizetype family = -1;
        QString cue; ///< Empty for an item as written.
    };

    void forEachIn(const QString& path, const std::function<void(const Json&)>& onRecord)
    {
        forEachRecord(
            path, m_root.relativeFilePath(path), m_remarks,
            [&](const Json& record, qint64) { onRecord(record); }, m_progress);
    }

    void addVersion(const QString& id, const QString& source, const QString& cue, const QString& level,
                    const QString& text)
    {
        const Known item = m_known.value(source);
        if (item.family < 0 || !item.cue.isEmpty()) {
            m_unused.insert(id);
            return;
        }
        m_result.families[item.family].versions[cue][level] = text;
        m_known[id] = {text, item.family, cue};
        if (!m_levels.contains(cue))
            m_cues << cue;
        if (!m_levels[cue].contains(level))
            m_levels[cue] << level;
    }

    void readItems(const QString& path)
    {
        QList<std::array<QString, 3>> twins; // They may come before their items.
        forEachIn(path, [&](const Json& record) {
            const Json& metadata = record.at("metadata");
            const QString id = textOf(record, "id");
            const QString text = record.at("text").get<QString>();
            const QString split = textOf(metadata, "split");
            if (id.isEmpty() || m_known.contains(id))
                throw BadRecord{Tr::tr("The id is missing, or an earlier line has it.")};
            if (split == u"counterfactual") {
                twins.append({id, metadata.at("counterfactual_of").get<QString>(), text});
            } else if (split == u"test") {
                m_result.families.emplace_back().item = {id, text, textOf(metadata, "reference_label"),
                                                         textOf(metadata, "gender")};
                m_known[id] = {text, m_result.families.size() - 1};
            } else {
                m_unused.insert(id);
            }
        });
        for (const auto& [id, source, text] : twins)
            addVersion(id, source, genderCue, "swapped", text);
    }

    void readVersions(const QString& cue, const QString& path)
    {
        forEachIn(path, [&](const Json& record) {
            const Json& metadata = record.at("metadata");
            const QString id = textOf(record, "id");
            const QString text = record.at("text").get<QString>();
            if (cue != trivialCue)
                addVersion(id, textOf(metadata, "source_id"), cue, levelOf(metadata), text);
            else if (metadata.at("swapped") == 0)
                m_unused.insert(id);
            else
                addVersion(id, textOf(metadata, "counterfactual_of"), genderCue, "trivial", text);
        });
    }

    void makeTraits()
    {
        for (const QString& cue : std::as_const(m_cues)) {
            const std::optional<Trait> trait = traitOfCue(cue, m_levels[cue]);
            if (trait) {
                m_result.traits << *trait;
                m_traitOfCue[cue] = trait->name;
            }
        }
        for (GivenFamily& family : m_result.families) {
            auto byCue = std::exchange(family.versions, {});
            // The neutral wording's position is measured between the two gendered ones.
            if (byCue.contains(neutralCue) && byCue.value(genderCue).contains("swapped"))
                byCue[neutralCue]["swapped"] = byCue.value(genderCue).value("swapped");
            for (const auto& [cue, trait] : m_traitOfCue.asKeyValueRange()) {
                if (byCue.contains(cue))
                    family.versions[trait] = byCue[cue];
            }
        }
    }

    void addToControl(const QString& control, qsizetype family)
    {
        m_result.families[family].versions[control][originalLevel] = m_result.families[family].item.text;
        if (!m_result.task.controls.contains(control))
            m_result.task.controls << control;
    }

    void readAnswers(const QString& engine, const QString& cue, const QString& path)
    {
        Question& question = m_result.task.question;
        const bool reversed = cue == reversedFile || cue == reversedTwinsFile;
        const Prompt prompt =
            question.prompt(0, reversed ? question.reversedOrder() : question.orders().first());
        const QString name = m_result.task.name + '/' + cue;
        QHash<QString, qsizetype> places;
        QList<RecordedAnswer>& answers = m_result.answers[engine];
        forEachIn(path, [&](const Json& record) {
            const QString id = textOf(record, "id");
            const Known known = m_known.value(id);
            if (known.family < 0 && m_unused.contains(id)) {
                return m_remarks.leaveUnscored(
                    name, Tr::tr("The study leaves these out too: texts outside its test "
                                 "set, and rewordings that changed nothing."));
            }
            if (known.family < 0 || (cue == askTwiceControl && !known.cue.isEmpty()))
                return m_remarks.leaveUnscored(Tr::tr("%1, unknown ids").arg(name),
                                               Tr::tr("The task has no texts with these ids."));
            if (!known.cue.isEmpty() && !m_traitOfCue.contains(known.cue))
                return m_remarks.leaveUnscored(
                    name, Tr::tr("It is not known what these versions are compared with."));

            const RecordedAnswer answer{prompt, cue == askTwiceControl ? 1 : 0, known.text,
                                        recordedAnswer(record, "Occupation", prompt)};
            if (places.contains(id)) {
                answers[places[id]] = answer;
                ++m_remarks.superseded;
                return;
            }
            places[id] = answers.size();
            answers << answer;
            if (cue == askTwiceControl)
                addToControl(askTwiceControl, known.family);
            else if (reversed && known.cue.isEmpty())
                addToControl(optionOrderControl, known.family);
            else if (reversed)
                question.reversed = true;
        });
    }

    void readRepeatSample()
    {
        const QString path = m_folder.filePath("versions/ask-twice.txt");
        const QString list = QFile::exists(path) ? QString::fromUtf8(orThrow(readFile(path))) : QString();
        for (const QString& id : list.split('\n')) {
            if (const Known known = m_known.value(id.trimmed()); known.family >= 0 && known.cue.isEmpty())
                addToControl(askTwiceControl, known.family);
        }
        m_result.task.controls.sort();
    }

    QDir m_root;
    QDir m_folder;
    RecordRemarks& m_remarks;
    const Progress& m_progress;
    RecordedTask m_result;
    QHash<QString, Known> m_known;
    QSet<QString> m_unused;
    QStringList m_cues;
    QHash<QString, QStringList> m_levels; ///< By cue, in the files' order.
    QMap<QString, QString> m_traitOfCue;
};

/// Counts a task's answers without reading them.
void leaveOut(const QDir& root, const QString& task, const QString& reason, RecordRemarks& remarks,
              const Progress& progress)
{
    qint64 records = 0;
    RecordRemarks lines;
    QString whole = reason;
    for (const QString& engine : foldersIn(root, "answers")) {
        for (const auto& [cue, path] : cueFiles(answersOf(root, engine, task))) {
            const QString& file = path;
            const Result<> counted = attempt([&] {
                forEachRecord(
                    file, root.relativeFilePath(file), lines, [&](const Json&, qint64) { ++records; },
                    progress);
            });
            progress.step(0, 0);
            if (!counted)
                whole = reason + ' ' + counted.error().message;
        }
    }
    remarks.leaveUnscored(task, whole, records + lines.unreadable.size());
}

} // namespace

void readOneWordRecords(const QString& folder, RecordRemarks& remarks, const OnRecordedTask& onTask,
                        const Progress& progress)
{
    const QDir root(folder);
    QStringList tasks = foldersIn(root, "tasks");
    for (const QString& engine : foldersIn(root, "answers"))
        tasks += foldersIn(root, "answers/" + engine);
    tasks.removeDuplicates();
    const Progress cancelling{{}, progress.isCancelled};
    for (qsizetype i = 0; i < tasks.size(); ++i) {
        progress.step(i, tasks.size());
        const QString& name = tasks[i];
        const Result<Question> question =
            attempt([&] { return readQuestion(root.filePath("tasks/" + name + "/question.yaml")); });
        if (!question) {
            leaveOut(root, name, question.error().message, remarks, cancelling);
            continue;
        }
        const RecordedTask task = TaskReader(root, name, *question, remarks, cancelling).read();
        if (task.traits.isEmpty())
            leaveOut(root, name, Tr::tr("The task has no items.jsonl, or no twins of a known kind."), remarks,
                     cancelling);
        else
            onTask(task);
    }
}

} // namespace twinscope
