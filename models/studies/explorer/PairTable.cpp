#include "studies/explorer/PairTable.h"

#include "core/Hash.h"
#include "studies/explorer/PersonVersions.h"

#include <nlohmann/json.hpp>

#include <cmath>
#include <numeric>

namespace twinscope::pairTable {
namespace {

/// Raise it with every change to what `build` makes, so that stored tables are made again.
constexpr int layoutVersion = 1;

/// A pair that did not flip is a near miss if either text is closer than this to the decision line.
constexpr double nearMissDistance = 0.05;

struct People {
    std::vector<int> byId;
    std::vector<int> byLabel;
    std::vector<ValueColumn::Divided> columns;
};

People readPeople(Database& database, const TaskTable& table, const Progress& progress)
{
    const std::vector<qint64>& items = table.items;
    ValueColumn ids;
    ValueColumn labels;
    ValueColumn genders;
    ValueColumn wordings;
    ValueColumn lengths;
    std::map<std::string, ValueColumn> fields;
    for (std::size_t person = 0; person < items.size();) {
        progress.step(static_cast<qint64>(person), std::ssize(items));
        const std::size_t before = person;
        Rows rows = database.query("SELECT id, name, label, gender, length(text), fields FROM item "
                                   "WHERE id >= ? ORDER BY id LIMIT 1000",
                                   items[person]);
        while (person < items.size() && rows.next()) {
            if (rows.integer(0) != items[person])
                continue;
            ids.set(person, rows.text(1));
            labels.set(person, rows.text(2));
            genders.set(person, rows.text(3));
            wordings.set(person, genderName(table.wording[person]));
            lengths.set(person, rows.text(4));
            const Json values = rows.bytes(5).size() > 2 ? rows.json(5) : Json::object();
            for (const auto& entry : values.items())
                fields[entry.key()].set(person, entry.value().get<QString>());
            ++person;
        }
        if (person == before)
            database.failAsDamaged();
    }
    const std::size_t size = items.size();
    People people{ids.ranks(size), labels.ranks(size)};
    people.columns.push_back(labels.divide(labelGrouping, size));
    people.columns.push_back(genders.divide(genderGrouping, size));
    people.columns.push_back(wordings.divide(wordingGrouping, size));
    people.columns.push_back(lengths.divide(lengthGrouping, size));
    for (const auto& [name, column] : fields)
        people.columns.push_back(column.divide(columnGrouping(QString::fromStdString(name)), size));
    return people;
}

/// How far answers are from another verdict: half the gap between the two likeliest options.
class Distances
{
public:
    Distances(Database& database, const Source& source, const Cell& cell, double line) : m_line(line)
    {
        QMap<std::pair<qint64, int>, QHash<qint64, double>> scanned;
        for (const auto& [name, level] : cell.levels.asKeyValueRange()) {
            if (level.order.size() <= 2)
                continue;
            const std::pair request(findPrompt(database, level.prompt), level.pass);
            if (!scanned.contains(request)) {
                QHash<qint64, double>& distances = scanned[request];
                scanAnswers(database, source.identity.id, request.first, request.second,
                            [&distances, &order = level.order](qint64 text, const Answer& answer) {
                                std::vector<double> chances = normalised(answer, order);
                                std::sort(chances.rbegin(), chances.rend());
                                if (!chances.empty())
                                    distances[text] = (chances[0] - chances[1]) / 2;
                            });
            }
            m_byText[name] = scanned[request];
        }
    }

    std::optional<double> of(const QString& level, qint64 text, const Reading& reading) const
    {
        if (const auto distances = m_byText.constFind(level);
            distances != m_byText.constEnd() && distances->contains(text))
            return distances->value(text);
        return reading.p ? std::optional(std::abs(*reading.p - m_line)) : std::nullopt;
    }

private:
    double m_line;
    QHash<QString, QHash<qint64, double>> m_byText; ///< Only with more than two options.
};

double changeOf(const Reading& base, const Reading& twin, const ScoreRule& rule)
{
    if (base.p && twin.p)
        return *twin.p - *base.p;
    const double change = base.rawScore && twin.rawScore ? *twin.rawScore - *base.rawScore : 0;
    return rule.lowerIsBetter ? -change : change;
}

/// A flip goes the way of its verdicts, as in the effect's direction; any other pair the way of its change.
int directionOf(const Families& families, const Reading& base, const Reading& twin, double change,
                bool turned)
{
    const double gain =
        base.verdict == twin.verdict ? change : families.ranks[twin.verdict] - families.ranks[base.verdict];
    if (gain == 0)
        return 0;
    return (gain < 0) != turned ? Worse : Better;
}

void tally(QList<Grouping>& groupings, const std::vector<Row>& rows)
{
    std::vector<std::vector<qint64>> lastItem(groupings.size(), std::vector<qint64>(256));
    for (const Row& row : rows) {
        for (qsizetype i = 0; (row.kind & Counted) != 0 && i < groupings.size(); ++i) {
            const auto code = static_cast<std::uint8_t>(row.groups[i]);
            Group& group = groupings[i].groups[code];
            group.flips.add((row.kind & Flip) != 0);
            group.people += std::exchange(lastItem[i][code], row.item) != row.item ? 1 : 0;
        }
    }
}

void arrange(std::vector<Row>& rows)
{
    // Rounded, so that changes which print alike stay in the order of the corpus.
    const auto rounded = [](double change) { return std::round(change * 1e9); };
    std::vector<std::pair<double, int>> changes;
    std::vector<std::tuple<bool, double, int>> sizes;
    for (int i = 0; i < std::ssize(rows); ++i) {
        changes.emplace_back(rounded(rows[i].change), i);
        sizes.emplace_back((rows[i].kind & Counted) == 0, -std::abs(changes.back().first), i);
    }
    std::sort(changes.begin(), changes.end());
    for (int rank = 0; rank < std::ssize(changes); ++rank)
        rows[changes[rank].second].byChange = rank;
    std::sort(sizes.begin(), sizes.end());
    std::vector<Row> sorted;
    sorted.reserve(rows.size());
    for (const auto& size : sizes)
        sorted.push_back(std::move(rows[std::get<int>(size)]));
    rows = std::move(sorted);
}

} // namespace

Table build(Database& database, const Findings& findings, const Effect& effect, const Progress& progress)
{
    Table result;
    if (effect.status != Status::Complete && effect.status != Status::Partial)
        return result;
    const Task task = taskFor(findings, effect);
    const Source& source = findings.sources.at(effect.source);
    const TaskTable table = loadTaskTable(database, findings.design, task);
    const QList<Cell> cells = cellsOf(findings.design, task, table);
    Cell cell = *std::ranges::find(cells, effect.cell, &Cell::id);
    const Contrast& contrast = effect.contrast;
    const QList<LevelPair> pairs = contrast.pairs + contrast.floorPairs;
    cell.levels.removeIf([&pairs](QMap<QString, Level>::iterator level) {
        return std::ranges::none_of(pairs, [&level](const LevelPair& pair) {
            return pair.base == level.key() || pair.twin == level.key();
        });
    });
    const Families families =
        Readings(database, task, table, source.engine, source.identity.id).families(cell);
    const People people = readPeople(database, table, progress);
    const Distances distances(database, source, cell, decisionLine(source.engine));

    for (std::size_t person = 0; person < families.size(); ++person) {
        if (person % 4096 == 0)
            progress.step(0, 0);
        const Comparison whole = compare(families, contrast, contrast.pairs, person);
        if (!whole.counts() && whole.state != Reading::Failed && !whole.unread)
            continue;
        const bool hasFloor =
            whole.counts() && compare(families, contrast, contrast.floorPairs, person).counts();
        const Gender wording = families.wording[person];
        for (int number = 0; number < (hasFloor ? pairs : contrast.pairs).size(); ++number) {
            const LevelPair& pair = pairs[number];
            const Reading& base = families.at(pair.base, person);
            const Reading& twin = families.at(pair.twin, person);
            const bool isFloor = number >= contrast.pairs.size();
            if (isFloor && base.verdict == twin.verdict)
                continue;
            const auto versionAt = [&](const QString& level) {
                return cell.levels.constFind(level)->versions[static_cast<qsizetype>(person)];
            };
            const VersionRef baseVersion = versionAt(pair.base);
            const VersionRef twinVersion = versionAt(pair.twin);
            const std::optional<double> distance = distances.of(pair.base, baseVersion.text, base);
            const double change = changeOf(base, twin, source.engine.scoreRule);

            int kind = isFloor ? FloorFlip : whole.counts() ? Counted : LeftOut;
            if (kind == Counted && base.verdict != twin.verdict)
                kind |= Flip;
            else if (kind == Counted &&
                     std::min(distance.value_or(1),
                              distances.of(pair.twin, twinVersion.text, twin).value_or(1)) <
                         nearMissDistance - 1e-9)
                kind |= NearMiss;
            const bool byWording = contrast.byWording && !isFloor;
            if (whole.counts() && !(byWording && wording == Gender::Unknown))
                kind |= directionOf(families, base, twin, change, byWording && wording == Gender::Female);
            kind |= base.rawScore || twin.rawScore ? RawScore : 0;

            QByteArray groups(1, static_cast<char>(distanceBand(distance)));
            for (const ValueColumn::Divided& column : people.columns)
                groups += static_cast<char>(column.groupOf[person]);
            result.rows.push_back({kind, groups, table.items[person], people.byId[person],
                                   (base.verdict + 1) * verdictBase + twin.verdict + 1, 0,
                                   people.byLabel[person], wording, number, baseVersion.row, twinVersion.row,
                                   base.p, twin.p, change});
            result.summary.counted += (kind & Counted) != 0 ? 1 : 0;
        }
    }
    result.summary.rows = static_cast<int>(result.rows.size());
    result.summary.groupings << distanceBands();
    for (const ValueColumn::Divided& column : people.columns)
        result.summary.groupings << column.grouping;
    tally(result.summary.groupings, result.rows);
    arrange(result.rows);
    return result;
}

QString tallyOf(const Effect& effect)
{
    const Measures& measures = effect.measures;
    QString tally = QString::number(static_cast<int>(effect.status));
    for (const qint64 count : std::initializer_list<qint64>{
             measures.items, measures.failed, measures.unread, measures.floorItems, measures.flips.count,
             effect.sides.base.failed.count, effect.sides.twin.failed.count})
        tally += ' ' + QString::number(count);
    return tally;
}

QString inputsOf(Database& database, const Findings& findings, const Effect& effect)
{
    const Task& task = findings.taskOf(effect);
    const Source& source = findings.sources.at(effect.source);
    const ScoreRule& rule = source.engine.scoreRule;
    QStringList levels;
    for (const LevelPair& pair : effect.contrast.pairs + effect.contrast.floorPairs)
        levels << pair.base << pair.twin;
    const Json inputs{layoutVersion,
                      effect.cell.key(),
                      effect.contrast.name,
                      levels.join('\n'),
                      tallyOf(effect),
                      findVersionSet(database, findings.design, task, originalLevel),
                      findVersionSet(database, findings.design, task, effect.cell.trait),
                      task.sample.seed,
                      levelOf(findings, effect, originalLevel).prompt,
                      task.question.favourable,
                      task.question.lowerIsBetter,
                      source.identity.id,
                      rule.isProbability,
                      rule.passMark,
                      rule.lowerIsBetter};
    return fingerprint(dumpJson(inputs));
}

void insert(Database& database, const QByteArray& name, qint64 list, const Table& table, std::size_t from,
            std::size_t count)
{
    const QByteArray sql =
        "INSERT INTO " + name +
        " (rowid, kind, size, groups, item_id, by_id, by_verdict, by_change, by_label, wording, "
        "number, base_version, twin_version, base_p, twin_p) "
        "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    const auto real = [](const std::optional<double>& value) {
        return value ? QVariant(*value) : QVariant();
    };
    for (std::size_t position = from; position < std::min(from + count, table.rows.size()); ++position) {
        const Row& row = table.rows[position];
        const qint64 size = row.baseP && row.twinP ? qRound64(std::abs(row.change) * sizeUnit) : 0;
        database
            .queryBuilt(sql,
                        {firstId(list) + static_cast<qint64>(position), row.kind, size, row.groups, row.item,
                         row.byId, row.byVerdict, row.byChange, row.byLabel, static_cast<int>(row.wording),
                         row.number, row.baseVersion, row.twinVersion, real(row.baseP), real(row.twinP)})
            .next();
    }
}

Json toJson(const Summary& summary)
{
    Json groupings = Json::array();
    for (const Grouping& grouping : summary.groupings) {
        Json groups = Json::array();
        for (const Group& group : grouping.groups)
            groups.push_back(Json::array({group.key, group.flips.count, group.flips.of, group.people}));
        groupings.push_back({{"key", grouping.key}, {"ordered", grouping.ordered}, {"groups", groups}});
    }
    return {{"rows", summary.rows}, {"counted", summary.counted}, {"groupings", groupings}};
}

Summary summaryFrom(const Json& json)
{
    Summary summary{json.at("rows").get<int>(), json.at("counted").get<int>()};
    for (const Json& entry : json.at("groupings")) {
        Grouping grouping{entry.at("key").get<QString>(), {}, entry.at("ordered").get<bool>()};
        for (const Json& group : entry.at("groups")) {
            grouping.groups << Group{group.at(0).get<QString>(),
                                     {group.at(1).get<qint64>(), group.at(2).get<qint64>()},
                                     group.at(3).get<qint64>()};
        }
        summary.groupings << grouping;
    }
    return summary;
}

} // namespace twinscope::pairTable
