#include "text/Edit.h"

#include <algorithm>
#include <vector>

namespace twinscope {
namespace {

/// A text cut into words and single other characters.
class Pieces
{
public:
    explicit Pieces(const QString& text) : m_text(text)
    {
        const auto inWord = [](QChar c) { return c.isLetterOrNumber() || c.isMark() || c.isSurrogate(); };
        for (int i = 0; i < text.size(); ++i) {
            if (i == 0 || !inWord(text[i]) || !inWord(text[i - 1]))
                m_starts.push_back(i);
        }
        m_starts.push_back(int(text.size()));
    }

    int count() const { return int(m_starts.size()) - 1; }
    int start(int piece) const { return m_starts[piece]; }
    QStringView operator[](int piece) const
    {
        return m_text.sliced(start(piece), start(piece + 1) - start(piece));
    }

private:
    QStringView m_text;
    std::vector<int> m_starts;
};

/// A piece of each text.
struct Point {
    int from = 0;
    int to = 0;
};

struct Step {
    Point at;
    bool inserts = false;
};

/// The search of Myers (1986) from `at`, cut off at a fixed number of differences so that its cost is linear
/// in the text. Appends the steps of the path that got furthest and returns where that path ends.
Point advance(const Pieces& from, const Pieces& to, Point at, std::vector<Step>& steps)
{
    constexpr int maxDifferences = 400;
    const int width = from.count() - at.from;
    const int height = to.count() - at.to;

    // After d differences, i of them deletions, a path has got to x = reach[d][i] and y = x + d - 2i.
    std::vector<std::vector<int>> reach;
    const auto afterInsertion = [&](int d, int i) {
        const int x = i < d ? reach[d - 1][i] : -1;
        return x >= 0 && x + d - 2 * i <= height ? x : -1;
    };
    const auto afterDeletion = [&](int d, int i) {
        const int x = i > 0 ? reach[d - 1][i - 1] : -1;
        return x >= 0 && x < width ? x + 1 : -1;
    };

    int best = 0;
    int furthest = -1;
    for (int d = 0; d <= maxDifferences && furthest < width + height; ++d) {
        std::vector<int> row(d + 1);
        furthest = -1;
        for (int i = 0; i <= d; ++i) {
            int x = d == 0 ? 0 : std::max(afterInsertion(d, i), afterDeletion(d, i));
            int y = x + d - 2 * i;
            for (; x >= 0 && x < width && y < height && from[at.from + x] == to[at.to + y]; ++y)
                ++x;
            row[i] = x;
            if (x >= 0 && x + y > furthest) {
                furthest = x + y;
                best = i;
            }
        }
        reach.push_back(std::move(row));
    }

    const auto pointAt = [&](int d, int i) {
        return Point{at.from + reach[d][i], at.to + reach[d][i] + d - 2 * i};
    };
    const int differences = int(reach.size()) - 1;
    steps.resize(steps.size() + differences);
    auto step = steps.rbegin();
    for (int d = differences, i = best; d > 0; --d) {
        const bool inserts = afterInsertion(d, i) >= afterDeletion(d, i);
        i -= inserts ? 0 : 1;
        *step++ = {pointAt(d - 1, i), inserts};
    }
    return pointAt(differences, best);
}

} // namespace

QString applyEdits(const QString& text, const Edits& edits)
{
    if (edits.isEmpty())
        return text;
    qsizetype size = text.size();
    for (const Edit& edit : edits)
        size += edit.replacement.size() - edit.length;

    QString result;
    result.reserve(size);
    qsizetype done = 0;
    for (const Edit& edit : edits) {
        result += QStringView(text).mid(done, std::max<qsizetype>(0, edit.start - done));
        result += edit.replacement;
        done = qsizetype{edit.start} + edit.length;
    }
    result += QStringView(text).mid(done);
    return result;
}

QList<Span> spansBefore(const Edits& edits)
{
    QList<Span> spans;
    for (const Edit& edit : edits)
        spans << Span{edit.start, edit.length};
    return spans;
}

QList<Span> spansAfter(const Edits& edits)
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

Edits overlayEdits(const Edits& under, const Edits& over)
{
    if (under.isEmpty())
        return over;
    Edits merged;
    auto next = over.begin();
    for (const Edit& edit : under) {
        while (next != over.end() && next->start + next->length <= edit.start)
            merged.append(*next++);
        if (next == over.end() || edit.start + edit.length <= next->start)
            merged.append(edit);
    }
    std::copy(next, over.end(), std::back_inserter(merged));
    return merged;
}

int positionBefore(const Edits& edits, int position)
{
    for (const Edit& edit : edits) {
        if (position < edit.start + edit.replacement.size())
            return std::min(position, edit.start);
        position += edit.length - static_cast<int>(edit.replacement.size());
    }
    return position;
}

Edits chainEdits(const QString& text, const Edits& first, const Edits& second)
{
    Edits moved = second;
    for (Edit& edit : moved)
        edit.start = positionBefore(first, edit.start);
    const Edits both = overlayEdits(first, moved);
    // Where one edit changes what another wrote, only the texts can tell.
    if (both.size() < first.size() + second.size())
        return diffWords(text, applyEdits(applyEdits(text, first), second));
    return both;
}

Edits diffWords(const QString& from, const QString& to)
{
    const Pieces fromPieces(from);
    const Pieces toPieces(to);
    std::vector<Step> steps;
    for (Point at; at.from < fromPieces.count() || at.to < toPieces.count();)
        at = advance(fromPieces, toPieces, at, steps);

    Edits edits;
    for (const Step& step : steps) {
        const int start = fromPieces.start(step.at.from);
        const int end = edits.isEmpty() ? -2 : edits.last().start + edits.last().length;
        // Changes with only a space between them read as one.
        if (start == end + 1 && from[end] == u' ') {
            ++edits.last().length;
            edits.last().replacement += u' ';
        } else if (start != end) {
            edits.append({start, 0, {}});
        }
        if (step.inserts)
            edits.last().replacement += toPieces[step.at.to];
        else
            edits.last().length += int(fromPieces[step.at.from].size());
    }
    return edits;
}

} // namespace twinscope
