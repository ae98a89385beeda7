#include "store/Database.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "store/SourceStore.h"

#include <QDateTime>
#include <QDir>
#include <QFileInfo>

#include <nlohmann/json.hpp>
#include <sqlite3.h>

namespace twinscope {
namespace {

Error storageError(int status, const QString& path, const QString& detail)
{
    const QString shown = QDir::toNativeSeparators(path);
    const auto error = [&](const QString& message) { return Error{ErrorKind::Storage, message.arg(shown)}; };
    switch (status & 0xff) {
    case SQLITE_NOTADB: return notAProject(path);
    case SQLITE_CORRUPT:
        return error(Tr::tr("The project “%1” is damaged. Open a copy of it if you have one."));
    case SQLITE_FULL:
        return error(Tr::tr("The disk that holds “%1” is full. Free some space and try again; what was "
                            "saved before is safe."));
    case SQLITE_READONLY:
    case SQLITE_PERM:
    case SQLITE_CANTOPEN:
        return error(Tr::tr("“%1” cannot be opened for saving. Check that its folder exists and that you may "
                            "write there, or copy the project to another folder."));
    case SQLITE_BUSY: return error(Tr::tr("Another program is holding on to “%1”. Close it and try again."));
    default:
        return {ErrorKind::Storage,
                Tr::tr("The project “%1” could not be read or saved (%2). Check the disk and try again; what "
                       "was saved before is safe.")
                    .arg(shown, detail)};
    }
}

} // namespace

Rows::Rows(Rows&& other) noexcept
    : m_database(other.m_database), m_statement(std::exchange(other.m_statement, nullptr))
{
}

Rows::~Rows()
{
    sqlite3_reset(m_statement);
}

bool Rows::next()
{
    const int status = sqlite3_step(m_statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        m_database.check(status);
    return status == SQLITE_ROW;
}

bool Rows::isNull(int column) const
{
    return sqlite3_column_type(m_statement, column) == SQLITE_NULL;
}

qint64 Rows::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

double Rows::real(int column) const
{
    return sqlite3_column_double(m_statement, column);
}

std::optional<double> Rows::optionalReal(int column) const
{
    return isNull(column) ? std::nullopt : std::optional(real(column));
}

QString Rows::text(int column) const
{
    const auto* bytes = reinterpret_cast<const char*>(sqlite3_column_text(m_statement, column));
    return QString::fromUtf8(bytes, sqlite3_column_bytes(m_statement, column));
}

Json Rows::json(int column) const
{
    const unsigned char* bytes = sqlite3_column_text(m_statement, column);
    auto parsed = parseJson(QByteArrayView(bytes, sqlite3_column_bytes(m_statement, column)));
    if (!parsed)
        m_database.failAsDamaged();
    return std::move(*parsed);
}

QByteArrayView Rows::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

void Rows::bind(qint64 value)
{
    m_database.check(sqlite3_bind_int64(m_statement, ++m_bound, value));
}

void Rows::bind(double value)
{
    m_database.check(sqlite3_bind_double(m_statement, ++m_bound, value));
}

void Rows::bind(const QString& value)
{
    const QByteArray bytes = value.toUtf8();
    m_database.check(sqlite3_bind_text64(m_statement, ++m_bound, bytes.constData(), bytes.size(),
                                         SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Rows::bind(const QByteArray& blob)
{
    m_database.check(
        sqlite3_bind_blob64(m_statement, ++m_bound, blob.constData(), blob.size(), SQLITE_TRANSIENT));
}

void Rows::bind(std::nullopt_t)
{
    m_database.check(sqlite3_bind_null(m_statement, ++m_bound));
}

Database::Database(const QString& path, Access access) : m_path(path), m_handle(nullptr, sqlite3_close_v2)
{
    // Counting its memory would make every allocation of every connection take one lock.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    // A reader asks for write access too, and does without if refused: after a crash, whoever opens the
    // file first has to roll its journal back.
    const int flags =
        SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX | (access == Access::Create ? SQLITE_OPEN_CREATE : 0);
    sqlite3* handle = nullptr;
    // An absolute path cannot be taken for a URI or for ":memory:".
    const QString absolute = QDir::current().absoluteFilePath(path);
    const int status = sqlite3_open_v2(absolute.toUtf8(), &handle, flags, nullptr);
    m_handle.reset(handle);
    check(status);
    sqlite3_busy_timeout(handle, 120'000);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    executeScript("PRAGMA trusted_schema = OFF; PRAGMA foreign_keys = ON");
    // Several readers work at once, and they mostly pass over each page once.
    executeScript(access == Access::Read ? "PRAGMA query_only = ON; PRAGMA cache_size = -4000"
                                         : "PRAGMA cache_size = -32000");
    protectProject(absolute, [absolute](const QString& file) { return isSourceOf(absolute, file); });
}

Database::~Database() = default;

Rows Database::queryBuilt(const QByteArray& sql, const QVariantList& values)
{
    Rows rows(*this, prepare(m_builtSql.insert(sql).first->constData()));
    for (const QVariant& value : values) {
        switch (value.typeId()) {
        case QMetaType::UnknownType: rows.bind(std::nullopt); break;
        case QMetaType::QString: rows.bind(value.toString()); break;
        case QMetaType::QByteArray: rows.bind(value.toByteArray()); break;
        case QMetaType::Double: rows.bind(value.toDouble()); break;
        default: rows.bind(qint64{value.toLongLong()});
        }
    }
    return rows;
}

bool Database::isWritable()
{
    // A change needs a journal beside the file.
    return sqlite3_db_readonly(m_handle.get(), "main") == 0 && integer("PRAGMA query_only") == 0 &&
           QFileInfo(QFileInfo(m_path).absolutePath()).isWritable();
}

bool Database::isInUse() const
{
    return sqlite3_txn_state(m_handle.get(), "main") != SQLITE_TXN_NONE;
}

void Database::executeScript(const char* sql)
{
    check(sqlite3_exec(m_handle.get(), sql, nullptr, nullptr, nullptr));
}

void Database::transaction(const std::function<void()>& work)
{
    // Inside another transaction it is a savepoint, which is kept only if the outer one is.
    const bool inner = sqlite3_get_autocommit(m_handle.get()) == 0;
    execute(inner ? "SAVEPOINT part" : "BEGIN IMMEDIATE");
    try {
        work();
        execute(inner ? "RELEASE part" : "COMMIT");
    } catch (...) {
        // Fails harmlessly where SQLite has already rolled back, as it does on a full disk.
        sqlite3_exec(m_handle.get(), inner ? "ROLLBACK TO part; RELEASE part" : "ROLLBACK", nullptr, nullptr,
                     nullptr);
        throw;
    }
}

void Database::failAsDamaged() const
{
    throw Failure{storageError(SQLITE_CORRUPT, m_path, {})};
}

sqlite3_stmt* Database::prepare(const char* sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return known->second.get();
    sqlite3_stmt* statement = nullptr;
    check(sqlite3_prepare_v3(m_handle.get(), sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, nullptr));
    m_statements.try_emplace(sql, statement, sqlite3_finalize);
    return statement;
}

qint64 Database::lastRow() const
{
    return sqlite3_last_insert_rowid(m_handle.get());
}

void Database::check(int status) const
{
    if (status != SQLITE_OK)
        throw Failure{storageError(status, m_path, QString::fromUtf8(sqlite3_errmsg(m_handle.get())))};
}

QString jsonText(const Json& json)
{
    return QString::fromUtf8(dumpJson(json));
}

QString timestamp()
{
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

Error notAProject(const QString& path)
{
    return {
        ErrorKind::Input,
        Tr::tr("“%1” is not a Twinscope project, and was left as it is. Choose a .twinscope file. To audit "
               "a file of texts, start a new project and import it.")
            .arg(QDir::toNativeSeparators(path))};
}

} // namespace twinscope
