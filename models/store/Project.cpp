#include "store/Project.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "store/DesignStore.h"
#include "store/ProjectCopy.h"
#include "store/Schema.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QTemporaryDir>

#include <nlohmann/json.hpp>

#include <filesystem>

namespace twinscope {
namespace {

[[noreturn]] void fail(const QString& message, const QString& path)
{
    throw Failure{{ErrorKind::Storage, message.arg(QDir::toNativeSeparators(path))}};
}

void requireFile(const QString& path)
{
    if (!QFileInfo(path).isFile())
        fail(Tr::tr("There is no project at “%1”. Check whether it was moved or renamed."), path);
}

/// Null where the folder cannot be written to, in which case nobody can change the project anyway.
std::unique_ptr<QLockFile> lockProject(const QString& path)
{
    const QFileInfo file(path);
    const QString lockPath = (file.exists() ? file.canonicalFilePath() : file.absoluteFilePath()) + ".lock";
    auto lock = std::make_unique<QLockFile>(lockPath);
    lock->setStaleLockTime(0); // However long a run takes, its lock lapses only when its process ends.
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        return nullptr;
    // Whether a process on another computer has ended cannot be told, so its lock never lapses.
    QString computer;
    const bool isSigned = lock->getLockInfo(nullptr, &computer, nullptr);
    // A crash can leave the file empty. Removing it fails while its maker is still alive.
    if (!isSigned && lock->removeStaleLockFile() && lock->tryLock())
        return lock;
    if (computer == QSysInfo::machineHostName())
        fail(Tr::tr("“%1” is open in another Twinscope window or command. Close that one first."), path);
    throw Failure{{ErrorKind::Storage,
                   Tr::tr("“%1” is marked as open on another computer. Close it there, or if it is not open, "
                          "delete “%2”.")
                       .arg(QDir::toNativeSeparators(path), QDir::toNativeSeparators(lockPath))}};
}

/// Call on putting a new file at `path`. SQLite would take a journal that a crash left beside the earlier
/// file for the new one's, and roll its pages back into it.
void removeJournal(const QString& path)
{
    QFile::remove(path + "-journal");
}

/// Puts a new project at `path` in one step, so that a crash leaves either a whole one or none.
void placeNewProject(const QString& path)
{
    const QFileInfo draft(path + "-new");
    const auto discard = [&draft] {
        QFile::remove(draft.filePath());
        removeJournal(draft.filePath());
    };
    discard();
    Result<> made = attempt([&draft] {
        Database database(draft.filePath(), Database::Access::Create);
        database.transaction([&database] {
            createSchema(database);
            writeDesign(database, newDesign());
        });
    });
    std::error_code error;
    if (made) {
        removeJournal(path);
        std::filesystem::rename(draft.filesystemAbsoluteFilePath(),
                                QFileInfo(path).filesystemAbsoluteFilePath(), error);
    }
    discard();
    if (!made) {
        QString message = made.error().message;
        message.replace(QDir::toNativeSeparators(draft.filePath()), QDir::toNativeSeparators(path));
        throw Failure{{made.error().kind, message}};
    }
    if (error)
        fail(Tr::tr("“%1” cannot be written. Choose another name or folder."), path);
}

} // namespace

void rethrowFrom(const Database& database)
{
    try {
        throw;
    } catch (const Json::exception&) {
        database.failAsDamaged();
    }
}

std::unique_ptr<Database> openForReading(const QString& path)
{
    requireFile(path);
    auto database = std::make_unique<Database>(path, Database::Access::Read);
    showAsMigrated(*database);
    return database;
}

Project::Project(const QString& path, Database::Access access) : m_lock(lockProject(path))
{
    if (access == Database::Access::Create) {
        if (QFileInfo(path).size() > 0)
            fail(Tr::tr("“%1” already exists, and was left as it is. Open it, or choose another name."),
                 path);
        placeNewProject(path);
    }
    m_database = std::make_unique<Database>(QFileInfo(path).absoluteFilePath(), Database::Access::Write);
    m_writer.setMaxThreadCount(1);
    m_writer.setExpiryTimeout(-1);
}

Project::~Project() = default;

Result<std::shared_ptr<Project>> Project::create(const QString& path)
{
    return attempt([&path] { return std::shared_ptr<Project>(new Project(path, Database::Access::Create)); });
}

Result<std::shared_ptr<Project>> Project::open(const QString& path, const SetUp& setUp)
{
    return attempt([&] {
        requireFile(path);
        std::shared_ptr<Project> project(new Project(path, Database::Access::Write));
        Database& database = *project->m_database;
        const bool isCurrent = checkFormat(database) == formatVersion;
        const auto work = [&] {
            database.isWritable() ? migrate(database) : showAsMigrated(database);
            if (setUp)
                setUp(database);
        };
        const bool writes = database.isWritable() && (setUp || !isCurrent);
        orThrow(guarded(database, [&] { writes ? database.transaction(work) : work(); }));
        if (writes && !isCurrent)
            eraseFreeSpace(database);
        return project;
    });
}

Result<std::shared_ptr<Project>>
Project::openOrCreate(const QString& path, const std::function<void(Database&, bool isNew)>& setUp)
{
    const bool isNew = QFileInfo(path).size() == 0;
    if (isNew) {
        if (const auto created = create(path); !created)
            return created.error();
    }
    bool isOurs = false; // Another program may have opened it in between.
    auto project = open(path, [&](Database& database) {
        isOurs = isNew;
        setUp(database, isNew);
    });
    if (!project && isOurs)
        QFile::remove(path);
    return project;
}

QFuture<Result<>> Project::saveCopy(const QString& path)
{
    return write([path](Database& database) { copyProject(database.path(), path); });
}

void requireAnotherFile(const QString& project, const QString& copy)
{
    openForReading(project);
    if (QFileInfo(copy) == QFileInfo(project))
        fail(Tr::tr("“%1” is the open project itself, which is already saved. Choose another name."), copy);
    requireNoInput(copy);
}

void copyProject(const QString& project, const QString& path)
{
    requireAnotherFile(project, path);
    const QFileInfo target(path);
    const auto lock = lockProject(path);
    const QTemporaryDir folder(target.dir().filePath(".twinscope-XXXXXX"));
    std::error_code error;
    if (folder.isValid()) {
        const QFileInfo copy(folder.filePath("copy"));
        // On a connection of its own, since that of an older, read-only project refuses all writing.
        Database(project, Database::Access::Write).execute("VACUUM INTO ?", copy.absoluteFilePath());
        orThrow(Project::open(copy.absoluteFilePath())); // Which takes any key out of an older project.
        std::filesystem::rename(copy.filesystemAbsoluteFilePath(), target.filesystemAbsoluteFilePath(),
                                error);
    }
    if (!folder.isValid() || error)
        fail(Tr::tr("The copy “%1” cannot be written. Choose a folder that you may write to."), path);
    removeJournal(path);
}

} // namespace twinscope
