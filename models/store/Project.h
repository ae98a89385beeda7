#pragma once

#include "store/Database.h"

#include <QFuture>
#include <QPromise>
#include <QThreadPool>

class QLockFile;

namespace twinscope {

/// Runs `work`, turning a Failure into its error and stored JSON of the wrong shape into "damaged".
Result<> guarded(Database& database, const std::function<void()>& work);

/// Runs `work` on a connection of its own, on the calling thread. Any number of threads and programs may
/// read while one writes.
Result<> readProject(const QString& path, const std::function<void(Database&)>& work);

/// An open project file, locked against other writers. All writing goes through its one thread, in the
/// order asked; destroying it waits for what is queued.
class Project
{
public:
    /// Both block on the disk. `create` fails if there is a file with anything in it.
    static Result<std::shared_ptr<Project>> create(const QString& path);
    static Result<std::shared_ptr<Project>> open(const QString& path);

    ~Project();

    const QString& path() const { return m_database->path(); }

    /// Queues `work(Database&)`, which makes its own transactions and may throw Failure.
    template <class Work, class T = std::invoke_result_t<Work, Database&>>
    QFuture<Result<T>> write(Work work)
    {
        const auto promise = std::make_shared<QPromise<Result<T>>>();
        promise->start();
        m_writer.start([this, promise, work = std::move(work)] {
            std::optional<Result<T>> result;
            const Result<> status =
                guarded(*m_database, [&] { result = attempt([&] { return work(*m_database); }); });
            promise->addResult(status ? std::move(*result) : Result<T>(status.error()));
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

/// The path of an untouched copy of the example project in `folder`. Copies that the user has changed are
/// left alone. No project in the folder may be open in this program.
Result<QString> placeExample(const QString& folder);

} // namespace twinscope
