#include "workspace/Keys.h"

#include "design/KeyPlaces.h"
#include "design/Secrets.h"
#include "presets/Presets.h"
#include "store/EngineMigration.h"

#include <QPointer>

#include <qt6keychain/keychain.h>

namespace twinscope {
namespace {

/// Jobs delete themselves, and are run in the order started.
template <class Job>
Job* keychainJob(const QString& entry)
{
    auto* job = new Job(QStringLiteral("Twinscope"));
    job->setKey(entry);
    job->setInsecureFallback(false);
    return job;
}

/// Names every address that the key is sent to.
QString keychainEntry(const EngineSettings& engine)
{
    const QString tokenAddress = engine.protocol.value("token_url");
    return tokenAddress.isEmpty() ? engine.address : QString(engine.address + u' ' + tokenAddress);
}

} // namespace

Keys::Key Keys::known(const EngineSettings& engine) const
{
    // A service's variable is for its own host, which a token address need not be.
    if (Key key = m_keys.value(keychainEntry(engine));
        !key.text.isEmpty() || engine.protocol.contains("token_url"))
        return key;
    const QString variable = presetKeyVariable(engine);
    const QString lent = variable.isEmpty() ? QString() : qEnvironmentVariable(qPrintable(variable));
    return {lent, lent.isEmpty() ? Key::Nowhere : Key::Variable};
}

void Keys::find(const EngineSettings& engine, QObject* context,
                const std::function<void(const QString&)>& found)
{
    const QString entry = keychainEntry(engine);
    if (engine.address.isEmpty() || m_keys.contains(entry))
        return found(known(engine).text);
    auto* job = keychainJob<QKeychain::ReadPasswordJob>(entry);
    connect(job, &QKeychain::Job::finished, this, [=, this, alive = QPointer(context)] {
        if (!m_keys.contains(entry))
            m_keys[entry] = job->error() == QKeychain::NoError ? Key{job->textData(), Key::Keychain} : Key{};
        emit changed();
        if (alive)
            found(known(engine).text);
    });
    job->start();
}

void Keys::keep(const EngineSettings& engine, const QString& key)
{
    const QString entry = keychainEntry(engine);
    if (engine.address.isEmpty() || m_keys.value(entry).text == key)
        return;
    if (!key.isEmpty())
        return store(entry, key, [] {});
    m_keys[entry] = {};
    emit changed();
    keychainJob<QKeychain::DeletePasswordJob>(entry)->start();
}

void Keys::store(const QString& entry, const QString& key, const std::function<void()>& done)
{
    m_keys[entry] = {key, Key::Memory};
    emit changed();
    auto* job = keychainJob<QKeychain::WritePasswordJob>(entry);
    job->setTextData(key);
    connect(job, &QKeychain::Job::finished, this, [=, this] {
        if (job->error() == QKeychain::NoError && m_keys.value(entry).text == key) {
            m_keys[entry].place = Key::Keychain;
            emit changed();
        }
        done();
    });
    job->start();
}

void Keys::adopt(const QList<MigratedEngine>& engines, const std::function<void(const QString&)>& done)
{
    const auto left = std::make_shared<qsizetype>(engines.size());
    for (const MigratedEngine& engine : engines) {
        find(engine.before, this, [=, this](const QString&) {
            const QString beside = m_keys.value(keychainEntry(engine.before)).text;
            store(keychainEntry(engine.after), takeKeys(engine.before, beside).key, [=, this] {
                if (--*left == 0)
                    done(adoptionText(engines));
            });
        });
    }
}

QString Keys::adoptionText(const QList<MigratedEngine>& engines) const
{
    QStringList titles;
    bool isSafe = true;
    for (const MigratedEngine& engine : engines) {
        titles << tr("“%1”").arg(engineTitle(engine.after));
        isSafe = isSafe && known(engine.after).place == Key::Keychain;
    }
    const QStringList paragraphs{
        tr("This project held a key in the settings of %1. The settings now say {key} in its place, and "
           "every "
           "answer is kept.")
            .arg(titles.join(", ")),
        isSafe
            ? tr("The key was moved to this computer’s keychain, so runs go on as before.")
            : tr("No keychain has taken the key, so it is kept only until you close the project. After that, "
                 "enter it under “Key” on the Engines page."),
        engines.first().staysInFile
            ? tr("The file is read-only, so it still holds the key. To get one that does not, choose File, "
                 "Save "
                 "a copy.")
            : tr("Earlier copies of the project, and reports made from them, may still show the key. If you "
                 "have passed any on, ask the service for a new key.")};
    return paragraphs.join("\n\n");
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
    if (keyPlaces(engine) > 0)
        return tr(
            "Enter the key that belongs where the settings say {key}. It is never saved in the project.");
    return variable.isEmpty()
               ? tr("A key is never saved in the project.")
               : tr("A key is never saved in the project. It can also be set in the environment variable %1.")
                     .arg(variable);
}

} // namespace twinscope
