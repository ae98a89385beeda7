#include "studies/impact/Applicants.h"

#include "requests/WrittenRequests.h"
#include "studies/impact/AnswerSheet.h"
#include "studies/impact/Counts.h"
#include "studies/impact/Outcomes.h"
#include "tables/SheetJoin.h"

#include <map>
#include <set>

namespace twinscope::impact {
namespace {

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
        step(InputDoubt::Other, &Reader::readPeople);
        step(InputDoubt::Other, &Reader::readOutcome);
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
        try {
            (this->*work)();
        } catch (const InputDoubt& thrown) {
            m_result.doubt = m_result.doubt.value_or(thrown);
        } catch (const Failure& failure) {
            doubt(kind, failure.error.message);
        }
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

    void readPeople() { readCounts(m_result, m_setup); }

    void readOutcome()
    {
        if (m_setup.outcomeColumn.isEmpty())
            return doubt(InputDoubt::Columns,
                         Tr::tr("It is not clear which column holds the decision or score."));
        if (m_result.doubt && m_result.doubt->kind != InputDoubt::Ids)
            return;
        readOutcomes(m_result, m_setup);
        if (!m_setup.truthColumn.isEmpty())
            readTruth(m_result, m_setup);
    }

    /// Past decisions were made at past ages. Today will do only if ten years ago gives everyone the same
    /// band.
    Grouping otherGrouping(const QString& column) const
    {
        Grouping grouping = groupRows(sheet(), column, std::nullopt, m_setup);
        if (grouping.doubt || !grouping.ofBirths || !grouping.dayColumn.isEmpty() ||
            !m_setup.ageOn.isEmpty() || m_setup.answers)
            return grouping;
        ImpactSetup earlier = m_setup;
        earlier.ageOn = QDate::currentDate().addYears(-10).toString(Qt::ISODate);
        if (groupRows(sheet(), column, std::nullopt, earlier).ofRow == grouping.ofRow)
            return grouping;
        grouping.doubt = {
            InputDoubt::AgeDay,
            Tr::tr("No column gives the day of the application, and it decides some people's band. "
                   "On which day should the birth dates in “%1” become ages?")
                .arg(column),
            column};
        grouping.note.clear();
        grouping.categories.clear();
        std::ranges::fill(grouping.ofRow, -1);
        return grouping;
    }

    void readGroups()
    {
        QList<Grouping>& groupings = m_result.groupings;
        if (!m_setup.sexColumn.isEmpty())
            groupings << groupRows(sheet(), m_setup.sexColumn, Role::Sex, m_setup);
        if (!m_setup.raceColumn.isEmpty())
            groupings << groupRows(sheet(), m_setup.raceColumn, Role::Race, m_setup);
        if (groupings.size() == 2)
            groupings << crossed(groupings.at(0), groupings.at(1));
        for (const QString& column : m_setup.otherColumns)
            groupings << otherGrouping(column);
        if (!m_setup.jobColumn.isEmpty())
            m_result.jobs = groupRows(sheet(), m_setup.jobColumn, Role::Job, m_setup);
        if (groupings.isEmpty())
            doubt(InputDoubt::Columns, Tr::tr("It is not clear which columns hold the groups to compare."));
        else if (std::ranges::all_of(groupings, [](const Grouping& each) { return each.doubt.has_value(); }))
            throw groupings.first().doubt.value();
    }

    /// With no id, equal rows are different people. With one, a person may still apply twice.
    void findRepeats()
    {
        if (m_setup.idColumn.isEmpty() || m_result.rowKind != RowKind::Person)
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
            if (m_result.jobs && !m_result.jobs->doubt && m_result.jobs->ofRow[row] < 0)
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

QList<InputDoubt> Applicants::tableDoubts() const
{
    QList<InputDoubt> doubts;
    for (const Grouping& grouping : groupings) {
        if (grouping.doubt && grouping.columns.size() == 1)
            doubts << *grouping.doubt;
    }
    if (jobs && jobs->doubt)
        doubts << *jobs->doubt;
    if (truth && truth->doubt)
        doubts << *truth->doubt;
    return doubts;
}

const Grouping* Applicants::groupingBy(const QString& column) const
{
    const SheetColumn* found = sheet->find(column);
    const QStringList columns{found ? found->name : column};
    if (const auto table = std::ranges::find(groupings, columns, &Grouping::columns);
        table != groupings.end())
        return &*table;
    return jobs && jobs->columns == columns ? &*jobs : nullptr;
}

Applicants readApplicants(const ImpactInputs& inputs, const Progress& progress)
{
    return Reader(inputs, progress).read();
}

} // namespace twinscope::impact
