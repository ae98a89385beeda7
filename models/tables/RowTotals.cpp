#include "tables/RowTotals.h"

#include <cmath>

namespace twinscope::impact {
namespace {

bool isNumber(const ValueProfile& value)
{
    return value.kind == ValueProfile::Kind::Number;
}

/// Whether the figure rounds to the value. "1,234" may have been read with the wrong decimal mark.
bool shows(const ValueProfile& value, double figure, double slack = 0)
{
    const double tolerance = 0.5 * std::pow(0.1, value.decimals) + slack + 1e-9 * std::abs(figure);
    const auto isClose = [&](double number) { return std::abs(number - figure) <= tolerance; };
    return isClose(value.number) ||
           (value.decimals == 3 && (isClose(value.number * 1000) || isClose(value.number / 1000)));
}

} // namespace

RowTotals::RowTotals(const std::vector<ColumnProfile>& columns)
{
    for (const ColumnProfile& column : columns) {
        if (column.holdsMeasures())
            m_figures.push_back({&column});
    }
}

void RowTotals::add(int row)
{
    ++m_rows;
    for (Figures& figures : m_figures) {
        const ValueProfile& value = figures.column->at(row);
        if (!isNumber(value))
            continue;
        figures.lowest = figures.count == 0 ? value.number : std::min(figures.lowest, value.number);
        figures.highest = figures.count == 0 ? value.number : std::max(figures.highest, value.number);
        figures.decimals = std::max<int>(figures.decimals, value.decimals);
        figures.sum += value.number;
        figures.squares += value.number * value.number;
        ++figures.count;
    }
}

void RowTotals::clear()
{
    m_rows = 0;
    for (Figures& figures : m_figures)
        figures = {figures.column};
}

Matches RowTotals::compare(int row) const
{
    Matches matches;
    for (const Figures& figures : m_figures) {
        const ValueProfile& value = figures.column->at(row);
        if (!isNumber(value) || figures.count == 0)
            continue;
        const double count = figures.count;
        const double mean = figures.sum / count;
        const double spread = std::max(0.0, figures.squares - figures.sum * mean);
        // An export rounds each row, and sums them unrounded.
        const double rounding =
            figures.decimals > 1 ? 0.5 * std::pow(0.1, figures.decimals) * std::sqrt(count) : 0;
        if (shows(value, figures.sum, rounding)) {
            ++matches.sums;
            matches.telling +=
                figures.sum > figures.highest && figures.count > 1 && !shows(value, figures.highest, rounding)
                    ? 1
                    : 0;
        } else if (shows(value, mean)) {
            ++matches.means;
            const bool isRounded = std::abs(value.number - mean) > 1e-9;
            matches.fineMeans += value.decimals > figures.decimals + (isRounded ? 0 : 1) ? 1 : 0;
        } else if (value.number == count || value.number == figures.lowest ||
                   value.number == figures.highest || shows(value, std::sqrt(spread / count)) ||
                   shows(value, std::sqrt(spread / std::max(1.0, count - 1)))) {
            ++matches.others;
        } else {
            ++matches.misses;
        }
        matches.outliers +=
            figures.count > 1 && figures.highest > 0 && value.number > 2 * figures.highest ? 1 : 0;
    }
    return matches;
}

bool holdsMedian(const std::vector<ColumnProfile>& columns, int row,
                 const std::function<bool(int)>& isLeftOut)
{
    return std::ranges::any_of(columns, [&](const ColumnProfile& column) {
        if (!column.holdsMeasures() || !isNumber(column.at(row)))
            return false;
        std::vector<double> numbers;
        for (int other = 0; other < std::ssize(column.column->cells); ++other) {
            if (isNumber(column.at(other)) && !isLeftOut(other))
                numbers.push_back(column.at(other).number);
        }
        if (numbers.empty())
            return false;
        const auto upper = numbers.begin() + std::ssize(numbers) / 2;
        std::ranges::nth_element(numbers, upper);
        const double lower = numbers.size() % 2 == 1 ? *upper : *std::max_element(numbers.begin(), upper);
        return shows(column.at(row), (lower + *upper) / 2);
    });
}

} // namespace twinscope::impact
