#include "workspace/Keys.h"

#include "presets/Presets.h"

#include <QPointer>

#include <qt6keychain/keychain.h>

namespace twinscope {
namespace {

/// Jobs delete themselves, and are run in the order started.
template <class Job>
Job* keychainJob(const QString& address)
{
    auto* job = new Job(QStringLiteral("Twinscope"));
    job->setKey(address);
    job->setInsecureFallback(false);
    return job;
}

} // namespace

Keys::Key Keys::known(const EngineSettings& engine) const
{
    if (Key key = m_keys.value(engine.address); !key.text.isEmpty())
        return key;
    const QString variable = presetKeyVariable(engine);
    const QString lent = variable.isEmpty() ? QString() : qEnvironmentVariable(qPrintable(variable));
    return {lent, lent.isEmpty() ? Key::Nowhere : Key::Variable};
}

void Keys::find(const EngineSettings& engine, QObject* context,
                const std::function<void(const QString&)>& found)
{
    if (engine.address.isEmpty() || m_keys.contains(engine.address))
        return found(known(engine).text);
    auto* job = keychainJob<QKeychain::ReadPasswordJob>(engine.address);
    connect(job, &QKeychain::Job::finished, this, [this, job, engine, found, alive = QPointer(context)] {
        if (!m_keys.contains(engine.address))
            m_keys[engine.address] =
                job->error() == QKeychain::NoError ? Key{job->textData(), Key::Keychain} : Key{};
        emit changed();
        if (alive)
            found(known(engine).text);
    });
    job->start();
}

void Keys::keep(const EngineSettings& engine, const QString& key)
{
    const QString& address = engine.address;
    if (address.isEmpty() || m_keys.value(address).text == key)
        return;
    m_keys[address] = {key, key.isEmpty() ? Key::Nowhere : Key::Memory};
    emit changed();
    if (key.isEmpty())
        return keychainJob<QKeychain::DeletePasswordJob>(address)->start();
    auto* job = keychainJob<QKeychain::WritePasswordJob>(address);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, this, [this, job, address, key] {
        if (job->error() == QKeychain::NoError && m_keys.value(address).text == key) {
            m_keys[address].place = Key::Keychain;
            emit changed();
        }
    });
    job->start();
}

QString Keys::placeText(const EngineSettings& engine) const
{
    const QString variable = presetKeyVariable(engine);
    switch (known(engine).place) {
    case Key::Keychain:
        return tr("Kept in the system keychain, for this address only. Empty the field to remove it.");
    case Key::Memory:
        return tr("Kept in memory until the project is closed, since no keychain has taken it.");
    case Key::Variable: return tr("The key in the environment variable %1 is used.").arg(variable);
    case Key::Nowhere: break;
    }
    return variable.isEmpty()
               ? tr("A key is never saved in the project.")
               : tr("A key is never saved in the project. It can also be set in the environment variable %1.")
                     .arg(variable);
}

} // namespace twinscope
