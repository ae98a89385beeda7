#include "tables/DocumentText.h"

#include "core/Files.h"
#include "tables/Limits.h"
#include "tables/TextSource.h"

#include <QFileInfo>

namespace twinscope {

DocumentText readDocument(const QString& path, const Progress& progress)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        failInput(Tr::tr("It cannot be opened (%1). Check its permissions.").arg(file.errorString()));
    protectInput(path);
    const QString suffix = QFileInfo(path).suffix().toLower();
    const QByteArray head = file.read(8);
    if (isPdf(head) || suffix == u"pdf")
        return readPdf(path, progress);
    if (isZip(head))
        return readWord(path, progress);
    if (suffix == u"docx")
        failInput(
            Tr::tr("The document has a password, or is damaged. Save it again as DOCX with no password."));
    return {.text = QString::fromUtf8(TextSource(path, progress).extendPast(limits::textBytes))};
}

Failure documentTooLong()
{
    return {{ErrorKind::Limit, Tr::tr("Its text is longer than the limit of %1 MB. Shorten or remove it.")
                                   .arg(limits::textBytes >> 20)}};
}

} // namespace twinscope
