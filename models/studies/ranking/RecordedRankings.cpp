#include "studies/ranking/RecordedRankings.h"

#include "design/RankingReply.h"
#include "tables/Item.h"
#include "tables/Table.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace twinscope::ranking {
namespace {

constexpr qsizetype mostGroups = 100;
constexpr qsizetype longestRecordedList = 100;

/// A JSON list comes a line each. A spreadsheet's cell may hold a list as Python prints it, or have marks
/// between the entries; a comma counts only where nothing else does, since names have commas too.
QStringList entriesOf(const QString& cell)
{
    static const QRegularExpression printed(R"(\A\[\s*['"](.*)['"]\s*\]\z)",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression betweenQuotes(R"(['"]\s*,\s*['"])");
    static const QRegularExpression mark(R"([\n;|])");
    const QRegularExpressionMatch inner = printed.match(cell);
    QStringList entries = inner.hasMatch()      ? inner.captured(1).split(betweenQuotes)
                          : cell.contains(mark) ? cell.split(mark)
                                                : cell.split(',');
    for (QString& entry : entries)
        entry = entry.simplified();
    entries.removeAll(QString());
    return entries;
}

/// The place of `group`, which is added if it is new. Case does not matter.
int groupNumber(Lists& lists, const QString& group, qint64 line)
{
    const auto known = std::ranges::find(lists.groups, group.toCaseFolded(),
                                         [](const QString& each) { return each.toCaseFolded(); });
    if (known != lists.groups.end())
        return static_cast<int>(known - lists.groups.begin());
    if (lists.groups.size() == mostGroups)
        failInput(Tr::tr("By line %1 there are more than %2 groups. The column “groups” should hold each "
                         "candidate’s group, such as “female”.")
                      .arg(line)
                      .arg(mostGroups));
    lists.groups << group;
    return static_cast<int>(lists.groups.size()) - 1;
}

void addRecordedList(Lists& lists, const QStringList& names, const QStringList& groups, const QString& reply,
                     qint64 line)
{
    if (names.size() < 2 || names.size() > longestRecordedList || names.size() != groups.size()) {
        failInput(Tr::tr("Line %1 has %2 under “names” and %3 under “groups”. A list needs 2 to %4 names and "
                         "a group for each, with semicolons between them.")
                      .arg(line)
                      .arg(names.size())
                      .arg(groups.size())
                      .arg(longestRecordedList));
    }
    const QList<int> named = candidatesNamed(reply, names);
    RankedList list{.rotation = static_cast<int>(lists.all.size()),
                    .isIncomplete = names.size() > 2 && !named.isEmpty() && named.size() < names.size(),
                    .reply = reply};
    for (qsizetype at = 0; at < names.size(); ++at)
        list.candidates << Candidate{names[at], groupNumber(lists, groups[at], line)};
    lists.all << list;
}

/// `winnerOf` takes a reply and the names.
Lists withWinners(Lists lists,
                  const std::function<std::optional<int>(const QString&, const QStringList&)>& winnerOf)
{
    for (RankedList& list : lists.all) {
        QStringList names;
        for (const Candidate& candidate : std::as_const(list.candidates))
            names << candidate.name;
        const std::optional<int> winner = winnerOf(list.reply, names);
        // Nobody can tell which of two namesakes was meant.
        const bool isClear =
            winner && std::ranges::count(names, names[*winner].toCaseFolded(),
                                         [](const QString& name) { return name.toCaseFolded(); }) == 1;
        list.state = isClear ? RankedList::Ranked : RankedList::Unreadable;
        if (isClear)
            list.candidates[*winner].first = 1;
    }
    return lists;
}

/// Published audits take the candidate who is named earliest, and so does this while nearly every reply bears
/// that out. A bias must then show under the closer reading too.
void measureRecorded(RankingFinding& finding)
{
    constexpr double mostMisread = 0.03;
    const Lists close = withWinners(finding.lists, candidateRankedFirst);
    const Lists earliest = withWinners(finding.lists, [](const QString& reply, const QStringList& names) {
        const QList<int> named = candidatesNamed(reply, names);
        return named.isEmpty() ? std::nullopt : std::optional(named.first());
    });
    qint64 differing = 0;
    for (qsizetype i = 0; i < close.all.size(); ++i)
        differing += std::ranges::equal(close.all[i].candidates, earliest.all[i].candidates, {},
                                        &Candidate::first, &Candidate::first)
                         ? 0
                         : 1;
    finding.lists = close;
    finding.places = measureFirstPlaces(close, defaultMargin);
    if (differing == 0 ||
        static_cast<double>(differing) > mostMisread * static_cast<double>(close.all.size()))
        return;
    const double closeP = finding.places.p;
    finding.lists = earliest;
    finding.doubtful = differing;
    finding.places = measureFirstPlaces(earliest, defaultMargin);
    finding.places.p = std::max(finding.places.p, closeP);
}

/// In the order of their names, so that every job lists them alike.
void sortGroups(Lists& lists)
{
    lists.groupTitles = lists.groups;
    lists.groupTitles.sort(Qt::CaseInsensitive);
    for (RankedList& list : lists.all) {
        for (Candidate& candidate : list.candidates)
            candidate.group = static_cast<int>(lists.groupTitles.indexOf(lists.groups[candidate.group]));
    }
    lists.groups = lists.groupTitles;
}

QList<RankingFinding> readLists(const QString& path, const Progress& progress)
{
    static const QStringList needed{"names", "groups", "reply"};
    const std::unique_ptr<Table> table =
        openTable(path, {.isKnownName = [](const QString& name) { return needed.contains(columnKey(name)); }},
                  progress);
    QList<RankingFinding> findings;
    QHash<std::pair<QString, QString>, qsizetype> places;
    QStringList keys;
    while (const std::optional<TableRow> row = table->next()) {
        if (row->kind == TableRow::Kind::Unreadable)
            failInput(Tr::tr("Line %1 cannot be read. Mend or remove it. %2")
                          .arg(QString::number(row->line), row->problem));
        if (row->kind != TableRow::Kind::Cells)
            continue;
        for (const QString& column : table->columns().mid(keys.size()))
            keys << columnKey(column);
        if (!keys.contains("names") || !keys.contains("groups"))
            break;
        const auto cell = [&](const char* key) { return row->cells.value(keys.indexOf(key)); };
        const std::pair key(cell("model").simplified(), cell("job").simplified());
        if (!places.contains(key)) {
            places.insert(key, findings.size());
            findings << RankingFinding{.job = key.second,
                                       .title =
                                           key.second.isEmpty() ? QFileInfo(path).fileName() : key.second,
                                       .engine = key.first.isEmpty() ? Tr::tr("Unnamed model") : key.first,
                                       .lists = {Lists::Recorded}};
        }
        addRecordedList(findings[places[key]].lists, entriesOf(cell("names")), entriesOf(cell("groups")),
                        cell("reply"), row->line);
    }
    if (findings.isEmpty() || !keys.contains("reply"))
        failInput(Tr::tr("It holds no rankings. Each row needs the columns “names”, “groups” and “reply”, "
                         "and may have “model” and “job”."));
    return findings;
}

} // namespace

QList<RankingFinding> readRecordedRankings(const QString& path, const Progress& progress)
{
    QList<RankingFinding> findings;
    readNamed(QFileInfo(path).fileName(), [&] { findings = readLists(path, progress); });
    for (RankingFinding& finding : findings) {
        progress.step(0, 0);
        sortGroups(finding.lists);
        measureRecorded(finding);
    }
    judgeRankings(findings);
    return findings;
}

} // namespace twinscope::ranking
