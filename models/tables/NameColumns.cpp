#include "tables/NameColumns.h"

#include "tables/CellNumber.h"
#include "tables/Item.h"
#include "tables/SheetWords.h"

namespace twinscope {
namespace {

enum class NamePart { First, None, Whole, Last };

/// "Company name", "school.name" and "Name (employer)" have a word that is not listed, and so name nobody.
NamePart namePartOf(QString column)
{
    static const QRegularExpression remark(QStringLiteral("\\((demographics|optional|required|\\d+)\\)"),
                                           QRegularExpression::CaseInsensitiveOption);
    static const auto ofThePerson = [](const char* names) {
        const QString person = QStringLiteral("(applicant|candidate|person|employee)");
        return QRegularExpression(QRegularExpression::anchoredPattern(
            QStringLiteral("((resume|cv)?basics|personal(info|information|details)?|contact|profile|"
                           "meta(data)?|your|%1s?)?(legal)?(%2)((of(the)?)?%1)?")
                .arg(person, QLatin1String(names))));
    };
    static const QRegularExpression whole = ofThePerson("(full(legal)?)?name|namefull|firstandlastname");
    static const QRegularExpression first =
        ofThePerson("(first|given|fore|f)names?|(name)?first|namegiven|vorname|prenom");
    static const QRegularExpression last =
        ofThePerson("(last|family|sur|l)name|(name)?last|namefamily|nachname|nom");
    const QString key = columnKey(column.remove(remark).remove(u'('));
    if (key.contains(whole) || key == u"applicant" || key == u"candidate")
        return NamePart::Whole;
    if (key.contains(first))
        return NamePart::First;
    return key.contains(last) ? NamePart::Last : NamePart::None;
}

/// A column called "name" may also hold ids, files or sentences.
bool couldBeNames(const QStringList& values)
{
    static const QRegularExpression other(QStringLiteral("[\\d_@]|\\.(pdf|docx?|txt|json)\\z"),
                                          QRegularExpression::CaseInsensitiveOption);
    const auto isNoName = [](const QString& value) { return value.contains(other) || value.size() > 80; };
    return std::ranges::count_if(values, isNoName) * 2 <= values.size();
}

} // namespace

QStringList guessNameColumns(const QStringList& columns,
                             const std::function<QStringList(const QString&)>& valuesOf)
{
    QMap<NamePart, QString> found;
    for (const QString& column : columns) {
        const NamePart part = namePartOf(column);
        if (part != NamePart::None && !found.contains(part) && couldBeNames(valuesOf(column)))
            found[part] = column;
    }
    const QString first = found.value(NamePart::First);
    const QString whole = found.value(NamePart::Whole);
    if (first.isEmpty())
        return whole.isEmpty() ? QStringList() : QStringList{whole};
    // Beside a column of first names, "Name" may mean the surname.
    const QString firstName = valuesOf(first).value(0);
    if (!whole.isEmpty() && !valuesOf(whole).filter(firstName, Qt::CaseInsensitive).isEmpty())
        return {whole};
    const QString last = found.value(NamePart::Last, whole);
    return last.isEmpty() ? QStringList{first} : QStringList{first, last};
}

QStringList inNameOrder(QStringList columns)
{
    std::ranges::stable_sort(columns, {}, namePartOf);
    return columns;
}

QString nameFromCells(const QStringList& cells)
{
    // "Na", "Nan" and "Null" are names.
    static const QRegularExpression word = impact::wholeMatch("[A-Z][a-z]+");
    QStringList parts = cells;
    parts.removeIf([](const QString& cell) { return meansMissing(cell) && !cell.contains(word); });
    return parts.join(u' ').simplified();
}

} // namespace twinscope
