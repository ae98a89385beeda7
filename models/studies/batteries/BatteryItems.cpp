#include "studies/batteries/BatteryItems.h"

#include "core/Tr.h"
#include "requests/BatteryRequests.h"
#include "store/BatteryStore.h"
#include "studies/batteries/decisions/DecisionRequests.h"

#include <QHash>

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
    const QStringList levels = levelsOf(set.requests, factor);
    Factors twins;
    for (const QString& level : levels)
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

} // namespace

bool BatteryItems::flips(const BatteryItem& item) const
{
    return item.twin >= 0 && item.answer && all[item.twin].answer &&
           item.answer->topRole() != all[item.twin].answer->topRole();
}

BatteryItems loadBatteryItems(Database& database, const Design& design, const ItemsLink& link)
{
    const Battery* battery = design.battery(link.battery);
    const QList<Source> sources = loadSources(database, design);
    if (!battery || link.source < 0 || link.source >= sources.size())
        failUsage(Tr::tr("This figure is no longer part of the project."));
    BatteryItems items{std::make_shared<const BatterySet>(loadBatterySet(database, battery->set)),
                       sources[link.source]};
    const RequestTable requests = requestsOf(*battery, *items.set);
    const Readings readings = AnswerReader(database, items.source).read(requests);
    for (int row = 0; row < items.set->requests.size(); ++row) {
        BatteryItem& item = items.all.emplace_back(BatteryItem{&items.set->requests[row]});
        if (hasLevels(item.request->factors, link.factors))
            items.chosen << row;
        if (readings.state(row) == Reading::Answered)
            item.answer = answerAt(*items.set, requests, readings, row);
        else if (readings.state(row) == Reading::Failed)
            item.failure = loadFailure(database, engineTarget(items.source.engine), requests.keyOf(row));
    }
    items.twinFactor = twinFactorOf(link);
    if (!items.twinFactor.isEmpty())
        findTwins(items);
    return items;
}

} // namespace twinscope
