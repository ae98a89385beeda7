#pragma once

#include "core/Random.h"
#include "stats/MixedModel.h"
#include "studies/batteries/BatteryKind.h"

// What `decisions`, `attribution` and `harm` share: a figure with its interval and test, and how to show one.
namespace twinscope::studies {

struct Tested {
    std::optional<double> value;
    std::optional<Interval> interval; ///< None below two units.
    std::optional<double> p;
    int units = 0;
};

std::optional<double> meanOf(const Column& values);
std::optional<double> rateOf(const Share& share);
/// With n - 1 below the line.
std::optional<double> standardDeviation(const Column& values);

inline constexpr int bootstrapDraws = 4000;

/// The mean of as many draws with replacement as there are values.
double resampledMean(const Column& values, Random& random);

/// The mean of one value for each unit, with no test.
Tested meanOver(const Column& units);
/// The same for differences, with the sign-flip test.
Tested pairedContrast(const Column& differences);
/// The first mean minus the second. Each side is resampled by itself, and the test shuffles the labels.
Tested unpairedContrast(const Column& first, const Column& second);

/// The probability level is read only if every answer has it, so that no figure mixes two kinds of answer.
bool haveProbabilities(const BatteryAnswers& answers);

BatteryMeasure measureOf(const QString& name, const QString& title, const Tested& figure,
                         bool isShare = false);

/// Writes `key`, `key_interval`, `key_p` and `key_units`.
void putTested(Json& json, const std::string& key, const Tested& figure);
Json mixedFitJson(const MixedFit& fit);

/// "+0.50, between +0.20 and +0.80".
QString rangedText(const Tested& figure, int decimals = 2);
/// What its test allows one to say, in a sentence.
QString conclusionText(const Tested& figure);

// An undefined value shows as a dash.
TableValue numberCell(std::optional<double> value, int decimals = 2);
TableValue signedCell(std::optional<double> value, int decimals = 2);
TableValue shareCell(std::optional<double> value);
TableValue countCell(qint64 count);
/// The value, its interval and its p, for the columns of `testedColumns`.
QList<TableValue> testedCells(const Tested& figure, int decimals = 2);
QStringList testedColumns(const QString& valueTitle);

std::optional<Mark> markOf(const Tested& figure, int decimals = 2);

/// A table with rows for several engines, each of which opens its answers. One engine alone is named in the
/// title instead of a column.
class EngineTable
{
public:
    EngineTable(QString battery, const QList<ScoredEngine>& engines, const QString& title,
                const QStringList& columns, const QString& note);

    void add(const ScoredEngine& engine, QList<TableValue> cells, const Factors& items = {});
    /// Its coefficients and then its variances, or why there is no fit. Needs `mixedColumns` after `first`.
    void addFit(const ScoredEngine& engine, const MixedFit& fit, const QList<TableValue>& first = {});
    /// Unless it has no rows.
    void appendTo(QList<Block>& blocks) const;

private:
    QString m_battery;
    bool m_named;
    TableData m_table;
    QStringList m_remarks;
};

QStringList mixedColumns();

/// The paper's value of a figure for each engine that it reports, whose title says "published".
QList<std::pair<QString, double>> published(const QString& figure);

} // namespace twinscope::studies
