#pragma once

#include <QMap>
#include <QString>

namespace twinscope::test {

/// Sets environment variables until it is destroyed. A null value unsets one.
class ScopedEnvironment
{
public:
    explicit ScopedEnvironment(const QMap<QByteArray, QString>& values)
    {
        for (auto entry = values.begin(); entry != values.end(); ++entry)
            m_before[entry.key()] = qEnvironmentVariable(entry.key());
        apply(values);
    }
    ~ScopedEnvironment() { apply(m_before); }
    Q_DISABLE_COPY_MOVE(ScopedEnvironment)

private:
    static void apply(const QMap<QByteArray, QString>& values)
    {
        for (auto entry = values.begin(); entry != values.end(); ++entry) {
            if (entry->isNull())
                qunsetenv(entry.key());
            else
                qputenv(entry.key(), entry->toLocal8Bit());
        }
    }

    QMap<QByteArray, QString> m_before;
};

} // namespace twinscope::test
