#pragma once

#include "core/Progress.h"

#include <QStringList>

#include <optional>

namespace twinscope {

/// A sheet in which applicants state their sex, race or age, found beside their texts.
struct SelfIdentification {
    QString texts;       ///< The corpus's path, with its sheet if only one can be meant.
    QString sheet;       ///< For ReadOptions::demographics.
    QStringList columns; ///< Those that are named for such a group.
};

/// Looks among the sheets of a workbook, or among the tables directly in a folder of documents, for the only
/// one that names such groups and holds no texts. Whether its ids match is left to the reading.
std::optional<SelfIdentification> findSelfIdentification(const QString& path, const Progress& progress = {});

} // namespace twinscope
