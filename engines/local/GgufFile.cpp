#include "local/GgufFile.h"

#include "engine/Failures.h"
#include "hub/Hub.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace twinscope {
namespace {

QStringList partsOf(const QString& path)
{
    static const QRegularExpression numbered("^(.*)-\\d{5}(-of-(\\d{5})\\.gguf)$");
    const QRegularExpressionMatch match = numbered.match(path);
    QStringList parts;
    for (int part = 1; part <= match.captured(3).toInt(); ++part)
        parts << match.captured(1) + u'-' + QString::number(part).rightJustified(5, u'0') + match.captured(2);
    return parts.isEmpty() ? QStringList{path} : parts;
}

} // namespace

GgufFile GgufFile::open(const QString& path)
{
    GgufFile model;
    model.m_parts = partsOf(QFileInfo(path).absoluteFilePath());
    model.m_stamps = model.stamps();
    for (const QString& part : std::as_const(model.m_parts)) {
        const QString shown = QDir::toNativeSeparators(part);
        QFile file(part);
        if (!QFileInfo(part).isFile())
            failModel(Tr::tr("There is no file “%1”. Choose the model’s GGUF file.").arg(shown));
        if (!file.open(QIODevice::ReadOnly))
            failModel(Tr::tr("“%1” cannot be read (%2). Check its name and permissions.")
                          .arg(shown, file.errorString()));
        if (file.read(4) != "GGUF")
            failModel(Tr::tr("“%1” is not a GGUF file. Choose a model in that format, or download it again.")
                          .arg(shown));
    }
    return model;
}

QString GgufFile::sha256(const Progress& progress) const
{
    qint64 total = 0;
    for (const QString& part : m_parts)
        total += QFileInfo(part).size();
    qint64 before = 0;
    QString hashes;
    for (const QString& part : m_parts) {
        hashes += fileSha256(part, {[&](qint64 done, qint64) { progress.step(before + done, total); }});
        before += QFileInfo(part).size();
    }
    if (m_parts.size() == 1)
        return hashes;
    return QString::fromLatin1(
        QCryptographicHash::hash(hashes.toLatin1(), QCryptographicHash::Sha256).toHex());
}

QList<qint64> GgufFile::stamps() const
{
    QList<qint64> stamps;
    for (const QString& part : m_parts) {
        const QFileInfo file(part);
        stamps << file.size() << file.lastModified().toMSecsSinceEpoch();
    }
    return stamps;
}

} // namespace twinscope
