#include "tables/HeaderRows.h"

#include "core/Format.h"
#include "tables/CellNumber.h"
#include "tables/GenderSpelling.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

#include <QSet>

namespace twinscope {
namespace {

constexpr qsizetype mostFurtherRows = 4;

QStringList withoutEmptyEnd(QStringList cells)
{
    while (!cells.isEmpty() && cells.last().isEmpty())
        cells.removeLast();
    return cells;
}

/// What SurveyMonkey puts under a question that has one column.
bool isAnswerKind(const QString& cell)
{
    return cell.compare(u"Response", Qt::CaseInsensitive) == 0 ||
           cell.compare(u"Open-Ended Response", Qt::CaseInsensitive) == 0;
}

bool isNumber(const QString& cell)
{
    return cell.size() < 40 && numberIn(cell).has_value();
}

/// A number, a date or a code.
bool hasDigitsAndNoWord(const QString& cell)
{
    static const QRegularExpression digit(QStringLiteral("\\d"));
    static const QRegularExpression word(QStringLiteral("\\p{L}{4}"));
    return cell.contains(digit) && (!cell.contains(word) || !cell.contains(u' '));
}

/// For each column, the first of those that one name of the upper row spans with it; -1 if there are none.
/// A merged cell leaves the others empty, or is repeated in them.
QList<qsizetype> spansOf(const QStringList& upper, const QStringList& lower)
{
    QList<qsizetype> spans(std::max(upper.size(), lower.size()), -1);
    for (qsizetype column = 1, first = 0; column < spans.size(); ++column) {
        const QString name = upper.value(column);
        if (!name.isEmpty() && name != upper.value(first))
            first = column;
        else if (!upper.value(first).isEmpty() && !lower.value(column).isEmpty())
            spans[column] = spans[first] = first;
    }
    return spans;
}

/// `lowerLeads` if the lower row holds the names, and the upper only groups them.
QStringList joinedLevels(const QStringList& upper, const QStringList& lower, bool lowerLeads)
{
    QHash<QString, int> uses;
    for (const QString& name : lower)
        ++uses[name];
    const QList<qsizetype> spans = spansOf(upper, lower);
    QStringList names;
    for (qsizetype column = 0; column < spans.size(); ++column) {
        const bool isSpanned = spans[column] >= 0;
        const QString above = upper.value(isSpanned ? spans[column] : column);
        const QString below = lower.value(column);
        if (below.isEmpty() || (!above.isEmpty() && (isAnswerKind(below) || !(isSpanned || lowerLeads))))
            names << above;
        else if (uses[below] > 1 || (!lowerLeads && isNumber(below)) ||
                 (!lowerLeads && upper.contains(below)))
            names << (above == below ? below : (above + u' ' + below).trimmed());
        else
            names << below;
    }
    return withoutEmptyEnd(names);
}

/// A title is one cell, or a label and its value. An upper level is spread over the columns.
bool isUpperLevel(const QStringList& upper, const QStringList& names)
{
    const QStringList cells = withoutEmptyEnd(upper);
    const qsizetype filled = cells.size() - cells.count(QString());
    return filled > 1 && (cells.size() > 2 || names.value(0).isEmpty());
}

/// What the cells of a row under the header say about it.
class Evidence
{
public:
    Evidence(const QStringList& names, const QStringList& row, const QList<QStringList>& body)
    {
        const QList<qsizetype> spans = spansOf(names, row);
        constexpr qsizetype comparedColumns = 200;
        for (qsizetype column = 0; column < std::min(spans.size(), comparedColumns) && m_numbers == 0;
             ++column) {
            QStringList values;
            for (const QStringList& other : body) {
                if (!meansMissing(other.value(column)))
                    values << other[column];
            }
            const QString cell = row.value(column);
            if (!meansMissing(cell))
                weigh(names.value(column), cell, values, spans[column] >= 0);
            else if (values.size() * 10 >= body.size() * 9 && !values.isEmpty())
                ++m_gaps;
        }
    }

    /// One odd cell is a person's typing. It takes two, one that is conclusive, or a row with nothing else.
    bool isHeader() const
    {
        if (m_answerKinds > 0 && m_gaps > 0 && m_numbers == 0)
            return true;
        const int odd = m_odd + (m_gaps > 0 ? m_parts : 0);
        return m_ordinary + m_numbers == 0 &&
               (m_conclusive > 0 || odd > 1 || (m_odd == 1 && m_filled == 1 && m_gaps > 0));
    }

private:
    void weigh(const QString& name, const QString& cell, const QStringList& values, bool isSpanned)
    {
        const auto most = [&values](auto test) {
            return std::ranges::count_if(values, test) * 4 > values.size() * 3;
        };
        ++m_filled;
        const bool holdsNumbers = most(isNumber);
        const bool holdsFigures = holdsNumbers || most(hasDigitsAndNoWord);
        const QSet<QString> distinct(values.cbegin(), values.cend());
        if (isAnswerKind(cell) && !distinct.contains(cell)) {
            ++m_answerKinds;
            ++m_odd;
        } else if (holdsNumbers && isNumber(cell)) {
            ++(isSpanned && isYearOver(cell, values) ? m_parts : m_numbers);
        } else if (distinct.contains(cell)) {
            // Under a question with a column for each choice, the people who ticked one repeat its name.
            ++(isSpanned && distinct.size() == 1 && !isDecision(cell) ? m_parts : m_ordinary);
        } else if (isOfTheirKind(cell, name, values, holdsFigures && !holdsNumbers)) {
            ++m_ordinary;
        } else if (const bool isName = restates(cell, name);
                   listsChoices(cell, distinct) || (holdsFigures && isBracketed(cell)) ||
                   (isName && (holdsFigures || most(spellsGender) ||
                               (values.size() > 2 && distinct.size() == values.size())))) {
            ++m_conclusive;
        } else if (const auto asks = [&name](const QString& each) { return asksFor(each, name); };
                   holdsFigures || isName ||
                   (asks(cell) && !values.isEmpty() && std::ranges::none_of(values, asks))) {
            ++m_odd;
        } else if (isSpanned && !isProse(cell)) {
            ++m_parts;
        }
    }

    static bool isDecision(const QString& cell)
    {
        return cell.size() < 20 && impact::decisionBySpelling(cell).has_value();
    }

    static bool isOfTheirKind(const QString& cell, const QString& name, const QStringList& values,
                              bool holdsCodes)
    {
        const auto sharedWithSome = [&](auto test) {
            return test(cell) && std::ranges::any_of(values, test);
        };
        return (holdsCodes && hasDigitsAndNoWord(cell) && cell != name) ||
               (!name.isEmpty() && !restates(cell, name) &&
                (sharedWithSome(spellsGender) || sharedWithSome(isDecision)));
    }

    static bool isYearOver(const QString& cell, const QStringList& values)
    {
        const auto isYear = [](const QString& each) { return each.toInt() >= 1900 && each.toInt() <= 2100; };
        return isYear(cell) && std::ranges::none_of(values, isYear);
    }

    /// "Start Date" under "StartDate".
    static bool restates(const QString& cell, const QString& name)
    {
        return cell.size() < 2 * name.size() + 20 && !columnKey(name).isEmpty() &&
               columnKey(cell) == columnKey(name);
    }

    static bool isBracketed(const QString& cell)
    {
        return (cell.startsWith(u'(') && cell.endsWith(u')')) ||
               (cell.startsWith(u'[') && cell.endsWith(u']'));
    }

    /// "m/f" or "(yes/no)" over just those values.
    static bool listsChoices(const QString& cell, const QSet<QString>& values)
    {
        const QStringList choices = (isBracketed(cell) ? cell.mid(1).chopped(1) : cell).split(u'/');
        const auto isListed = [&choices](const QString& value) {
            return choices.contains(value, Qt::CaseInsensitive);
        };
        return choices.size() > 1 && values.size() > 1 && std::ranges::all_of(values, isListed);
    }

    /// A question, an instruction, or a longer form of the column's name.
    static bool asksFor(const QString& cell, const QString& name)
    {
        return cell.endsWith(u'?') || cell.endsWith(u':') || isProse(cell) || isBracketed(cell) ||
               (name.size() > 2 && cell.simplified().split(u' ').contains(name, Qt::CaseInsensitive));
    }

    int m_filled = 0;
    int m_gaps = 0;     ///< Empty where nearly everybody has a value.
    int m_numbers = 0;  ///< In columns of numbers.
    int m_ordinary = 0; ///< Other values such as people have.
    int m_odd = 0;
    int m_parts = 0; ///< Could name a part of what a merged cell spans.
    int m_conclusive = 0;
    int m_answerKinds = 0;
};

/// How many rows after the first belong to the header.
qsizetype furtherRows(const QList<QStringList>& rows, const TableOptions& options)
{
    for (qsizetype row = 1; row <= mostFurtherRows && row < rows.size(); ++row) {
        if (std::ranges::any_of(rows[row], isImportId))
            return row;
    }
    constexpr qsizetype comparedRows = 50;
    qsizetype count = 0;
    while (count < mostFurtherRows && count + 2 < rows.size() && withoutEmptyEnd(rows.first()).size() > 1) {
        const QStringList& row = rows[count + 1];
        QList<QStringList> body = rows.mid(count + 2, comparedRows);
        // Files that were joined repeat every row of the header.
        if (body.removeAll(rows.first()) > 0)
            body.removeAll(row);
        if (std::ranges::any_of(row, options.isKnownValue) || !Evidence(rows.first(), row, body).isHeader())
            break;
        ++count;
    }
    return count;
}

} // namespace

HeaderRows::HeaderRows(const TableHead& head, const TableOptions& options)
{
    for (const QStringList& row : head.rows.mid(0, 1 + furtherRows(head.rows, options)))
        m_rows << withoutEmptyEnd(row);
    m_names = m_rows.first();
    if (m_rows.size() > 1 && std::ranges::none_of(m_rows[1], isImportId))
        m_names = joinedLevels(m_names, m_rows[1], false);
    else if (isUpperLevel(head.lastTitle, m_names))
        m_names = joinedLevels(withoutEmptyEnd(head.lastTitle), m_names, true);
}

void HeaderRows::mark(TableRow& row) const
{
    const qsizetype index = m_rows.indexOf(row.cells);
    if (index < 0)
        return;
    row.kind = TableRow::Kind::RepeatedHeader;
    row.problem =
        index == 0 ? Tr::tr("The row repeats the header.") : Tr::tr("The row is a part of the header.");
}

QStringList HeaderRows::warnings() const
{
    if (m_rows.size() < 2)
        return {};
    QStringList cells = m_rows[1];
    cells.removeAll(QString());
    return {Tr::tr("%L1 rows under the names of the columns were taken for a part of the header. The first "
                   "holds %2. If that is a person, move the row further down.",
                   nullptr, pluralOf(m_rows.size() - 1))
                .arg(m_rows.size() - 1)
                .arg(quotedList(cells, 3))};
}

} // namespace twinscope
