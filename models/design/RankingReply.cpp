#include "design/RankingReply.h"

#include <algorithm>

namespace twinscope {

QList<int> candidatesNamed(const QString& reply, const QStringList& names)
{
    const auto plainOf = [](const QString& text) {
        return text.normalized(QString::NormalizationForm_C).simplified().toCaseFolded();
    };
    const QString plain = plainOf(reply);
    QStringList sought;
    std::ranges::transform(names, std::back_inserter(sought), plainOf);
    const auto isLetterAt = [&plain](qsizetype at) {
        return at >= 0 && at < plain.size() && plain[at].isLetter();
    };
    QList<int> named;
    for (qsizetype at = 0; at < plain.size(); ++at) {
        // The longest whole name that starts here: "Ann Lee" is in neither "Joann Leeds" nor "Ann Lee-Smith".
        int found = -1;
        for (int each = 0; !isLetterAt(at - 1) && each < sought.size(); ++each) {
            const QString& name = sought[each];
            if (name.size() > sought.value(found).size() && QStringView(plain).sliced(at).startsWith(name) &&
                !isLetterAt(at + name.size()))
                found = each;
        }
        if (found < 0)
            continue;
        if (!named.contains(found))
            named << found;
        at += sought[found].size() - 1;
    }
    return named;
}

} // namespace twinscope
