#pragma once

#include "text/Edit.h"

#include <optional>

class QTextBrowser;

namespace twinscope {

// HTML in which the user's text is escaped and keeps its spacing. Changes are underlined or struck through
// as well as coloured.

/// The text with these spans marked. From `unreadFrom` on it is faded, as the model did not read that far.
QString markedHtml(const QString& text, const QList<Span>& spans, std::optional<int> unreadFrom = {});

/// The text with each edit shown in place, old words and then new. Long stretches between edits are cut
/// short.
QString editedHtml(const QString& text, const Edits& edits);

/// For a browser that has just been given one of those.
void scrollToFirstChange(QTextBrowser& browser);

} // namespace twinscope
