#pragma once

#include "design/EngineSettings.h"

#include <QStringList>

// Where an engine wants a key inside its address, its headers or its template, the saved settings say {key}.
// Further keys are {key2}, {key3} and so on. The engine's key is then all of them, in that order and with
// spaces between.
namespace twinscope {

/// {key} for 1, {key2} for 2, and so on.
QString keyPlaceholder(qsizetype number);

/// The highest number among the placeholders for keys; 0 if there is none.
int keyPlaces(const QString& text);
int keyPlaces(const EngineSettings& engine);

/// What the user entered as an engine's key, dealt out among its places.
struct DealtKeys {
    DealtKeys(const QString& entered, int places);

    QStringList placed; ///< One for each place. A key that was not entered is its placeholder.
    QString rest;       ///< The key that goes in a header, if any is left for that.

    bool isComplete() const;
    QString filled(const QString& text) const;
    /// Escapes the keys as an address needs.
    QString filledAddress(const QString& address) const;
};

/// Throws Failure of kind Authentication unless every place has its key.
void requireKeys(const EngineSettings& engine, const QString& entered);

/// With ••• for the key and for any long piece of it, also as an address would spell it.
QString maskKey(QString text, const QString& key);

} // namespace twinscope
