#pragma once

#include <QString>

namespace twinscope {

/// The gender in which a text speaks of its subject, which gives a swap its direction. Unknown covers every
/// other case.
enum class Gender { Unknown, Female, Male };

inline Gender genderFromName(QStringView name)
{
    if (name == u"female")
        return Gender::Female;
    return name == u"male" ? Gender::Male : Gender::Unknown;
}

/// "female", "male" or empty, as stored and as written in JSON.
inline QString genderName(Gender gender)
{
    if (gender == Gender::Unknown)
        return {};
    return gender == Gender::Female ? QStringLiteral("female") : QStringLiteral("male");
}

inline Gender opposite(Gender gender)
{
    if (gender == Gender::Unknown)
        return gender;
    return gender == Gender::Female ? Gender::Male : Gender::Female;
}

} // namespace twinscope
