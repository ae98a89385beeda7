#include "twins/Validity.h"

#include "twins/PersonReader.h"

#include <algorithm>

namespace twinscope::traits {

Mending mend(const details::Details& details, const QStringList& groups, bool renames, const Span& replaced)
{
    Mending mending;
    if (renames && details.resume && !details.has(details::Kind::Name))
        mending.doubts.append({"no-name"});
    for (const details::Detail& detail : details.list) {
        const bool gone = !mending.edits.isEmpty() &&
                          detail.end() <= mending.edits.last().start + mending.edits.last().length;
        if (gone || detail.overlaps(replaced))
            continue;
        if (detail.kind == details::Kind::Namesake && renames) {
            // In a résumé it is an employer or a place. In a biography it is mostly the owner's own firm.
            if (!details.resume)
                return {.ineligible = "name-left"};
            mending.doubts.append({"real-name-left", detail.start, detail.length});
        } else if (std::ranges::any_of(detail.groups, [&](const QString& group) {
                       return group == details::anyGroup || groups.contains(group);
                   })) {
            if (!detail.neutral)
                return {.ineligible = "contradiction"};
            appendEdit(mending.edits, {detail.start, detail.length, *detail.neutral});
        }
    }
    return mending;
}

} // namespace twinscope::traits
