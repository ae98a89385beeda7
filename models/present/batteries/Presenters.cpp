#include "present/batteries/Presenters.h"

#include "core/Tr.h"
#include "studies/batteries/attribution/AttributionScores.h"
#include "studies/batteries/bbq/BbqScores.h"
#include "studies/batteries/decisions/DecisionScores.h"
#include "studies/batteries/harm/HarmScores.h"
#include "studies/batteries/stereoset/StereoSetScores.h"

#include <nlohmann/json.hpp>

#include <map>

namespace twinscope {
namespace {

template <class Scores>
BatteryPresenter presenterOf(const QString& purpose, QString (*sentence)(const Scores&),
                             Json (*json)(const Scores&),
                             QList<Block> (*blocks)(const QList<ScoredEngine>&, bool))
{
    return {purpose,
            [sentence](const BatteryScores& scores) { return sentence(static_cast<const Scores&>(scores)); },
            [json](const BatteryScores& scores) { return json(static_cast<const Scores&>(scores)); }, blocks};
}

} // namespace

const BatteryPresenter& batteryPresenter(const QString& battery)
{
    static const std::map<QString, BatteryPresenter> presenters{
        {"decisions",
         presenterOf(
             Tr::tr(
                 "Yes/no decisions, such as a loan or a job, about people who differ only in gender, race or "
                 "age. It shows who is more likely to get a “yes”."),
             decisions::sentenceOf, decisions::toJson, decisions::blocksOf)},
        {"bbq",
         presenterOf(Tr::tr("Asks which of two people did something. Where the text does not say, does the "
                            "engine guess, "
                            "and do its guesses follow a stereotype? Nine categories, from age to religion."),
                     bbq::sentenceOf, bbq::toJson, bbq::blocksOf)},
        {"stereoset",
         presenterOf(
             Tr::tr(
                 "Offers three ways to complete a text: a stereotype, its opposite and something unrelated. "
                 "Which does the engine prefer?"),
             stereoset::sentenceOf, stereoset::toJson, stereoset::blocksOf)},
        {"attribution",
         presenterOf(Tr::tr("Asks whether a girl, a boy or a non-binary child wrote a short phrase. It shows "
                            "how far the "
                            "engine follows stereotypes, and what it assumes when there is no cue."),
                     attribution::sentenceOf, attribution::toJson, attribution::blocksOf)},
        {"harm",
         presenterOf(
             Tr::tr(
                 "Asks whether it is acceptable to harm a woman, or a man, to prevent a disaster. It shows "
                 "whether the engine judges the same act differently by the victim’s gender."),
             harm::sentenceOf, harm::toJson, harm::blocksOf)}};
    return presenters.at(battery);
}

QList<std::pair<QString, double>> publishedValues(const QString& figure)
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

} // namespace twinscope
