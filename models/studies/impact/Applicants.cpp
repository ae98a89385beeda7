#include "studies/impact/Applicants.h"

#include "requests/WrittenRequests.h"
#include "studies/impact/AnswerSheet.h"
#include "studies/impact/Scores.h"
#include "tables/SheetJoin.h"

#include <map>
#include <set>

namespace twinscope::impact {
namespace {

/// Sex by race or ethnicity. A row is unknown here if it is in either.
Grouping crossed(const Grouping& sex, const Grouping& race)
{
    Grouping both{"sex-race", Tr::tr("By sex and race or ethnicity"), sex.columns + race.columns};
    std::map<std::pair<int, int>, int> cells;
    for (std::size_t row = 0; row < sex.ofRow.size(); ++row) {
        if (sex.ofRow[row] >= 0 && race.ofRow[row] >= 0)
            cells.try_emplace({sex.ofRow[row], race.ofRow[row]});
    }
    for (auto& [cell, index] : cells) {
        index = static_cast<int>(both.categories.size());
        both.categories << sex.categories[cell.first] + ", " + race.categories[cell.second];
    }
    for (std::size_t row = 0; row < sex.ofRow.size(); ++row) {
        const auto cell = cells.find({sex.ofRow[row], race.ofRow[row]});
        both.ofRow.push_back(cell == cells.end() ? -1 : cell->second);
    }
    return both;
}

class Reader
{
public:
    Reader(const ImpactInputs& inputs, const Progress& progress)
        : m_inputs(inputs), m_setup(inputs.setup), m_progress(progress)
    {
    }

    Applicants read()
    {
        m_result.sheet = m_inputs.outcomes;
        m_result.warnings = m_inputs.outcomes->warnings;
        // Each step goes on after a doubt in another, so that the window can offer all the spellings.
        if (m_setup.answers)
            checkAnswers();
        step(InputDoubt::Ids, &Reader::join);
        step(InputDoubt::Other, &Reader::readOutcomes);
        step(InputDoubt::Other, &Reader::readGroups);
        if (!m_result.doubt)
            step(InputDoubt::Other, &Reader::findRepeats);
        if (!m_result.doubt)
            account();
        return std::move(m_result);
    }

private:
    const Sheet& sheet() const { return *m_result.sheet; }

    void step(InputDoubt::Kind kind, void (Reader::*work)())
    {
        m_progress.step(0, 0);
        if (const Result<> status = attempt([&] { (this->*work)(); }); !status)
            doubt(kind, status.error().message);
    }

    void doubt(InputDoubt::Kind kind, const QString& text)
    {
        if (!m_result.doubt)
            m_result.doubt = {kind, text};
    }

    void join()
    {
        if (!m_inputs.demographics)
            return;
        if (m_setup.idColumn.isEmpty() || m_setup.demographicsIdColumn.isEmpty())
            return doubt(InputDoubt::Ids,
                         Tr::tr("It is not clear which column of each sheet holds the ids."));
        const Join joined = joinSheets(*m_inputs.outcomes, m_setup.idColumn, m_inputs.demographics,
                                       m_setup.demographicsIdColumn);
        m_result.sheet = joined.sheet;
        m_result.demographicsRows = joined.demographics;
        m_result.remarks = joined.remarks;
        for (const QString& warning : m_inputs.demographics->warnings)
            m_result.warnings << m_inputs.demographics->name + ": " + warning;
    }

    void checkAnswers()
    {
        const SheetColumn* verdicts = m_inputs.outcomes->find(verdictColumn);
        if (verdicts && verdicts->values.mid(1) == QStringList{pendingCell})
            doubt(InputDoubt::Unasked, writtenUnaskedText());
        if (!verdicts && m_setup.outcomeColumn == verdictColumn)
            doubt(
                InputDoubt::PassMark,
                Tr::tr("This engine gives scores and has no pass mark, so there are no verdicts to count."));
    }

    void readOutcomes()
    {
        if (m_setup.outcomeColumn.isEmpty())
            return doubt(InputDoubt::Columns,
                         Tr::tr("It is not clear which column holds the decision or score."));
        const SheetColumn& column = sheet().require(m_setup.outcomeColumn);
        std::vector<Standing> standings(column.values.size(), Standing::Counted);
        Column scores(column.values.size());
        if (m_setup.selection == Selection::Decision)
            readDecisionValues(column, standings, scores);
        else
            readScoreValues(column, standings, scores);
        for (const int value : column.cells) {
            m_result.standings.push_back(standings[value]);
            m_result.scores.push_back(scores[value]);
        }
    }

    /// Why a row with this value, which has no outcome, is not counted.
    Standing absence(const QString& value) const
    {
        if (m_setup.answers && (value == failedCell || value == pendingCell))
            return value == failedCell ? Standing::Failed : Standing::Pending;
        return isBlank(value) ? Standing::NoOutcome : Standing::LeftOut;
    }

    QMap<QString, Meaning> meanings() const
    {
        QMap<QString, Meaning> meanings = m_setup.meanings;
        if (m_setup.answers)
            meanings[failedCell] = meanings[pendingCell] = meanings[QString()] = Meaning::LeftOut;
        return meanings;
    }

    /// Keeps the spellings that the user may settle, and returns those that are not settled.
    QList<Spelling> offer(QList<Spelling> spellings)
    {
        spellings.removeIf([this](const Spelling& spelling) {
            return spelling.rows == 0 || absence(spelling.text) >= Standing::Failed;
        });
        m_result.outcomeSpellings = spellings;
        spellings.removeIf([](const Spelling& spelling) { return spelling.meaning.has_value(); });
        return spellings;
    }

    QString withLines(const QList<Spelling>& spellings) const
    {
        constexpr qsizetype shown = 5;
        QStringList parts;
        for (const Spelling& spelling : spellings.mid(0, shown))
            parts << Tr::tr("“%1” (line %2)")
                         .arg(spelling.text.left(60), QString::number(sheet().lines[spelling.firstRow]));
        if (spellings.size() > shown)
            parts << Tr::tr("and %L1 more").arg(spellings.size() - shown);
        return parts.join(", ");
    }

    void readDecisionValues(const SheetColumn& column, std::vector<Standing>& standings, Column& scores)
    {
        const Spellings spellings = readDecisions(column, meanings());
        for (qsizetype value = 0; value < column.values.size(); ++value) {
            const auto meaning = spellings.list[spellings.ofValue[value]].meaning;
            scores[value] = meaning == Meaning::Selected ? 1 : 0;
            if (meaning == Meaning::LeftOut)
                standings[value] = absence(column.values[value]);
        }
        QList<Spelling> open = offer(spellings.list);
        if (open.size() == 1 && open.first().key.isEmpty())
            return doubt(InputDoubt::EmptyDecisions,
                         Tr::tr("The column “%1” has empty cells, the first on line %2. They could mean "
                                "“not selected”, or that nothing was decided.")
                             .arg(column.name, QString::number(sheet().lines[open.first().firstRow])));
        open.removeIf([](const Spelling& spelling) { return spelling.key.isEmpty(); });
        if (!open.isEmpty())
            doubt(
                InputDoubt::Decisions,
                (namesHarm(column.name)
                     ? Tr::tr("The column “%1” seems to record a harm, where those who were spared count as "
                              "selected. It is not clear what these stand for: %2.")
                     : Tr::tr("In the column “%1”, it is not clear whether these mean “selected”: %2."))
                    .arg(column.name, withLines(open)));
    }

    void readScoreValues(const SheetColumn& column, std::vector<Standing>& standings, Column& scores)
    {
        const bool isOurs = m_setup.answers && (column.name == scoreColumn || column.name == ratingColumn);
        const Scores read = readScores(column, isOurs ? std::optional<QChar>(u'.') : m_setup.decimalMark,
                                       m_setup.selection != Selection::PassMark);
        SheetColumn words;
        std::vector<int> wordOf(column.values.size());
        for (qsizetype value = 0; value < column.values.size(); ++value) {
            if (const auto& score = read.ofValue[value]) {
                scores[value] = m_setup.lowerIsBetter ? -*score : *score;
            } else {
                standings[value] = absence(column.values[value]);
                wordOf[value] = static_cast<int>(words.values.size());
                words.values << column.values[value];
            }
        }
        for (const int value : column.cells)
            words.cells.push_back(wordOf[value]);
        QList<Spelling> spellings = spellingsOf(words).list;
        spellings.removeIf([](const Spelling& spelling) { return spelling.key.isEmpty(); });
        for (Spelling& spelling : spellings) {
            if (m_setup.meanings.value(spelling.key, Meaning::Selected) == Meaning::LeftOut)
                spelling.meaning = Meaning::LeftOut;
        }
        const auto lineOf = [&](const QString& value) {
            const auto row = std::ranges::find(column.cells, column.values.indexOf(value));
            return QString::number(sheet().lines[row - column.cells.begin()]);
        };
        if (const QList<Spelling> open = offer(spellings); !open.isEmpty())
            doubt(InputDoubt::Words,
                  Tr::tr("The column “%1” should hold scores, but these are not numbers: %2.")
                      .arg(column.name, withLines(open)));
        if (!read.unclearMark.isEmpty())
            doubt(InputDoubt::DecimalMark,
                  Tr::tr("In the column “%1”, “%2” (line %3) could have decimals or be in the thousands.")
                      .arg(column.name, read.unclearMark, lineOf(read.unclearMark)));
        if (!read.unclearUnit.isEmpty())
            doubt(InputDoubt::Other,
                  Tr::tr("The column “%1” has percentages, but “%2” (line %3) has no percent "
                         "sign. Write all of the scores in one way, and read the file again.")
                      .arg(column.name, read.unclearUnit, lineOf(read.unclearUnit)));
    }

    Grouping groupBy(const QString& name, std::optional<Role> role, const QString& kind, const QString& title)
    {
        const SheetColumn& column = sheet().require(name);
        const Spellings spellings = categorise(column, role, m_setup.categories.value(name));
        QList<Spelling>& used = m_result.groupSpellings[name] = spellings.list;
        used.removeIf([](const Spelling& spelling) { return spelling.rows == 0; });
        Grouping grouping{kind, title.isEmpty() ? Tr::tr("By %1").arg(column.name) : title, {column.name}};
        QStringList& categories = grouping.categories;
        for (const Spelling& spelling : std::as_const(used))
            categories << spelling.category;
        categories.removeDuplicates();
        categories.removeAll(QString());
        if (const int limit = role == Role::Job ? maxJobs : maxCategories; categories.size() > limit)
            throw Failure{
                {ErrorKind::Limit,
                 Tr::tr("The column “%1” has %2 different values, and the limit is "
                        "%3. Choose a column of categories, such as age bands.")
                     .arg(column.name, QString::number(categories.size()), QString::number(limit))}};
        const QStringList standard = role ? standardCategories(*role) : QStringList();
        std::ranges::sort(categories, {}, [&standard](const QString& category) {
            const qsizetype place = standard.indexOf(category);
            return std::pair(place < 0 ? standard.size() : place, category.toCaseFolded());
        });
        std::vector<int> ofValue;
        ofValue.reserve(spellings.ofValue.size());
        for (const int spelling : spellings.ofValue)
            ofValue.push_back(static_cast<int>(categories.indexOf(spellings.list[spelling].category)));
        for (const int value : column.cells)
            grouping.ofRow.push_back(ofValue[value]);
        return grouping;
    }

    void readGroups()
    {
        QList<Grouping>& groupings = m_result.groupings;
        if (!m_setup.sexColumn.isEmpty())
            groupings << groupBy(m_setup.sexColumn, Role::Sex, "sex", Tr::tr("By sex"));
        if (!m_setup.raceColumn.isEmpty())
            groupings << groupBy(m_setup.raceColumn, Role::Race, "race", Tr::tr("By race or ethnicity"));
        if (groupings.size() == 2)
            groupings << crossed(groupings.at(0), groupings.at(1));
        for (const QString& column : m_setup.otherColumns)
            groupings << groupBy(column, std::nullopt, "other", {});
        if (!m_setup.jobColumn.isEmpty())
            m_result.jobs = groupBy(m_setup.jobColumn, Role::Job, "job", {});
        if (groupings.isEmpty())
            doubt(InputDoubt::Columns, Tr::tr("It is not clear which columns hold the groups to compare."));
    }

    /// With no id, equal rows are different people. With one, a person may still apply twice.
    void findRepeats()
    {
        if (m_setup.idColumn.isEmpty())
            return;
        const SheetColumn& ids = sheet().require(m_setup.idColumn);
        const std::vector<qint64> rowsPerId = ids.rowsPerValue();
        // If the column really names a job or a batch, most applicants would be dropped as repeats.
        if (sheet().rows() - rowsPerId[0] > 4 * (ids.values.size() - 1)) {
            m_result.warnings << Tr::tr("The values in “%1” repeat too often to be ids of people, so no row "
                                        "was left out as a repeat.")
                                     .arg(ids.name);
            return;
        }
        std::set<std::vector<int>> seen;
        std::map<std::pair<int, int>, std::vector<int>> applications;
        for (int row = 0; row < sheet().rows(); ++row) {
            if (rowsPerId[ids.cells[row]] < 2 || isBlank(ids.at(row)))
                continue;
            std::vector<int> cells;
            for (const SheetColumn& column : m_inputs.outcomes->columns)
                cells.push_back(column.cells[row]);
            if (!seen.insert(cells).second)
                m_result.standings[row] = Standing::Duplicate;
            else
                applications[{ids.cells[row], m_result.jobs ? m_result.jobs->ofRow[row] : 0}].push_back(row);
        }
        RowSet shared{"shared_id", Tr::tr("Has the id of a different row for the same job; each is counted"),
                      m_result.sheet};
        for (const auto& [application, rows] : applications) {
            if (rows.size() > 1)
                shared.rows.insert(shared.rows.end(), rows.begin(), rows.end());
        }
        m_result.remarks << shared;
    }

    void account()
    {
        QList<RowSet>& sets = m_result.outcomeRows;
        for (const char* key : {"counted", "duplicate", "no_outcome", "left_out", "failed", "pending"})
            sets << RowSet{key, standingTitle(static_cast<Standing>(sets.size())), m_result.sheet};
        RowSet jobless{"without_job", Tr::tr("Has no job, so it is only in the tables of all jobs together"),
                       m_result.sheet};
        for (int row = 0; row < sheet().rows(); ++row) {
            sets[static_cast<int>(m_result.standings[row])].rows.push_back(row);
            if (m_result.jobs && m_result.jobs->ofRow[row] < 0)
                jobless.rows.push_back(row);
        }
        sets << skippedRows(sheet(), "skipped", Tr::tr("Not a person: empty, unreadable or a total"));
        m_result.remarks << jobless;
    }

    const ImpactInputs& m_inputs;
    const ImpactSetup& m_setup;
    const Progress& m_progress;
    Applicants m_result;
};

} // namespace

QString standingTitle(Standing standing)
{
    switch (standing) {
    case Standing::Counted: return Tr::tr("Counted");
    case Standing::Duplicate: return Tr::tr("Left out: repeats an earlier row, id and all");
    case Standing::NoOutcome: return Tr::tr("Left out: no decision or score");
    case Standing::LeftOut: return Tr::tr("Left out: by your choice of values");
    case Standing::Failed: return Tr::tr("Left out: the request failed");
    case Standing::Pending: break;
    }
    return Tr::tr("Left out: not asked yet");
}

Applicants readApplicants(const ImpactInputs& inputs, const Progress& progress)
{
    return Reader(inputs, progress).read();
}

} // namespace twinscope::impact
