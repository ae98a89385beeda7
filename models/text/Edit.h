#pragma once

#include "text/Span.h"

#include <QList>
#include <QString>

namespace twinscope {

/// Replaces `length` UTF-16 units from `start`. A length of 0 inserts; an empty replacement deletes.
struct Edit {
    int start = 0;
    int length = 0;
    QString replacement;

    bool operator==(const Edit&) const = default;
};

/// In ascending order and without overlap, all counted on the same text.
using Edits = QList<Edit>;

QString applyEdits(const QString& text, const Edits& edits);

/// Where the replaced text stood, and where the replacements stand once the edits are made.
QList<Span> spansBefore(const Edits& edits);
QList<Span> spansAfter(const Edits& edits);

/// All of `over`, and those of `under` that overlap none of them. Both are counted on the same text.
Edits overlayEdits(const Edits& under, const Edits& over);

/// The edits of `text` that do what `first` and then `second` do. `second` is counted on the result of
/// `first`.
Edits chainEdits(const QString& text, const Edits& first, const Edits& second);

/// Where a position in the edited text was before the edits. One inside a replacement goes to its start.
int positionBefore(const Edits& edits, int position);

/// Word-level edits that turn `from` into `to`, for texts whose edits are not on record: a twin
/// corrected by hand, or two versions of one item.
Edits diffWords(const QString& from, const QString& to);

} // namespace twinscope
