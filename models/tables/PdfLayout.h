#pragma once

#include "core/Progress.h"

#include <QList>
#include <QRectF>

// A PDF stores where each word stands, and not in which order the words are read. This works the order out.
namespace twinscope::pdf {

struct PlacedWord {
    QString text;                ///< Not empty, and with no space at either end.
    QRectF box;                  ///< From the top left of the page, and as high as the font.
    bool hasSpaceBefore = false; ///< The box includes a space, so it may touch that of another word.
    bool hasSpaceAfter = false;
};

/// Words that Poppler found next to each other on one baseline, in the order in which they are read.
using WordRun = QList<PlacedWord>;
using Page = QList<WordRun>;

/// The lines of a document from top to bottom, and columns one after the other. Each page has some text.
QStringList linesInReadingOrder(const QList<Page>& pages, const Progress& progress);

} // namespace twinscope::pdf
