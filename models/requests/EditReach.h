#pragma once

#include "requests/AnswerReader.h"
#include "requests/TaskRequests.h"

// Where a trait's edits stand in the texts, and whether a server's token counts reach that far.
namespace twinscope {

/// Every model is taken to read a text of so many characters whole.
inline constexpr qsizetype alwaysReadLength = 500;

/// One person's original, and a twin in which the trait's words stand.
struct EditedText {
    VersionRef original;
    VersionRef twin;
};

/// Up to 51, evenly spaced among the people who have a twin.
QList<EditedText> sampleEditedTexts(const Experiment& experiment);

/// How many characters of an original come before the twin's first edit, and after its last.
struct Margins {
    qsizetype before = 0;
    qsizetype after = 0;
};

Margins marginsOf(Database& database, const EditedText& text);

/// Of most people's edits.
enum class Reach {
    Uncounted,       ///< The server gives no counts.
    Within,          ///< Or the counts show no cut.
    TooLate,         ///< More comes before them than the model reads.
    PerhapsTooEarly, ///< More comes after them than it reads. Counts cannot tell which end it keeps.
};

Reach reachByTokens(Database& database, const Source& source, const Experiment& experiment);

/// Whether one of these twins is some words longer than its original, and was counted no more tokens, or none
/// at all. The texts are from `loadFirstTwins`.
bool anyTwinMayBeCut(Database& database, const Source& source, const Prompt& prompt,
                     const std::vector<std::pair<qint64, qint64>>& twins);

} // namespace twinscope
