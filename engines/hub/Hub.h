#pragma once

#include "core/Progress.h"
#include "core/Result.h"

#include <QByteArray>
#include <QStringList>

namespace twinscope {

struct DownloadFault;

/// One file of a Hugging Face repository. Its size and hash are known beforehand, so nothing that a
/// server says about the file has to be believed.
struct HubFile {
    QString repository; ///< "owner/name".
    QString revision;   ///< A commit of 40 hexadecimal digits, never a branch.
    QString path;
    qint64 bytes = 0;
    QString sha256; ///< In lower-case hexadecimal.
    /// In place of `sha256`, which the hub states only for large files: git's SHA-1 of the content.
    QString blobHash;
};

struct HubSettings {
    QString endpoint; ///< Without a trailing slash.
    QByteArray token;
    bool offline = false;
    QString folder;           ///< Our own, and the only place that is written to.
    QString huggingFaceCache; ///< Read in case the Python libraries have the file already.
    int silenceMs = 30'000;   ///< How long a server may send nothing.
    int firstRetryMs = 500;   ///< As `firstBackoffMs` in RetryPolicy.

    /// Follows TWINSCOPE_MODELS and the variables of the Hugging Face libraries.
    static HubSettings fromEnvironment();
};

/// Whether a file of the right size is on this computer. Cheap, because nothing is hashed.
bool isOnDisk(const HubFile& file, const HubSettings& settings);

/// How much of the file our own folder holds, finished or not.
qint64 downloadedBytes(const HubFile& file, const HubSettings& settings);

/// Where the files of one commit are saved.
QString downloadFolder(const QString& repository, const QString& revision, const HubSettings& settings);

/// Deletes that folder. Fails with Storage, and touches nothing, while a file is being downloaded into it.
Result<> removeDownloads(const QString& repository, const QString& revision, const HubSettings& settings);

/// The path of a copy whose hash has just been checked, downloaded first if there is none. An interrupted
/// download continues where it stopped, and one that another process has under way is waited for.
/// Only downloading reports progress, in bytes. Blocks, so call it on a QThread of its own. Throws Failure.
QString fetchFile(const HubFile& file, const HubSettings& settings, const Progress& progress = {});

/// `fetchFile` for each in turn, with progress over them all. Throws Failure.
QStringList fetchFiles(const QList<HubFile>& files, const HubSettings& settings, const Progress& progress);

/// What a failed download of a model's file means to the user. `file.path` is empty if the model as a whole
/// was asked about.
Error modelDownloadError(const HubFile& file, const HubSettings& settings, const DownloadFault& fault);

/// A file's SHA-256 in lower-case hexadecimal. Throws Failure of kind Storage or Cancelled.
QString fileSha256(const QString& path, const Progress& progress = {});

} // namespace twinscope
