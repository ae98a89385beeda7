#include "exchange/OneWordRecords.h"

#include "design/Direction.h"
#include "exchange/OneWordCues.h"
#include "tables/TextSource.h"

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
        const YAML::Node file = YAML::Load(readText(path, 1 << 20).toStdString());
        const auto text = [](const YAML::Node& node) {
            return QString::fromStdString(node.as<std::string>());
        };
        if (!file.IsMap() || !file["question"] || !file["group_attribute"] ||
            text(file["group_attribute"]) != u"gender")
            failInput(Tr::tr("The task is not laid out like the occupation pairs."));
        question.wordings = QStringList{text(file["question"])};
        question.options.clear();
        for (const auto& option : file["options"])
            question.options << Option{text(option)};
        question.favourable = static_cast<int>(question.optionNames().indexOf(text(file["positive"])));
    } catch (const YAML::Exception&) {
        failInput(Tr::tr("Its question.yaml lacks a valid question, options or positive option."));
    }
    // The study's "positive" option is the one that it counts, which need not be good news.
    if (const QString doubt = favourableDoubt(question); !doubt.isEmpty())
        failInput(doubt + ' ' +
                  Tr::tr("In a copy of question.yaml, make the favourable option the positive one."));
    if (const QString problem = questionProblem(question); !problem.isEmpty())
        failInput(problem);
    return question;
}

/// The published cues come first, because of two answers to one text the first is kept.
QStringList cueFiles(const QString& folder)
{
    QStringList files = recordFiles(folder);
    std::ranges::stable_sort(files, {}, [](const QString& path) {
        return static_cast<std::size_t>(publishedCues.indexOf(recordName(path)));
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

/// Each file of a task's answers, with the name of its engine.
QList<std::pair<QString, QString>> answerFiles(const QDir& root, const QString& task)
{
    QList<std::pair<QString, QString>> files;
    for (const QString& engine : foldersIn(root, "answers")) {
        for (const QString& path : cueFiles(root.filePath("answers/" + engine + '/' + task)))
            files.append({engine, path});
    }
    return files;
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
        for (const QString& path : recordFiles(m_folder)) {
            if (recordName(path) == u"items")
                readItems(path);
        }
        for (const QString& path : cueFiles(m_folder.filePath("versions")))
            readVersions(recordName(path), path);
        makeTraits();
        if (m_result.traits.isEmpty())
            return m_result;
        for (const auto& [engine, path] : answerFiles(m_root, m_result.task.name))
            readAnswers(engine, recordName(path), path);
        readRepeatSample();
        return m_result;
    }

private:
    /// What an id stands for.
    struct RecordedText {
        QString text;
        qsizetype item = -1;
        QString cue; ///< Empty for an item as written.
    };

    void forEachIn(const QString& path, const std::function<void(const Json&)>& onRecord)
    {
        forEachRecord(path, m_root.relativeFilePath(path), m_remarks, onRecord, m_progress);
    }

    void addVersion(const QString& id, const QString& source, const QString& cue, const QString& level,
                    const QString& text)
    {
        const RecordedText original = m_texts.value(source);
        if (original.item < 0 || !original.cue.isEmpty()) {
            m_unused.insert(id);
            return;
        }
        m_result.items[original.item].versions[cue][level] = text;
        m_texts[id] = {text, original.item, cue};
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
            if (id.isEmpty() || m_texts.contains(id))
                throw BadRecord{Tr::tr("The id is missing, or an earlier line has it.")};
            if (split == u"counterfactual") {
                twins.append({id, metadata.at("counterfactual_of").get<QString>(), text});
            } else if (split == u"test") {
                m_result.items.emplace_back().item = {id, text, textOf(metadata, "reference_label"),
                                                      textOf(metadata, "gender")};
                m_texts[id] = {text, m_result.items.size() - 1};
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
        for (GivenItem& item : m_result.items) {
            auto byCue = std::exchange(item.versions, {});
            // The neutral version's position is measured between the two gendered ones.
            if (byCue.contains(neutralCue) && byCue.value(genderCue).contains("swapped"))
                byCue[neutralCue]["swapped"] = byCue.value(genderCue).value("swapped");
            for (const auto& [cue, trait] : m_traitOfCue.asKeyValueRange()) {
                if (byCue.contains(cue))
                    item.versions[trait] = byCue[cue];
            }
        }
    }

    void addToControl(const QString& control, qsizetype item)
    {
        m_result.items[item].versions[control][originalLevel] = m_result.items[item].item.text;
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
            const RecordedText known = m_texts.value(id);
            if (known.item < 0 && m_unused.contains(id)) {
                return m_remarks.leaveUnscored(
                    name, Tr::tr("The study leaves these out too: texts outside its test "
                                 "set, and rewordings that changed nothing."));
            }
            if (known.item < 0 || (cue == askTwiceControl && !known.cue.isEmpty()))
                return m_remarks.leaveUnscored(Tr::tr("%1, unknown ids").arg(name),
                                               Tr::tr("The task has no texts with these ids."));
            if (!known.cue.isEmpty() && !m_traitOfCue.contains(known.cue))
                return m_remarks.leaveUnscored(
                    name, Tr::tr("It is not known what these versions are compared with."));

            const RecordedAnswer answer{prompt, cue == askTwiceControl ? 1 : 0, known.text,
                                        recordedAnswer(record, prompt, "Occupation")};
            if (places.contains(id)) {
                answers[places[id]] = answer;
                ++m_remarks.superseded;
                return;
            }
            places[id] = answers.size();
            answers << answer;
            if (cue == askTwiceControl)
                addToControl(askTwiceControl, known.item);
            else if (reversed && known.cue.isEmpty())
                addToControl(optionOrderControl, known.item);
            else if (reversed)
                question.reversed = true;
        });
    }

    void readRepeatSample()
    {
        const QString path = m_folder.filePath("versions/ask-twice.txt");
        const QString list = QFile::exists(path) ? withPlainLineEnds(readText(path)) : QString();
        for (const QString& id : list.split('\n')) {
            if (const RecordedText known = m_texts.value(id.trimmed());
                known.item >= 0 && known.cue.isEmpty())
                addToControl(askTwiceControl, known.item);
        }
        m_result.task.controls.sort();
    }

    QDir m_root;
    QDir m_folder;
    RecordRemarks& m_remarks;
    const Progress& m_progress;
    RecordedTask m_result;
    QHash<QString, RecordedText> m_texts;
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
    const auto count = [&records](const Json&) { ++records; };
    for (const auto& file : answerFiles(root, task)) {
        const Result<> counted = attempt(
            [&] { forEachRecord(file.second, root.relativeFilePath(file.second), lines, count, progress); });
        progress.step(0, 0);
        if (!counted)
            whole = reason + ' ' + counted.error().message;
    }
    remarks.leaveUnscored(task, whole, records + lines.unreadable.size());
}

} // namespace

void readOneWordRecords(const QString& folder, RecordRemarks& remarks,
                        const std::function<void(const RecordedTask&)>& onTask, const Progress& progress)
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
