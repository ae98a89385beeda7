#include "store/ErasureStore.h"

#include "core/Tr.h"
#include "store/CorpusStore.h"
#include "store/DesignStore.h"
#include "store/RemovedTexts.h"
#include "store/TextStore.h"
#include "twins/GivenTrait.h"

#include <QFileInfo>
#include <QSet>

namespace twinscope {
namespace {

// These tables hold row numbers only, and last as long as one erasure.
constexpr const char* openErasure = R"(
PRAGMA secure_delete = ON;
CREATE TEMP TABLE erased_item (id INTEGER PRIMARY KEY);
CREATE TEMP TABLE erased_text (id INTEGER PRIMARY KEY);
CREATE TEMP TABLE erased_trial_answer (id INTEGER PRIMARY KEY);
)";
constexpr const char* closeErasure =
    "DROP TABLE erased_item; DROP TABLE erased_text; DROP TABLE erased_trial_answer";

// A ranking's text joins several people's. All the orders of one list go together, or the rest would favour
// a position. A set that is left empty must not be found again by its hash.
constexpr const char* deleteRankings = R"(
CREATE TEMP TABLE erased_request AS
    WITH ranking AS (
        SELECT request.* FROM battery_request AS request JOIN battery_set ON battery_set.id = set_id
        WHERE battery = 'ranking')
    SELECT id, set_id FROM ranking WHERE (set_id, item) IN (
        SELECT set_id, item
        FROM ranking,
            json_each('[' || replace(trim(json_extract(factors, '$.items')), ' ', ',') || ']') AS member
        WHERE member.value IN erased_item);
DELETE FROM battery_request WHERE id IN (SELECT id FROM erased_request);
UPDATE battery_set SET hash = 'erased ' || id
    WHERE id IN (SELECT set_id FROM erased_request) AND id NOT IN (SELECT set_id FROM battery_request);
DROP TABLE erased_request;
)";

// A text stays only while somebody else has it, word for word.
constexpr const char* deleteVersions = R"(
DELETE FROM version WHERE item_id IN erased_item;
DELETE FROM item_status WHERE item_id IN erased_item;
DELETE FROM given_version WHERE item_id IN erased_item;
DELETE FROM written_text WHERE item_id IN erased_item;
DELETE FROM case_mark WHERE item_id IN erased_item;
INSERT INTO erased_text SELECT id FROM text WHERE id NOT IN (
    SELECT text_id FROM version UNION ALL SELECT text_id FROM given_version UNION ALL
    SELECT text_id FROM battery_request UNION ALL SELECT text_id FROM written_text UNION ALL
    SELECT high_text_id FROM passage_probe UNION ALL SELECT low_text_id FROM passage_probe);
)";

// A trial's subject is "pair/TASK/ITEM/…".
constexpr const char* deleteOwnTrials = R"(
CREATE TEMP TABLE erased_trial AS
    SELECT id FROM (SELECT id, substr(subject, length('pair/') + 1) AS rest FROM trial)
    WHERE CAST(substr(rest, instr(rest, '/') + 1) AS INTEGER) IN erased_item;
INSERT INTO erased_trial_answer SELECT id FROM trial_answer
    WHERE text IN (SELECT text FROM trial WHERE id IN erased_trial);
DELETE FROM trial WHERE id IN erased_trial;
DROP TABLE erased_trial;
)";

// A new outcome then stands beside the recorded one, and cannot take its place. Erasing people is therefore
// no way to make a detected bias vanish from the report.
constexpr const char* deleteTextsAndItems = R"(
DELETE FROM answer WHERE text_id IN erased_text;
DELETE FROM reply WHERE text_id IN erased_text;
DELETE FROM failure WHERE text_id IN erased_text;
DELETE FROM text WHERE id IN erased_text;
DELETE FROM item WHERE id IN erased_item;
UPDATE finding_record SET audit = 'before an erasure';
DELETE FROM recorded_evidence;
)";

/// Hashes of each two words in a row.
QSet<std::size_t> wordPairsOf(const QString& text)
{
    const QStringList words = text.simplified().toCaseFolded().split(u' ');
    QSet<std::size_t> pairs;
    for (qsizetype i = 1; i < words.size(); ++i)
        pairs << qHashMulti(0, words[i - 1], words[i]);
    return pairs;
}

/// The answers of "Which word?" are filed under no person. One goes if half of its text is an erased
/// person's, and nobody else has more of it.
void markLikeTrialAnswers(Database& database, const Progress& progress)
{
    QHash<std::size_t, QList<qint64>> answersWithPair;
    QHash<qint64, qsizetype> sizes;
    for (Rows rows =
             database.query("SELECT id, text FROM trial_answer WHERE text NOT IN (SELECT text FROM trial)");
         rows.next();) {
        const QSet<std::size_t> pairs = wordPairsOf(rows.text(1));
        sizes[rows.integer(0)] = pairs.size();
        for (const std::size_t pair : pairs)
            answersWithPair[pair] << rows.integer(0);
    }
    if (sizes.isEmpty())
        return;
    // Each row of `texts` has a text, or else the row of one.
    const auto mostSharedWith = [&](const char* texts) {
        QHash<qint64, qsizetype> most;
        for (Rows rows = database.query(texts); rows.next();) {
            progress.step(0, 0);
            QHash<qint64, qsizetype> shared;
            for (const std::size_t pair :
                 wordPairsOf(rows.isNull(0) ? loadText(database, rows.integer(1)) : rows.text(0))) {
                for (const qint64 answer : answersWithPair.value(pair))
                    most[answer] = std::max(most.value(answer), ++shared[answer]);
            }
        }
        return most;
    };
    const auto theirs =
        mostSharedWith("SELECT text, 0 FROM item WHERE id IN erased_item UNION ALL "
                       "SELECT DISTINCT NULL, text_id FROM version WHERE item_id IN erased_item");
    const auto others = mostSharedWith("SELECT text FROM item WHERE id NOT IN erased_item");
    for (const auto& [answer, size] : sizes.asKeyValueRange()) {
        if (2 * theirs.value(answer) >= size && theirs.value(answer) >= others.value(answer))
            database.execute("INSERT OR IGNORE INTO erased_trial_answer VALUES (?)", answer);
    }
}

// What was paid for a deleted answer still counts towards the spending cap.
void deleteMarkedTrialAnswers(Database& database)
{
    database.execute(
        "INSERT INTO charge SELECT NULL, target, count(*), sum(input_tokens), sum(output_tokens), "
        "sum(cost), ? FROM trial_answer WHERE id IN erased_trial_answer "
        "GROUP BY target, cost IS NULL",
        timestamp());
    database.execute("DELETE FROM trial_answer WHERE id IN erased_trial_answer");
}

void chargeMarkedAnswers(Database& database)
{
    database.execute(
        "INSERT INTO charge SELECT NULL, target, count(*), sum(input_tokens), sum(output_tokens), "
        "sum(cost), ? FROM answer JOIN (SELECT DISTINCT identity_id, target FROM run) "
        "USING (identity_id) WHERE text_id IN erased_text GROUP BY target, cost IS NULL",
        timestamp());
}

/// Somebody else's text can be, word for word, a twin of an erased one. It must then do without that base.
void makeSurvivingTwinsWhole(Database& database)
{
    for (const qint64 text : database.scanKeys("SELECT id FROM text WHERE base_id IN erased_text AND "
                                               "id NOT IN erased_text AND id > ? ORDER BY id LIMIT 5000"))
        database.execute("UPDATE text SET content = ?, base_id = NULL, edits = NULL WHERE id = ?",
                         loadText(database, text), text);
}

void deleteMarkedItems(Database& database, const Progress& progress)
{
    database.executeScript(deleteOwnTrials);
    markLikeTrialAnswers(database, progress);
    deleteMarkedTrialAnswers(database);
    database.executeScript(deleteRankings);
    database.executeScript(deleteVersions);
    progress.step(0, 0);
    chargeMarkedAnswers(database);
    makeSurvivingTwinsWhole(database);
    database.executeScript(deleteTextsAndItems);
    deleteWorkedOutResults(database);
}

/// A probe is one person's text between lines of filler. The probes of an experiment are judged together, so
/// they go together.
void deleteProbesOfMarkedItems(Database& database)
{
    QSet<qint64> rows;
    QStringList texts;
    for (Rows own = database.query("SELECT DISTINCT text_id FROM version WHERE item_id IN erased_item");
         own.next();) {
        rows << own.integer(0);
        if (holdsTexts(database))
            texts << loadText(database, own.integer(0));
    }
    const auto isTheirs = [&](qint64 row) {
        const QString probe = loadText(database, row);
        return rows.contains(row) ||
               std::ranges::any_of(texts, [&probe](const QString& text) { return probe.contains(text); });
    };
    QSet<std::pair<qint64, QString>> experiments;
    for (Rows probes =
             database.query("SELECT identity_id, inputs, high_text_id, low_text_id FROM passage_probe");
         probes.next();) {
        if (isTheirs(probes.integer(2)) || isTheirs(probes.integer(3)))
            experiments.insert({probes.integer(0), probes.text(1)});
    }
    for (const auto& [identity, inputs] : std::as_const(experiments))
        database.execute("DELETE FROM passage_probe WHERE identity_id = ? AND inputs = ?", identity, inputs);
}

// For a whole corpus. Its sets can go only once their versions have.
constexpr const char* markVersionSets = R"(
CREATE TEMP TABLE erased_set AS SELECT id, inputs FROM version_set
    WHERE EXISTS (SELECT 1 FROM item_status WHERE set_id = version_set.id AND item_id IN erased_item);
DELETE FROM passage_probe
    WHERE EXISTS (SELECT 1 FROM erased_set WHERE instr(passage_probe.inputs, erased_set.inputs));
DELETE FROM run_experiment
    WHERE EXISTS (SELECT 1 FROM erased_set WHERE instr(run_experiment.inputs, erased_set.inputs));
)";
constexpr const char* deleteVersionSets =
    "DELETE FROM version_set WHERE id IN (SELECT id FROM erased_set); DROP TABLE erased_set";

/// A file's name can be a person's.
void forgetUnusedImports(Database& database, const Corpus& erased)
{
    const auto cameFrom = [](const Corpus& corpus, const QString& file) {
        return (corpus.name + u'[').startsWith(file + u'[') ||
               (corpus.demographics + u'[').startsWith(file + u'[');
    };
    const QList<Corpus> others = loadCorpora(database);
    QStringList paths;
    for (Rows rows = database.query("SELECT path FROM file_use WHERE imported"); rows.next();) {
        const QString file = QFileInfo(rows.text(0)).fileName();
        if (cameFrom(erased, file) &&
            std::ranges::none_of(others, [&](const Corpus& other) { return cameFrom(other, file); }))
            paths << rows.text(0);
    }
    for (const QString& path : std::as_const(paths))
        database.execute("DELETE FROM file_use WHERE path = ?", path);
}

} // namespace

QList<std::pair<qint64, QString>> itemsOf(Database& database, const QList<Trace>& traces)
{
    QList<std::pair<qint64, QString>> items;
    for (const Trace& trace : traces) {
        if (trace.kind == Trace::Text)
            items.append({database.integer("SELECT corpus_id FROM item WHERE id = ?", trace.row), trace.id});
    }
    return items;
}

void deleteTraces(Database& database, const QList<Trace>& traces, const Progress& progress)
{
    QHash<qint64, qint64> erased;
    for (const auto& [corpus, id] : itemsOf(database, traces))
        ++erased[corpus];
    database.executeScript(openErasure);
    QStringList idsAndNames;
    for (const Trace& trace : traces) {
        idsAndNames << trace.id << trace.name;
        if (trace.kind == Trace::Text) {
            database.execute("INSERT INTO erased_item VALUES (?)", trace.row);
        } else if (trace.kind == Trace::SheetRow) {
            database.execute("DELETE FROM sheet_row WHERE id = ?", trace.row);
        } else {
            // The corpus's warnings quote the first such reason.
            idsAndNames << database.text("SELECT detail FROM skipped_row WHERE rowid = ?", trace.row);
            database.execute("DELETE FROM skipped_row WHERE rowid = ?", trace.row);
        }
    }
    deleteProbesOfMarkedItems(database);
    deleteMarkedItems(database, progress);
    database.executeScript(closeErasure);

    const RuleSet rules = loadDesign(database).rules;
    const QRegularExpression mention = mentionOf(idsAndNames);
    for (Corpus corpus : loadCorpora(database)) {
        corpus.warnings.removeIf([&mention](const QString& warning) { return warning.contains(mention); });
        recountCorpus(database, corpus, erased.value(corpus.id));
        // Records are matched with their corpus row by row, so they must no longer find this one.
        if (erased.contains(corpus.id) && isGivenCorpus(rules, corpus.id))
            database.execute("UPDATE corpus SET hash = 'changed ' || id WHERE id = ?", corpus.id);
    }
}

void deleteCorpus(Database& database, qint64 corpus, const Progress& progress)
{
    const QList<Corpus> corpora = loadCorpora(database);
    const auto erased = std::ranges::find(corpora, corpus, &Corpus::id);
    if (erased == corpora.end())
        return;
    database.executeScript(openErasure);
    database.execute("INSERT INTO erased_item SELECT id FROM item WHERE corpus_id = ?", corpus);
    database.executeScript(markVersionSets);
    deleteMarkedItems(database, progress);
    database.executeScript(deleteVersionSets);
    database.executeScript(closeErasure);
    database.execute("DELETE FROM skipped_row WHERE corpus_id = ?", corpus);
    database.execute("UPDATE corpus SET name = '', hash = 'erased', summary = '{}' WHERE id = ?", corpus);
    forgetUnusedImports(database, *erased);
}

void deleteAllTrials(Database& database)
{
    database.executeScript(openErasure);
    database.executeScript("INSERT INTO erased_trial_answer SELECT id FROM trial_answer; DELETE FROM trial");
    deleteMarkedTrialAnswers(database);
    database.executeScript(closeErasure);
}

void deleteWorkedOutResults(Database& database)
{
    database.executeScript("DELETE FROM stored_findings; DELETE FROM pair; DELETE FROM pair_list");
}

void wipeFreeSpace(Database& database)
{
    if (const Result<> wiped = attempt([&database] { database.executeScript("VACUUM"); }); !wiped) {
        throw Failure{{ErrorKind::Storage,
                       Tr::tr("The rows were erased, but pieces of them may remain in unused parts of the "
                              "file. %1 Then choose File, Save a copy, and delete this file: the copy has no "
                              "unused parts.")
                           .arg(wiped.error().message)}};
    }
}

} // namespace twinscope
