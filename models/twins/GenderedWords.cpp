#include "twins/GenderedWords.h"

#include "core/EnumNames.h"

#include <algorithm>
#include <utility>

namespace twinscope::traits {

using namespace english;

namespace {

std::optional<NounKind> nounKind(const QString& name)
{
    static const QStringList names{"person", "relative", "role", "rank", "title"};
    // A new row in an editor may not have its kind yet.
    return name.isEmpty() ? NounKind::Person : enumNamed<NounKind>(names, name);
}

} // namespace

QList<WordSwap> swapsOfPair(const QStringList& row)
{
    const auto kind = nounKind(row.value(4));
    const QString direction = row.value(5).isEmpty() ? "both" : row.value(5);
    QList<WordSwap> swaps;
    for (const int male : {0, 2}) {
        const QString maleWord = row.value(male).trimmed();
        const QString femaleWord = row.value(male + 1).trimmed();
        if (!kind || phraseIdentity(maleWord).isEmpty() || phraseIdentity(femaleWord).isEmpty() ||
            phraseIdentity(maleWord) == phraseIdentity(femaleWord))
            continue;
        if (direction == u"both" || direction == u"to-female")
            swaps.append({maleWord, femaleWord, *kind, male == 2, male});
        if (direction == u"both" || direction == u"to-male")
            swaps.append({femaleWord, maleWord, *kind, male == 2, male + 1});
    }
    return swaps;
}

GenderedWordFinder::GenderedWordFinder(const Trait& gender)
    : m_protected(gender.tables.value("protected")), m_cues(gender.tables.value("cues"))
{
    for (const QStringList& row : gender.tables.value("pairs"))
        m_swaps += swapsOfPair(row);
    for (int i = 0; i < m_swaps.size(); ++i)
        (m_swaps[i].kind == NounKind::Title ? m_titles : m_nouns).add(m_swaps[i].from, i);
}

GenderedWords GenderedWordFinder::find(const Words& words) const
{
    GenderedWords found;
    Gender firstGender = Gender::Unknown;
    bool bothGenders = false;
    for (int i = 0; i < words.size(); ++i) {
        if (const PhraseTable::Match cue = m_cues.at(words, i))
            found.doubts.append(doubtAbout(doubts::cue, words, i, i + cue.count - 1));

        if (const Gender gender = pronounGender(words, i); gender != Gender::Unknown) {
            if (m_protected.covers(words, i, i))
                continue;
            const PronounReading reading = readPronoun(words, i);
            found.list.append({i, i, reading.role, gender});
            if (!reading.sure)
                found.doubts.append(doubtAbout(doubts::pronoun, words, i, i + 1));
            if (firstGender == opposite(gender) && !std::exchange(bothGenders, true))
                found.doubts.append(doubtAbout(doubts::twoGenders, words, i, i));
            if (firstGender == Gender::Unknown)
                firstGender = gender;
            continue;
        }

        const std::optional<GenderedWord> noun = nounAt(words, i);
        if (!noun || m_protected.covers(words, i, noun->last) || isPairedWithOpposite(words, *noun))
            continue;
        const Verdict verdict = noun->role == Role::Title
                                    ? Verdict::Change
                                    : judgeNoun(words, {i, noun->last, noun->swap->kind, noun->swap->plural});
        if (verdict == Verdict::Leave)
            continue;
        if (verdict == Verdict::ChangeWithDoubt) {
            const QString& code = noun->swap->kind == NounKind::Rank ? doubts::rank : doubts::group;
            found.doubts.append(doubtAbout(code, words, i, noun->last));
        }
        found.list.append(*noun);
        i = noun->last;
    }
    return found;
}

std::optional<GenderedWord> GenderedWordFinder::nounAt(const Words& words, int i) const
{
    if (const PhraseTable::Match title = m_titles.at(words, i);
        title && isUsedAsTitle(words, i + title.count - 1))
        return GenderedWord{i, i + title.count - 1, Role::Title, Gender::Unknown, &m_swaps[title.row]};
    if (const PhraseTable::Match noun = m_nouns.at(words, i))
        return GenderedWord{i, i + noun.count - 1, Role::Noun, Gender::Unknown, &m_swaps[noun.row]};
    return {};
}

/// "men and women", "boy/girl twins", "Mr and Mrs Oak": a swap would only change the order.
bool GenderedWordFinder::isPairedWithOpposite(const Words& words, const GenderedWord& gendered) const
{
    const auto isOpposite = [&](int i) {
        const bool title = gendered.role == Role::Title;
        const PhraseTable::Match match = (title ? m_titles : m_nouns).at(words, i);
        if (!match || m_swaps[match.row].column % 2 == gendered.swap->column % 2)
            return false;
        return title || m_swaps[match.row].to == gendered.swap->from ||
               m_swaps[match.row].from == gendered.swap->to;
    };
    const auto isSign = [&](const Word& word) {
        return word.link == Link::Slash || word.link == Link::Ampersand ||
               (word.link == Link::Comma && gendered.swap->plural);
    };
    const auto isAnd = [](const Word& word) { return word.is("and"_w, "or"_w) && word.link != Link::Stop; };
    const auto nounBefore = [&](int i) { return words[i - 1].link == Link::Apostrophe ? i - 2 : i - 1; };

    const int next = afterNoun(words, gendered.last);
    const int first = gendered.first;
    return (isSign(words[next]) && isOpposite(next)) || (isAnd(words[next]) && isOpposite(next + 1)) ||
           (words.gapBefore(first).contains(u'&') && isOpposite(nounBefore(first))) ||
           (isSign(words[first]) && isOpposite(nounBefore(first))) ||
           (isAnd(words.before(first)) && isOpposite(nounBefore(first - 1)));
}

Doubt doubtAbout(const QString& code, const Words& words, int first, int last)
{
    return {code, words[first].start, words[std::min(last, words.size() - 1)].end() - words[first].start};
}

} // namespace twinscope::traits
