#pragma once

#include "pages/engines/EngineForm.h"

namespace twinscope {

/// The short forms, which need nothing but the settings.
struct SettingsForms {
    EngineForm* builtin;
    EngineForm* gguf;
    EngineForm* readout;
    EngineForm* scoreRule;
    EngineForm* limits;
};

SettingsForms settingsForms();

} // namespace twinscope
