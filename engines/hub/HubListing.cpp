#include "hub/HubListing.h"

#include "core/Files.h"
#include "hub/Download.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QUrl>

namespace twinscope {
namespace {

const QString savedName = QStringLiteral("twinscope-listing.json");

bool isHexadecimal(const QString& text, int digits)
{
    static const QRegularExpression form(R"(\A[0-9a-f]+\z)");
    return text.size() == digits && form.match(text).hasMatch();
}

/// `json` has the hub's own list under "files". Empty if any of it is unusable.
std::optional<HubListing> listingOf(const QJsonObject& json)
{
    // A path becomes the name of a file of ours, so it must stay inside its folder.
    static const QRegularExpression plainPath(R"(\A\w[\w .+-]*(/\w[\w .+-]*)*\z)");
    HubListing listing{json["repository"].toString(), json["revision"].toString(),
                       json["licence"].toString()};
    for (const QJsonValue entry : json["files"].toArray()) {
        HubFile file{listing.repository, listing.revision, entry["path"].toString(),
                     entry["size"].toInteger(-1), entry["lfs"]["oid"].toString()};
        if (entry["type"] != "file" || !plainPath.match(file.path).hasMatch())
            continue;
        if (file.sha256.isEmpty())
            file.blobHash = entry["oid"].toString();
        if (file.bytes >= 0 && (isHexadecimal(file.sha256, 64) || isHexadecimal(file.blobHash, 40)))
            listing.files.append(file);
    }
    if (!isHexadecimal(listing.revision, 40) || listing.files.isEmpty())
        return std::nullopt;
    return listing;
}

std::optional<HubListing> savedListing(const QString& folder)
{
    const auto bytes = readFile(folder + '/' + savedName);
    return bytes ? listingOf(QJsonDocument::fromJson(*bytes).object()) : std::nullopt;
}

QJsonArray filesOf(const Download& tree, const HubSettings& settings, const Progress& progress)
{
    QJsonArray files;
    for (const QByteArray& bytes : downloadPages(tree, settings, progress)) {
        const QJsonDocument page = QJsonDocument::fromJson(bytes);
        if (!page.isArray()) // A part of the list would be saved as the whole.
            throw Failure{tree.explain({DownloadFault::WrongContent})};
        for (const QJsonValue file : page.array())
            files << file;
    }
    return files;
}

HubListing askForListing(const QString& repository, const QString& revision, const HubSettings& settings,
                         const Progress& progress)
{
    if (settings.offline)
        throw Failure{
            {ErrorKind::Unreachable,
             Tr::tr("HF_HUB_OFFLINE forbids looking up “%1”. Unset that variable, or choose a folder "
                    "that holds the model.")
                 .arg(repository)}};

    const auto explain = std::bind_front(modelDownloadError, HubFile{repository}, settings);
    const auto route = [&](const QString& path) -> Download {
        return {
            QUrl(settings.endpoint + "/api/models/" + QUrl::toPercentEncoding(repository, "/") + '/' + path),
            settings.token, explain};
    };
    const QJsonDocument about = QJsonDocument::fromJson(downloadSmall(
        route("revision/" + QString::fromLatin1(QUrl::toPercentEncoding(revision))), settings, progress));
    const QString commit = about["sha"].toString();
    QJsonObject json{{"repository", repository},
                     {"revision", commit},
                     {"licence", about["cardData"]["license"].toString()}};
    if (isHexadecimal(commit, 40) && (!isHexadecimal(revision, 40) || commit == revision))
        json["files"] = filesOf(route("tree/" + commit + "?recursive=true"), settings, progress);
    const auto listing = listingOf(json);
    if (!listing)
        throw Failure{explain(DownloadFault{DownloadFault::WrongContent})};
    const QString folder = downloadFolder(repository, commit, settings);
    QDir().mkpath(folder);
    orThrow(writeFile(folder + '/' + savedName, QJsonDocument(json).toJson()));
    return *listing;
}

/// Holds the commit that a branch or tag stood for when the hub was last asked.
QString branchFile(const QString& repository, const QString& revision, const HubSettings& settings)
{
    return downloadFolder(repository, QString::fromLatin1(QUrl::toPercentEncoding(revision)), settings) +
           ".commit";
}

} // namespace

HubListing listRepository(const QString& repository, const QString& revision, const HubSettings& settings,
                          const Progress& progress)
{
    const auto saved = [&](const QString& commit) {
        return savedListing(downloadFolder(repository, commit, settings));
    };
    if (isHexadecimal(revision, 40)) {
        const auto known = saved(revision);
        return known ? *known : askForListing(repository, revision, settings, progress);
    }
    const QString branch = branchFile(repository, revision, settings);
    try {
        HubListing listing = askForListing(repository, revision, settings, progress);
        orThrow(writeFile(branch, listing.revision.toLatin1()));
        return listing;
    } catch (const Failure& failure) {
        const auto commit = readFile(branch, 40);
        const bool isAway =
            failure.error.kind == ErrorKind::Unreachable || failure.error.kind == ErrorKind::Refused;
        if (const auto known = commit && isAway ? saved(*commit) : std::nullopt)
            return *known;
        throw;
    }
}

QList<HubListing> savedListings(const HubSettings& settings)
{
    QList<HubListing> listings;
    const QDir::Filters folders = QDir::Dirs | QDir::NoDotAndDotDot;
    for (const QFileInfo& repository : QDir(settings.folder).entryInfoList(folders)) {
        for (const QFileInfo& commit : QDir(repository.filePath()).entryInfoList(folders)) {
            const auto listing = savedListing(commit.filePath());
            if (listing &&
                QFileInfo(downloadFolder(listing->repository, listing->revision, settings)) == commit)
                listings.append(*listing);
        }
    }
    return listings;
}

} // namespace twinscope
