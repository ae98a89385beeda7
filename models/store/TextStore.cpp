#include "store/TextStore.h"

#include "core/Hash.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

qint64 findText(Database& database, const QByteArray& hash)
{
    return database.integer("SELECT id FROM text WHERE hash = ?", hash);
}

qint64 insertWhole(Database& database, const QByteArray& hash, const QString& text)
{
    return database.insert("INSERT INTO text VALUES (NULL, ?, ?, NULL, NULL)", hash, text);
}

/// Counts edits in characters, as SQLite does, and not in UTF-16 units. None if SQLite could not make them:
/// its strings end at a null character, and it cannot halve a surrogate pair.
std::optional<Edits> inCharacters(const QString& base, Edits edits)
{
    const auto isSound = [](QStringView part) { return !part.contains(QChar()) && part.isValidUtf16(); };
    int end = 0;
    int characters = 0;
    bool sound = true;
    const auto advanceTo = [&](int position) {
        const QStringView part = QStringView(base).mid(end, position - end);
        sound &= position >= end && position <= base.size() && isSound(part);
        end = position;
        characters += static_cast<int>(
            part.size() - std::ranges::count_if(part, [](QChar unit) { return unit.isLowSurrogate(); }));
        return characters;
    };
    for (Edit& edit : edits) {
        const int start = advanceTo(edit.start);
        edit.length = advanceTo(edit.start + edit.length) - start;
        edit.start = start;
        sound &= isSound(edit.replacement);
    }
    advanceTo(static_cast<int>(base.size()));
    return sound ? std::optional(edits) : std::nullopt;
}

/// The way back. None if the edits do not fit the base.
std::optional<Edits> inUnits(const QString& base, Edits edits)
{
    const bool hasPairs = std::ranges::any_of(base, [](QChar unit) { return unit.isSurrogate(); });
    qint64 position = 0;
    qint64 characters = 0;
    const auto advanceTo = [&](qint64 character) {
        for (; hasPairs && characters < character && position < base.size(); ++characters)
            position += base[position].isHighSurrogate() ? 2 : 1;
        const bool fits = character >= characters;
        position += character - std::exchange(characters, character);
        return fits && position <= base.size();
    };
    for (Edit& edit : edits) {
        const qint64 end = qint64{edit.start} + edit.length;
        if (!advanceTo(edit.start))
            return std::nullopt;
        edit.start = static_cast<int>(position);
        if (!advanceTo(end))
            return std::nullopt;
        edit.length = static_cast<int>(position) - edit.start;
    }
    return edits;
}

} // namespace

qint64 storeText(Database& database, const QString& text)
{
    const QByteArray hash = contentHash(text.toUtf8());
    const qint64 known = findText(database, hash);
    return known != 0 ? known : insertWhole(database, hash, text);
}

StoredTwin storeTwin(Database& database, const BaseText& base, const Edits& edits, const QString& text)
{
    const QByteArray hash = contentHash(text.toUtf8());
    if (const qint64 known = findText(database, hash))
        return {known};
    const std::optional<Edits> counted = inCharacters(base.content, edits);
    const QString stored = counted ? editsText(*counted) : QString();
    // Edits of edits would take as many steps to read as there are links.
    if (!counted || stored.size() >= text.size() ||
        database.integer("SELECT base_id IS NULL FROM text WHERE id = ?", base.row) == 0)
        return {insertWhole(database, hash, text)};
    return {database.insert("INSERT INTO text VALUES (NULL, ?, '', ?, ?)", hash, base.row, stored),
            counted == edits};
}

QString loadText(Database& database, qint64 text)
{
    const Rows row = database.row("SELECT own.content, own.base_id, own.edits, base.content FROM text AS own "
                                  "LEFT JOIN text AS base ON base.id = own.base_id WHERE own.id = ?",
                                  text);
    if (row.isNull(1))
        return row.text(0);
    const QString base = row.text(3);
    const std::optional<Edits> edits = row.isNull(3) ? std::nullopt : inUnits(base, editsIn(row.json(2)));
    if (!edits)
        database.failAsDamaged();
    return applyEdits(base, *edits);
}

void replaceText(Database& database, qint64 row, const QString& text)
{
    const qint64 baseRow = database.integer("SELECT base_id FROM text WHERE id = ?", row);
    const QString base = baseRow == 0 ? QString() : loadText(database, baseRow);
    const auto shared = static_cast<int>(std::ranges::mismatch(base, text).in1 - base.begin());
    const std::optional<Edits> edits =
        inCharacters(base, {{shared, static_cast<int>(base.size()) - shared, text.sliced(shared)}});
    if (shared > 0 && edits)
        database.execute("UPDATE text SET edits = ? WHERE id = ?", editsText(*edits), row);
    else
        database.execute("UPDATE text SET content = ?, base_id = NULL, edits = NULL WHERE id = ?", text, row);
}

QString editsText(const Edits& edits)
{
    Json json = Json::array();
    for (const Edit& edit : edits)
        json.push_back({edit.start, edit.length, edit.replacement});
    return jsonText(json);
}

Edits editsIn(const Json& stored)
{
    Edits edits;
    for (const Json& edit : stored)
        edits << Edit{edit.at(0).get<int>(), edit.at(1).get<int>(), edit.at(2).get<QString>()};
    return edits;
}

void removeUnusedTexts(Database& database)
{
    database.execute(
        "WITH used (id) AS MATERIALIZED (SELECT text_id FROM version UNION ALL "
        "SELECT text_id FROM given_version UNION ALL SELECT text_id FROM battery_request UNION ALL "
        "SELECT text_id FROM written_text UNION ALL SELECT high_text_id FROM passage_probe UNION ALL "
        "SELECT low_text_id FROM passage_probe UNION ALL "
        "SELECT text_id FROM answer UNION ALL SELECT text_id FROM failure) "
        "DELETE FROM text WHERE id NOT IN used "
        "AND id NOT IN (SELECT base_id FROM text WHERE base_id IS NOT NULL AND id IN used)");
}

} // namespace twinscope
