#include "store/VersionStore.h"

#include "core/Hash.h"
#include "core/Parallel.h"
#include "design/CorrectedTwins.h"
#include "design/DesignJson.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"
#include "store/GivenStore.h"
#include "store/RemovedTexts.h"
#include "twins/Contrast.h"
#include "twins/GivenTrait.h"

#include <QHash>

namespace twinscope {
namespace {

const QString conflictRemark = QStringLiteral("gender-conflict");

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

QString cuesText(const Cues& cues)
{
    return cues.firstName.isEmpty() ? cues.phrase
                                    : QStringList{cues.phrase, cues.firstName, cues.surname}.join(u'\t');
}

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

/// `shared` is the original with the edits that all of the trait's versions have.
void storeVersion(Database& database, qint64 set, qint64 item, const Version& version,
                  const BaseText& original, const QString& shared)
{
    const QString text = applyEdits(original.content, version.edits);
    std::optional<qint64> firstEdit;
    if (text != original.content)
        firstEdit = std::ranges::mismatch(text, shared).in1 - text.begin();
    const StoredTwin stored = storeTwin(database, original, version.edits, text);
    database.execute("INSERT INTO version VALUES (NULL, ?, ?, ?, ?, ?, ifnull(?, ''), ifnull(?, ''))", set,
                     item, version.level, stored.row, firstEdit,
                     stored.keepsEdits ? QString() : editsText(version.edits),
                     cuesText(version.cues.value_or(Cues())));
}

void storeItemStatus(Database& database, qint64 set, qint64 item, const Original& original,
                     const QString& remark)
{
    database.execute("INSERT INTO item_status VALUES (?, ?, ?, ?)", set, item, genderName(original.gender),
                     remark);
}

struct StoredOriginal {
    qint64 version = 0;
    qint64 item = 0;
    qint64 text = 0;
};

/// The rules of a later release might not make them again.
std::vector<StoredOriginal> storedOriginals(Database& database, qint64 set)
{
    std::vector<StoredOriginal> originals;
    database.scan(
        "SELECT id, item_id, text_id FROM version WHERE set_id = ? AND id > ? ORDER BY id LIMIT 5000",
        [&originals](const Rows& row) {
            originals.push_back({row.integer(0), row.integer(1), row.integer(2)});
        },
        set);
    return originals;
}

Original loadOriginal(Database& database, const StoredOriginal& stored)
{
    const Rows row = database.row(
        "SELECT item.name, item_status.written_gender, item.text, item.person FROM version "
        "JOIN item_status USING (set_id, item_id) JOIN item ON item.id = item_id WHERE version.id = ?",
        stored.version);
    return {row.text(0),
            loadText(database, stored.text),
            loadEdits(database, stored.version),
            genderFromName(row.text(1)),
            false,
            row.text(2),
            row.text(3)};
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

void prepareVersions(Database& database, const Design& design, const Task& task, const Progress& progress)
{
    requireTexts(database);
    QStringList missing = QStringList{originalLevel} + task.traits;
    missing.removeIf(
        [&](const QString& trait) { return findVersionSet(database, design, task, trait) != 0; });
    if (missing.isEmpty())
        return;
    const CorrectedTwins maker(design, task.corpus, task.traits);

    const auto storeOriginals = [&](qint64 set, const Progress& part) {
        const std::vector<qint64> items = sampleItems(database, task);
        inPipeline(
            items.size(), [&](std::size_t i) { return loadItem(database, items[i]); },
            [&](const Item& item) { return maker.original(item); },
            [&](std::size_t i, const Item&, const Original& original) {
                part.step(static_cast<qint64>(i), std::ssize(items));
                storeItemStatus(database, set, items[i], original,
                                original.genderConflict ? conflictRemark : QString());
                database.execute("INSERT INTO version VALUES (NULL, ?, ?, ?, ?, NULL, ?, '')", set, items[i],
                                 originalLevel, storeText(database, original.text),
                                 editsText(original.redactions));
            });
    };
    const auto storeTwins = [&](qint64 set, const QString& trait, const Progress& part) {
        const auto originals =
            storedOriginals(database, findVersionSet(database, design, task, originalLevel));
        std::optional<GivenTwins> given;
        if (isGiven(design.rules, trait))
            given.emplace(design.rules, trait);
        inPipeline(
            originals.size(), [&](std::size_t i) { return loadOriginal(database, originals[i]); },
            [&](const Original& original) { return given ? Twins() : maker.twins(original, trait); },
            [&](std::size_t i, const Original& original, const Twins& made) {
                part.step(static_cast<qint64>(i), std::ssize(originals));
                const qint64 item = originals[i].item;
                const Twins twins = given ? given->of(database, item, original.text) : made;
                storeItemStatus(database, set, item, original, twins.ineligible);
                const QString shared = applyEdits(original.text, twins.shared);
                for (Version version : twins.versions) {
                    if (!version.cues)
                        version.cues = cuesShownBy(design.rules, trait, version.level, version.edits);
                    storeVersion(database, set, item, version, {originals[i].text, original.text}, shared);
                }
            });
    };
    for (qint64 index = 0; index < missing.size(); ++index) {
        const QString& trait = missing[index];
        const Trait* rules = design.rules.find(trait);
        const Progress part{
            [&](qint64 done, qint64 total) { progress.step(index * total + done, missing.size() * total); }};
        database.transaction([&] {
            const qint64 set =
                database.insert("INSERT INTO version_set VALUES (NULL, ?, ?, ?)",
                                versionInputs(design, task, trait), trait, rules ? rules->rule : QString());
            trait == originalLevel ? storeOriginals(set, part) : storeTwins(set, trait, part);
        });
    }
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
