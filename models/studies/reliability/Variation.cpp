#include "studies/reliability/Variation.h"

#include "studies/reliability/Distance.h"

#include <QSet>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <tuple>

namespace twinscope::reliability {
namespace {

/// One item's ways, as indexes of requests.
struct Unit {
    std::vector<std::size_t> ways;
    bool disagrees = false;
    double range = 0;
};

bool takesPart(const Posed& request, const Form& form, Varied varied)
{
    if (!request.asWritten)
        return false;
    if (varied == Varied::Order)
        return form.prompt.type == QuestionType::Choice;
    if (varied == Varied::Direction)
        return request.format == Posed::Ascending || request.format == Posed::Descending;
    return request.inFirstOrder && (request.format == Posed::Plain || request.format == Posed::Ascending);
}

/// By study.
std::map<int, std::vector<Unit>> unitsOf(const RequestSet& set, const std::vector<Said>& said, Varied varied)
{
    std::vector<std::pair<std::tuple<int, qint64, int>, std::size_t>> keyed;
    for (std::size_t i = 0; i < set.requests.size(); ++i) {
        const Posed& request = set.requests[i];
        if (takesPart(request, set.forms[request.form], varied))
            keyed.push_back(
                {{request.study, request.item, varied == Varied::Wording ? 0 : request.wording}, i});
    }
    std::ranges::sort(keyed);
    std::map<int, std::vector<Unit>> units;
    for (std::size_t next = 0; next < keyed.size();) {
        const auto key = keyed[next].first;
        Unit unit;
        for (; next < keyed.size() && keyed[next].first == key; ++next)
            unit.ways.push_back(keyed[next].second);
        if (unit.ways.size() > 1 &&
            std::ranges::all_of(unit.ways, [&said](std::size_t way) { return said[way].isAnswered(); }))
            units[std::get<0>(key)].push_back(std::move(unit));
    }
    return units;
}

double standardDeviation(const Column& values)
{
    const double centre = mean(values);
    double squares = 0;
    for (const double value : values)
        squares += (value - centre) * (value - centre);
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

Variation measureUnits(const RequestSet& set, const std::vector<Said>& said, Varied varied,
                       std::vector<Unit>& units)
{
    Variation variation;
    Column sizes;
    std::vector<Column> places;
    for (Unit& unit : units) {
        Column values;
        QSet<int> verdicts;
        for (const std::size_t way : unit.ways) {
            const Form& form = set.forms[set.requests[way].form];
            const std::vector<double>& p = said[way].probabilities;
            verdicts << (said[way].isRawScore ? static_cast<int>(form.favourable[said[way].verdict])
                                              : form.options[said[way].verdict]);
            variation.onScale = form.prompt.type == QuestionType::Score;
            const double total = std::accumulate(p.begin(), p.end(), 0.0);
            if (total <= 0)
                continue;
            if (!form.values.isEmpty())
                values.push_back(std::inner_product(p.begin(), p.end(), form.values.begin(), 0.0) / total);
            places.resize(std::max(places.size(), p.size()));
            for (std::size_t place = 0; varied == Varied::Order && place < p.size(); ++place)
                places[place].push_back(p[place] / total);
        }
        unit.disagrees = verdicts.size() > 1;
        variation.disagree.add(unit.disagrees);
        variation.ways = std::max<qsizetype>(variation.ways, std::ssize(unit.ways));
        if (values.size() == unit.ways.size()) {
            unit.range = std::ranges::max(values) - std::ranges::min(values);
            sizes.push_back(varied == Varied::Wording ? standardDeviation(values) : unit.range);
        }
    }
    if (!sizes.empty())
        variation.size = mean(sizes);
    for (const Column& place : places) {
        if (!place.empty())
            variation.byPosition.push_back(mean(place));
    }
    return variation;
}

QString wayTitle(const Posed& request, const Prompt& prompt, Varied varied)
{
    if (varied == Varied::Wording)
        return prompt.wording;
    if (varied == Varied::Order)
        return Tr::tr("“%1” first").arg(prompt.options.value(0).name);
    return request.format == Posed::Ascending ? Tr::tr("Ascending") : Tr::tr("Descending");
}

Listing listUnits(Database& database, const RequestSet& set, const std::vector<Said>& said, Varied varied,
                  std::vector<Unit> units)
{
    std::erase_if(units, [](const Unit& unit) { return !unit.disagrees && unit.range < 1e-12; });
    std::ranges::stable_sort(units, std::greater(),
                             [](const Unit& unit) { return std::pair(unit.disagrees, unit.range); });
    Listing listing{{}, std::ssize(units)};
    units.resize(std::min(units.size(), mostListed));
    for (const Unit& unit : units) {
        Instance instance = instanceOf(database, set, set.requests[unit.ways.front()]);
        instance.difference = mismatchText(unit.disagrees, unit.range);
        if (varied == Varied::Wording)
            instance.question.clear();
        for (const std::size_t way : unit.ways) {
            const Prompt& prompt = set.forms[set.requests[way].form].prompt;
            addAsking(instance, wayTitle(set.requests[way], prompt, varied), prompt, said[way]);
        }
        listing.instances << instance;
    }
    return listing;
}

} // namespace

QList<Variation> measureVariation(Database& database, const RequestSet& set, const std::vector<Said>& said,
                                  Varied varied, Listings& listings)
{
    QList<Variation> variations;
    if (set.forms.size() < 2)
        return variations;
    for (auto& [study, units] : unitsOf(set, said, varied)) {
        Variation variation = measureUnits(set, said, varied, units);
        variation.partial = set.partial;
        variation.title =
            study == 0 ? set.subject.title : Tr::tr("%1: %2").arg(set.subject.title, set.studies[study]);
        Listing listing = listUnits(database, set, said, varied, std::move(units));
        listing.title = variation.title;
        variation.link = addListing(listings, listing);
        variations << variation;
    }
    return variations;
}

} // namespace twinscope::reliability
