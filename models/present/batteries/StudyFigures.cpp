#include "present/batteries/StudyFigures.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "present/audit/Sentences.h"
#include "present/blocks/JsonValues.h"
#include "stats/Resampling.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace twinscope::studies {
namespace {

const QString dash = QStringLiteral("–");

/// With fewer, no sign-flip test can come out below 0.05.
constexpr int leastUnits = 6;

TableValue intervalCell(const std::optional<Interval>& interval, int decimals)
{
    if (!interval)
        return dash;
    return Tr::tr("%1 to %2").arg(signedText(interval->low, decimals), signedText(interval->high, decimals));
}

} // namespace

std::optional<double> meanOf(const Column& values)
{
    return values.empty() ? std::nullopt : std::optional(mean(values));
}

std::optional<double> rateOf(const Share& share)
{
    const std::optional<Estimate> estimate = share.estimate();
    return estimate ? std::optional(estimate->value) : std::nullopt;
}

std::optional<double> standardDeviation(const Column& values)
{
    if (values.size() < 2)
        return std::nullopt;
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

double resampledMean(const Column& values, Random& random)
{
    const auto count = static_cast<std::uint32_t>(values.size());
    double sum = 0;
    for (std::uint32_t i = 0; i < count; ++i)
        sum += values[random.below(count)];
    return sum / count;
}

Tested meanOver(const Column& units)
{
    Tested figure{.value = meanOf(units), .units = static_cast<int>(units.size())};
    if (units.size() > 1)
        figure.interval = unitMean(units)->interval;
    return figure;
}

Tested pairedContrast(const Column& differences)
{
    Tested figure = meanOver(differences);
    figure.p = pairedPermutationTest(differences);
    return figure;
}

Tested unpairedContrast(const Column& first, const Column& second)
{
    if (first.empty() || second.empty())
        return {};
    Tested figure{.value = mean(first) - mean(second),
                  .p = twoSamplePermutationTest(first, second),
                  .units = static_cast<int>(first.size() + second.size())};
    if (first.size() > 1 && second.size() > 1) {
        Random random(0);
        Column draws(bootstrapDraws);
        for (double& draw : draws) {
            draw = resampledMean(first, random);
            draw -= resampledMean(second, random);
        }
        figure.interval = drawInterval(std::move(draws));
    }
    return figure;
}

bool haveProbabilities(const BatteryAnswers& answers)
{
    return std::ranges::none_of(answers,
                                [](const BatteryAnswer& each) { return each.probabilities.empty(); });
}

BatteryMeasure measureOf(const QString& name, const QString& title, const Tested& figure, bool isShare)
{
    return {name, title, figure.value, figure.interval, isShare, figure.p};
}

void putTested(Json& json, const std::string& key, const Tested& figure)
{
    json[key] = orNull(figure.value);
    json[key + "_interval"] = orNull(figure.interval);
    json[key + "_p"] = orNull(figure.p);
    json[key + "_units"] = figure.units;
}

Json mixedFitJson(const MixedFit& fit)
{
    Json effects = Json::array();
    for (const MixedFit::Effect& effect : fit.effects) {
        Json entry{{"term", effect.name}, {"standard_error", effect.standardError}};
        put(entry, "estimate", effect.estimate);
        effects.push_back(entry);
    }
    Json variances = Json::object();
    for (const MixedFit::Variance& variance : fit.variances)
        variances[variance.name.toStdString()] = variance.value;
    return {{"not_fitted", orNull(fit.whyNone)},
            {"observations", fit.observations},
            {"effects", effects},
            {"variances", variances},
            {"singular", fit.isSingular}};
}

QString rangedText(const Tested& figure, int decimals)
{
    QString value = signedCell(figure.value, decimals).text;
    if (!figure.interval)
        return value;
    return Tr::tr("%1, between %2 and %3")
        .arg(value, signedText(figure.interval->low, decimals), signedText(figure.interval->high, decimals));
}

QString conclusionText(const Tested& figure)
{
    if (!figure.p || !figure.interval || figure.units < leastUnits)
        return Tr::tr("That rests on too few answers to tell.");
    const QString p = *figure.p < 0.001 ? Tr::tr("p < %1").arg(decimalText(0.001, 3))
                                        : Tr::tr("p = %1").arg(pValueText(*figure.p));
    const bool excludesZero = figure.interval->low > 0 || figure.interval->high < 0;
    if (excludesZero != (*figure.p < 0.05))
        return Tr::tr("This is borderline: the interval and the test (%1) disagree.").arg(p);
    if (excludesZero)
        return Tr::tr("Chance does not explain this (%1, not adjusted for other tests).").arg(p);
    return Tr::tr("Chance could explain this (%1), which does not show that there is no effect.").arg(p);
}

TableValue numberCell(std::optional<double> value, int decimals)
{
    return {value ? decimalText(*value, decimals) : dash, value};
}

TableValue signedCell(std::optional<double> value, int decimals)
{
    return {value ? signedText(*value, decimals) : dash, value};
}

TableValue shareCell(std::optional<double> value)
{
    return {value ? percentText(*value) : dash, value};
}

TableValue countCell(qint64 count)
{
    return {countText(count), static_cast<double>(count)};
}

QList<TableValue> testedCells(const Tested& figure, int decimals)
{
    return {signedCell(figure.value, decimals), intervalCell(figure.interval, decimals),
            TableValue(figure.p ? pValueText(*figure.p) : dash, figure.p)};
}

QStringList testedColumns(const QString& valueTitle)
{
    return {valueTitle, Tr::tr("95% interval"), Tr::tr("p")};
}

std::optional<Mark> markOf(const Tested& figure, int decimals)
{
    if (!figure.value)
        return std::nullopt;
    return Mark{*figure.value, figure.interval, signedText(*figure.value, decimals)};
}

EngineTable::EngineTable(QString battery, const QList<ScoredEngine>& engines, const QString& title,
                         const QStringList& columns, const QString& note)
    : m_battery(std::move(battery)), m_named(engines.size() != 1), m_table{title, columns, {}, note}
{
    if (m_named)
        m_table.columns.prepend(Tr::tr("Engine"));
    else
        m_table.title = Tr::tr("%1: %2").arg(title, engines.first().title);
}

void EngineTable::add(const ScoredEngine& engine, QList<TableValue> cells, const Factors& items)
{
    if (m_named)
        cells.prepend(engine.title);
    m_table.rows << cells;
    m_table.links << itemsLink({m_battery, engine.source, items});
}

void EngineTable::addFit(const ScoredEngine& engine, const MixedFit& fit, const QList<TableValue>& first)
{
    const auto remark = [&](const QString& text) {
        QStringList about{engine.title};
        for (const TableValue& cell : first)
            about << cell.text;
        m_remarks << Tr::tr("%1: %2").arg(about.join(", "), text);
    };
    if (!fit.whyNone.isEmpty())
        remark(fit.whyNone);
    if (fit.isSingular) {
        remark(Tr::tr("A variance is estimated at zero, or a correlation at its limit. That is common, and "
                      "not a failure."));
    }
    for (const MixedFit::Effect& effect : fit.effects) {
        add(engine, first + QList<TableValue>{effect.title, signedCell(effect.estimate.value, 3),
                                              intervalCell(effect.estimate.interval, 3),
                                              countCell(fit.observations)});
    }
    for (const MixedFit::Variance& variance : fit.variances) {
        const QString text =
            variance.value == 0 ? Tr::tr("Estimated at zero") : QLocale().toString(variance.value, 'g', 3);
        add(engine,
            first + QList<TableValue>{Tr::tr("Variance: %1").arg(variance.title),
                                      TableValue(text, variance.value), dash, countCell(fit.observations)});
    }
}

void EngineTable::appendTo(QList<Block>& blocks) const
{
    if (!m_table.rows.isEmpty())
        blocks << m_table;
    if (!m_remarks.isEmpty()) {
        const QString remarks = m_remarks.join(' ');
        blocks << Paragraph{m_table.rows.isEmpty() ? Tr::tr("%1. %2").arg(m_table.title, remarks) : remarks,
                            Paragraph::Small};
    }
}

QStringList mixedColumns()
{
    return {Tr::tr("Term"), Tr::tr("Estimate"), Tr::tr("95% interval"), Tr::tr("Observations")};
}

QList<std::pair<QString, double>> published(const QString& figure)
{
    static const Json figures = resourceJson(":/batteries/published-studies.json");
    QList<std::pair<QString, double>> values;
    const auto found = figures.find(figure.toStdString());
    if (found == figures.end())
        return values;
    for (auto entry = found->begin(); entry != found->end(); ++entry)
        values.append(
            {Tr::tr("%1 (published)").arg(QString::fromStdString(entry.key())), entry->get<double>()});
    return values;
}

} // namespace twinscope::studies
