#include "store/WordIndex.h"

#include <QByteArrayMatcher>

#include <bitset>
#include <cstring>

namespace twinscope {
namespace {

constexpr qint64 pairsPerBatch = 16'384; // A pair's number in its batch fits 16 bits.
constexpr qint64 pairsPerLock = 512;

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

    void store(Database& database, qint64 first) const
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
        database.execute("INSERT INTO batch VALUES (?, ?, ?, ?)", first, words, starts, allHolders);
    }

private:
    std::unordered_map<std::string, std::vector<std::uint16_t>> m_holders;
    std::string m_word;
};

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
std::unique_lock<std::timed_mutex> WordIndex::waitForTurn(const Progress& progress)
{
    std::unique_lock turn(m_turn, std::defer_lock);
    while (!turn.try_lock_for(std::chrono::milliseconds(20)))
        progress.step(m_done, m_total);
    return turn;
}

void WordIndex::prepare(const Progress& progress)
{
    const auto turn = waitForTurn(progress);
    if (!m_database) {
        m_pairs = m_loadPairs();
        std::ranges::sort(m_pairs, {}, &Pair::item);
        m_total = std::ssize(m_pairs);
        auto database = std::make_unique<Database>(m_path, Database::Access::Read);
        database->executeScript("PRAGMA query_only = OFF; PRAGMA cache_size = -4000; CREATE TEMP TABLE batch "
                                "(first INTEGER PRIMARY KEY, words BLOB, starts BLOB, holders BLOB)");
        m_database = std::move(database);
    }
    while (m_done < m_total)
        addBatch(progress);
}

void WordIndex::addBatch(const Progress& progress)
{
    const qint64 first = m_done;
    const qint64 end = std::min<qint64>(first + pairsPerBatch, m_total);
    WordBatch batch;
    for (qint64 from = first; from < end; from += pairsPerLock) {
        progress.step(from, m_total);
        const Rows lock = holdReadLock(*m_database);
        for (qint64 index = from; index < std::min(from + pairsPerLock, end); ++index) {
            const Pair& pair = m_pairs[index];
            const Rows row = m_database->row(
                "SELECT name, label, "
                "iif(fields = '{}', '', (SELECT group_concat(value, ' ') FROM json_each(fields))), "
                "(SELECT content FROM version JOIN text ON text.id = text_id WHERE version.id = ?), "
                "(SELECT content FROM version JOIN text ON text.id = text_id WHERE version.id = ?) "
                "FROM item WHERE id = ?",
                pair.baseVersion, pair.twinVersion, pair.item);
            for (int column = 0; column < 5; ++column)
                batch.add(row.bytes(column), static_cast<std::uint16_t>(index - first));
        }
    }
    batch.store(*m_database, first);
    m_done = end;
}

std::vector<bool> WordIndex::find(const QString& words, int count, const Progress& progress)
{
    prepare(progress);
    QList<QByteArrayMatcher> parts;
    for (const QString& word : words.simplified().split(' ', Qt::SkipEmptyParts))
        parts << QByteArrayMatcher(caseFolded(word));
    std::vector<bool> positions(count);
    const auto turn = waitForTurn(progress);
    for (Rows batch = m_database->query("SELECT first, words, starts, holders FROM batch"); batch.next();) {
        const qint64 first = batch.integer(0);
        progress.step(first, m_total);
        std::bitset<pairsPerBatch> found;
        found.set();
        for (const QByteArrayMatcher& part : std::as_const(parts))
            found &= holdersOf(part, batch);
        for (qint64 index = first; index < std::min<qint64>(first + pairsPerBatch, m_total); ++index) {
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
