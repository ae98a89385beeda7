#pragma once

#include "core/Progress.h"
#include "present/blocks/Section.h"
#include "report/PageContent.h"

// Cuts blocks into strips for pages whose printed area is `printArea`.
namespace twinscope {

Strips blockStrips(const QList<Block>& blocks, QSizeF printArea, const Progress& progress = {});

/// Cells wrap. A table that is too wide even so is split into parts, each of which repeats the first column.
/// Every page repeats the title and the column titles.
Strips stripsOf(const TableData& table, QSizeF printArea);
Strips stripsOf(const TextPair& pair, QSizeF printArea);

/// A strip for each line. A page break never leaves the first or the last line alone.
Strips textStrips(const QString& text, const TextStyle& style, double width, double spaceBefore,
                  double indent = 0);

/// The same, for a text that stays with what follows it.
Strips titleStrips(const QString& text, const TextStyle& style, double width, double spaceBefore);

} // namespace twinscope
