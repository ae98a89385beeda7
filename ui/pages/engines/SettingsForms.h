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

/// `design` must outlive them. A brief form says what a model is good for, and not how it works.
SettingsForms settingsForms(const Design& design, bool isBrief);

} // namespace twinscope
