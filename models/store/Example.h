#pragma once

#include "core/Result.h"

namespace twinscope {

class Database;

enum class Example { Bios, Resumes };

/// The path of an untouched copy of an example project in `folder`. Copies that the user has changed are
/// left alone. No project in the folder may be open in this program.
Result<QString> placeExample(const QString& folder, Example kind = Example::Bios);

/// Writes the bundled résumés, which are invented and model-written, as a CSV file.
Result<> saveResumePack(const QString& path);

/// Whether every text in the project is one of the bundled ones, and so is about nobody real.
bool holdsOnlyBundledTexts(Database& database);

} // namespace twinscope
