#pragma once

#include "core/Json.h"

#include <QByteArray>
#include <QVariantList>

#include <functional>
#include <memory>
#include <set>
#include <unordered_map>

struct sqlite3;
struct sqlite3_stmt;

namespace twinscope {

class Database;

/// A statement being stepped through. It holds a read lock until it ends, so keep it short-lived.
class Rows
{
public:
    Rows(Rows&& other) noexcept;
    ~Rows();

    bool next();
    bool isNull(int column) const;
    qint64 integer(int column) const;
    double real(int column) const;
    std::optional<double> optionalReal(int column) const;
    QString text(int column) const;
    Json json(int column) const;
    /// A blob, or a text as UTF-8. It lasts until the next step.
    QByteArrayView bytes(int column) const;

private:
    friend class Database;
    Rows(Database& database, sqlite3_stmt* statement) : m_database(database), m_statement(statement) {}

    void bind(qint64 value);
    void bind(int value) { bind(qint64{value}); }
    void bind(double value);
    void bind(const QString& value);
    void bind(const QByteArray& blob);
    void bind(std::nullopt_t);
    template <class T>
    void bind(const std::optional<T>& value)
    {
        value ? bind(*value) : bind(std::nullopt);
    }

    Database& m_database;
    sqlite3_stmt* m_statement;
    int m_bound = 0;
};

/// One SQLite connection, for one thread at a time. Here and in the functions that take one, every error
/// is thrown as a Failure of kind Storage.
class Database
{
public:
    enum class Access { Read, Write, Create };

    Database(const QString& path, Access access);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// `sql` must be a literal, since statements are kept by its address. Values go only through `?`.
    template <class... Values>
    Rows query(const char* sql, const Values&... values)
    {
        Rows rows(*this, prepare(sql));
        (rows.bind(values), ...);
        return rows;
    }

    /// For SQL that is put together from literals, such as a filter. Values still go only through `?`.
    Rows queryBuilt(const QByteArray& sql, const QVariantList& values);

    template <class... Values>
    void execute(const char* sql, const Values&... values)
    {
        query(sql, values...).next();
    }

    /// The first column of the first row, or 0 if there is none.
    template <class... Values>
    qint64 integer(const char* sql, const Values&... values)
    {
        Rows rows = query(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }

    /// Likewise, or empty.
    template <class... Values>
    QString text(const char* sql, const Values&... values)
    {
        Rows rows = query(sql, values...);
        return rows.next() ? rows.text(0) : QString();
    }

    /// The first row. The project is damaged if there is none.
    template <class... Values>
    Rows row(const char* sql, const Values&... values)
    {
        Rows rows = query(sql, values...);
        if (!rows.next())
            failAsDamaged();
        return rows;
    }

    /// Returns the new row's id.
    template <class... Values>
    qint64 insert(const char* sql, const Values&... values)
    {
        execute(sql, values...);
        return lastRow();
    }

    /// Reads many rows in short chunks, so that a commit is never held up for long. The first column of
    /// `sql` is an ascending positive key, its last parameter is the key to start after, and it has a LIMIT.
    template <class OnRow, class... Values>
    void scan(const char* sql, OnRow&& onRow, const Values&... values)
    {
        for (qint64 after = 0, last = -1; after != last;) {
            last = after;
            for (Rows rows = query(sql, values..., last); rows.next(); onRow(rows))
                after = rows.integer(0);
        }
    }

    /// The keys that a `scan` meets.
    template <class... Values>
    std::vector<qint64> scanKeys(const char* sql, const Values&... values)
    {
        std::vector<qint64> keys;
        scan(
            sql, [&keys](const Rows& rows) { keys.push_back(rows.integer(0)); }, values...);
        return keys;
    }

    void executeScript(const char* sql);

    /// Keeps all of the work, or none of it if it throws.
    void transaction(const std::function<void()>& work);

    const QString& path() const { return m_path; }
    /// False where the file or its folder is read-only, and for a reader.
    bool isWritable();
    /// Whether it holds a lock on the file, for a transaction or a statement that is being stepped through.
    bool isInUse() const;
    /// For what the methods here do not cover, such as adding an SQL function.
    sqlite3* handle() const { return m_handle.get(); }

    /// For content that SQLite can read but that no Twinscope wrote.
    [[noreturn]] void failAsDamaged() const;

private:
    friend class Rows;
    sqlite3_stmt* prepare(const char* sql);
    qint64 lastRow() const;
    void check(int status) const;

    QString m_path;
    std::set<QByteArray> m_builtSql;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> m_handle;
    std::unordered_map<const char*, std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>> m_statements;
};

/// JSON as it is bound to a text column.
QString jsonText(const Json& json);

/// The present moment in UTC, as stored.
QString timestamp();

Error notAProject(const QString& path);

} // namespace twinscope
