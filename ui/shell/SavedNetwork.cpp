#include "shell/SavedNetwork.h"

#include "core/Tr.h"

#include <QEventLoop>
#include <QTimer>

#include <qt6keychain/keychain.h>

namespace twinscope {
namespace {

/// Long enough to unlock a keychain that asks.
constexpr int keychainPatienceMs = 60'000;

/// A password is filed under its proxy and user, so that it is never sent to another.
QString passwordEntry(const NetworkSettings& settings)
{
    return "proxy " + settings.user + u'@' + settings.proxy;
}

/// It deletes itself.
template <class Job>
Job* passwordJob(const NetworkSettings& settings)
{
    auto* job = new Job(QStringLiteral("Twinscope"));
    job->setKey(passwordEntry(settings));
    job->setInsecureFallback(false);
    return job;
}

} // namespace

void useSavedNetwork(QObject* context, const std::function<void()>& ready)
{
    NetworkSettings saved = NetworkSettings::load();
    saved.password = qEnvironmentVariable("TWINSCOPE_PROXY_PASSWORD");
    useNetwork(saved);
    if (saved.user.isEmpty() || !saved.password.isEmpty())
        return ready ? ready() : void();
    auto* job = passwordJob<QKeychain::ReadPasswordJob>(saved);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, saved, ready] {
        // The user may have entered other settings meanwhile.
        NetworkSettings now = networkInUse();
        if (job->error() == QKeychain::NoError && now.password.isEmpty() &&
            passwordEntry(now) == passwordEntry(saved)) {
            now.password = job->textData();
            useNetwork(now);
        }
        if (ready)
            ready();
    });
    job->start();
}

void useSavedNetworkNow()
{
    QEventLoop loop;
    QTimer::singleShot(keychainPatienceMs, &loop, &QEventLoop::quit);
    useSavedNetwork(&loop, [&loop] { QTimer::singleShot(0, &loop, &QEventLoop::quit); });
    loop.exec();
}

void saveNetwork(const NetworkSettings& settings, QObject* context,
                 const std::function<void(const QString&)>& warn)
{
    const NetworkSettings before = networkInUse();
    useNetwork(settings);
    if (const Result<> saved = settings.save(); !saved)
        return warn(saved.error().message);
    const bool isSameEntry = passwordEntry(before) == passwordEntry(settings);
    if (isSameEntry && before.password == settings.password)
        return;
    if (!before.user.isEmpty() && (!isSameEntry || settings.password.isEmpty()))
        passwordJob<QKeychain::DeletePasswordJob>(before)->start();
    if (settings.password.isEmpty())
        return;
    auto* job = passwordJob<QKeychain::WritePasswordJob>(settings);
    job->setTextData(settings.password);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, warn] {
        if (job->error() != QKeychain::NoError)
            warn(Tr::tr("No keychain has taken the proxy's password, so it is kept only until Twinscope is "
                        "closed. Enter it again after the next start."));
    });
    job->start();
}

} // namespace twinscope
