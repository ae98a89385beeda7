#include "tables/PdfLayout.h"

#include "tables/PdfColumns.h"

#include <algorithm>

namespace twinscope::pdf {
namespace {

/// A stretch of a document that has one column, or two.
struct Stretch {
    QStringList left;
    QStringList right;
    QRectF leftBox;
    QRectF rightBox; ///< Null if there is one column.

    /// Two columns of equal width and length hold one text, which goes on at the top left of the next page.
    bool hasSidebar() const
    {
        if (rightBox.isNull())
            return false;
        const double gutter = (rightBox.left() - leftBox.left()) / (rightBox.right() - leftBox.left());
        return gutter < 0.46 || gutter > 0.58 || std::abs(leftBox.bottom() - rightBox.bottom()) > 50;
    }
};

QStringList linesOf(const QList<Stretch>& stretches)
{
    QStringList lines;
    for (const Stretch& stretch : stretches)
        lines << stretch.left << stretch.right;
    return lines;
}

QList<Stretch> stretchesOf(const Lines& phrases, const Progress& progress, int depth = 0)
{
    constexpr int deepest = 12;
    if (phrases.isEmpty())
        return {};
    const std::optional<Columns> columns = depth < deepest ? findColumns(phrases, progress) : std::nullopt;
    if (!columns) {
        Stretch stretch{.leftBox = boundsOf(phrases)};
        for (const Line& row : rowsOf(withWholeDates(phrases)))
            stretch.left.append(row.text());
        return {stretch};
    }
    const auto within = [&](const Lines& part) { return stretchesOf(part, progress, depth + 1); };
    return within(columns->above) << Stretch{linesOf(within(columns->left)), linesOf(within(columns->right)),
                                             boundsOf(columns->left), boundsOf(columns->right)}
                                  << within(columns->below);
}

/// Adds the top of a page to the columns that end the page before, if it goes on with them.
bool continueColumns(Stretch& end, const Stretch& start)
{
    if (!end.hasSidebar() || start.leftBox.right() > end.rightBox.left() ||
        (!start.rightBox.isNull() && start.rightBox.left() < end.leftBox.right()))
        return false;
    end.left += start.left;
    end.right += start.right;
    return true;
}

/// Whether the words run up, down or across the page, or stand on their heads.
bool isTurned(const WordRun& run)
{
    const PlacedWord& first = run.first();
    if (run.size() == 1)
        return first.text.size() > 3 && first.box.height() > 1.5 * first.box.width();
    const QPointF way = run.last().box.center() - first.box.center();
    return way.x() < std::abs(way.y());
}

} // namespace

QStringList linesInReadingOrder(const QList<Page>& pages, const Progress& progress)
{
    QList<Stretch> document;
    for (Page page : pages) {
        progress.step(0, 0);
        // A page that lies on its side keeps Poppler's order, and a label that does so follows the page.
        const bool isSideways = 2 * std::ranges::count_if(page, isTurned) > page.size();
        const auto turned = std::ranges::stable_partition(
            page, [isSideways](const WordRun& run) { return !isSideways && !isTurned(run); });
        Stretch labels;
        for (const WordRun& run : turned) {
            QStringList words;
            for (const PlacedWord& word : run)
                words.append(word.text);
            labels.left.append(words.join(u' '));
        }
        QList<Stretch> stretches =
            stretchesOf(phrasesIn(page.first(page.size() - std::ssize(turned))), progress);
        if (!document.isEmpty() && !stretches.isEmpty() &&
            continueColumns(document.last(), stretches.first()))
            stretches.removeFirst();
        document += stretches;
        if (!labels.left.isEmpty())
            document.append(labels);
    }
    return linesOf(document);
}

} // namespace twinscope::pdf
