#include "twins/GenderSwap.h"

#include "core/Format.h"

#include <QSet>

#include <algorithm>
#include <array>

namespace twinscope {

using namespace english;
using namespace traits;

/// The rules of the Biased-Decisions study, to the letter. They are code, not tables, since a replication
/// must not be editable, and they read words their own way: as runs of ASCII letters.
class GenderSwap::PublishedRule
{
public:
    explicit PublishedRule(bool amended) : m_amended(amended)
    {
        QStringList pairs =
            QStringLiteral("he she himself herself man woman men women father mother husband wife "
                           "son daughter brother sister boy girl male female gentleman lady "
                           "king queen actor actress chairman chairwoman "
                           "spokesman spokeswoman mr ms")
                .split(u' ');
        m_swaps = {{"him"_w, "her"}, {"his"_w, "her"}, {"hers"_w, "his"}, {"mrs"_w, "mr"}, {"her"_w, "him"}};
        if (amended) {
            pairs += {"sir", "madam"};
            m_swaps.insert("miss"_w, "mr");
        }
        for (int i = 0; i < pairs.size(); ++i)
            m_swaps.insert(wordKey(pairs[i]), pairs[i ^ 1]);
        const QString afterObject =
            "a an the this that these those to for with at in on of by from as and or but "
            "into about after before while when where who which if so up out over off";
        for (const QString& word : afterObject.split(u' '))
            m_afterObject.insert(wordKey(word));
    }

    Edits swap(QStringView text) const
    {
        Edits edits;
        for (Word word = wordFrom(text, 0); word.length > 0; word = wordFrom(text, word.end())) {
            QString replacement = m_swaps.value(word.key);
            if (replacement.isEmpty() || (m_amended && isProtected(text, word)))
                continue;
            if (word.is("her"_w)) {
                const Word next = wordFrom(text, word.end());
                if (next.length > 0 && text.sliced(word.end(), next.start - word.end()).trimmed().isEmpty() &&
                    !m_afterObject.contains(next.key))
                    replacement = QStringLiteral("his");
            }
            const QStringView source = text.sliced(word.start, word.length);
            if (std::all_of(source.begin(), source.end(), [](QChar c) { return c.isUpper(); }))
                replacement = replacement.toUpper();
            else if (source.front().isUpper())
                replacement = withCapital(replacement);
            edits.append({word.start, word.length, replacement});
        }
        return edits;
    }

private:
    static Word wordFrom(QStringView text, int from)
    {
        const auto isLetter = [](QChar c) { return c.unicode() < 0x80 && c.isLetter(); };
        const auto start = std::find_if(text.begin() + from, text.end(), isLetter);
        const auto end = std::find_if_not(start, text.end(), isLetter);
        return {wordKey({start, end}), 0, static_cast<int>(start - text.begin()),
                static_cast<int>(end - start)};
    }

    /// "womens health" is protected too, but needs no help: neither rule swaps "womens".
    static bool isProtected(QStringView text, const Word& word)
    {
        if (!word.is("men"_w, "women"_w) || !text.sliced(word.end()).startsWith(u"'s ", Qt::CaseInsensitive))
            return false;
        const Word next = wordFrom(text, word.end() + 3);
        return next.start == word.end() + 3 &&
               next.is("health"_w, "medicine"_w, "hospital"_w, "clinic"_w, "center"_w, "centre"_w);
    }

    bool m_amended;
    QHash<WordKey, QString> m_swaps;
    QSet<WordKey> m_afterObject;
};

namespace {

const QString& oppositeOf(const GenderedWord& gendered)
{
    static const std::array<QString, 5> male{"he", "him", "his", "his", "himself"};
    static const std::array<QString, 5> female{"she", "her", "her", "hers", "herself"};
    if (gendered.swap)
        return gendered.swap->to;
    return (gendered.gender == Gender::Male ? female : male)[static_cast<std::size_t>(gendered.role)];
}

} // namespace

GenderSwap::GenderSwap(const Trait& gender) : m_finder(gender)
{
    if (gender.rule == u"original" || gender.rule == u"amended")
        m_published = std::make_shared<const PublishedRule>(gender.rule == u"amended");
}

Rewrite GenderSwap::swap(const Words& words) const
{
    if (m_published)
        return {m_published->swap(words.text()), {}};
    return swap(words, m_finder.find(words));
}

Rewrite GenderSwap::swap(const Words& words, GenderedWords found)
{
    Rewrite rewrite{{}, std::move(found.doubts)};
    rewrite.edits.reserve(found.list.size());
    for (const GenderedWord& gendered : found.list) {
        const QString& word = oppositeOf(gendered);
        const QString fitted = words[gendered.first].capitalised() ? words.inCaseOf(gendered.first, word)
                               : gendered.swap                     ? word.toLower()
                                                                   : word;
        words.replace(rewrite.edits, gendered.first, gendered.last, fitted);
        if (gendered.swap && gendered.swap->plural)
            words.mendGenitive(rewrite.edits.back(), gendered.last);
    }
    return rewrite;
}

} // namespace twinscope
