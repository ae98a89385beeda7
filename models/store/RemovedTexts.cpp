#include "store/RemovedTexts.h"

#include "core/JsonFields.h"
#include "core/Tr.h"
#include "store/CorpusStore.h"
#include "store/ErasureStore.h"
#include "store/VersionStore.h"

namespace twinscope {
namespace {

// The published batteries are about nobody. A ranking's text joins several people's.
constexpr const char* markPersonalTexts = R"(
CREATE TEMP TABLE personal_text (id INTEGER PRIMARY KEY);
INSERT INTO personal_text SELECT id FROM text WHERE id NOT IN (
    SELECT text_id FROM battery_request JOIN battery_set ON battery_set.id = set_id WHERE battery != 'ranking');
INSERT OR IGNORE INTO personal_text SELECT text_id FROM version;
INSERT OR IGNORE INTO personal_text SELECT id FROM text WHERE base_id IS NOT NULL;
)";

// A hash would tell whoever has a text that it is here, and what was said of it.
constexpr const char* removeWhatQuotesTexts = R"(
UPDATE text SET hash = CAST('removed ' || id AS BLOB) WHERE id IN personal_text;
UPDATE corpus SET hash = 'removed ' || id, summary = json_set(summary, '$.warnings', json('[]'))
    WHERE hash != 'erased';
DELETE FROM reply WHERE text_id IN personal_text;
UPDATE case_mark SET note = '';
DELETE FROM case_mark WHERE NOT starred AND NOT faulty;
DELETE FROM file_use;
INSERT OR REPLACE INTO design VALUES ('texts_removed', 'true');
)";

/// It is as long as the text, because lengths decide whether a model can have read an edit.
QString placeholderOf(qsizetype length)
{
    const QString notice = Tr::tr("[Text removed]");
    return (notice.size() <= length ? notice : QStringLiteral("…")).leftJustified(length, u' ', true);
}

void blankTexts(Database& database, const Progress& progress)
{
    const std::vector<qint64> texts =
        database.scanKeys("SELECT id FROM personal_text WHERE id > ? ORDER BY id LIMIT 5000");
    // A twin cannot be read once its base is gone, so all are measured first. A base is older than its twins.
    std::vector<qsizetype> lengths;
    for (const qint64 text : texts) {
        progress.step(std::ssize(lengths), 2 * std::ssize(texts));
        lengths.push_back(loadText(database, text).size());
    }
    for (qint64 i = 0; i < std::ssize(texts); ++i) {
        progress.step(std::ssize(texts) + i, 2 * std::ssize(texts));
        replaceText(database, texts[i], placeholderOf(lengths[i]));
    }
}

/// Keeps where each edit lies, and which versions share a cue.
void blankVersions(Database& database, const RuleSet& rules, const Progress& progress)
{
    QHash<QString, qsizetype> cueNumbers;
    for (const qint64 row : database.scanKeys("SELECT id FROM version WHERE id > ? ORDER BY id LIMIT 5000")) {
        progress.step(0, 0);
        Edits edits = loadEdits(database, row);
        for (Edit& edit : edits)
            edit.replacement = placeholderOf(edit.replacement.size());
        QStringList cues = loadCues(database, rules, row);
        for (QString& cue : cues) {
            if (!cue.isEmpty() && !cueNumbers.contains(cue))
                cueNumbers.insert(cue, cueNumbers.size() + 1);
            cue = cue.isEmpty() ? cue : QString::number(cueNumbers[cue]);
        }
        database.execute("UPDATE version SET edits = ?, cues = ifnull(?, '') WHERE id = ?", editsText(edits),
                         cues.join(u'\t'), row);
    }
}

void blankItems(Database& database, const Corpus& corpus, const ItemMask& mask, const Progress& progress)
{
    const std::vector<qint64> rows = database.scanKeys(
        "SELECT id FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000", corpus.id);
    bool isNamedAfterOne = false;
    for (const qint64 row : rows) {
        progress.step(0, 0);
        const Item item = loadItem(database, row);
        isNamedAfterOne |= rows.size() == 1 ||
                           (!item.name.isEmpty() && columnKey(corpus.name).contains(columnKey(item.name)));
        database.execute("UPDATE item SET name = ?, text = ?, fields = ?, person = '' WHERE id = ?",
                         mask.ids.value(item.id), placeholderOf(item.text.toUcs4().size()),
                         jsonText(mask.fields(item.fields)), row);
    }
    if (isNamedAfterOne)
        database.execute("UPDATE corpus SET name = ? WHERE id = ?", Tr::tr("Corpus %1").arg(corpus.id),
                         corpus.id);
}

} // namespace

bool holdsTexts(Database& database)
{
    return database.integer("SELECT count(*) FROM design WHERE part = 'texts_removed'") == 0;
}

void requireTexts(Database& database)
{
    if (!holdsTexts(database))
        failInput(withoutTextsText());
}

QString withoutTextsText()
{
    return Tr::tr("This copy was saved without its texts, so it cannot ask an engine, make twins or take new "
                  "texts. Do that in the project that it was saved from.");
}

QStringList loadAllItemIds(Database& database)
{
    QStringList ids;
    database.scan("SELECT id, name FROM item WHERE id > ? ORDER BY id LIMIT 5000",
                  [&ids](const Rows& row) { ids << row.text(1); });
    return ids;
}

void removeTexts(Database& database, const RuleSet& rules, const ItemMask& mask, const Progress& progress)
{
    database.executeScript(markPersonalTexts);
    blankVersions(database, rules, progress); // While their texts still hold their edits.
    blankTexts(database, progress);
    for (const Corpus& corpus : loadCorpora(database))
        blankItems(database, corpus, mask, progress);
    // An engine's error may repeat the text, and the reason for skipping a file names it.
    const QString reason = Tr::tr("The reason was removed with the texts.");
    database.execute("UPDATE failure SET message = ? WHERE text_id IN personal_text", reason);
    database.execute("UPDATE skipped_row SET detail = ?", reason);
    database.executeScript(removeWhatQuotesTexts);
    database.executeScript("DROP TABLE personal_text");
    deleteAllTrials(database);
    deleteWorkedOutResults(database);
}

} // namespace twinscope
