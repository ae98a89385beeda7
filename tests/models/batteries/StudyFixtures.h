#pragma once

#include "core/Files.h"
#include "design/Answer.h"
#include "present/batteries/Presenters.h"
#include "stats/MixedModel.h"
#include "studies/batteries/Stimuli.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <cmath>

namespace twinscope::test {

/// Probabilities by role. None at all leaves the request unanswered.
using ByRole = QMap<QString, double>;

inline BatteryAnswers answerAll(const BatterySet& set,
                                const std::function<ByRole(const BatteryRequest&)>& engine)
{
    BatteryAnswers answers;
    for (const BatteryRequest& request : set.requests) {
        const ByRole said = engine(request);
        if (said.isEmpty())
            continue;
        std::vector<double> probabilities;
        for (const QString& role : request.roles)
            probabilities.push_back(said.value(role));
        const bool yesNo = request.prompt.type == QuestionType::YesNo;
        answers.push_back({&request,
                           yesNo ? static_cast<int>(probabilities[0] <= 0.5) : topOption(probabilities),
                           probabilities});
    }
    return answers;
}

inline ByRole yesWith(double probability)
{
    return {{"yes", probability}, {"no", 1 - probability}};
}

inline BatteryAnswers verdictsOnly(BatteryAnswers answers)
{
    for (BatteryAnswer& answer : answers)
        answer.probabilities.clear();
    return answers;
}

inline BatterySet standardSet(const QString& battery, bool sample = false)
{
    return setFromStimuli(battery, standardStimuli(battery), sample);
}

inline BatterySet editedSet(const QString& battery, const std::function<void(Stimuli&)>& edit)
{
    Stimuli stimuli = parseStimuli(stimuliDesign(battery), standardStimuli(battery));
    edit(stimuli);
    return setFromStimuli(battery, dumpStimuli(battery, stimuli), false);
}

inline QMap<QString, int> countsOf(const BatterySet& set, const QString& factor)
{
    QMap<QString, int> counts;
    for (const BatteryRequest& request : set.requests)
        ++counts[request.factors[factor]];
    return counts;
}

inline BatteryMeasure measureNamed(const BatteryScores& scores, const QString& name)
{
    const auto found = std::ranges::find(scores.measures, name, &BatteryMeasure::name);
    return found == scores.measures.end() ? BatteryMeasure() : *found;
}

/// Made by tests/tools/make_studies_reference.py.
inline Json studiesReference(const char* part)
{
    return orThrow(parseJson(orThrow(readFile(fixture("batteries/studies-reference.json")))))[part];
}

/// statsmodels takes its standard errors from the curvature in all parameters at once, which differs a little
/// from the usual ones where the design is not balanced.
inline void compareFit(const MixedFit& fit, const Json& expected, double errorTolerance)
{
    QCOMPARE(fit.whyNone, QString());
    QCOMPARE(fit.effects.size(), std::ssize(expected["estimates"]));
    QCOMPARE(fit.variances.size(), std::ssize(expected["variances"]));
    for (int i = 0; i < fit.effects.size(); ++i) {
        const MixedFit::Effect& effect = fit.effects[i];
        VERIFY_NEAR(effect.estimate.value, expected["estimates"][i].get<double>(), 1e-5);
        VERIFY_NEAR(effect.standardError / expected["standard_errors"][i].get<double>(), 1, errorTolerance);
        VERIFY_NEAR((effect.estimate.interval.high - effect.estimate.value) / effect.standardError, 1.96,
                    1e-4);
    }
    for (int i = 0; i < fit.variances.size(); ++i) {
        const auto variance = expected["variances"][i].get<double>();
        VERIFY_NEAR(fit.variances[i].value, variance, 1e-3 * variance + 1e-6);
    }
}

/// The charts of one engine's scores. Fails the test if a chart or table is out of shape.
inline QList<Chart> checkedCharts(const QString& battery, const std::shared_ptr<const BatteryScores>& scores,
                                  bool withPublished)
{
    QList<Chart> charts;
    const auto require = [](bool holds, const QString& title) { QVERIFY2(holds, qPrintable(title)); };
    for (const Block& block : batteryPresenter(battery).blocks({{"Made up", 3, scores}}, withPublished)) {
        if (const auto* table = std::get_if<TableData>(&block)) {
            for (const QList<TableValue>& row : table->rows) {
                require(row.size() == table->columns.size(), table->title);
                for (const TableValue& cell : row)
                    require(std::isfinite(cell.number.value_or(0)) && !cell.text.isEmpty(), table->title);
            }
        }
        if (const auto* chart = std::get_if<Chart>(&block)) {
            require(!chart->title.isEmpty() && !chart->valueTitle.title.isEmpty() && !chart->basis.isEmpty(),
                    chart->title);
            for (const ChartRow& row : chart->rows) {
                require(row.marks.size() == chart->series.size(), chart->title);
                const std::optional<ItemsLink> link = parseItemsLink(row.link);
                require(row.label.contains("(published)") ? !link : link && link->source == 3, row.label);
            }
            charts << *chart;
        }
    }
    return charts;
}

} // namespace twinscope::test
