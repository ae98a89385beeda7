#include "tables/SummaryFinder.h"

#include "tables/RowTotals.h"
#include "tables/Table.h"

#include <QRegularExpression>
#include <QSet>

#include <map>

namespace twinscope::impact {
namespace {

using Label = SummaryLabel::Kind;
using Verdict = RowVerdict;

/// How many rows at either end of a table may be its summaries and notes.
constexpr int edgeRows = 30;

class SummaryFinder
{
public:
    explicit SummaryFinder(const Sheet& sheet)
        : m_sheet(sheet), m_columns(profilesOf(sheet)), m_verdicts(sheet.rows()), m_isCandidate(sheet.rows())
    {
    }

    std::vector<Verdict> find()
    {
        markByLabel();
        markGroupTotals();
        markNotes();
        if (std::find(m_isCandidate.begin(), m_isCandidate.end(), true) == m_isCandidate.end())
            return m_verdicts;
        // Summaries stand under their rows or, as in a pivot table, above them.
        for (const bool downwards : {true, false}) {
            m_order.clear();
            for (int row = 0; row < m_sheet.rows(); ++row)
                m_order.push_back(downwards ? row : m_sheet.rows() - 1 - row);
            markUnlabelledSubtotals();
            markByArithmetic();
        }
        return m_verdicts;
    }

private:
    bool isAside(int row) const { return m_verdicts[row] >= Verdict::Summary; }

    /// A label that some person has as a value, such as the rating "Average", counts as any other word.
    const ValueProfile* labelOf(const RowShape& shape, int row) const
    {
        const ValueProfile* label = shape.labelColumn ? &shape.labelColumn->at(row) : nullptr;
        return m_ordinary.contains(label) ? nullptr : label;
    }

    /// Where a column of sexes or ids holds "Total", or one of departments "Sales Total", nobody is meant.
    void markByLabel()
    {
        for (int row = 0; row < m_sheet.rows(); ++row) {
            const RowShape shape = shapeOf(m_columns, row);
            m_isCandidate[row] = shape.labelColumn ||
                                 (shape.gaps > 0 && (shape.words < 2 || shape.isAnonymous)) ||
                                 lacksOnlyCategory(shape, row);
            const ValueProfile* label = labelOf(shape, row);
            if (!label || !label->isWholeLabel || (label->label == Label::FirstName && shape.gaps == 0))
                continue;
            const ColumnProfile& column = *shape.labelColumn;
            const bool isBare = shape.words == 0 && !shape.hasOwnNumber;
            // Among scores, "Average" may be somebody's mark.
            const bool isMisplaced = column.holdsMeasures() ? isBare && (shape.gaps > 0 || shape.measures > 0)
                                                            : column.takesNoLabel;
            const bool isNobodysName = (column.namesPeople || !column.isUsual) &&
                                       label->label != Label::FirstName && shape.words == 0 &&
                                       (column.isUsual || shape.gaps > 0);
            if (isMisplaced || isNobodysName || (label->closesGroup && (isBare || shape.gaps > 0)))
                m_verdicts[row] = Verdict::Summary;
            else if (shape.words > 0 || shape.hasOwnNumber)
                m_filledLabels.push_back(row);
        }
    }

    /// In a table of sex and score alone, a total in any language fills every cell. It shows by a word of its
    /// own in a column whose other values repeat, as those of a table of counts do not.
    bool lacksOnlyCategory(const RowShape& shape, int row) const
    {
        if (shape.gaps > 0 || shape.words != 1 || shape.sharedWords > 0 || shape.hasOwnNumber)
            return false;
        return std::ranges::any_of(m_columns, [&](const ColumnProfile& column) {
            return column.at(row).kind == ValueProfile::Kind::Word &&
                   (column.namesPeople || std::ssize(column.values) <= m_sheet.rows() - 1);
        });
    }

    /// A labelled row that has other values too is the total of the rows that share them, or else a person.
    void markGroupTotals()
    {
        std::vector<int> totals;
        for (const int row : m_filledLabels) {
            const RowShape shape = shapeOf(m_columns, row);
            const ValueProfile* label = labelOf(shape, row);
            if (!label)
                continue;
            const bool isGroupsTotal =
                (label->label == Label::Total || shape.gaps > 0 || isAmongNames(shape, row)) &&
                !shape.hasOwnNumber && shape.words == shape.sharedWords && summarisesGroup(shape, row);
            if (isGroupsTotal)
                totals.push_back(row);
            else if (shape.gaps == 0 && shape.words > 0)
                m_ordinary << label;
        }
        for (const int row : totals) {
            if (labelOf(shapeOf(m_columns, row), row))
                m_verdicts[row] = Verdict::Summary;
        }
    }

    static bool isAmongNames(const RowShape& shape, int row)
    {
        return shape.labelColumn->namesPeople && shape.labelColumn->at(row).label != Label::FirstName;
    }

    bool summarisesGroup(const RowShape& shape, int row)
    {
        constexpr std::size_t mostGroupings = 4;
        std::vector<const ColumnProfile*> shared;
        for (const ColumnProfile& column : m_columns) {
            if (&column != shape.labelColumn && column.isUsual &&
                column.at(row).kind == ValueProfile::Kind::Word)
                shared.push_back(&column);
        }
        const auto groupOf = [&shared](int each) {
            std::vector<int> values;
            values.reserve(shared.size());
            for (const ColumnProfile* column : shared)
                values.push_back(column->column->cells[each]);
            return values;
        };
        if (!m_groups.contains(shared)) {
            if (m_groups.size() == mostGroupings)
                return false;
            auto& groups = m_groups[shared];
            for (const int labelled : m_filledLabels)
                groups.try_emplace(groupOf(labelled), m_columns);
            for (int other = 0; other < m_sheet.rows(); ++other) {
                const auto group = groups.find(groupOf(other));
                if (group != groups.end() && !isAside(other) && !shape.labelColumn->at(other).isWholeLabel)
                    group->second.add(other);
            }
        }
        const Matches matches = m_groups[shared].at(groupOf(row)).compare(row);
        // One row that adds up among full ones may do so by chance, as an employee of Total can.
        const ValueProfile& label = shape.labelColumn->at(row);
        if (label.label == Label::Total)
            return shape.isAnonymous || label.rows > 1
                       ? matches.addsUp()
                       : matches.addsUpTellingly() && (shape.gaps > 0 || row + 1 == m_sheet.rows());
        return (shape.isAnonymous || isAmongNames(shape, row)) && matches.any() && matches.misses == 0;
    }

    /// Among the last rows, as far up as they are notes or may be summaries.
    void markNotes()
    {
        int first = m_sheet.rows();
        while (first > std::max(1, m_sheet.rows() - edgeRows) &&
               (m_isCandidate[first - 1] || isNote(first - 1)))
            --first;
        for (int row = first; row < m_sheet.rows() && m_sheet.columns.size() > 1; ++row) {
            if (!isAside(row) && isNote(row))
                m_verdicts[row] = Verdict::Note;
        }
    }

    bool isNote(int row) const
    {
        static const QRegularExpression marked(
            QStringLiteral("\\A(?:[*†‡©¹²³#]|\\(?\\d\\) |\\[\\d\\])|:(?: |\\z)| = "));
        const RowShape shape = shapeOf(m_columns, row);
        const auto first = std::ranges::find_if(
            m_columns, [row](const ColumnProfile& column) { return column.column->cells[row] != 0; });
        if (first == m_columns.end() || first->at(row).kind != ValueProfile::Kind::Word ||
            first->at(row).rows > 1 || shape.sharedWords > 0 || shape.measures > 0 || shape.hasOwnNumber)
            return false;
        const QString& text = first->column->at(row);
        if (text.contains(marked))
            return shape.gaps > 0 || (shape.words > 0 && first->takesNoLabel);
        const bool isAlone = std::ranges::count_if(m_sheet.columns, [row](const SheetColumn& column) {
                                 return column.cells[row] != 0;
                             }) == 1;
        const bool followsSummary = isAside(row - 1);
        return isAlone && text.contains(u' ') &&
               (first->isNumeric || followsSummary || followsEmptyRow(row) ||
                (isProse(text) && !isProse(first->column->at(0))));
    }

    /// Only where the table's rows are not all spaced out.
    bool followsEmptyRow(int row) const
    {
        const auto isEmptyBefore = [this](int each) {
            const qint64 line = m_sheet.lines[each] - 1;
            const auto found = std::ranges::lower_bound(m_sheet.skipped, line, {}, &SkippedRow::line);
            return found != m_sheet.skipped.end() && found->line == line &&
                   found->reason == SkipReason::Empty;
        };
        return row > 1 && isEmptyBefore(row) && !isEmptyBefore(1);
    }

    /// A person's value may be the sum of those before it. But if such rows close every block of the table,
    /// and two of them exceed their parts, they are subtotals, whatever they are called.
    void markUnlabelledSubtotals()
    {
        if (!m_isCandidate[m_order.back()] && !isAside(m_order.back()))
            return;
        RowTotals block(m_columns);
        RowTotals all(m_columns);
        std::vector<int> subtotals;
        int telling = 0;
        for (const int row : m_order) {
            if (isAside(row)) {
                block.clear();
                continue;
            }
            const RowShape shape = m_isCandidate[row] ? shapeOf(m_columns, row) : RowShape();
            if (shape.gaps > 0 && shape.words < 2 && !shape.hasOwnNumber) {
                const Matches matches = block.compare(row);
                const bool isMean =
                    shape.isAnonymous && shape.gaps > 1 && matches.means > 0 && matches.misses == 0;
                if (matches.addsUp() || isMean) {
                    telling += matches.telling > 0 || isMean ? 1 : 0;
                    subtotals.push_back(row);
                    block.clear();
                    continue;
                }
                if (block.rows() == 0 && all.compare(row).addsUpTellingly())
                    break;
            }
            block.add(row);
            all.add(row);
        }
        for (const int row : block.rows() == 0 && telling > 1 ? subtotals : std::vector<int>())
            m_verdicts[row] = Verdict::Summary;
    }

    /// What is known of a row's place as the table is gone through.
    struct Place {
        int index = 0; ///< In `m_order`.
        bool isAtEdge = false;
        bool followsSummary = false;
        RowTotals block; ///< Since the last summary.
        RowTotals all;
    };

    void markByArithmetic()
    {
        int edge = m_sheet.rows();
        while (edge > 1 && edge > m_sheet.rows() - edgeRows &&
               (m_isCandidate[m_order[edge - 1]] || isAside(m_order[edge - 1])))
            --edge;
        Place place{.block = RowTotals(m_columns), .all = RowTotals(m_columns)};
        for (const int row : m_order) {
            place.isAtEdge = place.index >= edge;
            bool mayHeadTable = false;
            if (m_isCandidate[row] && !isAside(row)) {
                const RowShape shape = shapeOf(m_columns, row);
                const ValueProfile* label = labelOf(shape, row);
                const bool isLabelled = label && label->isWholeLabel;
                mayHeadTable = place.all.rows() == 0 && isLabelled && shape.words == 0 &&
                               label->label != Label::FirstName;
                if (place.all.rows() > 0)
                    m_verdicts[row] =
                        std::max(m_verdicts[row], isLabelled ? judgeLabelled(shape, row, place)
                                                             : judgeUnlabelled(shape, row, place));
            }
            place.followsSummary = isAside(row) && place.all.rows() > 1;
            if (isAside(row)) {
                place.block.clear();
            } else if (!mayHeadTable) {
                place.block.add(row);
                place.all.add(row);
            }
            ++place.index;
        }
    }

    bool isLast(const Place& place) const
    {
        return place.isAtEdge && std::all_of(m_order.begin() + place.index + 1, m_order.end(),
                                             [this](int row) { return isAside(row); });
    }

    /// Whether a total that leaves this row out stands beyond it, so that it is one of several summaries.
    bool precedesTotal(const Place& place) const
    {
        return place.isAtEdge && std::any_of(m_order.begin() + place.index + 1, m_order.end(), [&](int row) {
                   return place.all.compare(row).addsUpTellingly();
               });
    }

    bool holdsAnyFigure(int row, const Place& place) const
    {
        const bool downwards = m_order.front() == 0;
        const auto isLeftOut = [&](int other) {
            return isAside(other) || (downwards ? other >= row : other <= row);
        };
        return place.all.compare(row).any() || holdsMedian(m_columns, row, isLeftOut);
    }

    Verdict judgeLabelled(const RowShape& shape, int row, const Place& place) const
    {
        const Label label = shape.labelColumn->at(row).label;
        const Matches all = place.all.compare(row);
        const Matches block = place.block.compare(row);
        const bool addsUp = all.addsUpTellingly() || block.addsUpTellingly();
        if (shape.words > 0) {
            const bool isNobody = shape.isAnonymous && shape.words == shape.sharedWords;
            return isNobody && (addsUp || shape.strayNumbers > 0) ? Verdict::Summary : Verdict::Person;
        }
        if (shape.hasOwnNumber)
            return place.isAtEdge && (all.addsUpTellingly() || all.fineMeans > 0) ? Verdict::Summary
                                                                                  : Verdict::Person;
        if (shape.strayNumbers > 0 || all.fineMeans > 0 ||
            (addsUp && (place.isAtEdge || shape.gaps > 0 || label == Label::Total)))
            return Verdict::Summary;
        if (label == Label::FirstName)
            return judgeFirstName(shape, row, place);
        if (shape.isAnonymous || place.followsSummary || (place.isAtEdge && all.outliers > 0))
            return shape.gaps > 0 || place.isAtEdge ? Verdict::Summary : Verdict::Person;
        if (!place.isAtEdge)
            return Verdict::Person;
        // With no cell missing, it is a row like any other in a table of counts.
        if (shape.gaps == 0)
            return label == Label::Statistic && all.means > 0 && all.misses == 0 ? Verdict::Summary
                   : isLast(place)                                               ? Verdict::Suspect
                                                                                 : Verdict::Person;
        if (shape.measures == 0 || holdsAnyFigure(row, place))
            return Verdict::Summary;
        return isLast(place) ? Verdict::Unclear : Verdict::Person;
    }

    /// "Max" with the highest score is a summary in the company of others, and alone could be either.
    Verdict judgeFirstName(const RowShape& shape, int row, const Place& place) const
    {
        if (shape.gaps == 0 || !place.isAtEdge || !place.all.compare(row).any())
            return Verdict::Person;
        const int next = m_order[std::min(place.index + 1, m_sheet.rows() - 1)];
        const RowShape nextShape = shapeOf(m_columns, next);
        const bool hasCompany =
            next != row && nextShape.labelColumn && nextShape.words == 0 && nextShape.gaps > 0;
        if (place.followsSummary || shape.isAnonymous || precedesTotal(place) ||
            (hasCompany && nextShape.labelColumn->at(next).label != Label::Total))
            return Verdict::Summary;
        return next == row ? Verdict::Suspect : Verdict::Person;
    }

    /// The row has no label, one in a language that is not listed, or one with further words.
    Verdict judgeUnlabelled(const RowShape& shape, int row, const Place& place) const
    {
        const ValueProfile* partial = labelOf(shape, row);
        const int words = shape.words + (shape.labelColumn ? 1 : 0);
        const bool isNobody =
            shape.isAnonymous && shape.gaps > 1 && shape.sharedWords == 0 && !shape.hasOwnNumber;
        if (isNobody && place.block.rows() > 2 && place.block.compare(row).addsUpTellingly())
            return Verdict::Summary;
        if (!place.isAtEdge || (words > 1 && !isNobody) || shape.sharedWords > 0)
            return Verdict::Person;
        const Matches all = place.all.compare(row);
        const bool isEveryones = std::ranges::any_of(m_columns, [row](const ColumnProfile& column) {
            return column.at(row).kind == ValueProfile::Kind::Everybody;
        });
        if (shape.hasOwnNumber || (shape.gaps == 0 && (isEveryones || (shape.labelColumn && !partial))))
            return shape.gaps > 0 && all.addsUpTellingly() && isLast(place) ? Verdict::Suspect
                                                                            : Verdict::Person;
        // Of three people, one may well have the sum of the others' scores.
        if (all.addsUpTellingly() &&
            (place.all.rows() > 2 || words == 0 || shape.isAnonymous || place.followsSummary))
            return Verdict::Summary;
        if (shape.gaps == 0)
            return place.followsSummary && all.means > 0 ? Verdict::Summary : Verdict::Person;
        if (shape.strayNumbers > 0 || all.fineMeans > 0)
            return Verdict::Summary;
        if (isNobody && (words > 0 ? shape.measures > 0 && holdsAnyFigure(row, place)
                                   : all.addsUp() && place.all.rows() > 2))
            return Verdict::Summary;
        const bool isFigure = all.addsUpTellingly() || (all.means > 0 && all.misses == 0);
        if (isFigure && (shape.isAnonymous || isEveryones || followsEmptyRow(row) ||
                         (partial && partial->label == Label::Statistic)))
            return Verdict::Summary;
        const bool hasCompany =
            (place.followsSummary && !precedesOwnSubtotal(row, place)) || precedesTotal(place);
        if (hasCompany && shape.measures > 0 && !isZero(row) && holdsAnyFigure(row, place))
            return Verdict::Summary;
        if (!isLast(place))
            return Verdict::Person;
        if (all.addsUpTellingly())
            return Verdict::Unclear;
        return isFigure || place.followsSummary || (all.outliers > 0 && (partial || shape.isAnonymous))
                   ? Verdict::Suspect
                   : Verdict::Person;
    }

    /// Whether the row is the only person of the last block.
    bool precedesOwnSubtotal(int row, const Place& place) const
    {
        RowTotals alone(m_columns);
        alone.add(row);
        const int next = m_order[std::min(place.index + 1, m_sheet.rows() - 1)];
        return next != row && isAside(next) && alone.compare(next).addsUp();
    }

    /// Such a person leaves every sum as it is.
    bool isZero(int row) const
    {
        return std::ranges::none_of(m_columns, [row](const ColumnProfile& column) {
            return column.holdsMeasures() && column.at(row).number != 0;
        });
    }

    const Sheet& m_sheet;
    const std::vector<ColumnProfile> m_columns;
    std::vector<Verdict> m_verdicts;
    std::vector<bool> m_isCandidate;
    std::vector<int> m_order;
    std::vector<int> m_filledLabels; ///< Rows that have a label and other values.
    QSet<const ValueProfile*> m_ordinary;
    /// For some columns, and for their values in a labelled row, the rows that share those.
    std::map<std::vector<const ColumnProfile*>, std::map<std::vector<int>, RowTotals>> m_groups;
};

} // namespace

std::vector<RowVerdict> findSummaries(const Sheet& sheet)
{
    return SummaryFinder(sheet).find();
}

} // namespace twinscope::impact
