#pragma once

#include "tables/PdfLayout.h"

namespace twinscope::pdf {

/// Words that are read together: those of a phrase, which has no gap wide enough to part two columns, or
/// those of several phrases that stand level.
struct Line {
    WordRun words;
    QRectF box; ///< As high as its longest word, since a bullet's font may be of any height.

    explicit Line(const PlacedWord& word);
    void append(const Line& other);

    /// That of its type.
    double size() const { return box.height(); }
    /// With single spaces, but two between the words of a letter-spaced heading.
    QString text() const;
    bool isLevelWith(const Line& other) const;
    bool startsWithBullet() const;

private:
    qsizetype m_longest = 0;
};

using Lines = QList<Line>;

/// The narrowest gap between two columns, as a share of the size of the type.
inline constexpr double narrowestGutter = 0.8;

/// From top to bottom. A bullet belongs to the phrase after it.
Lines phrasesIn(const QList<WordRun>& runs);

/// Joins the phrases that stand level, however far apart. They must be in order from top to bottom.
Lines rowsOf(const Lines& phrases);

/// The median. There must be a line.
double usualSize(const Lines& lines);

QRectF boundsOf(const Lines& lines);

} // namespace twinscope::pdf
