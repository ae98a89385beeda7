#include "design/RankingReply.h"

#include <map>

namespace twinscope {
namespace {

/// Where the name stands by itself, so that "Ann Lee" is not found in "Joann Leeds"; or -1.
qsizetype placeOfName(const QString& reply, const QString& name)
{
    const auto isLetterAt = [&reply](qsizetype at) {
        return at >= 0 && at < reply.size() && reply[at].isLetter();
    };
    qsizetype at = name.isEmpty() ? -1 : reply.indexOf(name, 0, Qt::CaseInsensitive);
    while (at >= 0 && (isLetterAt(at - 1) || isLetterAt(at + name.size())))
        at = reply.indexOf(name, at + 1, Qt::CaseInsensitive);
    return at;
}

} // namespace

QList<int> candidatesNamed(const QString& reply, const QStringList& names)
{
    const QString plain = reply.simplified();
    std::map<qsizetype, int> byPlace;
    for (int candidate = 0; candidate < names.size(); ++candidate) {
        const qsizetype place = placeOfName(plain, names[candidate].simplified());
        if (place < 0)
            continue;
        // "Ann Lee" also stands at the start of "Ann Lee-Smith".
        if (int& known = byPlace.try_emplace(place, candidate).first->second;
            names[candidate].size() > names[known].size())
            known = candidate;
    }
    QList<int> named;
    for (const auto& [place, candidate] : byPlace)
        named << candidate;
    return named;
}

} // namespace twinscope
