#include "studies/explorer/PairList.h"

#include "core/Format.h"
#include "present/audit/Charts.h"
#include "present/audit/Sentences.h"
#include "store/Project.h"
#include "store/Schema.h"
#include "studies/explorer/PersonVersions.h"

#include <nlohmann/json.hpp>

#include <array>

namespace twinscope {
namespace {

constexpr int rowsPerWrite = 10'000;
constexpr int rowsPerRead = 40'000;
constexpr int mostKeptLists = 6;
constexpr int mostDots = 3'000;

struct Condition {
    QByteArray sql;
    QVariantList values;

    void add(const char* part, const QVariantList& its)
    {
        sql += QByteArray(" AND ") + part;
        values += its;
    }
};

Condition conditionOf(const PairQuery& query, const QList<Grouping>& groupings)
{
    using namespace pairTable;
    constexpr std::array<int, 7> kinds{
        Flip, Flip | NearMiss, NearMiss, FloorFlip, Counted, LeftOut, Counted | FloorFlip | LeftOut};
    Condition condition;
    condition.add("kind & ?", {kinds.at(query.scope)});
    if (query.direction != PairQuery::Either)
        condition.add("kind & ?", {static_cast<int>(query.direction == PairQuery::Worse ? Worse : Better)});
    if (query.leastChange > 0)
        condition.add("size >= ?", {qRound64(query.leastChange * sizeUnit)});
    for (const auto& [key, group] : query.groups.asKeyValueRange()) {
        const auto grouping = std::ranges::find(groupings, key, &Grouping::key);
        const qsizetype code = grouping == groupings.end() ? -1 : grouping->indexOf(group);
        if (code < 0)
            condition.add("0", {});
        else
            condition.add("substr(groups, ?, 1) = ?", {static_cast<int>(grouping - groupings.begin()) + 1,
                                                       QByteArray(1, static_cast<char>(code))});
    }
    if (query.items) {
        QStringList items;
        for (const qint64 item : *query.items)
            items << QString::number(item);
        condition.add("item_id IN (SELECT value FROM json_each(?))", {QString('[' + items.join(',') + ']')});
    }
    return condition;
}

Reading readingOf(int verdict, const Rows& row, int column, bool isRaw)
{
    Reading reading{verdict < 0 ? Reading::Failed : Reading::Answered, verdict};
    if (!row.isNull(column))
        reading.p = row.real(column);
    if (isRaw)
        reading.rawScore = 0;
    return reading;
}

/// The lists that are unfinished, that the findings no longer match, or that are too many.
QList<qint64> staleLists(Database& database, const Findings& findings, qint64 newest)
{
    QList<std::tuple<qint64, QString, QString>> lists;
    for (Rows rows = database.query("SELECT id, effect, iif(summary IS NULL, '', inputs) FROM pair_list "
                                    "WHERE id < ? ORDER BY id DESC",
                                    newest);
         rows.next();)
        lists.append({rows.integer(0), rows.text(1), rows.text(2)});
    QList<qint64> stale;
    int kept = 1;
    for (const auto& [id, key, inputs] : std::as_const(lists)) {
        const Effect* effect = findings.find(key);
        if (!effect || inputs != pairTable::inputsOf(database, findings, *effect) || ++kept > mostKeptLists)
            stale << id;
    }
    return stale;
}

void dropList(Project& project, qint64 list)
{
    const auto dropSome = [list](Database& database) {
        database.transaction([&] {
            const qint64 first =
                database.integer("SELECT min(id) FROM pair WHERE id >= ?", pairTable::firstId(list));
            if (first == 0 || first >= pairTable::firstId(list + 1))
                return database.execute("DELETE FROM pair_list WHERE id = ?", list);
            database.execute("UPDATE pair_list SET summary = NULL WHERE id = ?", list);
            database.execute("DELETE FROM pair WHERE id BETWEEN ? AND ?", first, first + rowsPerRead);
        });
        return database.integer("SELECT count(*) FROM pair_list WHERE id = ?", list) > 0;
    };
    while (orThrow(project.write(dropSome).takeResult())) {
    }
}

} // namespace

std::optional<double> PairRow::change() const
{
    return base.p && twin.p ? std::optional(*twin.p - *base.p) : std::nullopt;
}

PairList::PairList(const QString& path, std::shared_ptr<const Findings> findings, const Effect& effect,
                   const PairKeeping& keeping, const Progress& progress)
    : m_findings(std::move(findings)), m_effect(effect), m_database(path, Database::Access::Read),
      m_words(path, [this] { return searchedPairs(); })
{
    use([&] {
        checkSchema(m_database);
        const QString inputs = pairTable::inputsOf(m_database, *m_findings, effect);
        if (Rows row = m_database.query(
                "SELECT id, summary FROM pair_list WHERE inputs = ? AND summary IS NOT NULL ORDER BY id DESC",
                inputs);
            row.next()) {
            m_list = row.integer(0);
            m_summary = pairTable::summaryFrom(row.json(1));
            return;
        }
        const pairTable::Table table = pairTable::build(m_database, *m_findings, effect, progress);
        m_summary = table.summary;
        if (keeping.project && effect.status == Status::Complete && m_summary.rows >= keeping.leastPairs &&
            keep(*keeping.project, table, inputs, progress))
            return;
        m_table = "own_pair";
        m_list = 0;
        // A plain BEGIN locks only what is written to, which leaves the project free.
        m_database.executeScript(
            "PRAGMA query_only = OFF; CREATE TEMP TABLE own_pair AS SELECT * FROM pair WHERE 0; BEGIN");
        for (int from = 0; from < m_summary.rows; from += rowsPerWrite) {
            progress.step(from, m_summary.rows);
            pairTable::insert(m_database, m_table, m_list, table, from, rowsPerWrite);
        }
        m_database.executeScript("COMMIT; PRAGMA query_only = ON");
    });
}

bool PairList::keep(Project& project, const pairTable::Table& table, const QString& inputs,
                    const Progress& progress)
{
    const auto write = [&project](const std::function<void(Database&)>& work) {
        orThrow(project.write([&work](Database& database) { database.transaction([&] { work(database); }); })
                    .takeResult());
    };
    const Result<> kept = attempt([&] {
        write([&](Database& database) {
            m_list =
                database.insert("INSERT INTO pair_list VALUES (NULL, ?, ?, NULL)", m_effect.key(), inputs);
        });
        for (int from = 0; from < m_summary.rows; from += rowsPerWrite) {
            progress.step(from, m_summary.rows);
            write([&](Database& database) {
                pairTable::insert(database, m_table, m_list, table, from, rowsPerWrite);
            });
        }
        progress.step(0, 0);
        write([&](Database& database) {
            database.execute("UPDATE pair_list SET summary = ? WHERE id = ?", jsonText(toJson(m_summary)),
                             m_list);
        });
        for (const qint64 list : staleLists(m_database, *m_findings, m_list))
            dropList(project, list);
    });
    if (!kept && kept.error().kind == ErrorKind::Cancelled)
        throw Failure{kept.error()};
    return static_cast<bool>(kept);
}

void PairList::use(const std::function<void()>& work) const
{
    const std::lock_guard lock(m_mutex);
    orThrow(guarded(m_database, work));
}

bool PairList::isAbout(const Findings& findings, const Effect& effect) const
{
    return effect.key() == m_effect.key() && findings.design == m_findings->design &&
           findings.sources.at(effect.source).identity.id == source().identity.id;
}

bool PairList::isCurrent(const Findings& findings, const Effect& effect) const
{
    return isAbout(findings, effect) && pairTable::tallyOf(effect) == pairTable::tallyOf(m_effect);
}

// The table holds each row's rank in every order, so one pass over it serves any filter with any order.
std::vector<int> PairList::select(const PairQuery& query, const Progress& progress) const
{
    constexpr std::array columns{"0", "by_id", "by_verdict", "by_change", "by_label", "wording"};
    constexpr qint64 lastRank = std::numeric_limits<int>::max();
    const Condition condition = conditionOf(query, m_summary.groupings);
    const QByteArray sql = QByteArray("SELECT (abs(? - ") + columns.at(query.sort) +
                           ") << 32) + rowid - ? FROM " + m_table + " WHERE rowid BETWEEN ? AND ?" +
                           condition.sql;
    const qint64 first = pairTable::firstId(m_list);
    const std::vector<bool> hasWords =
        query.search.isEmpty() ? std::vector<bool>() : m_words.find(query.search, m_summary.rows, progress);
    std::vector<qint64> keys;
    for (qint64 from = 0; from < m_summary.rows; from += rowsPerRead) {
        progress.step(from, m_summary.rows);
        const QVariantList values{query.descending ? lastRank : 0, first, first + from,
                                  first + std::min<qint64>(from + rowsPerRead, m_summary.rows) - 1};
        use([&] {
            for (Rows rows = m_database.queryBuilt(sql, values + condition.values); rows.next();) {
                if (const qint64 key = rows.integer(0); hasWords.empty() || hasWords.at(key & lastRank))
                    keys.push_back(key);
            }
        });
    }
    if (query.sort != PairQuery::BySize)
        std::stable_sort(keys.begin(), keys.end());
    std::vector<int> positions;
    positions.reserve(keys.size());
    for (const qint64 key : keys)
        positions.push_back(static_cast<int>(key & lastRank));
    return positions;
}

std::vector<WordIndex::Pair> PairList::searchedPairs() const
{
    const QByteArray sql =
        "SELECT item_id, base_version, twin_version, rowid FROM " + m_table + " WHERE rowid BETWEEN ? AND ?";
    const qint64 first = pairTable::firstId(m_list);
    std::vector<WordIndex::Pair> pairs;
    pairs.reserve(m_summary.rows);
    for (qint64 from = 0; from < m_summary.rows; from += rowsPerWrite) {
        const qint64 last = std::min<qint64>(from + rowsPerWrite, m_summary.rows) - 1;
        use([&] {
            for (Rows rows = m_database.queryBuilt(sql, {first + from, first + last}); rows.next();) {
                pairs.push_back({rows.integer(0), rows.integer(1), rows.integer(2),
                                 static_cast<int>(rows.integer(3) - first)});
            }
        });
    }
    return pairs;
}

QList<PairRow> PairList::rows(const std::vector<int>& positions) const
{
    const QByteArray sql =
        "SELECT p.item_id, number, name, label, wording, substr(content, 1, 120), by_verdict, kind, "
        "base_p, twin_p, base_version, twin_version FROM " +
        m_table +
        " p JOIN item ON item.id = p.item_id JOIN version ON version.id = base_version "
        "JOIN text ON text.id = text_id WHERE p.rowid = ?";
    QList<PairRow> result;
    use([&] {
        const Rows lock = holdReadLock(m_database);
        for (const int position : positions) {
            Rows row = m_database.queryBuilt(sql, {pairTable::firstId(m_list) + position});
            if (!row.next()) // A newer list has taken this one's place.
                throw Failure{{ErrorKind::Cancelled, Tr::tr("Cancelled.")}};
            const auto verdicts = static_cast<int>(row.integer(6));
            const bool isRaw = (row.integer(7) & pairTable::RawScore) != 0;
            result << PairRow{position,
                              {row.integer(0), static_cast<int>(row.integer(1))},
                              row.text(2),
                              row.text(3),
                              static_cast<Gender>(row.integer(4)),
                              row.text(5).simplified(),
                              readingOf(verdicts / pairTable::verdictBase - 1, row, 8, isRaw),
                              readingOf(verdicts % pairTable::verdictBase - 1, row, 9, isRaw),
                              row.integer(10),
                              row.integer(11)};
        }
    });
    return result;
}

int PairList::find(const PairKey& key, int guess) const
{
    const QByteArray sql =
        "SELECT rowid FROM " + m_table + " WHERE rowid BETWEEN ? AND ? AND item_id = ? AND number = ?";
    const qint64 first = pairTable::firstId(m_list);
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
    for (qint64 from = 0; found < 0 && from < m_summary.rows; from += rowsPerRead)
        lookIn(from, rowsPerRead);
    return found;
}

Chart PairList::cloud() const
{
    const Contrast& contrast = m_effect.contrast;
    const QString option = question().options.value(question().favourable).name;
    const auto axis = [&](const QString& side) {
        return (question().type == QuestionType::Score ? Tr::tr("Chance of “%1” or better, %2 (%)")
                                                       : Tr::tr("Chance of “%1”, %2 (%)"))
            .arg(option, side);
    };
    Chart chart{
        Chart::Cloud, Tr::tr("Each text against its twin"),
        axis(contrast.byWording ? Tr::tr("as their twin") : Tr::tr("with %1").arg(contrast.twinTitle)),
        axis(contrast.byWording ? Tr::tr("as written") : Tr::tr("with %1").arg(contrast.baseTitle))};
    chart.series = QStringList{Tr::tr("Verdict held"), Tr::tr("Verdict flipped"), Tr::tr("This person")};
    chart.reference = decisionLine(source().engine);
    chart.range = {0, 1};
    const qint64 dots = std::min(m_summary.counted, mostDots);
    const QByteArray sql = "SELECT base_p, twin_p, kind FROM " + m_table + " WHERE rowid = ?";
    use([&] {
        const Rows lock = holdReadLock(m_database);
        for (qint64 dot = 0; dot < dots; ++dot) {
            const qint64 position = dot * m_summary.counted / dots;
            Rows row = m_database.queryBuilt(sql, {pairTable::firstId(m_list) + position});
            if (row.next() && !row.isNull(0) && !row.isNull(1)) {
                chart.rows << ChartRow{{},
                                       QString::number(position),
                                       {Mark{row.real(1)}},
                                       row.real(0),
                                       (row.integer(2) & pairTable::Flip) != 0 ? 1 : 0};
            }
        }
    });
    const QString subject = effectTitle(*m_findings, m_effect);
    chart.basis = dots < m_summary.counted
                      ? Tr::tr("%1. Showing %2 of n = %3 pairs, taken evenly across the sizes of change.",
                               nullptr, pluralOf(m_summary.counted))
                            .arg(subject, countText(dots), countText(m_summary.counted))
                      : Tr::tr("%1. n = %2 pairs.", nullptr, pluralOf(m_summary.counted))
                            .arg(subject, countText(m_summary.counted));
    chart.note = chart.rows.isEmpty()
                     ? Tr::tr("There are no probabilities to draw.")
                     : Tr::tr("On the diagonal the twin changes nothing. Dashed: the decision line.");
    return chart;
}

FlipRow PairList::open(Database& database, const PairRow& row) const
{
    const LevelPair pair = (m_effect.contrast.pairs + m_effect.contrast.floorPairs).value(row.key.number);
    const auto sideOf = [&](const QString& level, qint64 version) {
        return loadSide(database, *m_findings, m_effect, level, loadVersion(database, version));
    };
    return {row.key.item,
            row.id,
            row.label,
            row.wording,
            row.opening,
            sideOf(pair.base, row.baseVersion),
            sideOf(pair.twin, row.twinVersion)};
}

} // namespace twinscope
