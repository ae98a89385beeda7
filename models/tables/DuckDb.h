#pragma once

#include "core/Progress.h"

#include <QStringList>

#include <memory>

namespace twinscope {

/// A private DuckDB in memory, which reads Parquet for us. The library is large, so it is loaded only when
/// first needed, and everything else works without it. Throws Failure.
class DuckDb
{
public:
    /// Whether the library can be loaded, and otherwise how to get it.
    static Result<> require();

    explicit DuckDb(const Progress& progress);
    ~DuckDb();

    /// Starts a query, all of whose columns are VARCHAR, and ends the one before.
    void query(const QString& sql);

    /// The query's next row, with NULL as an empty string. Nothing at its end.
    std::optional<QStringList> next();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace twinscope
