#include "pages/impact/ImpactQuestion.h"

#include "pages/impact/BandsDialog.h"
#include "pages/impact/SpellingDialogs.h"
#include "studies/impact/AnswerSheet.h"
#include "workspace/Workspace.h"

namespace twinscope {

using namespace impact;

namespace {

/// Ages on "today" would differ each time the project is opened, so the window asks for the day to keep.
std::optional<InputDoubt> firstDoubt(const ImpactReport& report)
{
    if (report.applicants.doubt)
        return report.applicants.doubt;
    if (const QList<InputDoubt> doubts = report.applicants.tableDoubts(); !doubts.isEmpty())
        return doubts.first();
    for (const Grouping& grouping : report.applicants.groupings) {
        if (grouping.ofBirths && grouping.dayColumn.isEmpty() && report.inputs.setup.ageOn.isEmpty())
            return InputDoubt{InputDoubt::AgeDay,
                              ImpactQuestion::tr("On which day should the birth dates in “%1” become ages?")
                                  .arg(grouping.key()),
                              grouping.key()};
    }
    return std::nullopt;
}

} // namespace

ImpactQuestion::ImpactQuestion(ImpactSession& session) : m_session(session)
{
    setLayout(row({{m_text, 1}, m_buttons[0], m_buttons[1], m_buttons[2]}));
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        connect(m_buttons[index], &QPushButton::clicked, this, [this, index] {
            const Answer answer = m_answers.at(index); // Giving it replaces the list.
            answer.give();
        });
    }
}

void ImpactQuestion::refresh(bool columnsAreShown)
{
    const ImpactReport* report = m_session.report().get();
    const auto doubt = report ? firstDoubt(*report) : std::nullopt;
    const QString problem = report ? QString() : m_session.problem();
    m_text->setText(doubt ? (doubt->text + ' ' + advice(*doubt)).trimmed() : problem);
    setVisible(!m_text->text().isEmpty());
    m_answers = doubt ? answersTo(*doubt) : QList<Answer>();
    if (m_answers.isEmpty() && !columnsAreShown)
        m_answers.append({tr("Go to Files and columns"), [this] { emit columnsWanted(); }});
    for (qsizetype index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setText(m_answers.value(index).title);
        m_buttons[index]->setVisible(index < m_answers.size());
        m_buttons[index]->setEnabled(m_session.isCurrent());
    }
}

QString ImpactQuestion::advice(const InputDoubt& doubt) const
{
    if (doubt.kind == InputDoubt::Columns && !m_session.setup().outcomeColumn.isEmpty())
        return tr("Choose them, or join a demographics sheet.");
    if (doubt.kind == InputDoubt::PassMark)
        return tr("Give it a pass mark on the Engines page, or choose the column “%1”.").arg(scoreColumn);
    if (doubt.kind == InputDoubt::NumbersSelected)
        return tr("Say what a row holds, or who counts as selected.");
    if (doubt.kind == InputDoubt::TooManyGroups)
        return tr("Choose a column of categories, or cut its numbers into bands.");
    return {};
}

ImpactQuestion::Answer ImpactQuestion::change(const QString& title,
                                              const std::function<void(ImpactSetup&)>& edit) const
{
    return {title, [this, edit] { m_session.edit(tr("Answer a question about the file"), edit); }};
}

QList<ImpactQuestion::Answer> ImpactQuestion::answersTo(const InputDoubt& doubt)
{
    const QString column = doubt.column;
    const auto rowsAre = [this](const QString& title, RowKind kind) {
        return change(title, [kind](ImpactSetup& setup) { setup.rowKind = kind; });
    };
    switch (doubt.kind) {
    case InputDoubt::Unasked:
        return {{tr("Ask them…"), [this] { emit m_session.workspace().pageWanted(PageId::Run); }}};
    case InputDoubt::Counts:
        return {
            change(tr("Yes, these are counts"), [column](ImpactSetup& setup) { setup.countColumn = column; }),
            rowsAre(tr("Each row is one person"), RowKind::Person)};
    case InputDoubt::CountedOutcomes:
        return {rowsAre(tr("Those selected"), RowKind::ApplicantsAndSelected),
                rowsAre(tr("Those not selected"), RowKind::ApplicantsAndRejected),
                rowsAre(tr("Codes"), RowKind::Count)};
    case InputDoubt::EmptyCounts:
        return {change(tr("It means nobody"), [](ImpactSetup& setup) { setup.emptyIsZero = true; })};
    case InputDoubt::Total:
        return {change(tr("It is no total"), [doubt](ImpactSetup& setup) {
            setup.categories[doubt.column][groupKey(doubt.value)] = doubt.value;
        })};
    case InputDoubt::Decisions:
    case InputDoubt::EmptyDecisions:
    case InputDoubt::Truth:
    case InputDoubt::MissingCodes:
    case InputDoubt::Words:
        return {{tr("Say what they mean…"), [this, column] { editMeanings(this, m_session, column); }}};
    case InputDoubt::Groups:
        return {{tr("Say what they mean…"), [this, column] { editCategories(this, m_session, column); }}};
    case InputDoubt::DecimalMark:
        return {
            change(tr("The decimal mark is a point"), [](ImpactSetup& setup) { setup.decimalMark = u'.'; }),
            change(tr("It is a comma"), [](ImpactSetup& setup) { setup.decimalMark = u','; })};
    case InputDoubt::Direction:
        return {change(tr("Lower is better"), [](ImpactSetup& setup) { setup.lowerIsBetter = true; }),
                change(tr("Higher is better"), [](ImpactSetup& setup) { setup.directionStated = true; })};
    case InputDoubt::DateOrder:
        return {change(tr("The day comes first"), [](ImpactSetup& setup) { setup.dayFirst = true; }),
                change(tr("The month comes first"), [](ImpactSetup& setup) { setup.dayFirst = false; })};
    case InputDoubt::AgeDay:
        return {{tr("Choose the day…"), [this, column] { editBands(this, m_session, column); }},
                change(tr("Today"),
                       [](ImpactSetup& setup) { setup.ageOn = QDate::currentDate().toString(Qt::ISODate); })};
    default: return {};
    }
}

} // namespace twinscope
