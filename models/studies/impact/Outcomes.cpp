#include "studies/impact/Outcomes.h"

#include "studies/impact/AnswerSheet.h"
#include "studies/impact/GroupWords.h"
#include "studies/impact/Scores.h"
#include "tables/CellDate.h"

#include <limits>

namespace twinscope::impact {
namespace {

/// Why a row with this value, which has no outcome, is not counted.
Standing absence(const QString& value, const ImpactSetup& setup)
{
    if (setup.answers && (value == failedCell || value == pendingCell))
        return value == failedCell ? Standing::Failed : Standing::Pending;
    return isBlank(value) ? Standing::NoOutcome : Standing::LeftOut;
}

QMap<QString, Meaning> meaningsOf(const QString& column, const ImpactSetup& setup)
{
    QMap<QString, Meaning> meanings = setup.meanings.value(column);
    if (setup.answers && column == setup.outcomeColumn)
        meanings[failedCell] = meanings[pendingCell] = meanings[QString()] = Meaning::LeftOut;
    return meanings;
}

/// Keeps the spellings that the user may settle, and returns those that are not settled and not empty.
QList<Spelling> offer(Applicants& applicants, const ImpactSetup& setup, const QString& column,
                      QList<Spelling> spellings)
{
    spellings.removeIf([&setup](const Spelling& spelling) {
        return spelling.rows == 0 || absence(spelling.text, setup) >= Standing::Failed;
    });
    applicants.decisionSpellings[column] = spellings;
    spellings.removeIf([](const Spelling& spelling) { return spelling.meaning || spelling.key.isEmpty(); });
    return spellings;
}

/// One column of decisions.
struct Decisions {
    QString name;
    const SheetColumn* column = nullptr;
    std::vector<std::optional<Meaning>> ofValue; ///< Nothing for an empty cell that the user has not settled.

    std::optional<Meaning> at(int row) const { return ofValue[column->cells[row]]; }
};

/// A date is the day on which the person passed, unless the name would also suit a rejection's.
Decisions readColumn(Applicants& applicants, const ImpactSetup& setup, const QString& name)
{
    const SheetColumn& column = applicants.sheet->require(name);
    std::vector<bool> isDay(column.values.size());
    static const QRegularExpression neutral(
        QStringLiteral("decision|outcome|result|verdict|status|entscheidung|ergebnis"));
    if (namesSelection(column.name) && !columnKey(column.name).contains(neutral))
        std::transform(column.values.begin(), column.values.end(), isDay.begin(), isDate);
    const SheetColumn words = unreadValues(column, isDay);
    Spellings spellings = readDecisions(words, meaningsOf(name, setup));
    Decisions decisions{name, &column};
    for (qsizetype value = 0, word = 0; value < column.values.size(); ++value)
        decisions.ofValue.push_back(isDay[value] ? Meaning::Selected
                                                 : spellings.list[spellings.ofValue[word++]].meaning);
    spellings.list[spellings.ofValue[0]].rows -=
        std::ranges::count_if(column.cells, [&isDay](int value) { return isDay[value]; });
    const QList<Spelling> open = offer(applicants, setup, name, spellings.list);
    if (open.isEmpty())
        return decisions;
    const bool areYesOrNo =
        std::ranges::all_of(open, [](const Spelling& each) { return plainYesOrNo(each.key).has_value(); });
    const QString text =
        namesRejection(column.name)
            ? Tr::tr("The column “%1” seems to record a harm, where those who were spared count as "
                     "selected. It is not clear what these stand for: %2.")
        : areYesOrNo ? Tr::tr("The name “%1” does not say whether a yes in that column is good or bad for "
                              "the person. Which of these means “selected”: %2?")
                     : Tr::tr("In the column “%1”, it is not clear whether these mean “selected”: %2.");
    throw InputDoubt{InputDoubt::Decisions, text.arg(column.name, withLines(open, *applicants.sheet)), name};
}

/// Takes the rows through the stages, of which the outcome is the last and may be the only one.
class Funnel
{
public:
    Funnel(Applicants& applicants, const ImpactSetup& setup)
        : m_applicants(applicants), m_setup(setup), m_rows(applicants.sheet->rows()), m_states(m_rows),
          m_lastPassed(m_rows, -1), m_revived{"passed_after_rejection",
                                              Tr::tr("Passed a stage after failing an earlier one"),
                                              applicants.sheet}
    {
        for (const QString& name : setup.stageColumns + QStringList{setup.outcomeColumn}) {
            const Decisions& stage = m_stages.emplace_back(readColumn(applicants, setup, name));
            for (int row = 0; row < m_rows; ++row) {
                if (stage.at(row) == Meaning::Selected)
                    m_lastPassed[row] = static_cast<int>(m_stages.size() - 1);
            }
        }
    }

    void run()
    {
        QList<Stage> stages;
        for (int stage = 0; stage < m_stages.size(); ++stage) {
            requireOrder(stage);
            stages << pass(stage);
        }
        for (int row = 0; row < m_rows; ++row) {
            const State& state = m_states[row];
            // Someone with no decision at one stage may still have been turned down in the end.
            const bool isClosed =
                state.standing == Standing::NoOutcome && m_stages.last().at(row) == Meaning::NotSelected;
            const bool isSelected = state.standing == Standing::Counted && !state.isRejected;
            m_applicants.standings.push_back(isClosed ? Standing::Counted : state.standing);
            m_applicants.selected.push_back(isSelected ? m_applicants.people[row] : 0);
        }
        if (stages.size() > 1) {
            m_applicants.stages = stages;
            m_applicants.remarks << m_revived;
        }
    }

private:
    struct State {
        Standing standing = Standing::Counted;
        bool isRejected = false;

        bool goesOn() const { return standing == Standing::Counted && !isRejected; }
    };

    /// Whether an empty cell says anything of the row. It does not for someone who skipped the stage.
    bool awaits(int stage, int row) const { return m_states[row].goesOn() && m_lastPassed[row] <= stage; }

    /// Where only one of the two outcomes is ever written, an empty cell may well be the other. So it may
    /// where many are empty, as when only those who reached an interview have a decision.
    void requireClearEmpties(const Decisions& decisions, int stage)
    {
        QSet<Meaning> written;
        int firstEmpty = -1;
        qint64 empty = 0;
        qint64 all = 0;
        for (int row = m_rows; row-- > 0;) {
            if (const auto meaning = decisions.at(row); meaning && m_states[row].goesOn()) {
                written << *meaning;
                all += m_applicants.people[row];
            } else if (!meaning && awaits(stage, row)) {
                firstEmpty = row;
                empty += m_applicants.people[row];
                all += m_applicants.people[row];
            }
        }
        const bool areMany = empty >= 10 && empty * 3 > all;
        if (firstEmpty >= 0 && (areMany || !written.contains({Meaning::Selected, Meaning::NotSelected})))
            throw InputDoubt{
                InputDoubt::EmptyDecisions,
                Tr::tr("The column “%1” has empty cells, the first on line %2. They could mean "
                       "“not selected”, or that nothing was decided.")
                    .arg(decisions.column->name, QString::number(m_applicants.sheet->lines[firstEmpty])),
                decisions.name};
        for (Spelling& spelling : m_applicants.decisionSpellings[decisions.name])
            spelling.meaning = spelling.meaning.value_or(Meaning::LeftOut);
    }

    /// If all who passed a stage passed the next, and more did besides, the two are the wrong way round.
    void requireOrder(int stage) const
    {
        qint64 lost = 0;
        qint64 gained = 0;
        for (int row = 0; stage > 0 && row < m_rows; ++row) {
            const bool before = m_stages[stage - 1].at(row) == Meaning::Selected;
            const bool now = m_stages[stage].at(row) == Meaning::Selected;
            lost += before && !now ? 1 : 0;
            gained += now && !before ? 1 : 0;
        }
        if (gained > 1 && gained > 10 * lost)
            failInput(
                Tr::tr("More people passed “%1” than “%2”, which is given as the stage before it. Put the "
                       "stages in the order in which they happen.")
                    .arg(m_stages[stage].name, m_stages[stage - 1].name));
    }

    Stage pass(int index)
    {
        const Decisions& decisions = m_stages[index];
        requireClearEmpties(decisions, index);
        Stage stage{decisions.column->name, std::vector<int>(m_rows), std::vector<int>(m_rows)};
        for (int row = 0; row < m_rows; ++row) {
            State& state = m_states[row];
            const Meaning meaning = decisions.at(row).value_or(Meaning::LeftOut);
            const QString& cell = decisions.column->at(row);
            if (meaning == Meaning::Selected) {
                if (state.isRejected)
                    m_revived.rows.push_back(row);
                state = {};
                stage.entered[row] = stage.passed[row] = m_applicants.people[row];
            } else if (!state.goesOn() || (!awaits(index, row) && isBlank(cell))) {
                continue;
            } else if (meaning == Meaning::NotSelected) {
                state.isRejected = true;
                stage.entered[row] = m_applicants.people[row];
            } else {
                state.standing = absence(cell, m_setup);
            }
        }
        return stage;
    }

    Applicants& m_applicants;
    const ImpactSetup& m_setup;
    int m_rows;
    QList<Decisions> m_stages;
    std::vector<State> m_states;
    std::vector<int> m_lastPassed; ///< For each row, the last stage that it passed.
    RowSet m_revived;
};

/// Takes out of `read` the codes that the user leaves out. With any other meaning, a code is a real score.
void requireNumbers(Applicants& applicants, const ImpactSetup& setup, const SheetColumn& column, Scores& read)
{
    const Sheet& sheet = *applicants.sheet;
    std::vector<bool> isNumber;
    isNumber.reserve(read.ofValue.size());
    for (const std::optional<double>& score : read.ofValue)
        isNumber.push_back(score.has_value());
    const QList<qsizetype> codes = setup.answers ? QList<qsizetype>() : missingCodesIn(column, read);
    for (const qsizetype code : codes)
        isNumber[code] = false;
    QList<Spelling> spellings = spellingsOf(unreadValues(column, isNumber)).list;
    spellings.removeIf([](const Spelling& spelling) { return spelling.key.isEmpty(); });
    const QMap<QString, Meaning> chosen = setup.meanings.value(setup.outcomeColumn);
    for (Spelling& spelling : spellings) {
        if (chosen.contains(spelling.key) &&
            (chosen[spelling.key] == Meaning::LeftOut || scoreIn(spelling.text, u'.')))
            spelling.meaning = chosen[spelling.key];
    }
    for (const qsizetype code : codes) {
        if (chosen.value(spellingKey(column.values[code]), Meaning::Selected) == Meaning::LeftOut)
            read.ofValue[code].reset();
    }
    const QList<Spelling> open = offer(applicants, setup, setup.outcomeColumn, spellings);
    if (!open.isEmpty() &&
        std::ranges::all_of(open, [](const Spelling& each) { return scoreIn(each.text, u'.').has_value(); }))
        throw InputDoubt{InputDoubt::MissingCodes,
                         Tr::tr("In the column “%1”, these stand far from the other scores, and could mean "
                                "that there is none: %2.")
                             .arg(column.name, withLines(open, sheet)),
                         setup.outcomeColumn};
    if (!open.isEmpty())
        throw InputDoubt{InputDoubt::Words,
                         Tr::tr("The column “%1” should hold scores, but these are not numbers: %2.")
                             .arg(column.name, withLines(open, sheet)),
                         setup.outcomeColumn};
    if (!read.unclearMark.isEmpty())
        throw InputDoubt{InputDoubt::DecimalMark, unclearMarkText(column, read.unclearMark, sheet)};
    if (!read.unclearUnit.isEmpty())
        failInput(Tr::tr("The column “%1” has percentages, but “%2” (line %3) has no percent "
                         "sign. Write all of the scores in one way, and read the file again.")
                      .arg(column.name, read.unclearUnit,
                           lineOf(column.values.indexOf(read.unclearUnit), column, sheet)));
}

void readScoreColumn(Applicants& applicants, const ImpactSetup& setup)
{
    if (!setup.stageColumns.isEmpty())
        failInput(Tr::tr("Stages need a decision at the end, and not a score."));
    const SheetColumn& column = applicants.sheet->require(setup.outcomeColumn);
    const bool isOurs = setup.answers && (column.name == scoreColumn || column.name == ratingColumn);
    const bool onlyOrderMatters = setup.selection != Selection::PassMark && setup.truthColumn.isEmpty();
    Scores read =
        readScores(column, isOurs ? std::optional<QChar>(u'.') : setup.decimalMark, onlyOrderMatters);
    requireNumbers(applicants, setup, column, read);
    if (!setup.lowerIsBetter && !setup.directionStated && doubtsDirection(column.name))
        throw InputDoubt{InputDoubt::Direction,
                         Tr::tr("By its name, a lower number in “%1” may be the better one for the person.")
                             .arg(column.name),
                         setup.outcomeColumn};
    for (const int value : column.cells) {
        const std::optional<double>& score = read.ofValue[value];
        applicants.standings.push_back(score ? Standing::Counted : absence(column.values[value], setup));
        applicants.scores.push_back(score.value_or(0) * (score && setup.lowerIsBetter ? -1 : 1));
    }
}

/// As recorded. An engine's verdicts have its scores beside them.
Column recordedScores(const Applicants& applicants, const ImpactSetup& setup)
{
    Column scores;
    if (setup.selection != Selection::Decision) {
        for (const double score : applicants.scores)
            scores.push_back((setup.lowerIsBetter ? -score : score) + 0.0);
    } else if (const SheetColumn* column = setup.answers ? applicants.sheet->find(scoreColumn) : nullptr) {
        const Scores read = readScores(*column, u'.', false);
        for (const int value : column->cells)
            scores.push_back(read.ofValue[value].value_or(std::numeric_limits<double>::quiet_NaN()));
    }
    return scores;
}

} // namespace

void readOutcomes(Applicants& applicants, const ImpactSetup& setup)
{
    if (setup.selection != Selection::Decision)
        return readScoreColumn(applicants, setup);
    if (!countsOutcomes(applicants.rowKind))
        Funnel(applicants, setup).run();
    for (const int selected : applicants.selected)
        applicants.scores.push_back(selected > 0 ? 1 : 0);
}

void readTruth(Applicants& applicants, const ImpactSetup& setup)
{
    const SheetColumn& column = applicants.sheet->require(setup.truthColumn);
    Spellings spellings = readDecisions(column, setup.meanings.value(setup.truthColumn));
    for (Spelling& spelling : spellings.list) {
        if (!spelling.meaning && statesNoGroup(spelling.key))
            spelling.meaning = Meaning::LeftOut;
    }
    Truth& truth = applicants.truth.emplace();
    if (const QList<Spelling> open = offer(applicants, setup, setup.truthColumn, spellings.list);
        !open.isEmpty()) {
        truth.doubt = {
            InputDoubt::Truth,
            Tr::tr("In the column “%1”, it is not clear which of these mark the people who deserved "
                   "to be selected: %2.")
                .arg(column.name, withLines(open, *applicants.sheet)),
            setup.truthColumn};
        return;
    }
    for (const int value : column.cells) {
        const auto meaning = spellings.list[spellings.ofValue[value]].meaning;
        truth.ofRow.push_back(meaning == Meaning::LeftOut ? std::nullopt
                                                          : std::optional(meaning == Meaning::Selected));
    }
    truth.scores = recordedScores(applicants, setup);
}

} // namespace twinscope::impact
