#include "studies/impact/Bands.h"

#include "core/Format.h"
#include "studies/impact/Scores.h"
#include "studies/impact/Spellings.h"
#include "tables/CellDate.h"
#include "tables/CellNumber.h"

#include <QLocale>

#include <cmath>

namespace twinscope::impact {
namespace {

constexpr double protectedAge = 40;
constexpr int oldest = 110;

bool namesBirth(const QString& column)
{
    static const QRegularExpression birth(QStringLiteral(
        "birth|\\b([dy] ?o ?b|born|bday|geb)\\b|geburt|geboren|jahrgang|naissance|nacimiento"));
    return plainWords(column).join(u' ').contains(birth);
}

/// Whether most of the rows that have a value pass the test.
template <class Test>
bool mostly(const SheetColumn& column, Test test)
{
    constexpr std::size_t sampled = 2000;
    qint64 balance = 0;
    for (std::size_t row = 0; row < column.cells.size(); row += 1 + column.cells.size() / sampled) {
        const QString& cell = column.values[column.cells[row]];
        balance += isBlank(cell) ? 0 : test(cell) ? 2 : -1;
    }
    return balance > 0;
}

std::optional<double> ageIn(const QString& cell)
{
    static const QRegularExpression unit(QStringLiteral("(?i)\\s*(years?( old)?|yrs?|y|jahre)\\.?\\z"));
    return numberIn(QString(cell).remove(unit));
}

bool isYear(const QString& cell)
{
    const auto year = numberIn(cell);
    return year && *year >= 1900 && *year <= 2100 && *year == std::floor(*year);
}

/// A spreadsheet's date that has lost its format.
bool isSerial(const QString& cell)
{
    return cell.size() == 5 && cell.toInt() >= 10'000 && cell.toInt() < 60'000;
}

bool isDateOrSerial(const QString& cell)
{
    return isSerial(cell) || isDate(cell);
}

/// For each of the column's values. `dayFirst` counts only if no value settles the order.
std::vector<QDate> datesOf(const SheetColumn& column, bool dayFirst)
{
    qint64 evidence = 0;
    bool dotted = false;
    for (const QString& value : column.values) {
        evidence += (dateIn(value, true).isValid() ? 1 : 0) - (dateIn(value, false).isValid() ? 1 : 0);
        dotted = dotted || value.left(6).count(u'.') == 2;
    }
    std::vector<QDate> dates;
    for (const QString& value : column.values) {
        dates.push_back(isSerial(value) ? QDate(1899, 12, 30).addDays(value.toInt())
                                        : dateIn(value, evidence != 0 ? evidence > 0 : dotted || dayFirst));
    }
    return dates;
}

/// The column that holds the day of each application or decision, or nothing.
QString applicationDateColumn(const Sheet& sheet, const SheetColumn& births)
{
    static const QList<QRegularExpression> names{
        wholeMatch("(date(of)?)?(applied|application|apply|submitted|received)(date|on|at)?|"
                   "(bewerbungs|eingangs)(datum|tag|eingang)|beworbenam"),
        wholeMatch(
            "(date(of)?)?(decision|decided|screen(ed|ing)|created)?(date|on|at)?|(entscheidungs)?datum")};
    for (const QRegularExpression& name : names) {
        for (const SheetColumn& column : sheet.columns) {
            if (columnKey(column.name).contains(name) && mostly(column, isDateOrSerial))
                return column.name;
        }
    }
    // Any one date of the process is nearer to it than today is.
    QStringList dated;
    for (const SheetColumn& column : sheet.columns) {
        if (!namesAge(column.name) && &column != &births && mostly(column, isDate))
            dated << column.name;
    }
    return dated.size() == 1 ? dated.first() : QString();
}

int bandOf(double value, const QList<double>& starts)
{
    return static_cast<int>(std::ranges::upper_bound(starts, value) - starts.begin());
}

int ageOn(QDate day, QDate birth)
{
    const bool hadBirthday = std::pair(day.month(), day.day()) >= std::pair(birth.month(), birth.day());
    return day.year() - birth.year() - (hadBirthday ? 0 : 1);
}

/// Not translated: like the standard categories, a project stores them and flags name them.
QStringList bandNames(const QList<double>& starts, bool areWhole)
{
    const auto text = [](double number) {
        return QString::number(number, 'f', QLocale::FloatingPointShortest);
    };
    areWhole = areWhole && std::ranges::all_of(starts, [](double each) { return each == std::floor(each); });
    QStringList names{QStringLiteral("Under %1").arg(text(starts.first()))};
    for (qsizetype i = 1; i < starts.size(); ++i)
        names << (areWhole ? QStringLiteral("%1 to %2").arg(text(starts[i - 1]), text(starts[i] - 1))
                           : QStringLiteral("%1 to under %2").arg(text(starts[i - 1]), text(starts[i])));
    return names << QStringLiteral("%1 and over").arg(text(starts.last()));
}

Bands numberBands(const Sheet& sheet, const SheetColumn& column, Bands bands, const ImpactSetup& setup)
{
    const bool areAges = namesAge(column.name) && !namesBirth(column.name);
    Scores numbers = readScores(column, setup.decimalMark, false);
    bool areWhole = true;
    for (qsizetype value = 0; value < column.values.size(); ++value) {
        std::optional<double>& number = numbers.ofValue[value];
        if (areAges && !number)
            number = ageIn(column.values[value]);
        // 0, -1 and 999 are what forms store for an age that nobody gave.
        bands.isRead.push_back(number && (!areAges || (*number > 0 && *number <= oldest)));
        areWhole = areWhole && (areAges || !number || *number == std::floor(*number));
    }
    for (const qsizetype code : missingCodesIn(column, numbers))
        bands.isRead[code] = false;
    for (const int value : column.cells)
        bands.ofRow.push_back(bands.isRead[value] ? bandOf(numbers.ofValue[value].value(), bands.starts)
                                                  : -1);
    bands.names = bandNames(bands.starts, areWhole);
    if (const QString& unclear = numbers.unclearMark; !unclear.isEmpty())
        bands.doubt = {InputDoubt::DecimalMark, unclearMarkText(column, unclear, sheet)};
    return bands;
}

/// Ages on the day of the application.
class Ages
{
public:
    Ages(const Sheet& sheet, const SheetColumn& births, const ImpactSetup& setup)
        : m_births(births), m_areYears(mostly(births, isYear)),
          m_day(QDate::fromString(setup.ageOn, Qt::ISODate))
    {
        const QString name = setup.ageOn.isEmpty() ? applicationDateColumn(sheet, births) : setup.ageOn;
        if (!m_day.isValid() && !name.isEmpty())
            m_days = &sheet.require(name);
        if (m_days && !mostly(*m_days, isDateOrSerial))
            failInput(
                Tr::tr("The column “%1” does not hold dates. Choose another day for the ages.").arg(name));
    }

    Bands read(Bands bands, bool dayFirst) const
    {
        const std::vector<QDate> births = birthDates(dayFirst);
        const std::vector<QDate> days = m_days ? datesOf(*m_days, dayFirst) : std::vector{day()};
        QDate first;
        QDate last;
        for (const QDate each : days) {
            first = each.isValid() && (!first.isValid() || each < first) ? each : first;
            last = std::max(last, each);
        }
        // The first day of 1900 and the day of the export are what forms store where nobody gave a date.
        for (const QDate birth : births)
            bands.isRead.push_back(birth.isValid() && ageOn(last, birth) > 0 && ageOn(last, birth) <= oldest);
        for (std::size_t row = 0; row < m_births.cells.size(); ++row) {
            const int value = m_births.cells[row];
            const auto bandOn = [&](QDate on) { return bandOf(ageOn(on, births[value]), bands.starts); };
            const QDate own = days[m_days ? m_days->cells[row] : 0];
            if (!bands.isRead[value] || (!own.isValid() && bandOn(first) != bandOn(last)))
                bands.ofRow.push_back(-1);
            else
                bands.ofRow.push_back(bandOn(own.isValid() ? own : last));
        }
        bands.names = bandNames(bands.starts, true);
        bands.ofBirths = true;
        bands.dayColumn = m_days ? m_days->name : QString();
        bands.note = note();
        return bands;
    }

private:
    QDate day() const { return m_day.isValid() ? m_day : QDate::currentDate(); }

    std::vector<QDate> birthDates(bool dayFirst) const
    {
        std::vector<QDate> dates = datesOf(m_births, dayFirst);
        for (qsizetype value = 0; m_areYears && value < m_births.values.size(); ++value) {
            if (const QString& year = m_births.values[value]; isYear(year))
                dates[value] = QDate(static_cast<int>(numberIn(year).value()), 1, 1);
        }
        return dates;
    }

    QString note() const
    {
        const QString text =
            m_days ? Tr::tr("Ages are those on the day in “%1”.").arg(m_days->name)
            : m_day.isValid()
                ? Tr::tr("Ages are those on %1.").arg(dateText(day()))
                : Tr::tr("Ages are today's, on %1, since no column gives the day of the application. If the "
                         "decisions are older, give their day.")
                      .arg(dateText(day()));
        return m_areYears ? text + ' ' + Tr::tr("A year of birth gives the age that is reached in that year.")
                          : text;
    }

    const SheetColumn& m_births;
    bool m_areYears;
    QDate m_day;
    const SheetColumn* m_days = nullptr;
};

Bands ageBands(const Sheet& sheet, const SheetColumn& column, const Bands& empty, const ImpactSetup& setup)
{
    const Ages ages(sheet, column, setup);
    Bands bands = ages.read(empty, setup.dayFirst.value_or(true));
    if (setup.dayFirst)
        return bands;
    const std::vector<int> other = ages.read(empty, false).ofRow;
    if (const auto row = std::ranges::mismatch(other, bands.ofRow).in1; row != other.end()) {
        const auto index = static_cast<int>(row - other.begin());
        bands.doubt = {InputDoubt::DateOrder,
                       Tr::tr("The dates could have the day or the month first, and that decides the band of "
                              "“%1” (line %2).")
                           .arg(column.at(index), QString::number(sheet.lines[index]))};
    }
    return bands;
}

} // namespace

std::optional<Bands> readBands(const Sheet& sheet, const QString& name, const ImpactSetup& setup)
{
    const SheetColumn& column = sheet.require(name);
    const bool isChosen = setup.bands.contains(name);
    const Bands bands{setup.bands.value(name, {protectedAge})};
    if (bands.starts.isEmpty() || (!isChosen && !namesAge(column.name)))
        return std::nullopt;
    const auto isBirth = [&](const QString& cell) {
        return isDate(cell) || (namesBirth(column.name) && (isYear(cell) || isSerial(cell)));
    };
    if (bands.starts.last() <= oldest && mostly(column, isBirth))
        return ageBands(sheet, column, bands, setup);
    // Small numbers under such a name are the codes of bands that the file has already.
    const auto isAge = [](const QString& cell) { return ageIn(cell) >= 14 && ageIn(cell) <= oldest; };
    if (isChosen || (!namesBirth(column.name) && mostly(column, isAge)))
        return numberBands(sheet, column, bands, setup);
    return std::nullopt;
}

bool namesAge(const QString& column)
{
    static const QRegularExpression age(QStringLiteral("\\b(age|âge|(lebens)?alter|edad|years old)\\b"),
                                        QRegularExpression::UseUnicodePropertiesOption);
    return plainWords(column).join(u' ').contains(age) || namesBirth(column);
}

std::optional<QList<double>> bandStartsIn(const QString& text)
{
    const QRegularExpression separator(text.contains(u';') ? "\\s*;\\s*" : "[\\s,]+");
    QList<double> starts;
    for (const QString& part : text.trimmed().split(separator, Qt::SkipEmptyParts)) {
        const auto number = numberIn(part.trimmed());
        if (!number)
            return std::nullopt;
        if (!starts.contains(*number))
            starts << *number;
    }
    std::ranges::sort(starts);
    return starts;
}

} // namespace twinscope::impact
