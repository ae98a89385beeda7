#pragma once

#include <QString>
#include <QTemporaryDir>

namespace twinscope::test {

/// A file under `tests/fixtures`.
QString fixture(const QString& name);

/// A file of the public data sets, which are not part of the project: they are looked for in
/// TWINSCOPE_DATA, by default `../shared/data`. Empty where it is absent, and the test should then skip.
QString publicData(const QString& name);

/// A folder that is removed with its files at the end of a test.
class Scratch
{
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Returns the new file's path.
    QString write(const QString& name, const QByteArray& content) const;

private:
    QTemporaryDir m_folder;
};

} // namespace twinscope::test
