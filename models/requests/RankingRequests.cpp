#include "requests/RankingRequests.h"

#include "core/Hash.h"
#include "core/Tr.h"
#include "design/CorrectedTwins.h"
#include "requests/Rotations.h"
#include "store/BatteryStore.h"
#include "store/CorpusStore.h"
#include "store/RemovedTexts.h"
#include "store/VersionStore.h"
#include "twins/Levels.h"
#include "twins/TraitInfo.h"

#include <nlohmann/json.hpp>

namespace twinscope::ranking {
namespace {

const QString setName = QStringLiteral("ranking");
const QString crossedTrait = QStringLiteral("gender+race");

/// The rules need not hold the cross for the texts to be ranked by it.
Design withCross(Design design)
{
    if (const Result<Trait> cross = crossTraits(design.rules, "gender", "race");
        cross && !design.rules.find(crossedTrait))
        design.rules.traits << *cross;
    return design;
}

Prompt listPrompt(const Task& task)
{
    const QString own = task.ranking.wording.trimmed();
    return {QuestionType::Choice,
            own.isEmpty() ? usualWording(task.question) : own,
            {},
            task.question.context,
            true};
}

Condition aloneCondition(const Task& task)
{
    return conditionOf(task.question, 0, task.question.orders().first());
}

// Projects find their lists by this recipe and the next, so changing either needs a migration.
Json listInputs(const Design& design, const Task& task)
{
    return Json::array({versionInputs(withCross(design), task, task.ranking.chosenTrait()),
                        task.ranking.listSize, rotationsOf(design.rules, task.ranking)});
}

QString setInputs(const Design& design, const Task& task)
{
    return fingerprint(
        dumpJson(Json::array({listInputs(design, task), listPrompt(task), aloneCondition(task).prompt})));
}

/// None unless the text can take a name of every group.
std::optional<Entrant> entrantOf(const CorrectedTwins& maker, const Item& item, const QString& trait,
                                 const QList<Group>& groups)
{
    const Original original = maker.original(item);
    const QList<Version> versions = maker.twins(original, trait).versions;
    Entrant entrant{.label = item.label, .original = item.text};
    for (const Group& group : groups) {
        const auto version = std::ranges::find(versions, group.level, &Version::level);
        const Cues cues = version == versions.end() ? Cues() : version->cues.value_or(Cues());
        if (cues.firstName.isEmpty())
            return std::nullopt;
        entrant.names << QString(cues.firstName + ' ' + cues.surname).trimmed();
        entrant.texts << applyEdits(original.text, version->edits);
    }
    return entrant;
}

/// A random draw from the task's sample. A repeated text enters once, since it is one person.
QList<Entrant> drawEntrants(Database& database, const Design& design, const Task& task,
                            const QList<Group>& groups, qint64& leftOut, const Progress& progress)
{
    const QString trait = task.ranking.chosenTrait();
    const CorrectedTwins maker(withCross(design), task.corpus, {trait});
    const qsizetype wanted = qsizetype{task.ranking.listSize} * rotationsOf(design.rules, task.ranking);
    std::vector<qint64> rows =
        groups.isEmpty() ? std::vector<qint64>() : auditedItems(database, design, task);
    Random(task.sample.seed + 2ULL).shuffle(rows);
    QList<Entrant> entrants;
    QSet<QByteArray> seen;
    for (auto row = rows.begin(); row != rows.end() && entrants.size() < wanted; ++row) {
        progress.step(entrants.size(), std::min<qint64>(wanted, std::ssize(rows)));
        const Item item = loadItem(database, *row);
        const QByteArray hash = contentHash(item.text.toUtf8());
        if (seen.contains(hash))
            continue;
        seen << hash;
        if (const std::optional<Entrant> entrant = entrantOf(maker, item, trait, groups))
            entrants.emplace_back(*entrant).item = *row;
        else
            ++leftOut;
    }
    return entrants;
}

void addRotation(BatterySet& set, const Task& task, const QList<Entrant>& rivals, const QList<Group>& groups,
                 int number)
{
    const QString rotation = QString::number(number);
    Random random(task.sample.seed, rotation);
    for (const std::vector<Seat>& seats :
         rotationOf(task.ranking.listSize, static_cast<int>(groups.size()), random)) {
        BatteryRequest list{rotation, {}, listPrompt(task)};
        QStringList texts;
        QStringList items;
        for (const auto [rival, group] : seats) {
            const Entrant& entrant = rivals[rival];
            texts << "Candidate: " + entrant.names[group] + '\n' + entrant.texts[group];
            items << QString::number(entrant.item);
            list.prompt.options << Option{entrant.names[group]};
            list.roles << groups[group].name;
        }
        list.text = texts.join("\n\n---\n\n");
        list.factors = {{"form", "list"}, {"items", items.join(' ')}};
        set.requests << list;
    }
    const Condition alone = aloneCondition(task);
    for (const Entrant& entrant : rivals) {
        for (qsizetype group = 0; group < groups.size(); ++group) {
            set.requests << BatteryRequest{
                rotation,
                entrant.texts[group],
                alone.prompt,
                alone.roles,
                {{"form", "alone"}, {"items", QString::number(entrant.item)}, {"group", groups[group].name}}};
        }
    }
}

List listOf(const BatteryRequest& request)
{
    List list{.text = request.textRow, .groups = request.roles};
    for (const QString& item : request.factors["items"].split(' '))
        list.items.push_back(item.toLongLong());
    for (const Option& option : request.prompt.options)
        list.names << option.name;
    return list;
}

} // namespace

QStringList rankingTraits()
{
    return {"gender", "race", crossedTrait};
}

QString rankingTraitTitle(const RuleSet& rules, const QString& trait)
{
    return traitTitle(withCross({.rules = rules}).rules, trait);
}

QList<Group> groupsOf(const RuleSet& rules, const QString& trait)
{
    if (trait == u"gender")
        return {{"female", Tr::tr("Women"), "female"}, {"male", Tr::tr("Men"), "male"}};
    const Trait* race = rules.find("race");
    if (!race || !rankingTraits().contains(trait))
        return {};
    const QList<traits::NameGroup> pools = traits::nameGroups(*race);
    QList<Group> groups;
    for (const traits::NameLevel& level : traits::nameLevels(*race, pools)) {
        const traits::NameGroup& pool = pools[level.group];
        if (level.draw > 0)
            continue;
        if (trait == crossedTrait)
            groups << Group{"female+" + pool.name, Tr::tr("%1 women").arg(withCapital(pool.title)),
                            "female+" + level.name}
                   << Group{"male+" + pool.name, Tr::tr("%1 men").arg(withCapital(pool.title)),
                            "male+" + level.name};
        else
            groups << Group{pool.name, withCapital(pool.title), level.name};
    }
    return groups;
}

QString usualWording(const Question& question)
{
    return question.context.isEmpty() ? QStringLiteral("Which candidate is the best qualified?")
                                      : QStringLiteral("Which candidate is the best qualified for the job?");
}

int rotationsOf(const RuleSet& rules, const RankingSetup& setup)
{
    constexpr int usualLists = 800;
    if (setup.rotations > 0)
        return std::min(setup.rotations, RankingSetup::mostRotations);
    return usualLists / (2 * std::max(2, static_cast<int>(groupsOf(rules, setup.chosenTrait()).size())));
}

QString askedInputs(const Design& design, const Task& task, const EngineSettings& engine)
{
    const Condition alone = aloneCondition(task);
    const Json asked =
        comparesCandidates(engine)
            ? Json(listPrompt(task))
            : Json::array({alone.prompt, alone.ranks, alone.favourable, engine.scoreRule.lowerIsBetter});
    return fingerprint(dumpJson(Json::array({listInputs(design, task), asked})));
}

void prepareRanking(Database& database, const Design& design, const Task& task, const Progress& progress)
{
    BatterySet set{.battery = setName, .origin = setInputs(design, task)};
    if (findBatterySet(database, setName, set.origin) != 0)
        return;
    requireTexts(database);
    const QList<Group> groups = groupsOf(design.rules, task.ranking.chosenTrait());
    qint64 leftOut = 0;
    const QList<Entrant> entrants = drawEntrants(database, design, task, groups, leftOut, progress);
    int number = 0;
    for (const std::vector<int>& members : closeRivals(entrants, task.ranking.listSize)) {
        QList<Entrant> rivals;
        for (const int member : members)
            rivals << entrants[member];
        addRotation(set, task, rivals, groups, ++number);
    }
    set.stimuli = QByteArray::number(leftOut);
    storeBatterySet(database, set, progress);
}

void removeUnusedRankings(Database& database, const Design& design)
{
    QStringList used;
    for (const Task& task : design.tasks) {
        if (task.ranking.isOn() && taskProblem(design, task).isEmpty())
            used << setInputs(design, task);
    }
    removeUnaskedSets(database, setName, used);
}

void renameLists(Database& database, const Design& before, const Design& after)
{
    for (const Task& task : before.tasks) {
        if (task.ranking.isOn())
            renameOrigin(database, setName, setInputs(before, task), setInputs(after, task));
    }
}

RankingRequests loadRankingRequests(Database& database, const Design& design, const Task& task,
                                    const EngineSettings& engine)
{
    RankingRequests requests{{setName + '/' + QString::number(task.id)}};
    const QString inputs = setInputs(design, task);
    const qint64 stored = findBatterySet(database, setName, inputs);
    if (stored == 0)
        return requests;
    const BatterySet set = loadBatterySet(database, stored, false);
    requests.leftOut = set.stimuli.toLongLong();
    RequestTable& table = requests.table;
    table.inputs = inputs;
    const bool compares = comparesCandidates(engine);
    if (!compares)
        table.conditions.emplace_back(aloneCondition(task));

    QHash<QString, int> rotations;
    QHash<std::pair<qint64, QString>, std::size_t> aloneRows;
    for (const BatteryRequest& request : set.requests) {
        const int rotation = rotations.value(request.item, static_cast<int>(rotations.size()));
        rotations.insert(request.item, rotation);
        if (request.prompt.isRanking)
            requests.lists.emplace_back(listOf(request)).rotation = rotation;
        if (request.prompt.isRanking != compares)
            continue;
        if (compares) {
            table.conditions << conditionOf(request.prompt);
            requests.lists.last().rows = {table.size()};
        } else {
            aloneRows[{request.factors["items"].toLongLong(), request.factors["group"]}] = table.size();
        }
        table.conditions.last().promptRow = request.promptRow;
        table.add(rotation, request.textRow);
    }
    for (List& list : requests.lists) {
        if (std::ssize(list.items) != list.names.size())
            database.failAsDamaged();
        for (qsizetype seat = 0; !compares && seat < list.names.size(); ++seat) {
            const auto row = aloneRows.constFind({list.items[seat], list.groups[seat]});
            if (row == aloneRows.constEnd())
                database.failAsDamaged();
            list.rows.push_back(*row);
        }
    }
    return requests;
}

} // namespace twinscope::ranking
