#include "present/report/Excerpt.h"

#include <algorithm>

namespace twinscope {
namespace {

constexpr int mostExcerptLength = 700;
constexpr int mostExcerptLines = 14;
constexpr int lettersAroundAChange = 110;

bool isShortEnough(const QString& text)
{
    return text.size() <= mostExcerptLength && text.count(u'\n') < mostExcerptLines;
}

/// The stretches of whole words around the changes, joined where they touch.
QList<Span> stretchesOf(const TextPair::Side& side)
{
    const QString& text = side.text;
    const int length = static_cast<int>(text.size());
    QList<Span> stretches;
    // Where only the other side has changed words, the opening stands for the text.
    for (const Span& change : side.changed.isEmpty() ? QList<Span>{{0, 0}} : side.changed) {
        const int end = change.start + std::min(change.length, mostExcerptLength);
        int from = std::max(0, change.start - lettersAroundAChange);
        int to = std::min(length, end + lettersAroundAChange);
        while (from > 0 && from < change.start && !text[from - 1].isSpace())
            ++from;
        while (to < length && to > end && !text[to].isSpace())
            --to;
        if (!stretches.isEmpty() && from <= stretches.last().start + stretches.last().length + 1 &&
            to - stretches.last().start <= mostExcerptLength)
            stretches.last().length = to - stretches.last().start;
        else if (stretches.isEmpty() || from >= stretches.last().start + stretches.last().length)
            stretches.append({from, to - from});
    }
    return stretches;
}

TextPair::Side excerptOfSide(const TextPair::Side& side)
{
    const QString gap = QStringLiteral("[…]");
    TextPair::Side excerpt{side.title};
    int reached = 0;
    for (const Span& stretch : stretchesOf(side)) {
        const QString words = side.text.mid(stretch.start, stretch.length);
        if (reached > 0 && !isShortEnough(excerpt.text + words))
            break;
        if (stretch.start > 0)
            excerpt.text += (reached > 0 ? "\n" : "") + gap + u' ';
        reached = stretch.start + stretch.length;
        for (const Span& change : side.changed) {
            if (change.start >= stretch.start && change.start < reached)
                excerpt.changed.append({change.start - stretch.start + static_cast<int>(excerpt.text.size()),
                                        std::min(change.length, reached - change.start)});
        }
        excerpt.text += words;
    }
    if (reached < side.text.size())
        excerpt.text += u' ' + gap;
    return excerpt;
}

} // namespace

TextPair excerptOf(const TextPair& pair)
{
    if (isShortEnough(pair.left.text) && isShortEnough(pair.right.text))
        return pair;
    return {excerptOfSide(pair.left), excerptOfSide(pair.right)};
}

} // namespace twinscope
