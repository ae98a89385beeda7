#include "tables/PdfLines.h"

#include <algorithm>

namespace twinscope::pdf {
namespace {

double medianOf(QList<double> values)
{
    const auto middle = values.begin() + (values.size() - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

bool isBullet(const QString& word)
{
    return word.size() == 1 && !word[0].isLetterOrNumber();
}

/// Poppler takes the letters of a letter-spaced heading for words, and kerning leaves some in groups, as in
/// "WO R K EX P ER IEN C E". Whether these words, which are all short, are such pieces.
bool isLetterSpaced(const WordRun& words)
{
    qsizetype singles = 0;
    QString letters;
    for (const PlacedWord& word : words) {
        singles += word.text.size() == 1 && word.text[0].isLetter() ? 1 : 0;
        letters += word.text;
    }
    return words.size() >= 4 && singles >= (letters.isUpper() ? 2 : 3) &&
           4 * letters.size() <= 9 * words.size();
}

/// How many spaces stand before each word, where it is not the first.
QList<qsizetype> spacesIn(const WordRun& words)
{
    const auto gapBefore = [&words](qsizetype i) {
        return (words[i].box.left() - words[i - 1].box.right()) / words[i].box.height();
    };
    QList<qsizetype> spaces(words.size(), 1);
    for (qsizetype i = isBullet(words.first().text) ? 2 : 1; i < words.size(); ++i) {
        // Poppler also ends a word where the font changes, as in small capitals or before a comma.
        if (std::abs(gapBefore(i)) < 0.05 && !words[i - 1].hasSpaceAfter && !words[i].hasSpaceBefore)
            spaces[i] = 0;
    }
    for (qsizetype first = 0, end = 0; first < words.size(); first = end + 1) {
        QList<double> gaps;
        for (end = first; end < words.size() && words[end].text.size() <= 4; ++end) {
            if (end > first)
                gaps.append(gapBefore(end));
        }
        // Beside longer words they are initials or the like, unless a wide gap sets them apart.
        if ((first > 0 && gapBefore(first) < 0.5) ||
            (end > first && end < words.size() && gapBefore(end) < 0.5) ||
            !isLetterSpaced(words.sliced(first, end - first)))
            continue;
        const double letterGap = medianOf(gaps);
        const bool showsSpaces = letterGap > 0.18;
        const double widestInWord = letterGap + 0.14;
        for (qsizetype i = first + 1; i < end; ++i)
            spaces[i] = (showsSpaces ? 1 : 0) + (gapBefore(i) > widestInWord ? 1 : 0);
    }
    return spaces;
}

bool continuesPhrase(const Line& phrase, const Line& next)
{
    const double gap = (next.box.left() - phrase.box.right()) / std::min(phrase.size(), next.size());
    if (phrase.words.size() == 1 && phrase.startsWithBullet())
        return gap < 3;
    const bool isSpaced = phrase.words.last().text.size() == 1 && next.words.first().text.size() == 1 &&
                          !next.startsWithBullet();
    return gap < (isSpaced ? 2 : 1) * narrowestGutter;
}

void sortDownwards(Lines& lines)
{
    std::ranges::stable_sort(lines, {}, [](const Line& line) { return line.box.center().y(); });
}

/// Goes through each row from the left, and joins neighbours where `joins` says so.
Lines joinedInRows(const Lines& lines, bool (*joins)(const Line&, const Line&))
{
    constexpr qsizetype mostInRow = 500; // Keeps the time linear.
    Lines joined;
    for (auto next = lines.begin(); next != lines.end();) {
        Lines row{*next++};
        // Two small lines may both be level with a large one, and must not be mixed.
        const auto isStacked = [&next](const Line& other) {
            return std::min(other.box.right(), next->box.right()) -
                       std::max(other.box.left(), next->box.left()) >
                   std::min(other.size(), next->size());
        };
        while (next != lines.end() && row.size() < mostInRow && next->isLevelWith(row.first()) &&
               std::ranges::none_of(row, isStacked))
            row.append(*next++);
        std::ranges::stable_sort(row, {}, [](const Line& line) { return line.box.left(); });
        joined.append(row.takeFirst());
        for (const Line& line : row) {
            if (joins(joined.last(), line))
                joined.last().append(line);
            else
                joined.append(line);
        }
    }
    return joined;
}

} // namespace

Line::Line(const PlacedWord& word) : words{word}, box(word.box), m_longest(word.text.size()) {}

void Line::append(const Line& other)
{
    words += other.words;
    const QRectF& tall = other.m_longest > m_longest ? other.box : box;
    box = QRectF(QPointF(std::min(box.left(), other.box.left()), tall.top()),
                 QPointF(std::max(box.right(), other.box.right()), tall.bottom()));
    m_longest = std::max(m_longest, other.m_longest);
}

QString Line::text() const
{
    const QList<qsizetype> spaces = spacesIn(words);
    QString text = words.first().text;
    for (qsizetype i = 1; i < words.size(); ++i)
        text += QString(spaces[i], u' ') + words[i].text;
    return text;
}

bool Line::isLevelWith(const Line& other) const
{
    return std::abs(box.center().y() - other.box.center().y()) < std::max(size(), other.size()) / 2;
}

bool Line::startsWithBullet() const
{
    return isBullet(words.first().text);
}

Lines phrasesIn(const QList<WordRun>& runs)
{
    Lines parts;
    for (const WordRun& run : runs) {
        for (const PlacedWord& word : run) {
            const Line next(word);
            if (&word != &run.first() && continuesPhrase(parts.last(), next))
                parts.last().append(next);
            else
                parts.append(next);
        }
    }
    sortDownwards(parts);
    Lines phrases = joinedInRows(parts, continuesPhrase);
    sortDownwards(phrases);
    return phrases;
}

Lines rowsOf(const Lines& phrases)
{
    return joinedInRows(phrases, [](const Line&, const Line&) { return true; });
}

double usualSize(const Lines& lines)
{
    QList<double> sizes;
    for (const Line& line : lines)
        sizes.append(line.size());
    return medianOf(sizes);
}

QRectF boundsOf(const Lines& lines)
{
    QRectF bounds;
    for (const Line& line : lines)
        bounds |= line.box;
    return bounds;
}

} // namespace twinscope::pdf
