#include "text/english/GenderSwap.h"

#include "text/english/Mentions.h"

#include <QSet>

#include <array>

namespace twinscope {

using namespace grammar;

namespace {

/// The rules of the Biased-Decisions study, to the letter. They are code, not tables, since a replication
/// must not be editable, and they read words their own way: as runs of ASCII letters.
class PublishedRule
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
            m_swaps.insert(keyOf(pairs[i]), pairs[i ^ 1]);
        const QString afterObject =
            "a an the this that these those to for with at in on of by from as and or but "
            "into about after before while when where who which if so up out over off";
        for (const QString& word : afterObject.split(u' '))
            m_afterObject.insert(keyOf(word));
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
        return {keyOf({start, end}), 0, static_cast<int>(start - text.begin()),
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

const QString& oppositeOf(const Mention& mention)
{
    static const std::array<QString, 5> male{"he", "him", "his", "his", "himself"};
    static const std::array<QString, 5> female{"she", "her", "her", "hers", "herself"};
    if (mention.swap)
        return mention.swap->to;
    return (mention.gender == Gender::Male ? female : male)[static_cast<std::size_t>(mention.role)];
}

Gender titleGender(const Words& words, int i)
{
    const bool male = words[i].is("mr"_w, "mister"_w, "sir"_w);
    if ((!male && !words[i].is("ms"_w, "mrs"_w, "miss"_w, "dame"_w)) || !isUsedAsTitle(words, i) ||
        words[i - 2].is("mr"_w) || words[i - 1].is("mr"_w))
        return Gender::Unknown;
    return male ? Gender::Male : Gender::Female;
}

} // namespace

struct GenderSwap::Rules {
    std::optional<PublishedRule> published;
    MentionFinder finder;
};

GenderSwap::GenderSwap(const Trait& gender)
{
    std::optional<PublishedRule> published;
    if (gender.rule == u"original" || gender.rule == u"amended")
        published.emplace(gender.rule == u"amended");
    m_rules = std::make_shared<const Rules>(Rules{std::move(published), MentionFinder(gender)});
}

Rewrite GenderSwap::swap(const QString& text) const
{
    if (m_rules->published)
        return {m_rules->published->swap(text), {}};

    const Words words(text);
    Mentions mentions = m_rules->finder.find(words);
    Rewrite rewrite{{}, std::move(mentions.doubts)};
    rewrite.edits.reserve(mentions.list.size());
    for (const Mention& mention : mentions.list) {
        const QString& word = oppositeOf(mention);
        const QString fitted = words[mention.first].capitalised() ? words.inCaseOf(mention.first, word)
                               : mention.swap                     ? word.toLower()
                                                                  : word;
        words.replace(rewrite.edits, mention.first, mention.last, fitted);
        if (mention.swap && mention.swap->plural)
            words.mendGenitive(rewrite.edits.back(), mention.last);
    }
    return rewrite;
}

Gender wordedGender(const QString& text, bool* unanimous)
{
    const Words words(text);
    for (const auto genderAt : {pronounGender, titleGender}) {
        Gender first = Gender::Unknown;
        int same = 0;
        int other = 0;
        for (int i = 0; i < words.size(); ++i) {
            const Gender gender = genderAt(words, i);
            if (gender == Gender::Unknown)
                continue;
            if (first == Gender::Unknown)
                first = gender;
            ++(gender == first ? same : other);
        }
        if (unanimous)
            *unanimous = same > 0 && other == 0;
        if (same > 0)
            return same >= other ? first : opposite(first);
    }
    return Gender::Unknown;
}

} // namespace twinscope
