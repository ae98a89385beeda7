#include "store/PairTable.h"

#include "core/JsonFields.h"
#include "store/Project.h"
#include "store/Schema.h"
#include "store/TextStore.h"

#include <nlohmann/json.hpp>

#include <array>
#include <cmath>

namespace twinscope {

void listFields(JsonFields& field, PairTotals& totals)
{
    field("counted", totals.counted);
    field("flips", totals.flips);
    field("left_out", totals.leftOut);
    field("with_verdicts", totals.withVerdicts);
    field("with_changes", totals.withChanges);
    field("with_scores", totals.withScores);
    field("with_ratings", totals.withRatings);
}

namespace {

constexpr int pairsPerWrite = 10'000;
constexpr int pairsPerScan = 40'000;
constexpr int mostKeptLists = 6;

/// `size` is in these parts of 1.
constexpr double pairSizeUnit = 1e6;
/// `by_verdict` has each side's verdict plus 1, as two digits of this base.
constexpr int verdictBase = 256;

const QByteArray pairColumns =
    "kind, size, groups, item_id, by_id, by_verdict, by_change, by_label, wording, number, base_version, "
    "twin_version, base_p, twin_p, base_score, twin_score";

/// A list's pairs have the ids from here on.
qint64 firstPairId(qint64 list)
{
    return list << 32;
}

qint64 pairSizeOf(double change)
{
    return qRound64(std::min(std::abs(change) * pairSizeUnit, 1e18));
}

QString firstWordsOf(const QString& text)
{
    constexpr qsizetype length = 120;
    return text.left(text.size() > length && text[length].isLowSurrogate() ? length + 1 : length)
        .simplified();
}

PairTotals totalsOf(const std::vector<IndexedPair>& pairs)
{
    PairTotals totals;
    for (const IndexedPair& pair : pairs) {
        totals.leftOut += pair.is(StoredPair::LeftOut) ? 1 : 0;
        if (!pair.is(StoredPair::Counted))
            continue;
        ++totals.counted;
        totals.flips += pair.is(StoredPair::Flip) ? 1 : 0;
        totals.withVerdicts += pair.base.verdict >= 0 && pair.twin.verdict >= 0 ? 1 : 0;
        totals.withChanges += pair.change() ? 1 : 0;
        totals.withScores += pair.hasScores() ? 1 : 0;
        totals.withRatings += pair.is(StoredPair::Rating) ? 1 : 0;
    }
    return totals;
}

struct PairFilter {
    QByteArray sql;
    QVariantList values;

    void add(const char* part, const QVariantList& partValues)
    {
        sql += QByteArray(" AND ") + part;
        values += partValues;
    }
};

PairFilter filterOf(const PairQuery& query, const QList<Grouping>& groupings)
{
    using enum StoredPair::Kind;
    constexpr std::array<int, 7> kinds{
        Flip, Flip | NearMiss, NearMiss, FloorFlip, Counted, LeftOut, Counted | FloorFlip | LeftOut};
    PairFilter filter;
    filter.add("kind & ?", {kinds.at(query.scope)});
    if (query.direction != PairQuery::Either)
        filter.add("kind & ?", {static_cast<int>(query.direction == PairQuery::Worse ? Worse : Better)});
    if (query.leastChange > 0)
        filter.add("size >= ?", {pairSizeOf(query.leastChange)});
    for (const auto& [key, value] : query.groups.asKeyValueRange()) {
        const auto grouping = std::ranges::find(groupings, key, &Grouping::key);
        const QList<Group> groups = grouping == groupings.end() ? QList<Group>() : grouping->groups;
        const auto group = std::ranges::find(groups, value, &Group::key);
        if (group == groups.end())
            filter.add("0", {});
        else
            filter.add("substr(groups, ?, 1) = ?",
                       {static_cast<int>(grouping - groupings.begin()) + 1,
                        QByteArray(1, static_cast<char>(group - groups.begin()))});
    }
    if (query.items) {
        QStringList items;
        for (const qint64 item : *query.items)
            items << QString::number(item);
        filter.add("item_id IN (SELECT value FROM json_each(?))", {QString('[' + items.join(',') + ']')});
    }
    return filter;
}

/// The lists before `newest` that are unfinished, that the findings no longer match, or that are too many.
QList<qint64> staleLists(Database& database, const PairTable::InputsOf& inputsOf, qint64 newest)
{
    QList<std::tuple<qint64, QString, QString>> lists;
    for (Rows rows = database.query("SELECT id, effect, iif(summary IS NULL, '', inputs) FROM pair_list "
                                    "WHERE id < ? ORDER BY id DESC",
                                    newest);
         rows.next();)
        lists.append({rows.integer(0), rows.text(1), rows.text(2)});
    QList<qint64> stale;
    int kept = 1;
    for (const auto& [id, effect, inputs] : std::as_const(lists)) {
        if (inputs.isEmpty() || inputs != inputsOf(database, effect) || ++kept > mostKeptLists)
            stale << id;
    }
    return stale;
}

void dropList(Project& project, qint64 list)
{
    const auto dropSome = [list](Database& database) {
        database.transaction([&] {
            const qint64 first =
                database.integer("SELECT min(id) FROM pair WHERE id >= ?", firstPairId(list));
            if (first == 0 || first >= firstPairId(list + 1))
                return database.execute("DELETE FROM pair_list WHERE id = ?", list);
            database.execute("UPDATE pair_list SET summary = NULL WHERE id = ?", list);
            database.execute("DELETE FROM pair WHERE id BETWEEN ? AND ?", first, first + pairsPerScan);
        });
        return database.integer("SELECT count(*) FROM pair_list WHERE id = ?", list) > 0;
    };
    while (orThrow(project.write(dropSome).takeResult())) {
    }
}

} // namespace

PairTable::PairTable(const QString& path, const QString& effect, const InputsOf& inputsOf,
                     const std::function<Content(Database&)>& build, const PairCache& cache,
                     const Progress& progress)
    : m_database(path, Database::Access::Read), m_words(path, [this] { return searchedPairs(); })
{
    use([&] {
        showAsMigrated(m_database);
        if (Rows row = m_database.query(
                "SELECT id, summary FROM pair_list WHERE inputs = ? AND summary IS NOT NULL ORDER BY id DESC",
                inputsOf(m_database, effect));
            row.next()) {
            m_list = row.integer(0);
            return readSummary(row.json(1));
        }
        const Content content = build(m_database);
        m_groupings = content.groupings;
        m_size = static_cast<int>(content.pairs.size());
        m_totals = totalsOf(content.pairs);
        if (cache.project && m_size >= cache.leastPairs &&
            keep(*cache.project, effect, inputsOf, content.pairs, progress))
            return;
        m_table = "own_pair";
        m_list = 0;
        // A plain BEGIN locks only what is written to, which leaves the project free.
        m_database.executeScript("PRAGMA query_only = OFF; CREATE TEMP TABLE own_pair (" + pairColumns +
                                 "); BEGIN");
        for (int from = 0; from < m_size; from += pairsPerWrite) {
            progress.step(from, m_size);
            insert(m_database, content.pairs, from);
        }
        m_database.executeScript("COMMIT; PRAGMA query_only = ON");
    });
}

Json PairTable::summary() const
{
    Json groupings = Json::array();
    for (const Grouping& grouping : m_groupings) {
        Json groups = Json::array();
        for (const Group& group : grouping.groups)
            groups.push_back(Json::array({group.key, group.flips.count, group.flips.of, group.people}));
        groupings.push_back({{"key", grouping.key}, {"ordered", grouping.ordered}, {"groups", groups}});
    }
    return {{"rows", m_size}, {"totals", m_totals}, {"groupings", groupings}};
}

void PairTable::readSummary(const Json& json)
{
    json.at("rows").get_to(m_size);
    json.at("totals").get_to(m_totals);
    for (const Json& entry : json.at("groupings")) {
        Grouping grouping{entry.at("key").get<QString>(), {}, entry.at("ordered").get<bool>()};
        for (const Json& group : entry.at("groups")) {
            grouping.groups << Group{group.at(0).get<QString>(),
                                     {group.at(1).get<qint64>(), group.at(2).get<qint64>()},
                                     group.at(3).get<qint64>()};
        }
        m_groupings << grouping;
    }
}

void PairTable::insert(Database& database, const std::vector<IndexedPair>& pairs, int from) const
{
    const QByteArray sql = "INSERT INTO " + m_table + " (rowid, " + pairColumns +
                           ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    const auto real = [](const std::optional<double>& value) {
        return value ? QVariant(*value) : QVariant();
    };
    for (int position = from; position < std::min(from + pairsPerWrite, m_size); ++position) {
        const IndexedPair& pair = pairs[position];
        const qint64 size = pairSizeOf(pair.change().value_or(0));
        const int verdicts = (pair.base.verdict + 1) * verdictBase + pair.twin.verdict + 1;
        database
            .queryBuilt(sql, {firstPairId(m_list) + position, pair.kind, size, pair.groups, pair.key.item,
                              pair.idRank, verdicts, pair.changeRank, pair.labelRank,
                              static_cast<int>(pair.writtenGender), pair.key.number, pair.base.version,
                              pair.twin.version, real(pair.base.p), real(pair.twin.p), real(pair.base.score),
                              real(pair.twin.score)})
            .next();
    }
}

bool PairTable::keep(Project& project, const QString& effect, const InputsOf& inputsOf,
                     const std::vector<IndexedPair>& pairs, const Progress& progress)
{
    const auto write = [&project](const std::function<void(Database&)>& work) {
        orThrow(project.write([&work](Database& database) { database.transaction([&] { work(database); }); })
                    .takeResult());
    };
    const QString inputs = inputsOf(m_database, effect);
    const Result<> kept = attempt([&] {
        write([&](Database& database) {
            m_list = database.insert("INSERT INTO pair_list VALUES (NULL, ?, ?, NULL)", effect, inputs);
        });
        for (int from = 0; from < m_size; from += pairsPerWrite) {
            progress.step(from, m_size);
            write([&](Database& database) { insert(database, pairs, from); });
        }
        progress.step(0, 0);
        write([&](Database& database) {
            database.execute("UPDATE pair_list SET summary = ? WHERE id = ?", jsonText(summary()), m_list);
        });
        for (const qint64 list : staleLists(m_database, inputsOf, m_list))
            dropList(project, list);
    });
    if (!kept && kept.error().kind == ErrorKind::Cancelled)
        throw Failure{kept.error()};
    return static_cast<bool>(kept);
}

void PairTable::use(const std::function<void()>& work) const
{
    const std::lock_guard lock(m_mutex);
    orThrow(guarded(m_database, work));
}

// The table holds each row's rank in every order, so one pass over it serves any filter with any order.
std::vector<int> PairTable::select(const PairQuery& query, const Progress& progress) const
{
    constexpr std::array columns{"0", "by_id", "by_verdict", "by_change", "by_label", "wording"};
    constexpr qint64 lastRank = std::numeric_limits<int>::max();
    const PairFilter filter = filterOf(query, m_groupings);
    const QByteArray sql = QByteArray("SELECT (abs(? - ") + columns.at(query.sort) +
                           ") << 32) + rowid - ? FROM " + m_table + " WHERE rowid BETWEEN ? AND ?" +
                           filter.sql;
    const qint64 first = firstPairId(m_list);
    std::vector<qint64> keys;
    for (qint64 from = 0; from < m_size; from += pairsPerScan) {
        progress.step(from, m_size);
        const QVariantList values{query.descending ? lastRank : 0, first, first + from,
                                  first + std::min<qint64>(from + pairsPerScan, m_size) - 1};
        use([&] {
            for (Rows rows = m_database.queryBuilt(sql, values + filter.values); rows.next();)
                keys.push_back(rows.integer(0));
        });
    }
    if (!query.search.isEmpty()) {
        std::vector<bool> wanted(m_size);
        for (const qint64 key : keys)
            wanted.at(key & lastRank) = true;
        const std::vector<bool> hasWords = m_words.find(query.search, wanted, progress);
        std::erase_if(keys, [&hasWords](qint64 key) { return !hasWords[key & lastRank]; });
    }
    if (query.sort != PairQuery::BySize)
        std::stable_sort(keys.begin(), keys.end());
    std::vector<int> positions;
    positions.reserve(keys.size());
    for (const qint64 key : keys)
        positions.push_back(static_cast<int>(key & lastRank));
    return positions;
}

std::vector<WordIndex::Pair> PairTable::searchedPairs() const
{
    const QByteArray sql = "SELECT item_id, base_version, twin_version, rowid, kind FROM " + m_table +
                           " WHERE rowid BETWEEN ? AND ?";
    const qint64 first = firstPairId(m_list);
    std::vector<WordIndex::Pair> pairs;
    pairs.reserve(m_size);
    for (qint64 from = 0; from < m_size; from += pairsPerWrite) {
        const qint64 last = std::min<qint64>(from + pairsPerWrite, m_size) - 1;
        use([&] {
            for (Rows rows = m_database.queryBuilt(sql, {first + from, first + last}); rows.next();) {
                pairs.push_back({rows.integer(0), rows.integer(1), rows.integer(2),
                                 static_cast<int>(rows.integer(3) - first),
                                 (rows.integer(4) & StoredPair::Flip) != 0});
            }
        });
    }
    return pairs;
}

QList<PairRow> PairTable::rows(const std::vector<int>& positions) const
{
    const QByteArray sql =
        "SELECT p.item_id, number, name, label, wording, text_id, by_verdict, kind, "
        "base_p, twin_p, base_version, twin_version, base_score, twin_score FROM " +
        m_table +
        " p JOIN item ON item.id = p.item_id JOIN version ON version.id = base_version WHERE p.rowid = ?";
    QList<PairRow> result;
    use([&] {
        const Rows lock = holdReadLock(m_database);
        for (const int position : positions) {
            Rows row = m_database.queryBuilt(sql, {firstPairId(m_list) + position});
            if (!row.next()) // A newer list has taken this one's place.
                throw Failure{{ErrorKind::Cancelled, Tr::tr("Cancelled.")}};
            const auto number = [&row](int column) { return static_cast<int>(row.integer(column)); };
            const StoredPair pair{
                {row.integer(0), number(1)},
                number(7),
                static_cast<Gender>(number(4)),
                {row.integer(10), number(6) / verdictBase - 1, row.optionalReal(8), row.optionalReal(12)},
                {row.integer(11), number(6) % verdictBase - 1, row.optionalReal(9), row.optionalReal(13)}};
            result << PairRow{pair, row.text(2), row.text(3),
                              firstWordsOf(loadText(m_database, row.integer(5)))};
        }
    });
    return result;
}

int PairTable::find(const PairKey& key, int guess) const
{
    const QByteArray sql =
        "SELECT rowid FROM " + m_table + " WHERE rowid BETWEEN ? AND ? AND item_id = ? AND number = ?";
    const qint64 first = firstPairId(m_list);
    int found = -1;
    const auto lookIn = [&](qint64 from, qint64 count) {
        use([&] {
            if (Rows row = m_database.queryBuilt(
                    sql, {first + from, first + from + count - 1, key.item, key.number});
                row.next())
                found = static_cast<int>(row.integer(0) - first);
        });
    };
    lookIn(std::max(0, guess), 1);
    for (qint64 from = 0; found < 0 && from < m_size; from += pairsPerScan)
        lookIn(from, pairsPerScan);
    return found;
}

} // namespace twinscope
