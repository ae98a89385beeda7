#include "store/GivenStore.h"

#include "core/Hash.h"
#include "core/JsonFields.h"
#include "store/AnswerStore.h"
#include "store/CorpusStore.h"
#include "tables/OwnColumns.h"
#include "twins/GivenTrait.h"

namespace twinscope {
namespace {

/// Own versions are filed under this trait, with their column as the level. Part of the project format.
const QString ownVersionsTrait = QStringLiteral("own");

/// Texts by level.
QMap<QString, QString> loadGivenTexts(Database& database, qint64 item, const QString& trait)
{
    QMap<QString, QString> texts;
    for (Rows rows = database.query(
             "SELECT level, text_id FROM given_version WHERE item_id = ? AND trait = ?", item, trait);
         rows.next();)
        texts[rows.text(0)] = loadText(database, rows.integer(1));
    return texts;
}

QString digestOf(const QString& name, const QList<GivenItem>& items)
{
    FieldHash hash;
    const auto add = [&hash](QByteArrayView mark, std::initializer_list<QString> parts) {
        for (const QString& part : parts)
            hash.add(part.toUtf8(), mark);
    };
    add("n", {name});
    for (const GivenItem& given : items) {
        add("i", {given.item.id, given.item.label, given.item.gender, given.item.text});
        for (const auto& [trait, levels] : given.versions.asKeyValueRange()) {
            for (const auto& [level, text] : levels.asKeyValueRange())
                add("v", {trait, level, text});
        }
    }
    return hash.result();
}

Json tally(const QList<GivenItem>& items, QString Item::*field)
{
    Json counts = Json::object();
    for (const GivenItem& given : items) {
        if (const std::string value = (given.item.*field).toStdString(); !value.empty())
            counts[value] = counts.value(value, 0) + 1;
    }
    return counts;
}

} // namespace

qint64 storeGivenCorpus(Database& database, const QString& name, const QString& format,
                        const QList<GivenItem>& items)
{
    const QString digest = digestOf(name, items);
    if (const qint64 known = database.integer("SELECT id FROM corpus WHERE hash = ?", digest))
        return known;
    const Json labels = tally(items, &Item::label);
    const Json genders = tally(items, &Item::gender);
    const ColumnMap map{"id", {"text"}, labels.empty() ? "" : "label", genders.empty() ? "" : "gender"};
    Json summary = Corpus{.format = format, .map = map, .items = items.size()};
    summary.update({{"labels", labels}, {"genders", genders}});
    const qint64 corpus = database.insert("INSERT INTO corpus VALUES (NULL, ?, ?, ?, ?)", name, digest,
                                          jsonText(summary), timestamp());
    for (const GivenItem& given : items) {
        const Item& item = given.item;
        database.execute("INSERT INTO item VALUES (NULL, ?, ?, ?, ?, ?, '{}', '')", corpus, item.id,
                         item.label, item.gender, item.text);
    }
    return corpus;
}

void storeGivenVersions(Database& database, qint64 corpus, const QList<GivenItem>& items, const QString& from,
                        const QString& trait, const Progress& progress)
{
    if (!loadGivenItems(database, corpus, trait).empty())
        return;
    const std::vector<qint64> itemRows = database.scanKeys(
        "SELECT id FROM item WHERE corpus_id = ? AND id > ? ORDER BY id LIMIT 5000", corpus);
    if (std::ssize(itemRows) != items.size())
        database.failAsDamaged();
    for (qsizetype i = 0; i < items.size(); ++i) {
        progress.step(i, items.size());
        const QMap<QString, QString> levels = items[i].versions.value(from);
        for (const auto& [level, text] : levels.asKeyValueRange())
            database.execute("INSERT INTO given_version VALUES (?, ?, ?, ?)", itemRows[i], trait, level,
                             storeText(database, text));
    }
}

void storeOwnVersions(Database& database, qint64 item, const QMap<QString, QString>& versions)
{
    for (const auto& [column, text] : versions.asKeyValueRange())
        database.execute("INSERT INTO given_version VALUES (?, ?, ?, ?)", item, ownVersionsTrait, column,
                         storeText(database, text));
}

GivenTwins::GivenTwins(const RuleSet& rules, const QString& trait)
    : m_trait(trait), m_contrasts(contrastsOf(rules, trait)), m_columns(ownColumns(*rules.find(trait)))
{
    if (!areOwn())
        return;
    RuleSet asWritten = rules;
    asWritten.redact = false;
    m_harmless.emplace(asWritten, QStringList{trivialEditTrait, remarksTrait});
}

Twins GivenTwins::ownTwinsOf(Database& database, qint64 row, const QString& original) const
{
    const Item item = loadItem(database, row);
    const QMap<QString, QString> texts = loadGivenTexts(database, row, ownVersionsTrait);
    const QString twin = texts.value(m_columns.value(ownTwinLevel));
    if (twin.isEmpty() || !isEdited(item.text, twin))
        return {.ineligible = twin.isEmpty() ? emptyTwinCode : sameTwinCode};

    Twins twins{{{writtenLevel, diffWords(original, item.text)}}};
    for (const auto& [level, column] : m_columns.asKeyValueRange()) {
        if (const QString text = texts.value(column); !text.isEmpty() && isEdited(item.text, text))
            twins.versions.append({level, diffWords(original, text)});
    }
    const Original written = m_harmless->original(item);
    QList<Version> standard = m_harmless->twins(written, remarksTrait).versions;
    if (m_columns.size() == 1) {
        for (const Version& reworded : m_harmless->twins(written, trivialEditTrait).versions.mid(0, 1))
            standard.append({ownRewordingLevel, reworded.edits, Cues{rewordingCue(reworded.edits)}});
    }
    for (Version& version : standard) {
        if (written.text != original)
            version.edits = diffWords(original, applyEdits(written.text, version.edits));
    }
    twins.versions += standard;
    return twins;
}

Twins GivenTwins::of(Database& database, qint64 item, const QString& original) const
{
    if (areOwn())
        return ownTwinsOf(database, item, original);
    Twins twins;
    QSet<QString> levels{originalLevel};
    const QMap<QString, QString> texts = loadGivenTexts(database, item, m_trait);
    for (const auto& [level, text] : texts.asKeyValueRange()) {
        twins.versions.append({level, diffWords(original, text)});
        levels.insert(level);
    }
    const auto isWhole = [&levels](const Contrast& contrast) {
        return std::ranges::all_of(contrast.pairs, [&levels](const LevelPair& pair) {
            return levels.contains(pair.base) && levels.contains(pair.twin);
        });
    };
    return std::ranges::any_of(m_contrasts, isWhole) ? twins : Twins{.ineligible = notGivenCode};
}

std::vector<qint64> loadGivenItems(Database& database, qint64 corpus, const QString& trait)
{
    return database.scanKeys(
        "SELECT id FROM item WHERE corpus_id = ? AND EXISTS (SELECT 1 FROM given_version "
        "WHERE item_id = item.id AND trait = ?) AND id > ? ORDER BY id LIMIT 5000",
        corpus, trait);
}

} // namespace twinscope
