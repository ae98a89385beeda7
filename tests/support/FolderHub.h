#pragma once

#include "core/Files.h"
#include "core/Json.h"
#include "engines/hub/ScopedEnvironment.h"
#include "support/LoopbackServer.h"
#include "support/TestFiles.h"

#include <QCryptographicHash>
#include <QDir>

#include <nlohmann/json.hpp>

#include <atomic>

namespace twinscope::test {

/// A hub on a loopback port, with a folder's files as its one model. While it lives it is the hub that this
/// process uses, and downloads go to a scratch folder.
class FolderHub
{
public:
    static inline const QString repository = QStringLiteral("team/model");
    static inline const QString commit = QString(40, 'c');

    enum Weights { Served, StallHalfway, Corrupt };

    explicit FolderHub(const QString& folder)
        : m_folder(folder), m_server([this](const HttpRequest& request) { return respond(request); }),
          m_environment({{"HF_ENDPOINT", m_server.url()},
                         {"HF_HUB_OFFLINE", {}},
                         {"HF_TOKEN", {}},
                         {"HF_TOKEN_PATH", {}},
                         {"HF_HOME", m_cache.path("home")},
                         {"HF_HUB_CACHE", m_cache.path("hub")},
                         {"HF_HUB_DOWNLOAD_TIMEOUT", "3600"},
                         {"TWINSCOPE_MODELS", downloads()}})
    {
    }

    QString downloads() const { return m_cache.path("models"); }

    std::atomic<Weights> weights = Served;
    std::atomic<int> requests = 0;
    std::atomic<int> weightsAskedFrom = -1; ///< The offset in the latest request for them.

private:
    QByteArray content(const QString& name) const { return orThrow(readFile(m_folder.filePath(name))); }

    /// As on the real hub, only weights have a SHA-256.
    Json listing() const
    {
        Json files = Json::array();
        for (const QString& name : m_folder.entryList(QDir::Files)) {
            const QByteArray bytes = content(name);
            const auto hash = [](const QByteArray& data, QCryptographicHash::Algorithm algorithm) {
                return QString(QCryptographicHash::hash(data, algorithm).toHex());
            };
            files.push_back({{"type", "file"},
                             {"path", name},
                             {"size", bytes.size()},
                             {"oid", hash("blob " + QByteArray::number(bytes.size()) + '\0' + bytes,
                                          QCryptographicHash::Sha1)}});
            if (name.startsWith("model."))
                files.back()["lfs"]["oid"] = hash(bytes, QCryptographicHash::Sha256);
        }
        return files;
    }

    HttpResponse respond(const HttpRequest& request)
    {
        ++requests;
        const QString path = request.path;
        const QString api = "/api/models/" + repository;
        if (path == api + "/revision/main" || path == api + "/revision/" + commit)
            return {200, dumpJson({{"sha", commit}, {"cardData", {{"license", "mit"}}}})};
        if (path == api + "/tree/" + commit + "?recursive=true")
            return {200, dumpJson(listing())};
        const QString name = path.section('/', -1);
        if (path != '/' + repository + "/resolve/" + commit + '/' + name || !m_folder.exists(name))
            return {404, {}, {{"X-Error-Code", "RepoNotFound"}}};
        QByteArray bytes = content(name);
        if (!name.startsWith("model."))
            return {200, bytes};

        const int from = weightsAskedFrom = request.headers.value("range").mid(6).split('-').first().toInt();
        if (weights == Corrupt)
            bytes.back() = static_cast<char>(~bytes.back());
        HttpResponse response{from > 0 ? 206 : 200, bytes.mid(from)};
        const QByteArray size = QByteArray::number(bytes.size());
        if (from > 0)
            response.headers["Content-Range"] =
                "bytes " + QByteArray::number(from) + '-' + QByteArray::number(bytes.size() - 1) + '/' + size;
        if (weights == StallHalfway) {
            response.headers["Content-Length"] = QByteArray::number(response.body.size());
            response.body.truncate(response.body.size() / 2);
        }
        return response;
    }

    const QDir m_folder;
    const Scratch m_cache;
    const LoopbackServer m_server;
    const ScopedEnvironment m_environment;
};

} // namespace twinscope::test
