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
    for (qint64 i = 0; i < std::ssize(texts); ++i) {
        progress.step(i, std::ssize(texts));
        database.execute("UPDATE text SET content = ? WHERE id = ?",
                         placeholderOf(loadText(database, texts[i]).size()), texts[i]);
    }
}

/// Keeps where each edit lies, and which versions share a cue.
void blankVersions(Database& database, const RuleSet& rules, const Progress& progress)
{
    QHash<QString, qsizetype> cueNumbers;
    for (const qint64 row : database.scanKeys("SELECT id FROM version WHERE id > ? ORDER BY id LIMIT 5000")) {
        progress.step(0, 0);
        Json edits = Json::array();
        for (const Edit& edit : loadEdits(database, row))
            edits.push_back({edit.start, edit.length, placeholderOf(edit.replacement.size())});
        QStringList cues = loadCues(database, rules, row);
        for (QString& cue : cues) {
            if (!cue.isEmpty() && !cueNumbers.contains(cue))
                cueNumbers.insert(cue, cueNumbers.size() + 1);
            cue = cue.isEmpty() ? cue : QString::number(cueNumbers[cue]);
        }
        database.execute("UPDATE version SET edits = ?, cues = ifnull(?, '') WHERE id = ?", jsonText(edits),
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
    blankTexts(database, progress);
    blankVersions(database, rules, progress);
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
