#pragma once

#include "hub/Download.h"

namespace twinscope {

/// What a failed download of a model's file means to the user. `file.path` is empty if the model as a whole
/// was asked about.
Error modelDownloadError(const HubFile& file, const HubSettings& settings, const DownloadFault& fault);

} // namespace twinscope
