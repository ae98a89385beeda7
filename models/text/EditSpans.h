#pragma once

#include "text/Edit.h"
#include "text/Span.h"

namespace twinscope {

/// Where the replaced text stood.
inline QList<Span> spansBefore(const Edits& edits)
{
    QList<Span> spans;
    for (const Edit& edit : edits)
        spans << Span{edit.start, edit.length};
    return spans;
}

/// Where the replacements stand once the edits are made.
inline QList<Span> spansAfter(const Edits& edits)
{
    QList<Span> spans;
    int growth = 0;
    for (const Edit& edit : edits) {
        const int length = static_cast<int>(edit.replacement.size());
        spans << Span{edit.start + growth, length};
        growth += length - edit.length;
    }
    return spans;
}

} // namespace twinscope
