#pragma once

#include "design/EngineSettings.h"

#include <QStringList>

// Finding keys and passwords in an engine's settings, by the names of their places and by their shapes.
namespace twinscope {

/// Whether the text holds something shaped like a key or a token.
bool looksLikeKey(const QString& text);

/// Whether a template's field or a header seems to hold a secret.
bool holdsSecret(const QString& name, const QString& value);

/// Whether the address holds `key`, or seems to hold another secret.
bool addressHoldsSecret(const QString& address, const QString& key = {});

struct TakenKeys {
    EngineSettings engine; ///< Fit to be saved: see KeyPlaces.h.
    QString key;           ///< All that it needs, as the user would enter it.
    QStringList found;     ///< The secrets that its settings held.
};

/// Puts placeholders for the secrets in the address, the headers and the template. `entered` is the key that
/// the engine has so far.
///
/// A code that no name declares a key, such as one in a path, may as well choose the model. The address then
/// ends in # and six digits of the code's hash, so that another code never gets this one's answers.
TakenKeys takeKeys(const EngineSettings& engine, const QString& entered = {});

} // namespace twinscope
