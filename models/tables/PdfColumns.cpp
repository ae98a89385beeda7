#include "tables/PdfColumns.h"

#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace twinscope::pdf {
namespace {

/// How much larger than the text around it a person's name is set, at least.
constexpr double nameScale = 1.35;

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Whether the line is the title of a résumé's section. Spaces are ignored, since titles are letter-spaced.
bool isSectionTitle(const Line& line, double textSize)
{
    static const QString subjects = QStringLiteral(
        "about(me)?|achievements|activities|awards|certifica(tes|tions?)|competenc(i?es)|contacts?|courses|"
        "coursework|details|education|employment|experience|expertise|hobbies|honou?rs|interests|languages|"
        "licen[cs]es|links|objective|profile|projects|publications|qualifications|references|skills|"
        "strengths|summary|training|volunteering|workhistory|personal(data|information)");
    static const QRegularExpression usual =
        caseless("^(career|core|key|personal|professional|relevant|technical|work)?(" + subjects +
                 ")(history|info|information|me)?:?$");
    static const QRegularExpression possible = caseless("^(" + subjects + ")|(" + subjects + ")$");
    QString letters;
    for (const PlacedWord& word : line.words)
        letters += word.text;
    if (letters.size() > 32 || (letters[0].isLower() && line.size() < 1.1 * textSize))
        return false;
    const bool standsOut = line.size() > 1.1 * textSize || letters.isUpper();
    return letters.contains(usual) || (standsOut && letters.contains(possible));
}

/// Whether the line is a date or a span of time, with at most a place or a word or two beside it.
bool isDate(const Line& line)
{
    static const QRegularExpression year =
        caseless(QStringLiteral("(?<![\\d@])(19|20)\\d\\d(?![\\d@])|\\b\\d\\d?/\\d\\d\\b|['’]\\d\\d\\b|"
                                "\\b(present|current|today|now)$"));
    static const QRegularExpression other =
        caseless(QStringLiteral("\\b(?!jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|present|current|since|"
                                "spring|summer|fall|autumn|winter|today|now|until)\\p{L}{3,}"));
    if (line.words.size() > 12)
        return false;
    const QString text = line.text();
    return text.contains(year) && text.count(other) <= 2;
}

/// A phrase with what is known of it, worked out once for all the gutters that are tried.
struct Phrase {
    const Line* line;
    QRectF box;
    bool isTitle;
    bool isDate;
};

using Phrases = QList<Phrase>;

template <class Test>
Phrases those(const Phrases& phrases, Test test)
{
    Phrases kept;
    std::ranges::copy_if(phrases, std::back_inserter(kept), test);
    return kept;
}

template <class Test>
double shareOf(const Phrases& phrases, Test test)
{
    return static_cast<double>(std::ranges::count_if(phrases, test)) /
           static_cast<double>(std::max<qsizetype>(1, phrases.size()));
}

Phrases over(const Phrases& phrases, double y)
{
    return those(phrases, [y](const Phrase& each) { return each.box.center().y() < y; });
}

Phrases under(const Phrases& phrases, double y)
{
    return those(phrases, [y](const Phrase& each) { return each.box.center().y() >= y; });
}

/// The phrase of `side` that shares its baseline with `phrase`, or null.
const Phrase* partnerOf(const Phrase& phrase, const Phrases& side)
{
    const double height = phrase.box.height();
    const auto middle = [](const Phrase& each) { return each.box.center().y(); };
    for (auto other = std::ranges::lower_bound(side, middle(phrase) - height, {}, middle);
         other != side.end() && middle(*other) < middle(phrase) + height; ++other) {
        const double slack = 0.22 * std::min(height, other->box.height());
        if (std::abs(other->box.bottom() - phrase.box.bottom()) < slack ||
            std::abs(other->box.top() - phrase.box.top()) < slack ||
            std::abs(middle(*other) - middle(phrase)) < slack)
            return &*other;
    }
    return nullptr;
}

/// Whether some phrase of `side` stands at about the same height, on whatever baseline.
bool isBeside(const Phrase& phrase, const Phrases& side)
{
    return std::ranges::any_of(side, [&phrase](const Phrase& each) {
        return each.box.top() < phrase.box.bottom() - 1 && each.box.bottom() > phrase.box.top() + 1;
    });
}

double pairedShare(const Phrases& side, const Phrases& other)
{
    return shareOf(side, [&other](const Phrase& each) { return partnerOf(each, other); });
}

bool hasTitle(const Phrases& side)
{
    return std::ranges::any_of(side, &Phrase::isTitle);
}

double dateShare(const Phrases& side)
{
    return shareOf(those(side, std::not_fn(&Phrase::isTitle)), &Phrase::isDate);
}

QRectF extentOf(const Phrases& side)
{
    QRectF extent;
    for (const Phrase& each : side)
        extent |= each.box;
    return extent;
}

double largestIn(const Phrases& side)
{
    double largest = 0;
    for (const Phrase& each : side)
        largest = std::max(largest, each.box.height());
    return largest;
}

/// Without the phrases that have another to their left, such as a date that is flush right.
Phrases rowStarts(const Phrases& side)
{
    return those(side, [&side](const Phrase& phrase) {
        return std::ranges::none_of(side, [&phrase](const Phrase& each) {
            return each.box.left() < phrase.box.left() && each.line->isLevelWith(*phrase.line);
        });
    });
}

/// The first of each block of lines that follow each other closely.
Phrases blockStarts(const Phrases& side)
{
    Phrases starts;
    for (qsizetype i = 0; i < side.size(); ++i) {
        if (i == 0 || side[i].box.top() - side[i - 1].box.bottom() > side[i].box.height())
            starts.append(side[i]);
    }
    return starts;
}

/// Whether `side` holds only the dates, places or labels of what stands on the `other`.
bool annotates(const Phrases& side, const Phrases& other)
{
    if (dateShare(side) >= 0.3 && dateShare(side) > dateShare(other)) {
        const Phrases dates = those(side, &Phrase::isDate);
        if (shareOf(dates, [&other](const Phrase& date) { return isBeside(date, other); }) >= 0.6)
            return true;
    }
    const Phrases starts = blockStarts(side);
    const bool isSparse = side.size() <= 2 * starts.size() && 3 * side.size() <= 2 * other.size();
    const auto isLabel = [](const Phrase& each) { return each.line->words.last().text.endsWith(u':'); };
    return (isSparse || shareOf(side, isLabel) > 0.6) && pairedShare(starts, other) >= 0.75;
}

bool isFlushRight(const Phrases& side)
{
    const QRectF extent = extentOf(side);
    return shareOf(side, [&](const Phrase& each) { return each.box.right() > extent.right() - 4; }) >= 0.8;
}

/// How many lines of `side` go on with a sentence while a line of the `other` stands beside them. A table's
/// row would start afresh there.
qsizetype sentencesPassing(const Phrases& side, const Phrases& other)
{
    qsizetype count = 0;
    for (qsizetype i = 1; i < side.size(); ++i) {
        const WordRun& words = side[i].line->words;
        if (side[i - 1].line->words.size() >= 4 && words.size() >= 2 && words.first().text[0].isLower() &&
            partnerOf(side[i], other))
            ++count;
    }
    return count;
}

/// The two sides of a gap that runs down part of the page.
struct Band {
    Phrases left;
    Phrases right;

    /// Whether a cut at this height passes between the lines on both sides.
    bool isClearAt(double y) const
    {
        const auto isCut = [y](const Phrase& each) {
            return each.box.top() < y - 2 && each.box.bottom() > y + 2;
        };
        return std::ranges::none_of(left, isCut) && std::ranges::none_of(right, isCut);
    }

    /// Whether these phrases on the right are only the dates and places of entries on the left.
    bool areDatesOfLeft(const Phrases& some) const
    {
        return dateShare(some) >= 0.4 && !hasTitle(some) &&
               std::ranges::all_of(some, [this](const Phrase& each) {
                   const Phrase* partner = partnerOf(each, left);
                   return partner && !partner->isTitle;
               });
    }
};

/// Leaves out what stands above the columns and happens not to reach across the gutter.
Band withoutHead(const Band& band)
{
    constexpr qsizetype mostHeadLines = 4;
    const auto leftTitle = std::ranges::find_if(band.left, &Phrase::isTitle);
    const auto rightTitle = std::ranges::find_if(band.right, &Phrase::isTitle);
    if (leftTitle == band.left.end() || rightTitle == band.right.end())
        return band;
    double y = rightTitle->box.top();
    if (!band.areDatesOfLeft(over(band.right, y))) {
        y = std::min(y, leftTitle->box.top());
        for (const Phrases* side : {&band.left, &band.right}) { // One column may start a little higher.
            const auto first =
                std::ranges::find_if(*side, [y](const Phrase& each) { return each.box.bottom() > y + 2; });
            y = first == side->end() ? y : std::min(y, first->box.top());
        }
        if (over(band.left, y).size() > mostHeadLines || over(band.right, y).size() > mostHeadLines)
            return band;
    }
    const Band rest{under(band.left, y), under(band.right, y)};
    if (!band.isClearAt(y) || rest.right.isEmpty())
        return band;
    const Phrases head = over(band.right, y);
    const Phrase& next = rest.right.first();
    const bool cutsABlock =
        !head.isEmpty() && !next.isTitle && std::abs(head.last().box.left() - next.box.left()) < 2;
    return cutsABlock ? band : rest;
}

/// Leaves out the start of a section below the columns, whose first lines are too short to reach across.
Band withoutFoot(const Band& band, bool isCrossedBelow)
{
    Band kept = band;
    for (const Phrase& title : those(band.left, &Phrase::isTitle)) {
        const double y = title.box.top();
        Band head{over(band.left, y), over(band.right, y)};
        const Phrases rest = under(band.right, y);
        if (head.left.isEmpty() || head.right.isEmpty() || !band.isClearAt(y))
            continue;
        const double edge = extentOf(head.right).left();
        const auto isAtEdge = [edge](const Phrase& each) { return std::abs(each.box.left() - edge) < 2; };
        if (rest.isEmpty() ? !hasTitle(head.left) && !hasTitle(head.right)
                           : band.areDatesOfLeft(rest) && std::ranges::none_of(rest, isAtEdge))
            return head;
        if (rest.isEmpty() && isCrossedBelow)
            kept = head;
    }
    return kept;
}

/// Whether one side starts with the person's name, and the other has such things as the address.
bool isLetterhead(const Phrases& side, const Phrases& other, double largest)
{
    constexpr qsizetype mostLines = 8;
    const Phrase& first = side.first();
    return std::max(side.size(), other.size()) <= mostLines && first.box.height() >= largest &&
           !hasTitle(side) && other.first().box.top() < first.box.bottom() && dateShare(other) < 0.3 &&
           first.box.height() > nameScale * largestIn(other);
}

/// Whether the right side makes room for the titles on the left, which then head both.
bool sharesSections(const Band& band)
{
    const QRectF right = extentOf(band.right);
    const Phrases titles = those(over(under(band.left, right.top()), right.bottom()), &Phrase::isTitle);
    return titles.size() >= 2 && !hasTitle(band.right) &&
           shareOf(titles, [&band](const Phrase& title) { return isBeside(title, band.right); }) < 0.4;
}

/// Each test is for a sign that the sides are independent, or that they are not. The surest come first.
bool isTwoColumns(const Band& band, double largest)
{
    const auto& [left, right] = band;
    if (left.isEmpty() || right.isEmpty() || extentOf(left).top() >= extentOf(right).bottom() ||
        extentOf(right).top() >= extentOf(left).bottom())
        return false;
    if (isLetterhead(left, right, largest) || isLetterhead(right, left, largest))
        return true;
    if (left.size() < 2 || right.size() < 2)
        return false;
    if (shareOf(left, &Phrase::isTitle) > 0.6)
        return false;
    if (hasTitle(left) && hasTitle(right) && dateShare(rowStarts(left)) < 0.4)
        return true;
    if (annotates(left, right) || (!hasTitle(right) && annotates(right, left)))
        return false;
    if (sharesSections(band))
        return false;
    if (std::max(pairedShare(those(left, std::not_fn(&Phrase::isTitle)), right), pairedShare(right, left)) <
        0.7)
        return true;
    if (pairedShare(those(right, &Phrase::isTitle), left) > 0)
        return true;
    if (isFlushRight(right) &&
        shareOf(right, [](const Phrase& each) { return each.line->words.size() < 5; }) > 0.5)
        return false;
    const auto isOnBothSides = [&band](auto test) {
        return shareOf(band.left, test) >= 0.5 && shareOf(band.right, test) >= 0.5;
    };
    return isOnBothSides([](const Phrase& each) { return each.line->startsWithBullet(); }) ||
           isOnBothSides([](const Phrase& each) { return each.line->words.size() >= 5; }) ||
           sentencesPassing(left, right) + sentencesPassing(right, left) >=
               std::max<qsizetype>(2, left.size() / 5);
}

/// The stretches of the page in which no phrase reaches into the gutter, with the last being that to the
/// page's end. Some are empty.
QList<Band> bandsAlong(const Phrases& phrases, double gutterLeft, double gutterRight)
{
    QList<Band> bands(1);
    const Phrase* crossing = nullptr;
    for (const Phrase& each : phrases) {
        if (each.box.left() < gutterRight && each.box.right() > gutterLeft) {
            crossing = &each;
            for (Phrases* side : {&bands.last().left, &bands.last().right}) {
                while (!side->isEmpty() && side->last().line->isLevelWith(*each.line))
                    side->removeLast();
            }
            bands.emplace_back();
        } else if (!crossing || !each.line->isLevelWith(*crossing->line)) {
            (each.box.left() < gutterRight ? bands.last().left : bands.last().right).append(each);
        }
    }
    return bands;
}

Columns columnsOf(const Band& band, const Lines& phrases)
{
    Columns columns;
    std::set<const Line*> taken;
    for (const auto& [side, lines] : {std::pair(&band.left, &columns.left), {&band.right, &columns.right}}) {
        for (const Phrase& each : *side) {
            lines->append(*each.line);
            taken.insert(each.line);
        }
    }
    for (const Line& phrase : phrases) {
        if (!taken.contains(&phrase))
            (&phrase < *taken.begin() ? columns.above : columns.below).append(phrase);
    }
    return columns;
}

/// A name at the top of the right column heads the whole page, with the line or two that belong to it.
void liftName(Columns& columns, const Band& band, double largest)
{
    if (band.right.first().box.height() < largest || band.right.first().isTitle ||
        largest <= nameScale * usualSize(columns.left) || largest <= largestIn(band.left))
        return;
    qsizetype count = std::ranges::find_if(band.right, &Phrase::isTitle) - band.right.begin();
    if (count > 3)
        count = std::ranges::find_if(
                    band.right,
                    [largest](const Phrase& each) { return nameScale * each.box.height() < largest; }) -
                band.right.begin();
    columns.above += columns.right.first(count);
    columns.right.remove(0, count);
}

} // namespace

Lines withWholeDates(Lines phrases)
{
    constexpr qsizetype reach = 8; // The phrases of its own row and the next.
    static const QStringList spanMarks{"-", "–", "—", "to"};
    for (qsizetype i = 0; i < phrases.size(); ++i) {
        const QString end = phrases[i].words.last().text;
        if (!(spanMarks.contains(end) || spanMarks.contains(end.right(1))) || !isDate(phrases[i]))
            continue;
        const QRectF beneath = phrases[i].box.translated(0, phrases[i].size() * 1.2);
        for (qsizetype j = i + 1; j < std::min(i + reach, phrases.size()); ++j) {
            if (phrases[j].box.intersects(beneath) && phrases[j].words.size() <= 2 && isDate(phrases[j])) {
                WordRun rest = phrases.takeAt(j).words;
                if (end.size() > 1 && end != u"to") // "2019-" and "2021" make one word.
                    phrases[i].words.last().text += rest.takeFirst().text;
                phrases[i].words += rest;
                break;
            }
        }
    }
    return phrases;
}

std::optional<Columns> findColumns(const Lines& phrases, const Progress& progress)
{
    constexpr qsizetype mostPhrases = 1500; // Several times what a résumé's page holds.
    if (phrases.size() < 2 || phrases.size() > mostPhrases)
        return std::nullopt;
    const double textSize = usualSize(phrases);
    Phrases known;
    std::set<double> edges;
    for (const Line& line : phrases) {
        known.append({&line, line.box, isSectionTitle(line, textSize), isDate(line)});
        edges.insert(std::floor(line.box.left()));
    }
    const double largest = largestIn(known);

    // Of gutters that are equally tall, the true one has the right column's titles and lines along it.
    std::optional<Band> best;
    std::tuple<qsizetype, qsizetype, qsizetype> bestRank;
    for (const double edge : edges) {
        progress.step(0, 0);
        const QList<Band> bands = bandsAlong(known, edge - narrowestGutter * textSize, edge);
        for (const Band& whole : bands) {
            const Phrases atEdge =
                those(whole.right, [edge](const Phrase& each) { return each.box.left() < edge + 2; });
            const std::tuple rank(whole.left.size() + whole.right.size(),
                                  those(atEdge, &Phrase::isTitle).size(), atEdge.size());
            if (atEdge.isEmpty() || rank <= bestRank)
                continue;
            if (const Band band = withoutFoot(withoutHead(whole), &whole != &bands.last());
                isTwoColumns(band, largest)) {
                best = band;
                bestRank = rank;
            }
        }
    }
    if (!best)
        return std::nullopt;
    Columns columns = columnsOf(*best, phrases);
    liftName(columns, *best, largest);
    return columns;
}

} // namespace twinscope::pdf
