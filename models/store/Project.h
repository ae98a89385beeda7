#pragma once

#include "store/Database.h"

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

class QLockFile;

namespace twinscope {

/// Throws the exception that is being handled again, as "damaged" if it is about the shape of JSON.
[[noreturn]] void rethrowFrom(const Database& database);

/// `attempt` for work on a project, where stored JSON of the wrong shape means that the project is damaged.
template <class Work>
auto guarded(const Database& database, const Work& work)
{
    return attempt([&] {
        try {
            return work();
        } catch (...) {
            rethrowFrom(database);
        }
    });
}

/// A connection of its own that only reads. Throws Failure unless `path` is a project.
std::unique_ptr<Database> openForReading(const QString& path);

/// The Result of `work(Database&)`, which runs on the calling thread. Any number of threads and programs may
/// read while one writes.
template <class Work>
auto readProject(const QString& path, const Work& work)
{
    return attempt([&] {
        const std::unique_ptr<Database> database = openForReading(path);
        return orThrow(guarded(*database, [&] { return work(*database); }));
    });
}

/// An open project file, locked against other writers. All writing goes through its one thread, in the
/// order asked; destroying it waits for what is queued.
class Project
{
public:
    using SetUp = std::function<void(Database&)>;

    /// These three block on the disk. `create` fails if there is a file with anything in it.
    static Result<std::shared_ptr<Project>> create(const QString& path);
    /// Migrates an earlier project and runs `setUp` in one transaction. If that throws, as it does for a
    /// wrong flag, the file stays as it was.
    static Result<std::shared_ptr<Project>> open(const QString& path, const SetUp& setUp = {});
    /// Likewise, and a project that it had to create is removed again if `setUp` throws.
    static Result<std::shared_ptr<Project>>
    openOrCreate(const QString& path, const std::function<void(Database&, bool isNew)>& setUp);
    ~Project();

    const QString& path() const { return m_database->path(); }

    /// Queues `work(Database&)`, which makes its own transactions and may throw.
    template <class Work, class T = std::invoke_result_t<Work, Database&>>
    QFuture<Result<T>> write(Work work)
    {
        const auto promise = std::make_shared<QPromise<Result<T>>>();
        promise->start();
        m_writer.start([this, promise, work = std::move(work)] {
            promise->addResult(guarded(*m_database, [&] { return work(*m_database); }));
            promise->finish();
        });
        return promise->future();
    }

    /// Writes a complete copy, replacing `path` only once the copy is whole.
    QFuture<Result<>> saveCopy(const QString& path);

private:
    Project(const QString& path, Database::Access access);

    std::unique_ptr<QLockFile> m_lock;
    std::unique_ptr<Database> m_database;
    QThreadPool m_writer;
};

} // namespace twinscope
