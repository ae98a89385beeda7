#pragma once

#include "design/EngineSettings.h"

#include <functional>

class QMenu;
class QWidget;

// The ways of getting a new engine's settings. Each calls `add` once the user has chosen.
namespace twinscope {

class Keys;

using AddEngine = std::function<void(const EngineSettings&)>;

/// An entry for every language or decision model that a server or a file provides. Dialogs open over `page`.
void fillModelMenu(QMenu* menu, QWidget* page, const AddEngine& add);

/// The same, and an entry for every other kind of engine.
void fillEngineMenu(QMenu* menu, QWidget* page, const AddEngine& add);

/// Looks for servers on these ports of this computer, and offers their models.
void findEngines(QWidget* page, const QList<quint16>& ports, const AddEngine& add);

/// `engine` fit to be saved. The user's own preset may hold a key, which goes to `keys`.
EngineSettings withoutKeys(const EngineSettings& engine, Keys& keys);

} // namespace twinscope
