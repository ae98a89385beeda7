#pragma once

#include "design/EngineSettings.h"
#include "design/Prompt.h"

namespace twinscope::chat {

/// All that a language model reads.
struct Messages {
    QString system; ///< Empty if there is none.
    QString user;
};

/// In the company's own words or in Twinscope's, as the settings say. Throws Failure: Rejected where this
/// request cannot be put, and Usage where the settings do not suit its question.
Messages writeMessages(const EngineSettings& engine, const QString& text, const Prompt& prompt);

} // namespace twinscope::chat
