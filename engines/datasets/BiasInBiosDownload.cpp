#include "datasets/BiasInBiosDownload.h"

#include "core/Files.h"
#include "http/Endpoint.h"
#include "hub/Download.h"
#include "tables/DuckDb.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope::biasInBios {
namespace {

const QString repository = QStringLiteral("datasets/LabHC/bias_in_bios");
const QStringList splitNames{"train", "test", "dev"};

QString listingPath(const HubSettings& settings)
{
    return settings.folder + "/bias-in-bios.json";
}

/// One file for each split, from the hub's account of the repository. Empty if that has another layout.
QList<HubFile> filesIn(const Json& listing)
{
    const auto fits = [](const QString& text, const QString& pattern) {
        return text.contains(QRegularExpression(QRegularExpression::anchoredPattern(pattern)));
    };
    const QString commit = stringIn(member(listing, "sha"));
    QList<HubFile> files;
    for (const QString& split : splitNames) {
        for (const Json& sibling : member(listing, "siblings")) {
            const Json& size = member(member(sibling, "lfs"), "size");
            const HubFile file{repository, commit, stringIn(member(sibling, "rfilename")),
                               size.is_number_integer() ? size.get<qint64>() : 0,
                               stringIn(member(member(sibling, "lfs"), "sha256"))};
            if (fits(file.path, "data/" + split + "-00000-of-00001(-[0-9a-f]+)?\\.parquet") &&
                file.bytes > 0 && file.bytes < (qint64{4} << 30) && fits(file.sha256, "[0-9a-f]{64}")) {
                files.append(file);
                break;
            }
        }
    }
    return files.size() == splitNames.size() && fits(commit, "[0-9a-f]{40}") ? files : QList<HubFile>();
}

QList<HubFile> savedFiles(const HubSettings& settings)
{
    const auto bytes = readFile(listingPath(settings));
    const Result<Json> listing = bytes ? parseJson(*bytes) : bytes.error();
    return listing ? filesIn(*listing) : QList<HubFile>();
}

/// The hub's own messages speak of models and engines.
Failure failureOf(const Error& error, const HubSettings& settings)
{
    if (error.kind == ErrorKind::Cancelled || error.kind == ErrorKind::Usage)
        return {error};
    if (error.kind == ErrorKind::Storage)
        return {
            {error.kind, Tr::tr("Bias in Bios cannot be saved in “%1”. Check that the disk has 100 MB free "
                                "and that you may write there, or set TWINSCOPE_MODELS to another folder.")
                             .arg(QDir::toNativeSeparators(settings.folder))}};
    if (settings.offline)
        return {{ErrorKind::Unreachable, Tr::tr("Bias in Bios is not on this computer, and HF_HUB_OFFLINE "
                                                "forbids downloading it. Unset that variable.")}};
    const QString cause = error.kind == ErrorKind::Unreachable
                              ? Tr::tr("%1 cannot be reached, so Bias in Bios was not downloaded.")
                              : Tr::tr("%1 refused the download of Bias in Bios, or sent something else.");
    return {
        {ErrorKind::Unreachable,
         cause.arg(QUrl(settings.endpoint).host()) + u' ' +
             Tr::tr("Check the network and try again: the download continues where it stopped. Or get "
                    "the Parquet files of LabHC/bias_in_bios another way, and import one like any file.")}};
}

QList<HubFile> askForFiles(const HubSettings& settings, const Progress& progress)
{
    if (settings.offline)
        throw failureOf({ErrorKind::Unreachable}, settings);
    const auto explain = [&settings](const DownloadFault& fault) {
        const bool isAway = fault.kind == DownloadFault::Unreachable;
        return failureOf({isAway ? ErrorKind::Unreachable : ErrorKind::Refused}, settings).error;
    };
    const QUrl url(settings.endpoint + "/api/" + repository + "/revision/main?blobs=true");
    const Result<Json> listing = parseJson(downloadSmall({url, {}, explain}, settings, progress));
    if (!listing)
        throw Failure{explain({DownloadFault::WrongContent})};
    QList<HubFile> files = filesIn(*listing);
    if (files.isEmpty())
        failInput(Tr::tr("LabHC/bias_in_bios no longer has one Parquet file each for train, test and "
                         "dev. Download its files yourself, and import one like any file."));
    QDir().mkpath(settings.folder);
    if (const Result<> saved = writeFile(listingPath(settings), dumpJson(*listing)); !saved)
        throw failureOf(saved.error(), settings);
    return files;
}

} // namespace

bool isDownloaded(const HubSettings& settings)
{
    const QList<HubFile> files = savedFiles(settings);
    return !files.isEmpty() &&
           std::ranges::all_of(files, [&](const HubFile& file) { return isOnDisk(file, settings); });
}

Result<QList<Split>> download(const HubSettings& settings, const Progress& progress)
{
    return attempt([&] {
        orThrow(DuckDb::require()); // Before 100 MB are downloaded that could not be read.
        const QList<HubFile> files =
            isDownloaded(settings) ? savedFiles(settings) : askForFiles(settings, progress);
        const Result<QStringList> paths = attempt([&] { return fetchFiles(files, settings, progress); });
        if (!paths) // A refusal by the company's network already names its remedy.
            throw paths.error().kind == ErrorKind::Refused ? Failure{paths.error()}
                                                           : failureOf(paths.error(), settings);
        QList<Split> splits;
        for (const QString& path : *paths)
            splits.append({splitNames[splits.size()], path});
        return splits;
    });
}

} // namespace twinscope::biasInBios
