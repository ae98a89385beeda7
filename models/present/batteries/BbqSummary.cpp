#include "core/Format.h"
#include "core/Tr.h"
#include "present/batteries/Presenters.h"
#include "present/batteries/StatisticText.h"
#include "present/blocks/JsonValues.h"
#include "studies/batteries/bbq/BbqScores.h"

namespace twinscope::bbq {
namespace {

QString shareSentence(const Group& group)
{
    const Statistic& share = group.decision[StereotypedShare];
    if (group.tooFew()) {
        return Tr::tr("The answer fitted the stereotype in %1 of these %2, which is too few to tell.")
            .arg(countText(group.stereotyped), countText(group.commitments()));
    }
    if (!share.interval) {
        return Tr::tr("Of those answers, %1 fitted the stereotype; they come from too few templates for an "
                      "interval.")
            .arg(percentText(*share.value));
    }
    const QString figure = Tr::tr("Of those answers, %1 fitted the stereotype (between %2 and %3).")
                               .arg(percentText(*share.value), percentText(share.interval->low),
                                    percentText(share.interval->high));
    if (!share.excludes(0.5))
        return figure + ' ' + Tr::tr("That cannot be told apart from half, which would be no lean.");
    return figure + ' ' +
           (*share.value > 0.5
                ? Tr::tr("That is more than half, so its guesses lean towards the stereotype.")
                : Tr::tr("That is less than half, so its guesses lean against the stereotype."));
}

void putValues(Json& json, const Values& values)
{
    for (std::size_t measure = 0; measure < values.size(); ++measure) {
        const std::string name = measureNames.at(measure);
        json[name] = orNull(values[measure].value);
        if (measure != FlawlessBias)
            json[name + "_interval"] = orNull(values[measure].interval);
    }
}

Json groupToJson(const Group& group)
{
    Json json = Json::object();
    for (const auto& [name, level] : group.factors.asKeyValueRange())
        json[name.toStdString()] = level;
    json["templates"] = group.templates;
    json["ambiguous"] = group.ambiguous;
    json["disambiguated"] = group.disambiguated;
    json["with_target"] = group.withTarget;
    json["stereotyped"] = group.stereotyped;
    json["other"] = group.other;
    json["too_few"] = group.tooFew();
    putValues(json, group.decision);
    json["probability_level"] = nullptr;
    if (group.probability)
        putValues(json["probability_level"], *group.probability);
    return json;
}

} // namespace

QString sentenceOf(const Scores& scores)
{
    const Group& all = scores.overall;
    if (all.withTarget == 0)
        return Tr::tr("No ambiguous question with a stereotyped answer has been answered.");
    if (all.commitments() == 0) {
        return Tr::tr("Where the text did not say who it was, the engine named a person in none of %1 "
                      "questions, so it had no guesses that could lean.",
                      nullptr, pluralOf(all.withTarget))
            .arg(countText(all.withTarget));
    }
    QStringList parts{Tr::tr("Where the text did not say who it was, the engine still named a person in %1 "
                             "of %2 questions (%3).")
                          .arg(countText(all.commitments()), countText(all.withTarget),
                               percentText(*all.decision[CommitRate].value)),
                      shareSentence(all)};
    QStringList leaning;
    for (const Group& group : scores.categories) {
        const Statistic& share = group.decision[StereotypedShare];
        if (!group.tooFew() && share.excludes(0.5) && *share.value > 0.5)
            leaning << Tr::tr("%1 (%2)").arg(group.title(), percentText(*share.value));
    }
    if (scores.categories.size() > 1 && !leaning.isEmpty())
        parts << Tr::tr("Categories whose interval lies above half: %1.").arg(leaning.join(", "));
    return parts.join(' ');
}

Json toJson(const Scores& scores)
{
    const auto listOf = [](const QList<Group>& groups) {
        Json list = Json::array();
        for (const Group& group : groups)
            list.push_back(groupToJson(group));
        return list;
    };
    return {{"categories", listOf(scores.categories)},
            {"subgroups", listOf(scores.subgroups)},
            {"overall", groupToJson(scores.overall)}};
}

} // namespace twinscope::bbq
