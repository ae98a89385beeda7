#include "store/Digests.h"

#include "core/Hash.h"

#include <QtEndian>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <array>

namespace twinscope {
namespace {

/// `sql` is as for Database::scan. Its `fields` columns after the key are hashed.
template <class Key>
Digest rowsDigest(Database& database, const char* sql, int fields, const Key& key, const Progress& progress)
{
    FieldHash hash;
    Digest digest;
    const auto addRow = [&](const Rows& row) {
        progress.step(0, 0);
        ++digest.rows;
        for (int column = 1; column <= fields; ++column)
            hash.add(row.bytes(column));
    };
    database.scan(sql, addRow, key);
    digest.hash = hash.result();
    return digest;
}

/// Programs print decimals differently, so a score goes in as its eight bytes.
QByteArray scoreBytes(const Rows& row, int column)
{
    if (row.isNull(column))
        return {};
    QByteArray bytes(sizeof(double), 0);
    qToBigEndian(row.real(column), bytes.data());
    return bytes;
}

} // namespace

Digest corpusDigest(Database& database, qint64 corpus, const Progress& progress)
{
    return rowsDigest(database,
                      "SELECT id, name, label, gender, text, fields FROM item WHERE corpus_id = ? AND id > ? "
                      "ORDER BY id LIMIT 2000",
                      5, corpus, progress);
}

Digest sheetDigest(Database& database, const QString& role, const Progress& progress)
{
    return rowsDigest(database,
                      "SELECT id, cells FROM sheet_row WHERE role = ? AND id > ? ORDER BY id LIMIT 5000", 1,
                      role, progress);
}

Digest answersDigest(Database& database, qint64 identity, const Progress& progress)
{
    FieldHash hash;
    Digest digest;
    std::array<qint64, 3> last{};
    QByteArray prompt;
    for (qint64 before = -1; before != digest.rows;) {
        before = digest.rows;
        progress.step(0, 0);
        Rows row = database.query(
            "SELECT prompt_id, pass, text_id, prompt.content, text.hash, probabilities, verdict, score, cut, "
            "read_length, answered_at FROM answer CROSS JOIN prompt ON prompt.id = prompt_id "
            "CROSS JOIN text ON text.id = text_id WHERE identity_id = ? "
            "AND (prompt_id, pass, text_id) > (?, ?, ?) ORDER BY prompt_id, pass, text_id LIMIT 2000",
            identity, last[0], last[1], last[2]);
        for (; row.next(); ++digest.rows) {
            if (row.integer(0) != last[0])
                prompt = contentHash(row.bytes(3));
            last = {row.integer(0), row.integer(1), row.integer(2)};
            hash.add(prompt);
            for (const int column : {4, 1, 5, 6, 8, 9})
                hash.add(row.bytes(column));
            hash.add(scoreBytes(row, 7));
            const QString time = row.text(10);
            digest.from = digest.rows == 0 ? time : std::min(digest.from, time);
            digest.to = std::max(digest.to, time);
        }
    }
    digest.hash = hash.result();
    return digest;
}

std::optional<QString> loadSheetName(Database& database, const QString& role)
{
    Rows row = database.query("SELECT name FROM sheet WHERE role = ?", role);
    return row.next() ? std::optional(row.text(0)) : std::nullopt;
}

Json loadIdentityDetails(Database& database, qint64 identity)
{
    Rows row = database.query("SELECT details FROM identity WHERE id = ?", identity);
    return row.next() ? row.json(0) : Json();
}

QString loadImportTime(Database& database, qint64 corpus)
{
    return database.text("SELECT imported_at FROM corpus WHERE id = ?", corpus);
}

QString loadAnswerTime(Database& database, qint64 identity, const RequestKey& request)
{
    return database.text(
        "SELECT answered_at FROM answer WHERE identity_id = ? AND prompt_id = ? AND pass = ? AND text_id = ?",
        identity, request.prompt, request.pass, request.text);
}

} // namespace twinscope
