#pragma once

#include "hub/Hub.h"

#include <QUrl>

class QFile;

// The one downloader. It follows redirects, and tries again where that may help. Its functions block, and
// throw Failure: what `explain` makes, or else a `networkError`.
namespace twinscope {

/// Why a download was given up.
struct DownloadFault {
    enum Kind {
        Unreachable,  ///< Every attempt failed.
        Refused,      ///< The server will not send it.
        WrongContent, ///< What arrived has another size than the one wanted.
    };

    Kind kind = Unreachable;
    QString reason; ///< A few translated words about the last attempt.
    int status = 0;
    QByteArray hubCode; ///< Hugging Face's name for a refusal.
};

struct Download {
    QUrl url;
    QByteArray token; ///< It goes only to the origin of `url`.
    /// Makes the error that is thrown, since the caller knows what was wanted and what to do without it.
    std::function<Error(const DownloadFault&)> explain;
};

/// The whole of something that fits in memory. Progress has a total of 0.
QByteArray downloadSmall(const Download& download, const HubSettings& settings, const Progress& progress);

/// Likewise for a list that the server sends in pages, each with a link to the next. All are asked of the
/// server of the first.
QByteArrayList downloadPages(Download download, const HubSettings& settings, const Progress& progress);

/// Appends what `part` lacks of its `bytes`. It is open for appending, and keeps what has arrived whatever
/// happens. Its hash is the caller's to check. Progress is in bytes.
void downloadRest(const Download& download, QFile& part, qint64 bytes, const HubSettings& settings,
                  const Progress& progress);

} // namespace twinscope
