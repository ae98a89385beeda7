#pragma once

#include "design/EngineSettings.h"

#include <QHash>
#include <QObject>

#include <functional>

namespace twinscope {

/// The keys of engines: in the system keychain if there is one, and otherwise in memory. Each is filed
/// under the whole address that it was entered for, so no project can have it sent to another.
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

    /// Where the engine's key is, in a sentence.
    QString placeText(const EngineSettings& engine) const;

signals:
    void changed();

private:
    QHash<QString, Key> m_keys; ///< By address.
};

} // namespace twinscope
