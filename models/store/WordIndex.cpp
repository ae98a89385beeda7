#include "store/WordIndex.h"

#include "store/Schema.h"
#include "store/TextStore.h"

#include <QByteArrayMatcher>
#include <QScopeGuard>
#include <QThread>

#include <bitset>
#include <cstring>

namespace twinscope {
namespace {

constexpr qint64 pairsPerBatch = 16'384; // A pair's number in its batch fits 16 bits.
constexpr qint64 pairsPerLock = 256;
constexpr qsizetype charactersPerBatch = 8'000'000;

/// Where a word begins in a batch's words, and where its pairs begin in the batch's holders.
struct WordStart {
    std::uint32_t word = 0;
    std::uint32_t holders = 0;
};

QByteArray caseFolded(const QString& text)
{
    return text.normalized(QString::NormalizationForm_C).toCaseFolded().toUtf8();
}

template <class T>
void appendRaw(QByteArray& bytes, const T* values, std::size_t count)
{
    bytes.append(reinterpret_cast<const char*>(values), static_cast<qsizetype>(count) * qsizetype{sizeof(T)});
}

/// SQLite does not promise to align a blob.
template <class T>
T valueAt(QByteArrayView bytes, std::size_t index)
{
    T value;
    std::memcpy(&value, bytes.data() + index * sizeof(T), sizeof(T));
    return value;
}

class WordBatch
{
public:
    /// In ascending order of pairs.
    void add(QByteArrayView text, std::uint16_t pair)
    {
        const auto isSpace = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
        for (const char* at = text.begin(); (at = std::find_if_not(at, text.end(), isSpace)) != text.end();) {
            const char* start = std::exchange(at, std::find_if(at, text.end(), isSpace));
            m_word.assign(start, at);
            bool isAscii = true;
            for (char& c : m_word) {
                isAscii &= static_cast<unsigned char>(c) < 128;
                c = c >= 'A' && c <= 'Z' ? static_cast<char>(c + ('a' - 'A')) : c;
            }
            if (!isAscii)
                m_word = caseFolded(QString::fromStdString(m_word)).toStdString();
            std::vector<std::uint16_t>& holders = m_holders[m_word];
            if (holders.empty() || holders.back() != pair)
                holders.push_back(pair);
        }
    }

    void store(Database& database, qint64 first, qint64 end) const
    {
        QByteArray words;
        QByteArray starts;
        QByteArray allHolders;
        WordStart start;
        appendRaw(starts, &start, 1);
        for (const auto& [word, holders] : m_holders) {
            words.append(QByteArrayView(word)).append(' ');
            appendRaw(allHolders, holders.data(), holders.size());
            start = {static_cast<std::uint32_t>(words.size()),
                     start.holders + static_cast<std::uint32_t>(holders.size())};
            appendRaw(starts, &start, 1);
        }
        database.execute("INSERT INTO batch VALUES (?, ?, ?, ?, ?)", first, words, starts, allHolders, end);
    }

private:
    std::unordered_map<std::string, std::vector<std::uint16_t>> m_holders;
    std::string m_word;
};

/// The twin without the words at its start and its end that the base has too.
QStringView changedPart(const QString& base, const QString& twin)
{
    const auto isSpace = [](QChar c) { return c <= u' '; };
    const auto start = std::make_reverse_iterator(std::ranges::mismatch(twin, base).in1);
    const QChar* from = std::find_if(start, twin.rend(), isSpace).base();
    const QChar* to = std::mismatch(twin.rbegin(), start, base.rbegin(), base.rend()).first.base();
    return {from, std::find_if(to, twin.end(), isSpace)};
}

std::bitset<pairsPerBatch> holdersOf(const QByteArrayMatcher& part, const Rows& batch)
{
    const QByteArrayView words = batch.bytes(1);
    const QByteArrayView starts = batch.bytes(2);
    const QByteArrayView holders = batch.bytes(3);
    std::bitset<pairsPerBatch> found;
    std::size_t next = 1;
    for (qsizetype at = part.indexIn(words); at >= 0;) {
        while (valueAt<WordStart>(starts, next).word <= at)
            ++next;
        const auto end = valueAt<WordStart>(starts, next);
        for (std::size_t i = valueAt<WordStart>(starts, next - 1).holders; i < end.holders; ++i)
            found[valueAt<std::uint16_t>(holders, i)] = true;
        at = part.indexIn(words, end.word);
    }
    return found;
}

} // namespace

WordIndex::WordIndex(QString path, std::function<std::vector<Pair>()> pairs)
    : m_path(std::move(path)), m_loadPairs(std::move(pairs))
{
}

// A cancelled search must give its thread back, even while another is making the index.
std::unique_lock<std::timed_mutex> WordIndex::waitForTurn(bool isSearch, const Progress& progress)
{
    m_waitingSearches += isSearch ? 1 : 0;
    const auto stopWaiting = qScopeGuard([&] { m_waitingSearches -= isSearch ? 1 : 0; });
    for (; !isSearch && m_waitingSearches > 0; QThread::msleep(5))
        progress.step(m_done, m_total);
    std::unique_lock turn(m_turn, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(20)))
        progress.step(m_done, m_total);
    if (!m_database) {
        m_pairs = m_loadPairs();
        std::ranges::sort(m_pairs, {},
                          [](const Pair& pair) { return std::pair(!pair.comesFirst, pair.item); });
        m_total = std::ssize(m_pairs);
        auto database = std::make_unique<Database>(m_path, Database::Access::Read);
        showAsMigrated(*database);
        database->executeScript(
            "PRAGMA query_only = OFF; CREATE TEMP TABLE batch "
            "(first INTEGER PRIMARY KEY, words BLOB, starts BLOB, holders BLOB, until INTEGER)");
        m_database = std::move(database);
    }
    return turn;
}

void WordIndex::prepare(const Progress& progress)
{
    do {
        const auto turn = waitForTurn(false, progress);
        if (m_done < m_total)
            addBatch(progress);
    } while (m_done < m_total);
}

void WordIndex::addBatch(const Progress& progress)
{
    const qint64 first = m_done;
    WordBatch batch;
    qint64 end = first;
    qsizetype characters = 0;
    const auto hasRoom = [&] {
        return end < std::min<qint64>(first + pairsPerBatch, m_total) && characters < charactersPerBatch &&
               m_pairs[end].comesFirst == m_pairs[first].comesFirst;
    };
    while (hasRoom()) {
        progress.step(end, m_total);
        const Rows lock = holdReadLock(*m_database);
        for (const qint64 from = end; end < from + pairsPerLock && hasRoom(); ++end) {
            const Pair& pair = m_pairs[end];
            const Rows row = m_database->row(
                "SELECT name, label, "
                "iif(fields = '{}', '', (SELECT group_concat(value, ' ') FROM json_each(fields))), "
                "(SELECT text_id FROM version WHERE id = ?), (SELECT text_id FROM version WHERE id = ?) "
                "FROM item WHERE id = ?",
                pair.baseVersion, pair.twinVersion, pair.item);
            const auto number = static_cast<std::uint16_t>(end - first);
            for (int column = 0; column < 3; ++column)
                batch.add(row.bytes(column), number);
            const QString base = loadText(*m_database, row.integer(3));
            batch.add(base.toUtf8(), number);
            batch.add(changedPart(base, loadText(*m_database, row.integer(4))).toUtf8(), number);
            characters += base.size();
        }
    }
    batch.store(*m_database, first, end);
    m_done = end;
}

std::vector<bool> WordIndex::find(const QString& words, const std::vector<bool>& wanted,
                                  const Progress& progress)
{
    QList<QByteArrayMatcher> parts;
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts))
        parts << QByteArrayMatcher(caseFolded(word));
    std::vector<bool> positions(wanted.size());
    const auto turn = waitForTurn(true, progress);
    const auto isWanted = [&wanted](const Pair& pair) { return wanted.at(pair.position); };
    const qint64 needed = m_pairs.rend() - std::find_if(m_pairs.rbegin(), m_pairs.rend(), isWanted);
    while (m_done < needed)
        addBatch(progress);
    for (Rows batch = m_database->query(
             "SELECT first, words, starts, holders, until FROM batch WHERE first < ?", needed);
         batch.next();) {
        const qint64 first = batch.integer(0);
        progress.step(first, m_total);
        std::bitset<pairsPerBatch> found;
        found.set();
        for (const QByteArrayMatcher& part : std::as_const(parts))
            found &= holdersOf(part, batch);
        for (qint64 index = first; index < batch.integer(4); ++index) {
            if (found[index - first])
                positions[m_pairs[index].position] = true;
        }
    }
    return positions;
}

Rows holdReadLock(Database& database)
{
    Rows lock = database.query("SELECT 1 FROM design");
    lock.next();
    return lock;
}

} // namespace twinscope
