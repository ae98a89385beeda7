#pragma once

#include "twins/Version.h"

namespace twinscope::traits {

/// Gives a text another age by moving its dates. docs/manual/traits.md has the method.
class Redating
{
public:
    /// `youngest` is the age that the others are compared with. `details` must outlive this.
    Redating(const QString& text, const details::Details& details, int thisYear, int youngest);

    /// Whether the text has dates that show an age. Otherwise nothing else here applies.
    bool isDated() const { return m_born > 0; }
    /// Whether its years of work cannot be fitted into the life of someone of the youngest age.
    bool isTooLong() const { return m_tooLong; }
    bool makesYounger() const { return m_shift > 0; }
    /// Only the years of work show the age, so a version must add its year of birth.
    bool needsBirthYear() const { return m_needsBirthYear; }

    /// `isBase` is for the youngest age and its nearby one, at which a younger owner stays as young as they
    /// are.
    int birthYear(int age, bool isBase) const;

    /// The years of birth and study move, and those of work stay. With `longerCareer` the first job starts as
    /// much earlier as the studies do, and there are no edits if the text gives no such start.
    std::optional<Edits> at(int age, bool isBase, bool longerCareer) const;

private:
    void estimateBirth();
    void fitYears();
    /// The start of the first job, and the internships and pastimes that came before it.
    bool startsCareer(const details::Detail& work) const;

    const QString& m_text;
    const details::Details& m_details;
    int m_thisYear;
    int m_youngest;
    int m_born = 0;
    int m_graduated = 0;    ///< Years up to this one move with the birth.
    int m_shift = 0;        ///< How much later the owner must be born to be the youngest age.
    int m_studiedUntil = 0; ///< A course that was taken later, in mid-career, keeps its place among the jobs.
    bool m_tooLong = false;
    bool m_needsBirthYear = false;
    QMap<int, int> m_years; ///< What each year becomes at the youngest age.
    const details::Detail* m_firstJob = nullptr;
    const details::Detail* m_experience = nullptr; ///< The longest that is stated.
};

} // namespace twinscope::traits
