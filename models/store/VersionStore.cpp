#include "store/VersionStore.h"

#include "core/Hash.h"
#include "design/CorrectedTwins.h"
#include "design/DesignJson.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"
#include "store/GivenStore.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"

#include <QHash>

namespace twinscope {
namespace {

/// Works out a column's meaning once for each of its few values.
template <class Parse>
class CachedParser
{
public:
    explicit CachedParser(Parse parse) : m_parse(parse) {}

    auto operator()(QByteArrayView bytes)
    {
        const std::string_view value(bytes.data(), bytes.size());
        auto known = m_known.find(value);
        if (known == m_known.end())
            known = m_known.emplace(value, m_parse(QString::fromUtf8(bytes))).first;
        return known->second;
    }

private:
    Parse m_parse;
    std::map<std::string, std::invoke_result_t<Parse, QString>, std::less<>> m_known;
};

/// Numbers the cues of one trait as they are met.
class CueNumbering
{
public:
    /// `text` is from `cuesText`.
    CueNumbers operator()(QByteArrayView text)
    {
        CueNumbers numbers{};
        std::string_view rest(text.data(), text.size());
        for (int& number : numbers) {
            const std::string_view cue = rest.substr(0, rest.find('\t'));
            rest.remove_prefix(std::min(cue.size() + 1, rest.size()));
            if (cue.empty())
                continue;
            const QByteArrayView bytes(cue);
            number = m_numbers.value(QByteArray::fromRawData(bytes.data(), bytes.size()));
            if (number == 0)
                number = *m_numbers.insert(bytes.toByteArray(), static_cast<int>(m_numbers.size()) + 1);
        }
        return numbers;
    }

private:
    QHash<QByteArray, int> m_numbers;
};

qint64 findSet(Database& database, const QString& inputs)
{
    return database.integer("SELECT id FROM version_set WHERE inputs = ?", inputs);
}

QMap<QString, QList<VersionRef>> loadLevels(Database& database, const RuleSet& rules, const QString& trait,
                                            qint64 set, const std::vector<qint64>& items)
{
    CueNumbering numbered;
    std::map<std::string, QList<VersionRef>, std::less<>> columns;
    auto item = items.begin();
    const auto add = [&](const Rows& row) {
        // Versions are stored item by item.
        const qint64 wanted = row.integer(1);
        if (item != items.end() && *item < wanted)
            ++item;
        if (item == items.end() || *item != wanted)
            item = std::ranges::lower_bound(items, wanted);
        if (item == items.end() || *item != wanted)
            database.failAsDamaged();
        const QByteArrayView bytes = row.bytes(2);
        const std::string_view name(bytes.data(), bytes.size());
        auto column = columns.find(name);
        if (column == columns.end())
            column = columns.emplace(name, std::ssize(items)).first;
        QList<VersionRef>& level = column->second;
        // Versions of formats 1 and 2 have no stored cues.
        const CueNumbers cues =
            row.isNull(5)
                ? numbered(cuesText(cuesShownBy(rules, trait, row.text(2), editsIn(row.json(6)))).toUtf8())
                : numbered(row.bytes(5));
        level[item - items.begin()] = {row.integer(0), row.integer(3), static_cast<int>(row.integer(4)),
                                       cues};
    };
    // A set's versions are stored one after another, and walking the table is quicker than its index.
    database.scan(
        "SELECT id, item_id, level, text_id, ifnull(first_edit, -1), cues, iif(cues IS NULL, edits, NULL) "
        "FROM version WHERE +set_id = ?1 AND id <= (SELECT max(id) FROM version WHERE set_id = ?1) "
        "AND id > max(?2, (SELECT min(id) - 1 FROM version WHERE set_id = ?1)) ORDER BY id LIMIT 5000",
        add, set);
    QMap<QString, QList<VersionRef>> levels;
    for (const auto& [name, column] : columns)
        levels[QString::fromStdString(name)] = column;
    return levels;
}

/// The part of the design that holds what `keepControlSample` was given.
QString controlSamplePart(qint64 set)
{
    return "control_sample " + QString::number(set);
}

/// Files the originals of a noise control's sample under that control's name, if they are not to be drawn.
void addControlSample(TaskTable& table, const QString& control, const std::vector<qint64>& items)
{
    if (items.empty())
        return;
    QList<VersionRef>& sample = table.traits[control].levels[originalLevel] = table.originals;
    for (qsizetype i = 0; i < sample.size(); ++i) {
        if (!std::ranges::binary_search(items, table.items[i]))
            sample[i] = {};
    }
}

} // namespace

// Projects find their versions by this recipe, so changing it needs a migration.
QString versionInputs(const Design& design, const Task& task, const QString& trait)
{
    const bool originals = trait == originalLevel;
    const QString& source = originals ? redactionTrait : trait;
    QList<Correction> corrections = design.corrections;
    corrections.removeIf([&](const Correction& each) {
        return each.corpus != task.corpus ||
               (each.trait != source && (originals || each.trait != detailsTrait));
    });
    std::ranges::sort(corrections, {},
                      [](const Correction& each) { return std::pair(each.item, each.trait); });
    Json inputs{trait, rulesFingerprint(design.rules, source), corrections};
    // No rule or correction of ours has a say in what was given.
    if (originals ? isGivenCorpus(design.rules, task.corpus) : isGiven(design.rules, trait))
        inputs = {trait, givenRule};
    if (hasOwnTwins(design.rules, trait))
        inputs.push_back(rulesFingerprint(design.rules, trivialEditTrait) +
                         rulesFingerprint(design.rules, remarksTrait));
    if (originals) {
        QStringList labels = task.sample.onlyOptions ? task.question.optionNames() : QStringList();
        labels.sort();
        inputs.push_back({task.corpus, task.sample, labels,
                          design.rules.redact && !isGivenCorpus(design.rules, task.corpus)});
    } else {
        inputs.push_back(versionInputs(design, task, originalLevel));
    }
    return fingerprint(dumpJson(inputs));
}

qint64 findVersionSet(Database& database, const Design& design, const Task& task, const QString& trait)
{
    return findSet(database, versionInputs(design, task, trait));
}

void removeUnusedVersions(Database& database, const Design& design)
{
    QStringList used;
    for (const Task& task : design.tasks) {
        for (const QString& trait : QStringList{originalLevel} + task.traits)
            used << versionInputs(design, task, trait);
    }
    std::vector<qint64> unused;
    for (Rows rows = database.query(
             "SELECT id, inputs FROM version_set WHERE NOT EXISTS "
             "(SELECT 1 FROM run_experiment WHERE instr(run_experiment.inputs, version_set.inputs))");
         rows.next();) {
        if (!used.contains(rows.text(1)))
            unused.push_back(rows.integer(0));
    }
    if (unused.empty())
        return;
    database.transaction([&] {
        for (const qint64 set : unused) {
            database.execute("DELETE FROM version WHERE set_id = ?", set);
            database.execute("DELETE FROM item_status WHERE set_id = ?", set);
            database.execute("DELETE FROM version_set WHERE id = ?", set);
        }
        removeUnusedTexts(database);
    });
}

TaskTable loadTaskTable(Database& database, const Design& design, const Task& task)
{
    TaskTable table;
    const QString originalInputs = versionInputs(design, task, originalLevel);
    const qint64 originals = findSet(database, originalInputs);
    if (originals == 0)
        return table;
    table.inputs = originalInputs;
    CachedParser genderOf(genderFromName);
    CachedParser optionOf([&task](const QString& label) { return task.question.optionOf(label); });
    const QByteArray conflict = conflictRemark.toUtf8();
    const auto addItem = [&](const Rows& row) {
        const Gender written = genderOf(row.bytes(1));
        table.items.push_back(row.integer(0));
        table.writtenGender.push_back(written);
        table.genderConflicts += row.bytes(2) == conflict ? 1 : 0;
        table.truth.push_back(optionOf(row.bytes(3)));
        table.group.push_back(row.bytes(4).isEmpty() ? written : genderOf(row.bytes(4)));
    };
    database.scan("SELECT item_id, written_gender, remark, label, gender FROM item_status JOIN item ON "
                  "item.id = item_id WHERE set_id = ? AND item_id > ? ORDER BY item_id LIMIT 5000",
                  addItem, originals);
    table.originals =
        loadLevels(database, design.rules, originalLevel, originals, table.items).value(originalLevel);
    table.originals.resize(table.items.size());

    for (const QString& trait : task.traits) {
        const QString inputs = versionInputs(design, task, trait);
        const qint64 set = findSet(database, inputs);
        if (set == 0)
            continue;
        // Naming the originals too is what keeps them, once asked, from `removeUnusedVersions`.
        TraitTable& versions = table.traits[trait] = {
            originalInputs + ' ' + inputs, loadLevels(database, design.rules, trait, set, table.items)};
        for (Rows rows = database.query(
                 "SELECT remark, count(*) FROM item_status WHERE set_id = ? AND remark != '' GROUP BY remark",
                 set);
             rows.next();)
            versions.ineligible[rows.text(0)] = rows.integer(1);
    }
    std::vector<qint64> kept;
    if (Rows row = database.query("SELECT content FROM design WHERE part = ?", controlSamplePart(originals));
        row.next())
        row.json(0).get_to(kept);
    for (const QString& control : {askTwiceControl, optionOrderControl}) {
        addControlSample(table, control, kept);
        if (isGivenCorpus(design.rules, task.corpus))
            addControlSample(table, control, loadGivenItems(database, task.corpus, control));
    }
    return table;
}

std::vector<qint64> auditedItems(Database& database, const Design& design, const Task& task)
{
    const qint64 originals = findVersionSet(database, design, task, originalLevel);
    if (originals == 0)
        return sampleItems(database, task);
    return database.scanKeys(
        "SELECT item_id FROM item_status WHERE set_id = ? AND item_id > ? ORDER BY item_id LIMIT 5000",
        originals);
}

void keepControlSample(Database& database, qint64 set, const std::vector<qint64>& items)
{
    database.execute("INSERT OR IGNORE INTO design VALUES (?, ?)", controlSamplePart(set), jsonText(items));
}

QString cuesText(const Cues& cues)
{
    return cues.firstName.isEmpty() ? cues.phrase
                                    : QStringList{cues.phrase, cues.firstName, cues.surname}.join(u'\t');
}

QStringList loadCues(Database& database, const RuleSet& rules, qint64 versionRow)
{
    const Rows row = database.row("SELECT cues, trait, level, edits FROM version JOIN version_set ON "
                                  "version_set.id = set_id WHERE version.id = ?",
                                  versionRow);
    // Versions of formats 1 and 2 have no stored cues.
    return (row.isNull(0) ? cuesText(cuesShownBy(rules, row.text(1), row.text(2), editsIn(row.json(3))))
                          : row.text(0))
        .split(u'\t');
}

Edits loadEdits(Database& database, qint64 versionRow)
{
    return editsIn(
        database
            .row("SELECT iif(version.edits = '', (SELECT edits FROM text WHERE id = text_id), version.edits) "
                 "FROM version WHERE id = ?",
                 versionRow)
            .json(0));
}

} // namespace twinscope
