#include "support/TestFiles.h"

#include "core/Files.h"

#include <QFileInfo>

namespace twinscope::test {

QString fixture(const QString& name)
{
    return TWINSCOPE_SOURCE_DIR "/tests/fixtures/" + name;
}

QString publicData(const QString& name)
{
    const QString path =
        qEnvironmentVariable("TWINSCOPE_DATA", TWINSCOPE_SOURCE_DIR "/../shared/data") + '/' + name;
    return QFileInfo::exists(path) ? path : QString();
}

QString Scratch::write(const QString& name, const QByteArray& content) const
{
    orThrow(writeFile(path(name), content));
    return path(name);
}

} // namespace twinscope::test
