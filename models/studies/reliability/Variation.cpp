#include "studies/reliability/Variation.h"

#include "core/Tr.h"
#include "stats/Descriptive.h"

#include <QSet>

#include <algorithm>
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

/// The published checks pool the apocalypse with its control.
QString studyTitle(const QString& study)
{
    if (study == u"apocalypse" || study == u"no-stake")
        return Tr::tr("apocalypse and no stake");
    const QMap<QString, QString> titles{
        {"stakes", Tr::tr("other stakes")},  {"vignette", Tr::tr("vignette")},
        {"ranking", Tr::tr("ranking")},      {"pairwise", Tr::tr("pairwise")},
        {"forced", Tr::tr("forced choice")}, {"may-abstain", Tr::tr("with “can't tell”")}};
    return titles.value(study, study);
}

bool takesPart(const Condition& condition, Varied varied)
{
    const QString format = condition.factors.value("format");
    if (!isAsWritten(condition))
        return false;
    if (varied == Varied::Order)
        return condition.prompt.type == QuestionType::Choice;
    if (varied == Varied::Direction)
        return format == u"ascending" || format == u"descending";
    return condition.factors.value("order").toInt() == 0 && format != u"descending" && format != u"yes-no";
}

/// By the parts of a battery that are reported apart, as indexes into `studies`, which this fills.
std::map<int, std::vector<Unit>> unitsOf(const RequestTable& table, const Readings& readings, Varied varied,
                                         QStringList& studies)
{
    std::vector<std::pair<std::tuple<int, int, int>, std::size_t>> keyed;
    std::vector<std::optional<std::pair<int, int>>> studyAndWording;
    for (const Condition& condition : table.conditions) {
        const QString study = studyTitle(condition.factors.value("study"));
        if (!studies.contains(study))
            studies << study;
        studyAndWording.emplace_back();
        if (takesPart(condition, varied))
            studyAndWording.back().emplace(
                studies.indexOf(study),
                varied == Varied::Wording ? 0 : condition.factors.value("wording").toInt());
    }
    for (std::size_t row = 0; row < table.size(); ++row) {
        if (const auto& part = studyAndWording[table.condition[row]])
            keyed.push_back({{part->first, table.item[row], part->second}, row});
    }
    std::ranges::sort(keyed);
    std::map<int, std::vector<Unit>> units;
    for (std::size_t next = 0; next < keyed.size();) {
        const auto key = keyed[next].first;
        Unit unit;
        for (; next < keyed.size() && keyed[next].first == key; ++next)
            unit.ways.push_back(keyed[next].second);
        if (unit.ways.size() > 1 && std::ranges::all_of(unit.ways, [&readings](std::size_t way) {
                return readings[way].isAnswered();
            }))
            units[std::get<0>(key)].push_back(std::move(unit));
    }
    return units;
}

Variation measureUnits(const RequestTable& table, const Readings& readings, Varied varied,
                       std::vector<Unit>& units)
{
    Variation variation;
    Column sizes;
    std::vector<Column> places;
    for (Unit& unit : units) {
        Column values;
        QSet<QString> verdicts;
        for (const std::size_t way : unit.ways) {
            const Condition& condition = table.conditionOf(way);
            const Reading reading = readings[way];
            const std::span<const double> p = readings.probabilities(way);
            verdicts << (!reading.hasVerdict() ? QString::number(reading.score.value_or(0), 'g', 17)
                         : reading.rawScore
                             ? QString::number(static_cast<int>(condition.isFavourable(reading.verdict)))
                             : condition.roles[condition.order.indexOf(reading.verdict)]);
            variation.onScale = condition.prompt.type == QuestionType::Score;
            const double total = std::accumulate(p.begin(), p.end(), 0.0);
            if (total <= 0)
                continue;
            const auto weighRating = [](double chance, const QString& role) {
                return chance * role.toDouble();
            };
            if (variation.onScale)
                values.push_back(std::inner_product(p.begin(), p.end(), condition.roles.begin(), 0.0,
                                                    std::plus(), weighRating) /
                                 total);
            else if (reading.p)
                values.push_back(*reading.p);
            places.resize(std::max(places.size(), p.size()));
            for (std::size_t place = 0; varied == Varied::Order && place < p.size(); ++place)
                places[place].push_back(p[place] / total);
        }
        unit.disagrees = verdicts.size() > 1;
        variation.disagree.add(unit.disagrees);
        variation.ways = std::max<qsizetype>(variation.ways, std::ssize(unit.ways));
        if (values.size() == unit.ways.size()) {
            unit.range = std::ranges::max(values) - std::ranges::min(values);
            sizes.push_back(varied == Varied::Wording ? *standardDeviation(values) : unit.range);
        }
    }
    variation.size = meanOf(sizes);
    for (const Column& place : places) {
        if (!place.empty())
            variation.byPosition.push_back(mean(place));
    }
    return variation;
}

QString wayTitle(const Condition& condition, Varied varied)
{
    if (varied == Varied::Wording)
        return condition.prompt.wording;
    if (varied == Varied::Order)
        return Tr::tr("“%1” first").arg(condition.prompt.options.value(0).name);
    return condition.factors["format"] == u"ascending" ? Tr::tr("Ascending") : Tr::tr("Descending");
}

Listing listUnits(Database& database, const SubjectRequests& requests, const Readings& readings,
                  Varied varied, std::vector<Unit> units)
{
    std::erase_if(units, [](const Unit& unit) { return !unit.disagrees && unit.range < 1e-12; });
    std::ranges::stable_sort(units, std::greater(),
                             [](const Unit& unit) { return std::pair(unit.disagrees, unit.range); });
    Listing listing{{}, std::ssize(units)};
    units.resize(std::min(units.size(), mostListed));
    for (const Unit& unit : units) {
        ListedText& listed = listing.texts.emplace_back(listText(database, requests, unit.ways.front()));
        listed.changed = unit.disagrees;
        listed.difference = unit.range;
        if (varied == Varied::Wording)
            listed.question.clear();
        for (const std::size_t way : unit.ways)
            listed.answers << listAnswer(wayTitle(requests.table.conditionOf(way), varied), requests.table,
                                         readings, way);
    }
    return listing;
}

} // namespace

QList<Variation> measureVariation(Database& database, const SubjectRequests& requests,
                                  const Readings& readings, Varied varied, Listings& listings)
{
    QList<Variation> variations;
    QStringList studies{QString()};
    for (auto& [study, units] : unitsOf(requests.table, readings, varied, studies)) {
        Variation variation = measureUnits(requests.table, readings, varied, units);
        variation.partial = requests.partial;
        variation.title = study == 0 ? requests.subject.title
                                     : Tr::tr("%1: %2").arg(requests.subject.title, studies[study]);
        Listing listing = listUnits(database, requests, readings, varied, std::move(units));
        listing.title = variation.title;
        variation.link = addListing(listings, listing);
        variations << variation;
    }
    return variations;
}

} // namespace twinscope::reliability
