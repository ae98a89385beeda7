#pragma once

#include "design/EngineSettings.h"

#include <functional>

class QMenu;
class QWidget;

// The ways of getting a new engine's settings. Each calls `add` once the user has chosen.
namespace twinscope {

using AddEngine = std::function<void(const EngineSettings&)>;

/// An entry for every preset and every kind of engine. Dialogs open over `page`.
void fillEngineMenu(QMenu* menu, QWidget* page, const AddEngine& add);

/// Looks for servers on these ports of this computer, and offers their models.
void findEngines(QWidget* page, const QList<quint16>& ports, const AddEngine& add);

} // namespace twinscope
