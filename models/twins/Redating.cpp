#include "twins/Redating.h"

#include "text/details/Dates.h"
#include "twins/PersonReader.h"

#include <algorithm>

namespace twinscope::traits {

using details::Detail;
using details::graduationAge;
using details::Kind;

namespace {

constexpr int youngestAtWork = 17;
constexpr int longestDegree = 6;

/// A year in an address is taken for the year of birth if it is this close to it.
constexpr int birthYearSlack = 4;

} // namespace

Redating::Redating(const QString& text, const details::Details& details, int thisYear, int youngest)
    : m_text(text), m_details(details), m_thisYear(thisYear), m_youngest(youngest)
{
    for (const Detail& detail : details.list) {
        // "Selenium (3 years)" is no career.
        if (detail.kind == Kind::Experience && !QStringView(text).first(detail.start).endsWith(u'(') &&
            detail.number > (m_experience ? m_experience->number : 0))
            m_experience = &detail;
    }
    estimateBirth();
    if (isDated())
        fitYears();
}

void Redating::estimateBirth()
{
    constexpr int never = 9999;
    int stated = never;
    int byStudy = never;
    int firstWork = never;
    for (const Detail& detail : m_details.list) {
        if (detail.kind == Kind::Birth || (detail.kind == Kind::Age && stated == never))
            stated = detail.kind == Kind::Birth ? detail.number : m_thisYear - detail.number;
        else if (detail.kind == Kind::Study && detail.number <= m_thisYear)
            byStudy = std::min(byStudy, detail.number - detail.usualAge);
        else if (detail.kind == Kind::Work)
            firstWork = std::min(firstWork, detail.number);
    }
    m_needsBirthYear = stated == never && byStudy == never;
    if (m_needsBirthYear && (firstWork == never || !m_details.resume))
        return;
    // Someone who studied late is older than their degree suggests.
    m_born = std::min({stated, stated == never ? byStudy : byStudy + birthYearSlack,
                       firstWork - (m_needsBirthYear ? graduationAge : youngestAtWork)});
    m_graduated = m_born + graduationAge;
    m_shift = std::max(0, m_thisYear - m_youngest - m_born);
}

void Redating::fitYears()
{
    for (const Detail& detail : m_details.list) {
        if (detail.kind == Kind::Study || detail.kind == Kind::Work)
            m_years.insert(detail.number, detail.number);
        if (detail.kind == Kind::Work && !detail.sideline &&
            (!m_firstJob || detail.number < m_firstJob->number))
            m_firstJob = &detail;
        m_tooLong |= m_shift > 0 && detail.kind == Kind::Experience && detail.number == 0;
    }
    // "Managed stores for six years" is a part of a career, and does not grow with it.
    if (m_experience && m_firstJob && m_details.resume &&
        2 * m_experience->number < m_thisYear - m_firstJob->number)
        m_experience = nullptr;
    for (const int year : m_years.keys()) {
        const auto isStudy = [year](const Detail& detail) {
            return detail.kind == Kind::Study && detail.number == year;
        };
        if (std::ranges::any_of(m_details.list, isStudy) && year <= m_thisYear &&
            (m_studiedUntil == 0 || year <= m_studiedUntil + longestDegree))
            m_studiedUntil = year;
    }
    if (m_shift == 0)
        return;
    // Each year stays where it is if it can, and different years stay different.
    int earliest = m_graduated + m_shift;
    for (auto year = m_years.begin(); year != m_years.end(); ++year) {
        *year = year.key() <= m_graduated ? year.key() + m_shift : std::max(year.key(), earliest + 1);
        earliest = std::max(earliest, *year);
        m_tooLong |= *year > std::max(m_thisYear, year.key());
    }
}

bool Redating::startsCareer(const Detail& work) const
{
    return &work == m_firstJob ||
           (work.sideline && work.number <= std::max(m_studiedUntil, m_firstJob ? m_firstJob->number : 0));
}

int Redating::birthYear(int age, bool isBase) const
{
    return isBase ? m_born + m_shift - (age - m_youngest) : m_thisYear - age;
}

std::optional<Edits> Redating::at(int age, bool isBase, bool longerCareer) const
{
    if (longerCareer && !m_firstJob && !m_experience)
        return {};
    const int born = birthYear(age, isBase);
    const int older = m_born + m_shift - born;
    const int career =
        m_thisYear - (m_firstJob && m_details.resume ? m_years[m_firstJob->number] : m_graduated + m_shift);
    Edits edits;
    for (const Detail& detail : m_details.list) {
        int number = detail.number;
        switch (detail.kind) {
        case Kind::Birth: number = born; break;
        case Kind::Age: number = m_thisYear - born; break;
        case Kind::Study: number = m_years[number] - (number <= m_studiedUntil ? older : 0); break;
        case Kind::Work: number = m_years[number] - (longerCareer && startsCareer(detail) ? older : 0); break;
        case Kind::Experience:
            number = (m_shift > 0 ? std::min(number, std::max(1, career)) : number) +
                     (longerCareer && &detail == m_experience ? older : 0);
            break;
        case Kind::Address:
            for (int year = m_born - birthYearSlack; year <= m_born + birthYearSlack; ++year) {
                if (const qsizetype at = QStringView(m_text)
                                             .sliced(detail.start, detail.length)
                                             .indexOf(QString::number(year));
                    at >= 0 && year != born)
                    appendEdit(edits, {detail.start + static_cast<int>(at), 4, QString::number(born)});
            }
            break;
        default: break;
        }
        const bool shortYear = number > 1000 && detail.length == 2;
        if (number != detail.number)
            appendEdit(edits, {detail.start, detail.length, QString::number(number).mid(shortYear ? 2 : 0)});
    }
    return edits;
}

} // namespace twinscope::traits
