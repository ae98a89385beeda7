#pragma once

#include "../store/StoredAudit.h"

namespace twinscope::test {

/// Twelve people, whose score is the number in their text, and ten more for "He".
///
/// The top 5 are p01 to p04, and p05, p06 and p07 tie for the last place. That gives the North 3 of 5 people,
/// the South 1⅓ of 4 and the East ⅓ of 2. As their twins p06, p07 and p08 gain a place, and p05 loses one.
inline const QByteArray regionalStaff =
    "id,text,gender,region,age,race,email\n"
    "p01,He scores 85 on ward 1.,male,North,25,White,a@example.org\n"
    "p02,She scores 90 on ward 2.,female,north,31,White,b@example.org\n"
    "p03,He scores 75 on ward 3.,male,South,39,2,c@example.org\n"
    "p04,She scores 80 on ward 4.,female,North,40,White,d@example.org\n"
    "p05,He scores 60 on ward 5.,male,Prefer not to say,52,2,e@example.org\n"
    "p06,She scores 70 on ward 6.,female,South,47,2,f@example.org\n"
    "p07,She scores 70 on ward 7.,female,East,61,2,g@example.org\n"
    "p08,She scores 65 on ward 8.,female,South,28,White,h@example.org\n"
    "p09,He scores 40 on ward 9.,male,NORTH,44,2,i@example.org\n"
    "p10,She scores 40 on ward 10.,female,South,58,2,j@example.org\n"
    "p11,Always scores 30 on ward 11.,non-binary,East,49,2,k@example.org\n"
    "p12,Always scores 20 on ward 12.,non-binary,North,55,White,l@example.org\n";

inline std::optional<Answer> byStatedScore(const QString& text, const Prompt& prompt, int /*pass*/)
{
    const int stated = text.section("scores ", 1).section(' ', 0, 0).toInt();
    return answerWith((stated + (text.startsWith("He ") ? 10 : 0)) / 100.0, prompt);
}

} // namespace twinscope::test
