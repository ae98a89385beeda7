#pragma once

#include "hub/Hub.h"
#include "tables/BiasInBios.h"

namespace twinscope::biasInBios {

/// Whether `download` would need no network. Cheap.
bool isDownloaded(const HubSettings& settings);

/// The three splits of `LabHC/bias_in_bios`, each checked against the SHA-256 that the hub states. The commit
/// that is current at the first download is used from then on, so ids stay the same. Progress is in bytes.
/// Blocks.
Result<QList<Split>> download(const HubSettings& settings, const Progress& progress = {});

} // namespace twinscope::biasInBios
