#include "core/Files.h"

#include "core/Tr.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>

namespace twinscope {

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    QFile file(path);
    const QString shown = QDir::toNativeSeparators(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{ErrorKind::Input, Tr::tr("“%1” cannot be read (%2). Check its name and permissions.")
                                           .arg(shown, file.errorString())};
    if (file.size() > maxBytes)
        return Error{ErrorKind::Limit,
                     Tr::tr("“%1” is larger than the limit of %2 MB. Check that it is the right file.")
                         .arg(shown, QString::number(maxBytes >> 20))};
    return file.readAll();
}

Result<> writeFile(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() && file.commit())
        return {};
    return Error{ErrorKind::Storage,
                 Tr::tr("“%1” cannot be written (%2). Choose another folder, or free some space.")
                     .arg(QDir::toNativeSeparators(path), file.errorString())};
}

} // namespace twinscope
