#include "design/Addresses.h"

#include "core/Hash.h"

#include <QRegularExpression>
#include <QUrl>

namespace twinscope {
namespace {

const QString leftOut = QStringLiteral("[…]");

QString withoutWebAddresses(QString text)
{
    static const QRegularExpression address(R"(\b[a-z]+://[^\s“”"<>]+)");
    return text.replace(address, leftOut);
}

/// Also takes the port, the path and the query that follow the host.
QString withoutHost(QString text, const QString& host)
{
    if (host.isEmpty() || !text.contains(host, Qt::CaseInsensitive))
        return text;
    return text.replace(QRegularExpression(R"(\[?(?<![\w-]))" + QRegularExpression::escape(host) +
                                               R"((?![\w-])\]?(:\d+)?([/?][^\s“”"<>]*)?)",
                                           QRegularExpression::CaseInsensitiveOption),
                        leftOut);
}

} // namespace

QString withoutAddress(QString message, const QString& address)
{
    const QUrl url(address.trimmed());
    message = withoutHost(withoutWebAddresses(message), url.host());
    // A server that repeats the path has the key, or its mask, where the address has a placeholder.
    for (const QString& part : {url.path().section(u'{', 0, 0), url.query().section(u'=', 0, 0) + u'='}) {
        if (part.size() > 1 && message.contains(part)) {
            message.replace(
                QRegularExpression(R"((?<![\w/]))" + QRegularExpression::escape(part) + R"([^\s“”"<>]*)"),
                leftOut);
        }
    }
    return message;
}

QString withoutFolders(QString text)
{
    static const QRegularExpression folders(
        R"((?<![^\s(])([A-Za-z]:|~|\.\.?)?[/\\]([^/\\,]*[/\\](?=[^\s,)]))*)");
    return text.remove(folders);
}

// Projects find their answers by this recipe, so changing it needs a migration.
QString publicModelVersion(const QString& version, const QString& address)
{
    if (address.isEmpty())
        return version;
    const QUrl url(address.trimmed());
    const QString stated = QString(version).remove(u'@' + url.authority());
    QString shown = withoutFolders(withoutWebAddresses(stated));
    // A host with a plain name, such as "screener", may share it with its model.
    if (url.host().contains(u'.') || url.host().contains(u':'))
        shown = withoutHost(shown, url.host());
    return shown == stated ? shown : QString(shown + " #" + fingerprint(stated.toUtf8()).left(6));
}

} // namespace twinscope
