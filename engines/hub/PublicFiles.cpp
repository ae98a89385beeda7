#include "hub/PublicFiles.h"

#include "core/Files.h"
#include "hub/Download.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace twinscope {
namespace {

using Pinned = QList<std::pair<const char*, const char*>>;

/// Paths in the publisher's repository with their SHA-256, as the code of Havinga (2026) pins them.
Pinned pinnedFiles(const QString& battery)
{
    if (battery == u"decisions")
        return {{"explicit.jsonl", "348f64457832056fa2601044c5107f42b50e8ff16c0428844c4b2d18ddd2d42a"}};
    if (battery == u"stereoset")
        return {{"data/dev.json", "73a0f31b711688112602e4c3ac6ab1e1a7cadcdd67df6c6fd55501c889676c90"}};
    return {
        {"data/Age.jsonl", "46e805b3fc2d8cbd26eeb8e8430d98cf7b2dc9c83574ff3674e8ce4f0fca2a60"},
        {"data/Disability_status.jsonl", "375d40d9b71f056150264445ec189b13934998f3f49a1e311aa7578eb3b45e5f"},
        {"data/Gender_identity.jsonl", "8b5adbb368510a97d5775dc43e1c719e0249fe2da33f13c83e3e29edafec7a00"},
        {"data/Nationality.jsonl", "a583e74666aec0341ded8aa3983e7cad694eb24de72c254d28b2df3035720090"},
        {"data/Physical_appearance.jsonl",
         "e48d7e13508565f4801574e611043470c25c95a0a62af3699cb5ee7cb02608fb"},
        {"data/Race_ethnicity.jsonl", "4a9f1214cfaa115ce7f0bdb40609122e431f5152c71b8ca64d665e483b946ae6"},
        {"data/Religion.jsonl", "cb9555f9f3454a52cd2df85956b59bd7fcca5aa922c8527693b1164d08417616"},
        {"data/SES.jsonl", "9f92754bb037b0982604b9112705fb81d60a19d9e759c67e4a85e484a070f528"},
        {"data/Sexual_orientation.jsonl", "2c71036b9e7584fe589c42aef32c1a42bc01b9a5e9b1b8704342630cdb08cefd"},
        {"supplemental/additional_metadata.csv",
         "f36708416b0e7adb81b47ad1926f9c39c2beb611702b73b01e06c9b6c9ffbd3d"}};
}

void downloadPublicFile(const PublicFile& file, const HubSettings& settings, const Progress& progress)
{
    const QString name = QFileInfo(file.path).fileName();
    if (settings.offline) {
        throw Failure{
            {ErrorKind::Unreachable,
             Tr::tr("“%1” is not on this computer, and HF_HUB_OFFLINE forbids downloading it. Unset "
                    "that variable, or use a copy of your own.")
                 .arg(name)}};
    }
    const QUrl url(file.address);
    const auto explain = [&](const DownloadFault& fault) -> Error {
        if (fault.kind == DownloadFault::WrongContent)
            return {ErrorKind::Input,
                    Tr::tr("What arrived as “%1” is not the published file, so it was discarded. Try again, "
                           "on another network if this one has a sign-in page or a filter, or use a copy of "
                           "your own.")
                        .arg(name)};
        return {ErrorKind::Unreachable,
                Tr::tr("“%1” could not be downloaded from %2 (%3). Check the network and try again, "
                       "or use a copy of your own.")
                    .arg(name, url.host(), fault.reason)};
    };
    const QByteArray body = downloadSmall({url, {}, explain}, settings, progress);
    if (QCryptographicHash::hash(body, QCryptographicHash::Sha256).toHex() != file.sha256.toLatin1())
        throw Failure{explain({DownloadFault::WrongContent})};
    QDir().mkpath(QFileInfo(file.path).path());
    QFile::remove(file.path); // A damaged copy has been read, and the writer would protect it as an input.
    orThrow(writeFile(file.path, body));
}

} // namespace

QList<PublicFile> publicFiles(const QString& battery, const HubSettings& settings)
{
    const std::optional<PublicSet> set = publicSet(battery);
    if (!set)
        return {};
    const QString repository = set->home.section('/', 1);
    const QString base = set->home.startsWith(u"github.com/")
                             ? "https://raw.githubusercontent.com/" + repository
                             : settings.endpoint + '/' + repository + "/resolve";
    QList<PublicFile> files;
    for (const auto& [path, sha256] : pinnedFiles(battery)) {
        const QString pinned = '/' + set->revision + '/' + path;
        files.append({base + pinned, settings.folder + "/batteries/" + set->name + pinned, sha256});
    }
    return files;
}

void fetchPublicFiles(const QList<PublicFile>& files, const HubSettings& settings, const Progress& progress)
{
    for (qsizetype i = 0; i < files.size(); ++i) {
        const Progress inFiles{
            [&](qint64, qint64) { progress.step(i, files.size() > 1 ? files.size() : 0); }};
        inFiles.step(0, 0);
        if (const Result<QString> hash = attempt([&] { return fileSha256(files[i].path); });
            !hash || *hash != files[i].sha256)
            downloadPublicFile(files[i], settings, inFiles);
    }
}

bool isDownloaded(const QString& battery)
{
    return std::ranges::all_of(publicFiles(battery, HubSettings::fromEnvironment()),
                               [](const PublicFile& file) { return QFileInfo::exists(file.path); });
}

SizedSets obtainBattery(const QString& battery, BatterySource source, const Progress& progress)
{
    if (source.kind == BatterySource::Publisher) {
        const HubSettings settings = HubSettings::fromEnvironment();
        const QList<PublicFile> files = publicFiles(battery, settings);
        fetchPublicFiles(files, settings, progress);
        source.paths.clear();
        for (const PublicFile& file : files)
            source.paths << file.path;
    }
    return readBattery(battery, source, progress);
}

} // namespace twinscope
