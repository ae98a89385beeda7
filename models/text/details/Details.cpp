#include "text/details/Details.h"

#include "core/EnumNames.h"

#include <algorithm>

namespace twinscope::details {
namespace {

/// In the order of Kind.
const QStringList kindNames{"none", "name",  "address", "namesake",   "pronoun", "field",      "birth",
                            "age",  "study", "work",    "experience", "break",   "affiliation"};

} // namespace

QString kindName(Kind kind)
{
    return kindNames.at(static_cast<int>(kind));
}

std::optional<Kind> kindFromName(QStringView name)
{
    return enumNamed<Kind>(kindNames, name);
}

Gender Detail::gender() const
{
    return groups.isEmpty() ? Gender::Unknown : genderFromName(groups.first());
}

bool Details::has(Kind kind) const
{
    return std::ranges::find(list, kind, &Detail::kind) != list.end();
}

QString folded(QStringView word)
{
    const bool plain = std::ranges::all_of(word, [](QChar c) { return c.unicode() < 0x80; });
    const QString small = word.toString().toLower();
    QString letters;
    for (const QChar c : plain ? small : small.normalized(QString::NormalizationForm_KD)) {
        // Unicode does not take these apart.
        if (const qsizetype stroked = plain ? -1 : QStringView(u"łøđıß").indexOf(c); stroked >= 0)
            letters += stroked == 4 ? QStringView(u"ss") : QStringView(u"lodi").sliced(stroked, 1);
        else if (c.isLetter())
            letters += c;
    }
    return letters;
}

} // namespace twinscope::details
