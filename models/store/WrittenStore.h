#pragma once

#include "store/VersionStore.h"

// People's texts exactly as they were imported. They stand beside the version sets, and are no part of any
// set's recipe.
namespace twinscope {

/// Stands for a text that differs from its original, and that no run has stored yet.
inline constexpr qint64 unstoredText = -1;

/// Stores the texts of those people in a set of originals who had a name blanked.
void prepareWrittenTexts(Database& database, qint64 originalSet, const Progress& progress = {});

/// The table's originals, each pointing to the text as written instead of its own.
QList<VersionRef> loadWrittenVersions(Database& database, const TaskTable& table);

} // namespace twinscope
