#pragma once

#include "http/Network.h"

#include <functional>

class QObject;

// The network settings together with the proxy's password, which is kept in the system keychain.
namespace twinscope {

/// Puts the saved settings to use at once, and again with the password when the keychain has answered. Then
/// calls back, unless `context` is gone. TWINSCOPE_PROXY_PASSWORD takes the keychain's place.
void useSavedNetwork(QObject* context, const std::function<void()>& ready = {});

/// The same for a program with no event loop. It waits for the keychain, though not for ever.
void useSavedNetworkNow();

/// Puts the settings to use and saves them. `warn` is told if anything will not outlast the program.
void saveNetwork(const NetworkSettings& settings, QObject* context,
                 const std::function<void(const QString&)>& warn);

} // namespace twinscope
