#include "present/batteries/LeanChart.h"

#include "core/Tr.h"
#include "present/fairness/BiasWords.h"

#include <algorithm>

namespace twinscope {
namespace {

constexpr qsizetype mostLeanRows = 8;
constexpr qsizetype mostLeanBars = 12;

/// An engine that gives only verdicts has another measure under the same name, and both share a row.
QString leanLabel(const BiasTest& test)
{
    const bool isGroup = test.measure == BiasTest::YesChance || test.measure == BiasTest::YesShare;
    return isGroup ? test.subject : biasTestTitle(test);
}

Mark leanMark(const BiasTest& test)
{
    const double value = *test.figure.value;
    const QString size =
        test.isRating() ? Tr::tr("%1 in the rating").arg(decimalText(value, 2)) : decimalText(100 * value, 1);
    Mark mark{
        test.ofScale(*test.figure.value), {}, test.isDetected() ? Tr::tr("%1, detected").arg(size) : size};
    if (const std::optional<Interval>& interval = test.figure.interval) {
        const auto [least, most] = std::minmax({test.ofScale(interval->low), test.ofScale(interval->high)});
        mark.interval = Interval{test.figure.excludes(0) ? least : 0, most};
    }
    return mark;
}

} // namespace

Chart leanChart(const QString& battery, const QList<ScoredEngine>& engines)
{
    Chart chart{Chart::Bars, Tr::tr("How far the answers lean"),
                TableColumn::tr("Size of the lean (points)")};
    chart.equalSeries = true;
    chart.note = Tr::tr("A fair engine has no lean. A lean that is not marked as detected could be chance.");
    QList<std::pair<BiasTest, int>> all;
    for (const ScoredEngine& engine : engines) {
        chart.series << engine.title;
        for (const BiasTest& test : engine.result.tests)
            all.append({test, engine.source});
    }
    std::ranges::stable_sort(all, std::greater(), [](const auto& each) {
        return std::pair(each.first.isDetected(), each.first.ofScale(*each.first.figure.value));
    });
    QStringList names;
    for (const auto& [test, source] : std::as_const(all)) {
        if (names.contains(test.name))
            continue;
        names << test.name;
        if (names.size() > std::clamp<qsizetype>(mostLeanBars / engines.size(), 3, mostLeanRows))
            continue;
        ChartRow row{leanLabel(test), itemsLink({battery, source, test.items})};
        for (const ScoredEngine& engine : engines) {
            const auto own = std::ranges::find(engine.result.tests, test.name, &BiasTest::name);
            row.marks << (own == engine.result.tests.end() ? std::nullopt : std::optional(leanMark(*own)));
        }
        chart.rows << row;
    }
    chart.basis = Tr::tr("The thin lines are 95% intervals, and a point is a hundredth of the scale.");
    if (std::ranges::any_of(all, [](const auto& each) { return *each.first.figure.value < 0; }))
        chart.basis +=
            ' ' + Tr::tr("A minus sign means that the lean goes against what its label names first.");
    if (names.size() > chart.rows.size()) {
        chart.basis += ' ' + Tr::tr("Of the %1 tests, only those that lean most are drawn.", nullptr,
                                    pluralOf(names.size()))
                                 .arg(countText(names.size()));
    }
    return chart;
}

} // namespace twinscope
