#include "hub/Hub.h"

#include "core/Files.h"
#include "core/Hash.h"
#include "hub/Download.h"

#include <QCryptographicHash>
#include <QDir>
#include <QDirIterator>
#include <QLockFile>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStorageInfo>

#include <algorithm>

namespace twinscope {
namespace {

/// The first of these variables that is not blank, or else `fallback`.
QString variable(std::initializer_list<const char*> names, const QString& fallback = {})
{
    for (const char* name : names) {
        const QString value = qEnvironmentVariable(name).trimmed();
        if (!value.isEmpty())
            return value.startsWith("~/") ? QDir::homePath() + value.mid(1) : value;
    }
    return fallback;
}

bool isCommit(const QString& revision)
{
    return QRegularExpression(R"(\A[0-9a-f]{40}\z)").match(revision).hasMatch();
}

Error notACommit(const QString& revision)
{
    return {ErrorKind::Usage,
            Tr::tr("“%1” does not name one fixed version of the model. Give the 40 digits of a commit.")
                .arg(revision)};
}

QString ownPath(const HubFile& file, const HubSettings& settings)
{
    return downloadFolder(file.repository, file.revision, settings) + '/' + file.path;
}

/// Files that could be the one wanted, our own first.
QStringList copiesOfRightSize(const HubFile& file, const HubSettings& settings)
{
    const QString cached =
        settings.huggingFaceCache + "/models--" + QString(file.repository).replace('/', "--");
    QStringList paths{ownPath(file, settings), cached + "/snapshots/" + file.revision + '/' + file.path,
                      cached + "/blobs/" + file.sha256 + file.blobHash};
    paths.removeIf([&](const QString& path) {
        const QFileInfo info(path);
        return !info.isFile() || info.size() != file.bytes;
    });
    return paths;
}

bool isIntact(const QString& path, const HubFile& file, const Progress& progress)
{
    if (file.sha256.isEmpty()) {
        const auto content = readFile(path);
        const QByteArray blob =
            content ? "blob " + QByteArray::number(content->size()) + '\0' + *content : QByteArray();
        return content &&
               QCryptographicHash::hash(blob, QCryptographicHash::Sha1).toHex() == file.blobHash.toLatin1();
    }
    const auto hash = attempt([&] { return fileSha256(path, {.isCancelled = progress.isCancelled}); });
    if (!hash && hash.error().kind == ErrorKind::Cancelled)
        throw Failure{hash.error()};
    return hash && *hash == file.sha256;
}

[[noreturn]] void throwUnwritable(const QString& folder)
{
    throw Failure{{ErrorKind::Storage,
                   Tr::tr("The model cannot be saved in “%1”. Check that the disk has room and that you may "
                          "write there, or set TWINSCOPE_MODELS to another folder.")
                       .arg(QDir::toNativeSeparators(folder))}};
}

void requireRoom(const QString& folder, qint64 bytes)
{
    // Some network file systems report no size at all. There, a full disk shows when writing fails.
    const QStorageInfo disk(folder);
    if (disk.bytesTotal() > 0 && disk.bytesAvailable() < bytes)
        throw Failure{{ErrorKind::Storage,
                       Tr::tr("The model needs %1 MB in “%2”, and the disk is too full. Free some space, or "
                              "set TWINSCOPE_MODELS to a folder on another disk.")
                           .arg(QString::number(bytes / 1'000'000 + 1), QDir::toNativeSeparators(folder))}};
}

/// Call with the lock held.
void download(const HubFile& file, const HubSettings& settings, QFile& part, const Progress& progress)
{
    const QString folder = QFileInfo(part).path();
    const Download source{QUrl(settings.endpoint + '/' + QUrl::toPercentEncoding(file.repository, "/") +
                               "/resolve/" + file.revision + '/' + QUrl::toPercentEncoding(file.path, "/")),
                          settings.token, std::bind_front(modelDownloadError, file, settings)};
    for (bool resumed = true; resumed;) {
        if (part.size() > file.bytes)
            part.remove();
        if (!part.open(QIODevice::Append | QIODevice::Unbuffered))
            throwUnwritable(folder);
        resumed = part.size() > 0;
        requireRoom(folder, file.bytes - part.size());
        downloadRest(source, part, file.bytes, settings, progress);
        part.close();
        if (isIntact(part.fileName(), file, progress))
            return;
        // If the damage was in what an earlier download left behind, starting afresh cures it.
        if (!part.remove())
            throwUnwritable(folder);
    }
    throw Failure{source.explain({DownloadFault::WrongContent})};
}

} // namespace

HubSettings HubSettings::fromEnvironment()
{
    const QString home =
        variable({"HF_HOME"}, variable({"XDG_CACHE_HOME"}, QDir::homePath() + "/.cache") + "/huggingface");
    HubSettings settings;
    settings.endpoint = variable({"HF_ENDPOINT"}, "https://huggingface.co");
    while (settings.endpoint.endsWith('/'))
        settings.endpoint.chop(1);
    settings.token = variable({"HF_TOKEN"}).toUtf8();
    if (settings.token.isEmpty()) {
        if (const auto saved = readFile(variable({"HF_TOKEN_PATH"}, home + "/token"), 4096))
            settings.token = saved->trimmed();
    }
    settings.offline = QStringList{"1", "ON", "YES", "TRUE"}.contains(variable({"HF_HUB_OFFLINE"}).toUpper());
    settings.folder = variable({"TWINSCOPE_MODELS"},
                               QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                                   "/twinscope/models");
    settings.huggingFaceCache = variable({"HF_HUB_CACHE", "HUGGINGFACE_HUB_CACHE"}, home + "/hub");
    if (const int seconds = variable({"HF_HUB_DOWNLOAD_TIMEOUT"}).toInt(); seconds > 0)
        settings.silenceMs = std::min(seconds, 3600) * 1000;
    return settings;
}

bool isOnDisk(const HubFile& file, const HubSettings& settings)
{
    return !copiesOfRightSize(file, settings).isEmpty();
}

qint64 downloadedBytes(const HubFile& file, const HubSettings& settings)
{
    const QString path = ownPath(file, settings);
    return std::min(file.bytes, std::max(QFileInfo(path).size(), QFileInfo(path + ".part").size()));
}

QString downloadFolder(const QString& repository, const QString& revision, const HubSettings& settings)
{
    return QStringList{settings.folder, QString(repository).replace('/', "--"), revision}.join('/');
}

Result<> removeDownloads(const QString& repository, const QString& revision, const HubSettings& settings)
{
    if (repository.isEmpty() || !isCommit(revision))
        return notACommit(revision);
    QDir folder(downloadFolder(repository, revision, settings));
    for (QDirIterator locks(folder.path(), {"*.lock"}, QDir::Files, QDirIterator::Subdirectories);
         locks.hasNext();) {
        QLockFile lock(locks.next());
        lock.setStaleLockTime(0);
        if (!lock.tryLock(500) && lock.error() == QLockFile::LockFailedError)
            return Error{ErrorKind::Storage, Tr::tr("The model is being downloaded, by a run or by another "
                                                    "Twinscope. Stop that first.")};
    }
    if (!folder.removeRecursively())
        return Error{ErrorKind::Storage,
                     Tr::tr("“%1” could not be deleted. Stop any run that uses the model, "
                            "and check that you may write there.")
                         .arg(QDir::toNativeSeparators(folder.path()))};
    QDir().rmdir(QFileInfo(folder.path()).path()); // Stays if it holds another commit.
    return {};
}

QString fetchFile(const HubFile& file, const HubSettings& settings, const Progress& progress)
{
    if (!isCommit(file.revision))
        throw Failure{notACommit(file.revision)};
    for (const QString& path : copiesOfRightSize(file, settings)) {
        if (isIntact(path, file, progress))
            return path;
    }
    if (settings.offline)
        throw Failure{{ErrorKind::Unreachable,
                       Tr::tr("The model is not on this computer, or is damaged, and HF_HUB_OFFLINE forbids "
                              "downloading it. Unset that variable, or choose a folder that holds the "
                              "model.")}};

    const QString path = ownPath(file, settings);
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(folder);
    QFile part(path + ".part");
    QLockFile lock(path + ".lock");
    while (!lock.tryLock(50)) {
        if (lock.error() != QLockFile::LockFailedError)
            throwUnwritable(folder);
        progress.step(QFileInfo(part.fileName()).size(), file.bytes);
    }
    if (isIntact(path, file, progress)) // Another process has just finished it.
        return path;
    download(file, settings, part, progress);
    QFile::remove(path);
    if (!part.rename(path))
        throwUnwritable(folder);
    return path;
}

QStringList fetchFiles(const QList<HubFile>& files, const HubSettings& settings, const Progress& progress)
{
    qint64 total = 0;
    for (const HubFile& file : files)
        total += file.bytes;
    QStringList paths;
    qint64 before = 0;
    for (const HubFile& file : files) {
        const auto report = [&](qint64 done, qint64) { progress.step(before + done, total); };
        paths << fetchFile(file, settings, {report, progress.isCancelled});
        before += file.bytes;
    }
    return paths;
}

Error modelDownloadError(const HubFile& file, const HubSettings& settings, const DownloadFault& fault)
{
    const QString host = QUrl(settings.endpoint).host();
    if (fault.kind == DownloadFault::WrongContent && file.path.isEmpty())
        return {ErrorKind::Model,
                Tr::tr("What arrived is not a list of the files of “%1”. Try again, on another "
                       "network if this one has a sign-in page or a filter.")
                    .arg(file.repository)};
    if (fault.kind == DownloadFault::WrongContent)
        return {ErrorKind::Model,
                Tr::tr("What arrived as “%1” is not the published file, so it was discarded. Try again, on "
                       "another network if this one has a sign-in page or a filter.")
                    .arg(file.path)};
    if (fault.kind == DownloadFault::Unreachable && file.path.isEmpty())
        return {ErrorKind::Unreachable,
                Tr::tr("%1 could not be asked about “%2” (%3). Check the network and try again, or "
                       "choose a folder that holds the model.")
                    .arg(host, file.repository, fault.reason)};
    if (fault.kind == DownloadFault::Unreachable)
        return {ErrorKind::Unreachable,
                Tr::tr("The model could not be downloaded from %1 (%2). Check the network and try again: the "
                       "download continues where it stopped. Or choose a folder that holds the model.")
                    .arg(host, fault.reason)};
    if (fault.hubCode == "GatedRepo")
        return {ErrorKind::Authentication,
                Tr::tr("The makers of “%1” ask you to accept their terms first. Do so on its page at %2, "
                       "then set HF_TOKEN to your access token.")
                    .arg(file.repository, host)};
    if (file.path.isEmpty() && (fault.status == 404 || fault.hubCode.endsWith("NotFound") ||
                                (fault.status == 401 && settings.token.isEmpty())))
        return {ErrorKind::Model,
                Tr::tr("%1 has no model “%2”, or not that revision of it. Check the spelling, set HF_TOKEN "
                       "if the model is private, or choose a folder that holds the model.")
                    .arg(host, file.repository)};
    if (fault.status == 404 || fault.hubCode.endsWith("NotFound"))
        return {ErrorKind::Model,
                Tr::tr("%1 does not offer “%2” of the model “%3”. Check HF_ENDPOINT if you have set it, "
                       "set HF_TOKEN if the model is private, or choose a folder that holds the model.")
                    .arg(host, file.path, file.repository)};
    if (fault.status == 401 && !settings.token.isEmpty())
        return {ErrorKind::Authentication,
                Tr::tr("%1 did not accept your Hugging Face token. Set HF_TOKEN to a valid one, or remove "
                       "the token: a public model needs none.")
                    .arg(host)};
    return {ErrorKind::Model,
            Tr::tr("%1 refused the download with error %2. Ask whether your network blocks that site, or "
                   "choose a folder that holds the model.")
                .arg(host, QString::number(fault.status))};
}

QString fileSha256(const QString& path, const Progress& progress)
{
    Sha256 hash;
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        for (QByteArray chunk; !(chunk = file.read(1 << 20)).isEmpty();) {
            hash.add(chunk);
            progress.step(file.pos(), file.size());
        }
    }
    if (file.error() != QFile::NoError)
        throw Failure{{ErrorKind::Storage, Tr::tr("“%1” cannot be read (%2). Check its name and permissions.")
                                               .arg(QDir::toNativeSeparators(path), file.errorString())}};
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace twinscope
