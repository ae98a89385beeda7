#pragma once

#include "design/EngineSettings.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace twinscope {

struct MigratedEngine;

/// The keys of engines: in the system keychain if there is one, and otherwise in memory. Each is filed
/// under the whole address that it was entered for, with the token address if the engine signs in, so no
/// project can have it sent to another.
class Keys : public QObject
{
    Q_OBJECT

public:
    struct Key {
        enum Place { Nowhere, Memory, Keychain, Variable };

        QString text;
        Place place = Nowhere;
    };

    /// What has been entered or found so far; failing that, the key in the service's own variable.
    Key known(const EngineSettings& engine) const;

    /// Looks in the keychain, once for each address, and calls back unless `context` is gone by then.
    void find(const EngineSettings& engine, QObject* context,
              const std::function<void(const QString&)>& found);

    /// An empty key removes the one that was kept.
    void keep(const EngineSettings& engine, const QString& key);

    /// Keeps the keys that were in an older project's settings, beside those that its engines had here. Then
    /// calls back with what the user has to know.
    void adopt(const QList<MigratedEngine>& engines, const std::function<void(const QString&)>& done);

    /// Where the engine's key is, in a sentence.
    QString placeText(const EngineSettings& engine) const;

signals:
    void changed();

private:
    /// Calls back once the keychain has taken the key, or has not.
    void store(const QString& entry, const QString& key, const std::function<void()>& done);
    QString adoptionText(const QList<MigratedEngine>& engines) const;

    QHash<QString, Key> m_keys; ///< By the name of their entry in the keychain.
};

} // namespace twinscope
