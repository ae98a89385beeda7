#include "tables/DuckDb.h"

#include <QCoreApplication>
#include <QLibrary>
#include <QStandardPaths>

#include <algorithm>
#include <cstdint>
#include <type_traits>

namespace twinscope {
namespace {

using Handle = void*;
using Index = std::uint64_t;

/// `duckdb_result`: three counts and three pointers, all of them DuckDB's own business.
struct RawResult {
    Index counts[3];
    void* pointers[3];
};

/// `duckdb_string_t`. Up to 12 bytes are held in place, and more behind the pointer.
struct RawString {
    std::uint32_t length;
    char prefix[4];
    const char* pointer;
};

/// The part of DuckDB's C API that we use, as it has been since version 1.0.
class Api
{
    QLibrary m_library;
    bool m_complete = load();

    bool load()
    {
        QStringList places{qEnvironmentVariable("TWINSCOPE_DUCKDB")};
        const QString own = QCoreApplication::instance() ? QCoreApplication::applicationDirPath() : QString();
        if (places.first().isEmpty())
            places = {own + "/duckdb", own + "/../lib/twinscope/duckdb",
                      QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                          "/twinscope/duckdb-1.0.0/duckdb",
                      "duckdb"};
        return std::ranges::any_of(places, [this](const QString& place) {
            m_library.setFileName(place);
            return m_library.load();
        });
    }

    template <class Signature>
    Signature* find(const char* name)
    {
        const QFunctionPointer function = m_complete ? m_library.resolve(name) : nullptr;
        m_complete = function != nullptr;
        return reinterpret_cast<Signature*>(function);
    }

public:
    bool isComplete() const { return m_complete; }

#define TWINSCOPE_DUCKDB_FUNCTION(name, ...)                                                                 \
    std::add_pointer_t<__VA_ARGS__> name = find<__VA_ARGS__>("duckdb_" #name)
    TWINSCOPE_DUCKDB_FUNCTION(create_config, int(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(set_config, int(Handle, const char*, const char*));
    TWINSCOPE_DUCKDB_FUNCTION(destroy_config, void(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(open_ext, int(const char*, Handle*, Handle, char**));
    TWINSCOPE_DUCKDB_FUNCTION(close, void(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(connect, int(Handle, Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(disconnect, void(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(prepare, int(Handle, const char*, Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(prepare_error, const char*(Handle));
    TWINSCOPE_DUCKDB_FUNCTION(destroy_prepare, void(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(pending_prepared_streaming, int(Handle, Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(pending_execute_task, int(Handle));
    TWINSCOPE_DUCKDB_FUNCTION(pending_error, const char*(Handle));
    TWINSCOPE_DUCKDB_FUNCTION(execute_pending, int(Handle, RawResult*));
    TWINSCOPE_DUCKDB_FUNCTION(destroy_pending, void(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(result_error, const char*(RawResult*));
    TWINSCOPE_DUCKDB_FUNCTION(destroy_result, void(RawResult*));
    TWINSCOPE_DUCKDB_FUNCTION(fetch_chunk, Handle(RawResult));
    TWINSCOPE_DUCKDB_FUNCTION(destroy_data_chunk, void(Handle*));
    TWINSCOPE_DUCKDB_FUNCTION(data_chunk_get_size, Index(Handle));
    TWINSCOPE_DUCKDB_FUNCTION(data_chunk_get_column_count, Index(Handle));
    TWINSCOPE_DUCKDB_FUNCTION(data_chunk_get_vector, Handle(Handle, Index));
    TWINSCOPE_DUCKDB_FUNCTION(vector_get_data, void*(Handle));
    TWINSCOPE_DUCKDB_FUNCTION(vector_get_validity, std::uint64_t*(Handle));
#undef TWINSCOPE_DUCKDB_FUNCTION
};

const Api& api()
{
    static const Api loaded;
    return loaded;
}

[[noreturn]] void fail(const char* reason)
{
    const QString cause = QString::fromUtf8(reason).section(u'\n', 0, 0).left(200);
    if (cause.startsWith(u"Out of Memory") || cause.contains(u"bad_alloc"))
        throw Failure{{ErrorKind::Limit, Tr::tr("The Parquet file has a block that is beyond the limit of "
                                                "memory for reading it. Export it with smaller row groups, "
                                                "or as CSV.")}};
    if (cause.contains(u"Unsupported compression codec"))
        failInput(
            Tr::tr("The Parquet file is compressed in a way that Twinscope cannot unpack, such as Brotli. "
                   "Export it again with Snappy, Zstandard or gzip compression, or as CSV."));
    if (cause.contains(u"BYTE_STREAM_SPLIT"))
        failInput(
            Tr::tr("The Parquet file uses the byte-stream-split encoding for a column in which Twinscope "
                   "cannot read it. Export it again without that encoding, or as CSV."));
    failInput(Tr::tr("The Parquet file is damaged, cut off or of a kind that cannot "
                     "be read (%1). Copy it again, or export it as CSV.")
                  .arg(cause));
}

} // namespace

/// Each of DuckDB's destroying functions takes a null handle, and leaves one.
struct DuckDb::State {
    Progress progress;
    Handle database = nullptr;
    Handle connection = nullptr;
    Handle statement = nullptr;
    Handle pending = nullptr;
    RawResult result{};
    Handle chunk = nullptr;
    Index row = 0;

    void endQuery()
    {
        api().destroy_data_chunk(&chunk);
        api().destroy_result(&result);
        api().destroy_pending(&pending);
        api().destroy_prepare(&statement);
    }

    ~State()
    {
        endQuery();
        api().disconnect(&connection);
        api().close(&database);
    }
};

Result<> DuckDb::require()
{
    if (api().isComplete())
        return {};
    return Error{
        ErrorKind::Input,
        Tr::tr("Reading Parquet needs the DuckDB library, version 1.0 or later, which was not found. "
               "Start Twinscope with ./run, which installs it, or set TWINSCOPE_DUCKDB to the "
               "library’s file.")};
}

DuckDb::DuckDb(const Progress& progress)
{
    orThrow(require());
    m_state = std::make_unique<State>();
    m_state->progress = progress;
    Handle config = nullptr;
    api().create_config(&config);
    // It is to download nothing and write nothing.
    for (const auto& [name, value] :
         {std::pair("threads", "1"), std::pair("max_memory", "400MB"), std::pair("temp_directory", ""),
          std::pair("autoinstall_known_extensions", "false"),
          std::pair("autoload_known_extensions", "false")})
        api().set_config(config, name, value);
    const int failed = api().open_ext(nullptr, &m_state->database, config, nullptr);
    api().destroy_config(&config);
    if (failed != 0 || api().connect(m_state->database, &m_state->connection) != 0)
        fail("DuckDB did not start");
}

DuckDb::~DuckDb() = default;

void DuckDb::query(const QString& sql)
{
    constexpr int notReady = 1;
    constexpr int failed = 2;
    State& state = *m_state;
    state.endQuery();
    if (api().prepare(state.connection, sql.toUtf8().constData(), &state.statement) != 0)
        fail(api().prepare_error(state.statement));
    int status = api().pending_prepared_streaming(state.statement, &state.pending) == 0 ? notReady : failed;
    for (; status == notReady; status = api().pending_execute_task(state.pending))
        state.progress.step(0, 0);
    if (status == failed)
        fail(api().pending_error(state.pending));
    if (api().execute_pending(state.pending, &state.result) != 0)
        fail(api().result_error(&state.result));
}

std::optional<QStringList> DuckDb::next()
{
    State& state = *m_state;
    while (!state.chunk || state.row == api().data_chunk_get_size(state.chunk)) {
        api().destroy_data_chunk(&state.chunk);
        state.chunk = api().fetch_chunk(state.result);
        state.row = 0;
        if (const char* reason = api().result_error(&state.result))
            fail(reason);
        if (!state.chunk)
            return std::nullopt;
    }
    const Index row = state.row++;
    QStringList cells;
    for (Index column = 0; column < api().data_chunk_get_column_count(state.chunk); ++column) {
        Handle vector = api().data_chunk_get_vector(state.chunk, column);
        const std::uint64_t* valid = api().vector_get_validity(vector);
        if (valid && (valid[row / 64] >> (row % 64) & 1U) == 0) {
            cells.append(QString());
            continue;
        }
        const RawString* value = static_cast<const RawString*>(api().vector_get_data(vector)) + row;
        const char* inPlace = reinterpret_cast<const char*>(value) + sizeof value->length;
        cells.append(QString::fromUtf8(value->length <= 12 ? inPlace : value->pointer, value->length));
    }
    return cells;
}

} // namespace twinscope
