#pragma once

#include "tables/SheetWords.h"

// What a value in a column of groups says by its words alone. Each function takes a `labelKey`.
namespace twinscope::impact {

/// Whether it only says that no group was stated, as "unknown" and "I do not wish to self-identify" do.
bool statesNoGroup(const QString& key);

/// Whether it could be a way of declining, though some of its words are not known.
bool mayStateNoGroup(const QString& key);

/// Whether it names a sex or a race beyond the standard ones, as "non-binary" and "Middle Eastern" do.
bool namesFurtherGroup(const QString& key, Role role);

} // namespace twinscope::impact
