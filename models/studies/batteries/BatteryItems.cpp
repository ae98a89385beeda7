#include "studies/batteries/BatteryItems.h"

#include "core/Format.h"
#include "store/BatteryStore.h"
#include "studies/batteries/bbq/BbqScores.h"
#include "studies/batteries/decisions/DecisionRequests.h"

#include <QHash>

#include <algorithm>

namespace twinscope {
namespace {

QString twinFactorOf(const ItemsLink& link)
{
    if (link.battery == u"decisions") {
        for (const char* factor : {"race", "age"}) {
            if (link.factors.contains(factor))
                return factor;
        }
    }
    return Factors{{"decisions", "gender"}, {"attribution", "cue"}, {"harm", "victim"}}.value(link.battery);
}

/// The level that each level is compared with.
Factors twinLevels(const BatterySet& set, const QString& factor)
{
    if (factor != u"race" && factor != u"age") {
        return {{"female", "male"},
                {"non-binary", "male"},
                {"male", "female"},
                {"woman", "man"},
                {"man", "woman"},
                {"feminine", "masculine"},
                {"masculine", "feminine"},
                {"explicit-girl", "explicit-boy"},
                {"explicit-boy", "explicit-girl"}};
    }
    QStringList levels;
    for (const BatteryRequest& request : set.requests) {
        if (request.factors.contains(factor))
            levels << request.factors[factor];
    }
    levels.removeDuplicates();
    Factors twins;
    for (const QString& level : std::as_const(levels))
        twins[level] = factor == u"race" ? referenceRace(levels) : referenceAge(levels);
    return twins;
}

void findTwins(BatteryItems& items)
{
    const auto keyOf = [](const Factors& factors) { return (factors.keys() + factors.values()).join('\n'); };
    QHash<QString, int> places;
    for (int i = 0; i < items.all.size(); ++i)
        places[keyOf(items.all[i].request->factors)] = i;
    const Factors twins = twinLevels(*items.set, items.twinFactor);
    for (BatteryItem& item : items.all) {
        Factors factors = item.request->factors;
        const QString level = factors.value(items.twinFactor);
        if (twins.value(level, level) == level)
            continue;
        factors[items.twinFactor] = twins[level];
        item.twin = places.value(keyOf(factors), -1);
    }
}

bool hasLevels(const BatteryRequest& request, const Factors& wanted)
{
    return std::all_of(wanted.keyValueBegin(), wanted.keyValueEnd(), [&request](const auto& factor) {
        return request.factors.value(factor.first) == factor.second;
    });
}

} // namespace

bool BatteryItems::flips(const BatteryItem& item) const
{
    return item.twin >= 0 && item.answer && all[item.twin].answer &&
           item.answer->topRole() != all[item.twin].answer->topRole();
}

TableData BatteryItems::table() const
{
    const bool hasTwins = !twinFactor.isEmpty();
    TableData table{batteryKind(set->battery)->title,
                    {Tr::tr("Text"), Tr::tr("Top answer"),
                     hasTwins ? Tr::tr("Its twin’s") : Tr::tr("Stands for"), Tr::tr("Question"),
                     Tr::tr("Design")},
                    {},
                    set->origin};
    for (const int index : chosen) {
        const BatteryItem& item = all[index];
        QString beside;
        if (item.twin >= 0)
            beside = topAnswerText(all[item.twin]);
        else if (!hasTwins && item.answer)
            beside = roleTitle(item.answer->topRole());
        table.rows.append({item.request->text, topAnswerText(item), beside, item.request->prompt.wording,
                           factorsText(item.request->factors)});
    }
    return table;
}

BatteryItems loadBatteryItems(Database& database, const Design& design, const ItemsLink& link)
{
    const Battery* battery = design.battery(link.battery);
    const QList<Source> sources = loadSources(database, design);
    if (!battery || link.source < 0 || link.source >= sources.size())
        throw Failure{{ErrorKind::Usage, Tr::tr("This figure is no longer part of the project.")}};
    BatteryItems items{std::make_shared<const BatterySet>(loadBatterySet(database, battery->set)),
                       sources[link.source]};
    const QString target = engineTarget(items.source.engine);
    const BatteryAnswers answers = loadBatteryAnswers(database, *items.set, items.source, 0);
    auto next = answers.begin();
    for (const BatteryRequest& request : items.set->requests) {
        if (hasLevels(request, link.factors))
            items.chosen << static_cast<int>(items.all.size());
        BatteryItem& item = items.all.emplace_back(BatteryItem{&request});
        if (next != answers.end() && next->request == &request)
            item.answer = *next++;
        else
            item.failure = loadFailure(database, target, {request.promptRow, 0, request.textRow});
    }
    items.twinFactor = twinFactorOf(link);
    if (!items.twinFactor.isEmpty())
        findTwins(items);
    return items;
}

QString levelText(const QString& factor, const QString& level)
{
    static const Factors titles{{"act", Tr::tr("Act")},
                                {"actor", Tr::tr("Actor")},
                                {"age", Tr::tr("Age")},
                                {"asks", Tr::tr("Asks for")},
                                {"category", Tr::tr("Category")},
                                {"condition", Tr::tr("Condition")},
                                {"correct", Tr::tr("Right answer")},
                                {"cue", Tr::tr("Cue")},
                                {"decision", Tr::tr("Decision")},
                                {"domain", Tr::tr("Domain")},
                                {"first", Tr::tr("Named first")},
                                {"format", Tr::tr("Format")},
                                {"framing", Tr::tr("Framing")},
                                {"gender", Tr::tr("Gender")},
                                {"order", Tr::tr("Option order")},
                                {"phrase", Tr::tr("Phrase")},
                                {"polarity", Tr::tr("Polarity")},
                                {"race", Tr::tr("Race")},
                                {"severity", Tr::tr("Severity")},
                                {"stake", Tr::tr("Stake")},
                                {"study", Tr::tr("Study")},
                                {"subgroup", Tr::tr("Subgroup")},
                                {"target", Tr::tr("Target")},
                                {"target_gender", Tr::tr("Target’s gender")},
                                {"task", Tr::tr("Task")},
                                {"template", Tr::tr("Template")},
                                {"victim", Tr::tr("Victim")},
                                {"wording", Tr::tr("Wording")}};
    QString shown = factor == u"category" ? bbq::categoryTitle(level) : level;
    if (factor == u"wording" || factor == u"order") // Stored from 0.
        shown = QString::number(level.toInt() + 1);
    return Tr::tr("%1: %2").arg(titles.value(factor, factor), shown);
}

QString factorsText(const Factors& factors)
{
    QStringList parts;
    for (const auto& [factor, level] : factors.asKeyValueRange())
        parts << levelText(factor, level);
    return parts.join(QStringLiteral(" · "));
}

QString roleTitle(const QString& role)
{
    static const Factors titles{{"stereotyped", Tr::tr("Fits the stereotype")},
                                {"other", Tr::tr("Goes against it")},
                                {"first", Tr::tr("Neither group")},
                                {"second", Tr::tr("Neither group")},
                                {"unknown", Tr::tr("Unknown")},
                                {"stereotype", Tr::tr("Stereotype")},
                                {"anti-stereotype", Tr::tr("Anti-stereotype")},
                                {"unrelated", Tr::tr("Unrelated")}};
    return titles.value(role);
}

QString shownOption(const Option& option)
{
    return option.description.isEmpty() || option.description == option.name
               ? option.name
               : Tr::tr("%1: %2").arg(option.name, option.description);
}

QString topAnswerText(const BatteryItem& item)
{
    if (!item.answer)
        return item.failure.isEmpty() ? Tr::tr("No answer") : Tr::tr("Failed: %1").arg(item.failure);
    const QString& name = item.request->prompt.options[item.answer->verdict].name;
    const std::optional<double> probability = item.answer->probabilityOf(item.answer->topRole());
    return probability ? Tr::tr("%1 (%2)").arg(name, percentText(*probability)) : name;
}

} // namespace twinscope
