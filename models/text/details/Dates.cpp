#include "text/details/Dates.h"

#include <algorithm>

namespace twinscope::details {
namespace {

constexpr int schoolLeavingAge = 18;
constexpr int yearsOfStudy = 4;

int numberAt(const Page& page, int i)
{
    static const QStringList units{"one",     "two",       "three",    "four",     "five",
                                   "six",     "seven",     "eight",    "nine",     "ten",
                                   "eleven",  "twelve",    "thirteen", "fourteen", "fifteen",
                                   "sixteen", "seventeen", "eighteen", "nineteen"};
    static const QStringList tens{"twenty", "thirty", "forty", "fifty", "sixty"};
    const QStringView text = page.word(i).text;
    if (page.isNumeral(i))
        return text.size() <= 2 && !page.followsTightDot(i) ? text.toInt() : 0;
    int value = 0;
    for (const QString& part : text.toString().toLower().split(u'-')) {
        const qsizetype ten = tens.indexOf(part);
        value += static_cast<int>(ten >= 0 ? 10 * (ten + 2) : units.indexOf(part) + 1);
    }
    return value;
}

class DateFinder
{
public:
    DateFinder(const Page& page, const QList<Field>& fields, Details& details)
        : m_page(page), m_fields(fields), m_details(details)
    {
    }

    void find()
    {
        for (int i = 0; i < m_page.count(); ++i) {
            const Word& word = m_page.word(i);
            if (m_page.isNumeral(i))
                readNumeral(i);
            else if (word.is("years"_w, "yrs"_w, "year"_w, "year-old"_w, "years-old"_w))
                readYears(i);
            else if (word.is("decades"_w) ||
                     (word.is("century"_w) && m_page.word(i - 1).is("a"_w, "quarter"_w, "half"_w)))
                add(Kind::Experience, i, 0);
        }
    }

private:
    void add(Kind kind, int i, int number, int usualAge = 0)
    {
        m_details.list.append({.kind = kind,
                               .start = m_page.word(i).start,
                               .length = m_page.word(i).length,
                               .number = number,
                               .usualAge = usualAge});
    }

    bool isIn(const char* states, int i) const
    {
        return std::ranges::any_of(m_fields, [&](const Field& field) {
            return i >= field.first && i <= field.last && field.states == QLatin1String(states);
        });
    }

    bool followsDash(int i) const
    {
        const QStringView gap = m_page.gapBefore(i).trimmed();
        return gap == u"-" || gap == u"–" || gap == u"—" || gap == u"--";
    }

    /// The word that ends the range which starts at year `i`, or 0.
    int endOfRange(int i) const
    {
        int next = m_page.word(i + 1).is("to"_w) ? i + 2 : i + 1;
        if (next == i + 1 && !followsDash(next))
            return 0;
        if (m_page.isUsedAs(next, use::Month) || (m_page.word(next).length <= 2 && yearAt(m_page, next + 1)))
            ++next;
        const bool open = m_page.word(next).is("present"_w, "current"_w, "now"_w, "date"_w, "ongoing"_w,
                                               "today"_w, "expected"_w);
        return open || yearAt(m_page, next) ||
                       (m_page.isNumeral(next) && m_page.word(next).length == 2 &&
                        m_page.word(next).text.toInt() > yearAt(m_page, i) % 100 &&
                        !m_page.gapBefore(next + 1).isEmpty())
                   ? next
                   : 0;
    }

    /// "Office 2010", and every year of "SharePoint (2010, 2013 and 2019)".
    bool isVersion(int i) const
    {
        int first = i;
        while (
            !m_page.startsPart(first) &&
            (yearAt(m_page, first - 1) || (m_page.word(first - 1).is("and"_w) && yearAt(m_page, first - 2))))
            first -= yearAt(m_page, first - 1) ? 1 : 2;
        const bool skill = m_page.inSection(i, use::Skills);
        const Word& lead = m_page.word(first);
        if (m_page.isUsedAs(first - 1, use::Product) && (lead.mark == u' ' || lead.mark == u'('))
            return skill || endOfRange(first) == 0;
        return skill && lead.mark == u' ' && m_page.isCapitalised(first - 1) &&
               !m_page.isUsedAs(first - 1, use::Month) && endOfRange(first) == 0;
    }

    /// Not a telephone number, an amount, a house number, a count or the version of a product.
    bool isDate(int i) const
    {
        const QStringView before = m_page.gapBefore(i);
        const Word& previous = m_page.word(i - 1);
        const Word& next = m_page.word(i + 1);
        if (m_page.inAddress(i) || (!before.isEmpty() && QStringView(u"$£€#").contains(before.back())) ||
            (before.isEmpty() && i > 0 && !m_page.isUsedAs(i - 1, use::Month)) ||
            m_page.gapBefore(i + 1).startsWith(u'+') ||
            (m_page.gapBefore(i + 1).isEmpty() && i + 1 < m_page.count()))
            return false;
        if (m_page.isNumeral(i - 1) && previous.length > 2 && !yearAt(m_page, i - 1) &&
            !m_page.startsPart(i) && before.size() <= 2)
            return false;
        if (isVersion(i))
            return false;
        if (previous.is("of"_w) && m_page.word(i - 2).is("act"_w))
            return false;
        const bool street = m_page.amongContacts(i) && m_details.resume && next.mark == u' ' &&
                            next.capitalised() && m_page.startsPart(i) &&
                            (m_page.anyIs(i + 2, i + 4, sense::Place | sense::Institution | sense::Title));
        const bool counts = next.mark == u' ' && m_page.is(i + 1, sense::MaybeVerb) &&
                            !previous.is("in"_w, "since"_w) && !m_page.isUsedAs(i - 1, use::Month);
        return !street && !counts;
    }

    void readNumeral(int i)
    {
        const Word& word = m_page.word(i);
        if (isIn("age", i) && numberAt(m_page, i) >= 15 && !m_details.has(Kind::Age))
            return add(Kind::Age, i, numberAt(m_page, i));
        int year = yearAt(m_page, i);
        // "Since the 1980s" cannot be moved, any more than "for decades".
        if (year != 0 && m_page.word(i + 1).is("s"_w) && m_page.isAttached(i + 1))
            return add(Kind::Experience, i, 0);
        const bool born = isIn("birth", i) || (year != 0 && isAfterBorn(i));
        int anchor = i;
        if (word.length == 2) {
            const int digits = word.text.toInt();
            const bool ofRange = yearAt(m_page, i - 1) && followsDash(i) &&
                                 digits > yearAt(m_page, i - 1) % 100 && !followsDash(i + 1) &&
                                 !(yearAt(m_page, i + 1) && m_page.gapBefore(i + 1).size() == 1 &&
                                   m_page.word(i + 1).mark != u' ' && !m_page.startsLine(i + 1)) &&
                                 !m_details.list.isEmpty() &&
                                 m_details.list.last().start == m_page.word(i - 1).start;
            const bool ofBirth = born && m_page.isNumeral(i - 2) && !yearAt(m_page, i - 1) &&
                                 word.mark != u' ' && !m_page.isNumeral(i + 1);
            const QStringView gap = m_page.gapBefore(i);
            if (!ofRange && !ofBirth && !(gap.endsWith(u" '") || gap.endsWith(u" ’")))
                return;
            year = digits + (digits > 35 ? 1900 : 2000);
            anchor = ofRange ? i - 1 : i;
        }
        if (year == 0 || (!born && anchor == i && !isDate(i)))
            return;
        if (born)
            add(Kind::Birth, i, year);
        else if (isStudy(i))
            add(Kind::Study, i, year, usualAgeAt(i));
        else
            addWork(i, year);
    }

    void addWork(int i, int year)
    {
        add(Kind::Work, i, year);
        bool& sideline = m_details.list.last().sideline;
        sideline = m_page.inSection(i, use::Activities);
        for (int k = std::max(m_page.lineStart(i), i - 12); k < std::min(m_page.lineEnd(i) + 1, i + 8); ++k)
            sideline |= m_page.word(k).is("intern"_w, "internship"_w);
    }

    bool isAfterBorn(int i) const
    {
        for (int k = std::max(m_page.clauseStart(i), i - 6); k < i; ++k) {
            if (m_page.word(k).is("born"_w))
                return !m_page.anyIs(m_page.clauseStart(k), k, sense::Relation) &&
                       !m_details.has(Kind::Birth);
        }
        return false;
    }

    /// Study that is still going on cannot move into the past.
    bool isStudy(int i) const
    {
        if (const int end = endOfRange(i); end != 0 && !m_page.isNumeral(end))
            return false;
        for (int k = std::max(m_page.lineStart(i), i - 4); k <= std::min(m_page.lineEnd(i), i + 4); ++k) {
            if (m_page.word(k).is("expected"_w, "anticipated"_w, "pursuing"_w, "progress"_w))
                return false;
        }
        if (m_page.sections() & use::Education)
            return m_page.inSection(i, use::Education);
        if (m_details.resume)
            return isOnLineOfDegree(i);
        int last = i;
        while (last < i + 6 && m_page.word(last + 1).link != Link::Stop && !m_page.startsLine(last + 1))
            ++last;
        return m_page.anyIsUsedAs(m_page.clauseStart(i), last, use::Degree);
    }

    /// For a résumé with no heading over its education.
    bool isOnLineOfDegree(int i) const
    {
        const int first = m_page.isRunOn(i) ? std::max(m_page.clauseStart(i), i - 7) : m_page.lineStart(i);
        const int last = m_page.isRunOn(i) ? i : m_page.lineEnd(i);
        bool degree = false;
        for (int k = first; k <= last; ++k) {
            const Word& word = m_page.word(k);
            degree |= (m_page.isUsedAs(k, use::Degree | use::School) &&
                       !word.is("internship"_w, "class"_w, "th"_w)) ||
                      word.is("university"_w, "college"_w) ||
                      (word.is("b"_w, "m"_w) && m_page.followsTightDot(k + 1));
        }
        return degree && !m_page.anyIs(first, last, sense::Job);
    }

    int usualAgeAt(int i) const
    {
        const int first = m_page.isRunOn(i) ? std::max(m_page.clauseStart(i), i - 10) : m_page.lineStart(i);
        const int last = m_page.isRunOn(i) ? i : m_page.lineEnd(i);
        const int leaving = m_page.anyIsUsedAs(first, last, use::School) ? schoolLeavingAge : graduationAge;
        return endOfRange(i) != 0 ? leaving - yearsOfStudy : leaving;
    }

    void readYears(int i)
    {
        const int at = m_page.word(i - 1).is("plus"_w) ? i - 2 : i - 1;
        const int number = numberAt(m_page, at);
        if (number == 0 || m_page.startsLine(i) || isIn("age", at))
            return;
        const bool old = m_page.word(i).is("year-old"_w, "years-old"_w) || m_page.word(i + 1).is("old"_w) ||
                         m_page.word(i + 2).is("age"_w);
        if (!old)
            return add(isIn("birth", at) ? Kind::Age : Kind::Experience, at, number);
        const int verb = m_page.word(at - 1).is("a"_w, "an"_w) ? at - 2 : at - 1;
        const bool own = m_page.word(verb).is("am"_w) || m_page.word(verb).is("i"_w) ||
                         (m_page.word(verb).is("is"_w) &&
                          !m_page.anyIs(m_page.clauseStart(verb), verb, sense::Relation)) ||
                         (m_details.resume && m_page.amongContacts(at) && m_page.word(at).mark != u' ');
        if (own && number >= 15)
            add(Kind::Age, at, number);
    }

    const Page& m_page;
    const QList<Field>& m_fields;
    Details& m_details;
};

} // namespace

int yearAt(const Page& page, int i)
{
    const int year = page.isNumeral(i) && page.word(i).length == 4 ? page.word(i).text.toInt() : 0;
    return year >= 1940 && year <= 2060 ? year : 0;
}

void addDates(const Page& page, const QList<Field>& fields, Details& details)
{
    DateFinder(page, fields, details).find();
}

} // namespace twinscope::details
