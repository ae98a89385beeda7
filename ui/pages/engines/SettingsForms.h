#pragma once

#include "design/Design.h"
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

/// `design` must outlive them.
SettingsForms settingsForms(const Design& design);

} // namespace twinscope
