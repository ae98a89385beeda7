#pragma once

#include "core/Progress.h"
#include "present/blocks/Section.h"
#include "report/Printed.h"

// Cuts blocks into strips for pages whose printed area is `room`.
namespace twinscope {

Strips blockStrips(const QList<Block>& blocks, QSizeF room, const Progress& progress = {});

/// A strip for each line. A page break never leaves the first or the last line alone.
Strips textStrips(const QString& text, const TextStyle& style, double width, double spaceBefore,
                  double indent = 0);

/// The same, for a text that stays with what follows it.
Strips titleStrips(const QString& text, const TextStyle& style, double width, double spaceBefore);

} // namespace twinscope
