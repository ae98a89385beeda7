#include "support/TestFiles.h"

#include "core/Result.h"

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
    // Not by writeFile, which would refuse to replace a file that the test has read.
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush())
        failInput(file.fileName() + ": " + file.errorString());
    return path(name);
}

} // namespace twinscope::test
