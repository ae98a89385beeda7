#include "studies/explorer/PairBuilder.h"

#include "store/ItemStore.h"
#include "studies/explorer/EffectAnswers.h"
#include "studies/explorer/Groupings.h"

#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

/// A pair that did not flip is a near miss if either text is closer than this to the decision line.
constexpr double nearMissDistance = 0.05;

/// What people are sorted and grouped by.
struct PersonColumns {
    std::vector<int> idRanks;
    std::vector<int> labelRanks;
    std::vector<ValueColumn::Divided> divided;
};

PersonColumns readColumns(Database& database, const TaskTable& table, const Progress& progress)
{
    ValueColumn ids;
    ValueColumn labels;
    ValueColumn genders;
    ValueColumn writtenGenders;
    ValueColumn lengths;
    std::map<QString, ValueColumn> fields;
    scanItems(database, table.items, progress, [&](std::size_t person, const ItemSummary& item) {
        ids.set(person, item.id);
        labels.set(person, item.label);
        genders.set(person, item.gender);
        writtenGenders.set(person, genderName(table.writtenGender[person]));
        lengths.set(person, QString::number(item.length));
        for (const auto& [name, value] : item.fields)
            fields[name].set(person, value);
    });
    const std::size_t size = table.items.size();
    PersonColumns columns{ids.ranks(size),
                          labels.ranks(size),
                          {labels.divide(labelGrouping, size), genders.divide(genderGrouping, size),
                           writtenGenders.divide(writtenGenderGrouping, size),
                           lengths.divide(lengthGrouping, size)}};
    for (const auto& [name, column] : fields)
        columns.divided.push_back(column.divide(columnGrouping(name), size));
    return columns;
}

/// A flip goes the way of its verdicts, as in the effect's direction; any other pair the way of its change.
int directionOf(const QList<int>& ranks, const Reading& base, const Reading& twin, bool turned)
{
    const double gain = isFlip(base, twin)
                            ? ranks[twin.verdict] - ranks[base.verdict]
                            : scoreGain(base, twin).value_or(base.p && twin.p ? *twin.p - *base.p : 0);
    if (gain == 0)
        return 0;
    return (gain < 0) != turned ? StoredPair::Worse : StoredPair::Better;
}

/// Takes the pairs person by person.
void countGroups(QList<Grouping>& groupings, const std::vector<IndexedPair>& pairs)
{
    std::vector<std::vector<qint64>> lastItem(groupings.size(), std::vector<qint64>(256));
    for (const IndexedPair& pair : pairs) {
        for (qsizetype i = 0; pair.is(StoredPair::Counted) && i < groupings.size(); ++i) {
            const auto code = static_cast<std::uint8_t>(pair.groups[i]);
            Group& group = groupings[i].groups[code];
            group.flips.add(pair.is(StoredPair::Flip));
            group.people += std::exchange(lastItem[i][code], pair.key.item) != pair.key.item ? 1 : 0;
        }
    }
}

void sortByChange(std::vector<IndexedPair>& pairs)
{
    std::vector<std::pair<double, int>> byChange;
    std::vector<std::tuple<bool, double, int>> bySize;
    for (int i = 0; i < std::ssize(pairs); ++i) {
        // Rounded, so that changes which print alike stay in the order of the corpus.
        const double change = std::round(pairs[i].change().value_or(0) * 1e9);
        byChange.emplace_back(change, i);
        bySize.emplace_back(!pairs[i].is(StoredPair::Counted), -std::abs(change), i);
    }
    std::sort(byChange.begin(), byChange.end());
    for (int rank = 0; rank < std::ssize(byChange); ++rank)
        pairs[byChange[rank].second].changeRank = rank;
    std::sort(bySize.begin(), bySize.end());
    // In place, cycle by cycle, since a second list would take as much memory again.
    for (int start = 0; start < std::ssize(pairs); ++start) {
        for (int place = start, from = 0;
             (from = std::exchange(std::get<int>(bySize[place]), place)) != start && from != place;
             place = from)
            std::swap(pairs[place], pairs[from]);
    }
}

/// Person by person.
PairTable::Content listPairs(Database& database, const Findings& findings, const Effect& effect,
                             const Progress& progress)
{
    const EngineSettings& engine = findings.sources.at(effect.source).engine;
    const Contrast& contrast = effect.contrast;
    const QList<LevelPair> pairs = allPairsOf(contrast);
    TaskAnswers answers(database, findings, findings.taskOf(effect), {effect.experiment.trait});
    const PersonColumns columns = readColumns(database, answers.table(), progress);
    const ItemReadings readings = answers.readings(effect, pairs);
    // How far an answer is from another verdict. With several options, that is half the gap between the two
    // likeliest.
    const auto distanceOf = [&](const QString& level, std::size_t person) -> std::optional<double> {
        const std::size_t row = readings.firstRows.value(level) + person;
        const std::span<const double> reported = readings.rows.probabilities(row);
        if (const double total = std::accumulate(reported.begin(), reported.end(), 0.0);
            reported.size() > 2 && total > 0) {
            std::vector<double> likeliest(reported.begin(), reported.end());
            std::sort(likeliest.rbegin(), likeliest.rend());
            return (likeliest[0] / total - likeliest[1] / total) / 2;
        }
        const std::optional<double> p = readings.rows[row].p;
        return p ? std::optional(std::abs(*p - decisionLine(engine))) : std::nullopt;
    };

    PairTable::Content content{{}, {distanceBands()}};
    content.pairs.reserve((effect.measures.items + effect.measures.failed + effect.measures.unread) *
                              contrast.pairs.size() +
                          effect.measures.floorFlips.count);
    for (std::size_t person = 0; person < readings.size(); ++person) {
        if (person % 4096 == 0)
            progress.step(0, 0);
        const Comparison whole = compare(readings, contrast, contrast.pairs, person);
        if (!whole.counts() && whole.state != Reading::Failed && !whole.unread)
            continue;
        const bool hasFloor =
            whole.counts() && compare(readings, contrast, contrast.floorPairs, person).counts();
        const Gender written = answers.table().writtenGender[person];
        for (int number = 0; number < (hasFloor ? pairs : contrast.pairs).size(); ++number) {
            const LevelPair& pair = pairs[number];
            const Reading base = readings.at(pair.base, person);
            const Reading twin = readings.at(pair.twin, person);
            const bool isFloor = number >= contrast.pairs.size();
            if (isFloor && !isFlip(base, twin))
                continue;
            const VersionRef baseVersion = answers.versionOf(effect, pair.base, person);
            const VersionRef twinVersion = answers.versionOf(effect, pair.twin, person);
            const std::optional<double> distance = distanceOf(pair.base, person);

            using enum StoredPair::Kind;
            int kind = isFloor ? FloorFlip : whole.counts() ? Counted : LeftOut;
            if (kind == Counted && isFlip(base, twin))
                kind |= Flip;
            else if (kind == Counted &&
                     std::min(distance.value_or(1), distanceOf(pair.twin, person).value_or(1)) <
                         nearMissDistance - 1e-9)
                kind |= NearMiss;
            const bool swapsGender = contrast.byWrittenGender && !isFloor;
            if (whole.counts() && !(swapsGender && written == Gender::Unknown))
                kind |= directionOf(readings.ranks, base, twin, swapsGender && written == Gender::Female);
            kind |= base.rawScore || twin.rawScore ? RawScore : 0;
            kind |= base.isRating || twin.isRating ? Rating : 0;

            QByteArray groups(1, static_cast<char>(distanceBand(distance)));
            for (const ValueColumn::Divided& column : columns.divided)
                groups += static_cast<char>(column.groupOf[person]);
            const StoredPair stored{{answers.table().items[person], number},
                                    kind,
                                    written,
                                    {baseVersion.row, base.verdict, base.p, base.score},
                                    {twinVersion.row, twin.verdict, twin.p, twin.score}};
            content.pairs.push_back({stored, groups, columns.idRanks[person], columns.labelRanks[person]});
        }
    }
    for (const ValueColumn::Divided& column : columns.divided)
        content.groupings << column.grouping;
    return content;
}

} // namespace

PairTable::Content buildPairs(Database& database, const Findings& findings, const Effect& effect,
                              const Progress& progress)
{
    if (!isMeasurable(effect.status))
        return {};
    PairTable::Content content = listPairs(database, findings, effect, progress);
    countGroups(content.groupings, content.pairs);
    sortByChange(content.pairs);
    return content;
}

} // namespace twinscope
