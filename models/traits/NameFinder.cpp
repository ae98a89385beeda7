#include "traits/NameFinder.h"

#include <QSet>

#include <algorithm>
#include <array>
#include <optional>

namespace twinscope::traits {
namespace {

using namespace sense;

constexpr int longestName = 5;

Gender genderOf(quint32 senses)
{
    if (senses & Female)
        return Gender::Female;
    return senses & Male ? Gender::Male : Gender::Unknown;
}

/// Reads one text twice. The first pass takes the names that their own context vouches for; the second
/// adds the other places where the same words stand.
class Reader
{
public:
    Reader(const Tokens& tokens, std::vector<quint32> senses)
        : m_tokens(tokens), m_senses(std::move(senses)), m_caseless(isCaseless(tokens))
    {
    }

    QList<Mention> read()
    {
        const QList<Mention> found = pass();
        for (const Mention& mention : found) {
            if (!mention.sure)
                continue;
            if (mention.hasSurname())
                m_surnames.insert(token(mention.last).key);
            if (mention.hasGiven() && !isInitial(mention.first))
                m_givens.insert(token(mention.first).key);
        }
        return m_surnames.isEmpty() && m_givens.isEmpty() ? found : pass();
    }

private:
    int count() const { return int(m_tokens.size()); }
    const Token& token(int i) const
    {
        static const Token outside;
        return i >= 0 && i < count() ? m_tokens[i] : outside;
    }
    bool is(int i, quint32 senses) const { return i >= 0 && i < count() && (m_senses[i] & senses); }
    bool after(int i, quint32 senses) const { return token(i).gap == Gap::Space && is(i - 1, senses); }
    bool isCapitalised(int i) const
    {
        return token(i).shape == Shape::Capital || token(i).shape == Shape::Upper || token(i).blanked;
    }
    bool isInitial(int i) const { return token(i).word.size() == 1 && token(i).shape != Shape::Number; }
    bool isDotted(int i) const { return token(i + 1).gap == Gap::Dot || token(i + 1).gap == Gap::TightDot; }
    bool opensClause(int i) const { return token(i).gap != Gap::Space || is(i - 1, Function); }

    bool isNameLike(int i) const
    {
        if (i >= count() || token(i).shape == Shape::Number || token(i).gap == Gap::Joined ||
            token(i + 1).gap == Gap::Joined)
            return false;
        if (is(i, FirstName))
            return m_caseless ? !is(i, Function | Verb) : isCapitalised(i);
        if (is(i, Function | Title | Degree))
            return false;
        return m_caseless ? !is(i, Verb | Adverb | Role | Relation) : isCapitalised(i);
    }

    /// The verb after a name, looking past an adverb; or -1.
    int verbAfter(int last) const
    {
        int i = last + 1;
        if (is(i, Adverb) && token(i).gap == Gap::Space)
            ++i;
        const bool lower = token(i).shape == Shape::Lower && token(i).gap == Gap::Space;
        return lower && is(i, Verb) && !token(last).ending ? i : -1;
    }

    /// True for "graduated", "has worked", "was born" and "began her".
    bool actsAsPerson(int last) const
    {
        const int verb = verbAfter(last);
        if (verb < 0)
            return false;
        const WordKey next = token(verb + 1).key;
        if (token(verb).key == "is"_key || token(verb).key == "was"_key)
            return next == "born"_key || next == "married"_key || next == "passionate"_key;
        if (token(verb).key == "has"_key)
            return is(verb + 1, Personal);
        return is(verb, Personal) ||
               (token(verb).word.endsWith(u"ed") && (next == "her"_key || next == "his"_key));
    }

    bool continuesName(int i) const
    {
        const bool shortened = isInitial(i - 1) || token(i - 1).key == "st"_key;
        if (token(i - 1).ending || !(token(i).gap == Gap::Space || (shortened && isDotted(i - 1))))
            return false;
        if (isInitial(i) && (m_caseless || isCapitalised(i)))
            return !is(i, Function) || isDotted(i) || (!m_caseless && isNameLike(i + 1));
        if (m_caseless)
            return isNameLike(i) && continuesWithoutCapitals(i);
        if (is(i, Particle) && token(i + 1).gap == Gap::Space && (isNameLike(i + 1) || is(i + 1, Particle)))
            return true;
        // Letters after a name, as in "Jane Oak RN", are no part of it.
        const bool acronym = token(i).shape == Shape::Upper && token(i - 1).shape == Shape::Capital &&
                             !isInitial(i - 1) && token(i).word.size() < 6;
        return isNameLike(i) && !acronym;
    }

    bool continuesWithoutCapitals(int i) const
    {
        if (is(i, Institution) || verbAfter(i) >= 0 || m_surnames.contains(token(i).key))
            return true;
        if (!is(i - 1, FirstName | Particle) && !isInitial(i - 1))
            return false;
        const bool inflected = token(i).word.endsWith(u's') || token(i).word.endsWith(u"ing");
        return !inflected || is(i, FirstName) || token(i).ending || token(i + 1).gap != Gap::Space;
    }

    int endOfRun(int first) const
    {
        int last = first;
        while (continuesName(last + 1))
            ++last;
        return last;
    }

    bool anyIs(int first, int last, quint32 senses) const
    {
        return std::any_of(m_senses.begin() + first, m_senses.begin() + last + 1,
                           [&](quint32 word) { return word & senses; });
    }

    /// Looks at what surrounds the words, as in "St. Mary's Hospital" and "Oak & Sons".
    bool namesInstitution(int first, int last) const
    {
        if (anyIs(first, last, Institution) ||
            (token(last + 1).gap == Gap::Ampersand && is(last + 2, Institution)))
            return true;
        if (is(first - 1, Place) && (token(first).gap == Gap::Space || token(first - 1).word.size() == 2) &&
            (m_caseless || isCapitalised(first - 1)) && token(first).gap != Gap::Line)
            return true;
        for (int i = last + 1; token(last).ending && i <= last + 3 && token(i).gap == Gap::Space; ++i) {
            if (!isCapitalised(i) && !(m_caseless && i == last + 1))
                break;
            if (is(i, Institution))
                return true;
        }
        return false;
    }

    bool isIntroduced(int first, int last) const
    {
        const Token& before = token(first - 1);
        const Gap gap = token(first).gap;
        if (gap == Gap::Colon)
            return before.key == "name"_key || before.key == "applicant"_key || before.key == "candidate"_key;
        if (gap == Gap::Line)
            return token(last + 1).gap == Gap::Line ||
                   (first == 0 && last > first && token(last + 1).gap != Gap::Space);
        return gap == Gap::Space &&
               (is(first - 1, Introduces) || (before.key == "i"_key && before.ending == 2) ||
                (before.key == "am"_key && token(first - 2).key == "i"_key) ||
                (before.key == "is"_key && token(first - 2).key == "name"_key));
    }

    /// `lead` is the title, or else the first word of the name.
    Mention describe(int lead, int first, int last, const QList<Mention>& earlier) const
    {
        Mention mention{.first = first, .last = last, .surname = last, .titled = lead < first};
        while (mention.surname > first && is(mention.surname - 1, Particle) &&
               !(mention.surname - 1 == first && is(first, FirstName)))
            --mention.surname;
        if (isInitial(last) || (is(last, FirstName) && !is(last, AlsoSurname) && is(first, FirstName) &&
                                !m_surnames.contains(token(last).key) && (first == last || !mention.titled)))
            mention.surname = last + 1;
        if (mention.titled)
            mention.titleGender = genderOf(m_senses[lead]);
        mention.nameGender = genderOf(m_senses[first]);
        mention.acts = token(last).ending || verbAfter(last) >= 0;
        mention.introduced = isIntroduced(lead, last);

        const Gap gap = token(lead).gap;
        const bool listed = gap == Gap::Comma || gap == Gap::Ampersand;
        const int before = lead - (token(lead - 1).key == "and"_key && gap == Gap::Space ? 2 : 1);
        mention.relative =
            (gap == Gap::Space || gap == Gap::Other || (gap == Gap::Comma && verbAfter(last) < 0)) &&
            is(lead - 1, Relation);
        if (token(lead - 1).key == "to"_key &&
            (is(lead - 2, Relation) || token(lead - 2).key == "married"_key))
            mention.relative = true;
        mention.oblique = after(lead, Oblique);
        if (!earlier.isEmpty() && earlier.last().last == before && (listed || before == lead - 2) &&
            verbAfter(last) < 0) {
            mention.relative |= earlier.last().relative;
            mention.oblique |= earlier.last().oblique;
        }
        return mention;
    }

    bool isTitle(int i) const
    {
        if (!is(i, Title) || is(i + 1, Title) || !(token(i + 1).gap == Gap::Space || isDotted(i)))
            return false;
        if (token(i).word.size() > 4 && isDotted(i))
            return false;
        // "MS" is a degree, "miss" a verb, and "Dr" after a house number a street.
        if (token(i).key == "ms"_key || token(i).key == "miss"_key) {
            if (m_caseless ? !isDotted(i)
                           : token(i).shape != Shape::Capital && token(i + 1).shape != Shape::Upper)
                return false;
        }
        const bool street = token(i).gap == Gap::Space && isNameLike(i - 1) &&
                            token(i - 1).gap == Gap::Space &&
                            (token(i - 2).shape == Shape::Number ||
                             (token(i - 3).shape == Shape::Number && isNameLike(i - 2)));
        return !street;
    }

    std::optional<Mention> titledName(int title, const QList<Mention>& earlier) const
    {
        const int first = title + 1;
        // Surnames such as He and Do are also words.
        const bool word = isCapitalised(first) && !is(first, Locating | Oblique) && verbAfter(first) >= 0;
        if (!isNameLike(first) && !word && !is(first, Particle) && !(isInitial(first) && isDotted(first)))
            return {};
        int last = endOfRun(first);
        if (anyIs(first, last, Institution))
            return {};
        for (int i = last; i > first; --i) {
            if ((is(i, Role) && verbAfter(i) < 0) || i - first >= longestName)
                last = i - 1;
        }
        Mention mention = describe(title, first, last, earlier);
        if (first == last && m_givens.contains(token(first).key) && !m_surnames.contains(token(first).key))
            mention.surname = last + 1;
        const bool spelledOut = token(title).word.size() > 3 && !isDotted(title);
        if (spelledOut && !mention.acts && !is(first, FirstName) && !m_surnames.contains(token(last).key))
            return {};
        return mention;
    }

    std::optional<Mention> singleName(Mention mention) const
    {
        const int i = mention.first;
        const WordKey key = token(i).key;
        const bool located = after(i, Locating);
        mention.surname = i + 1;
        if (m_surnames.contains(key) && !m_givens.contains(key) && !(mention.relative && is(i, FirstName))) {
            mention.surname = i;
            return !located && (mention.acts || !m_caseless) ? std::optional(mention) : std::nullopt;
        }
        if (token(i).blanked)
            return mention;
        if (is(i, FirstName) && !is(i, AlsoWord) && token(i).shape != Shape::Upper) {
            const bool opens =
                token(i).gap == Gap::Line || token(i).gap == Gap::Dot || token(i).gap == Gap::Stop;
            mention.sure = m_givens.contains(key) || mention.relative || mention.introduced ||
                           (!located && (mention.acts || (!m_caseless && (opens || !is(i, AlsoSurname)) &&
                                                          token(i).gap != Gap::Comma)));
            return mention.sure || !located ? std::optional(mention) : std::nullopt;
        }
        if (located || is(i, Role | Relation) || isInitial(i) || token(i).shape == Shape::Upper)
            return {};
        if (m_givens.contains(key) && (mention.acts || (!m_caseless && !is(i, Verb))))
            return mention;
        const bool subject = verbAfter(i) >= 0 && !mention.oblique && opensClause(i);
        if (is(i, FirstName)) {
            const bool vouched =
                m_caseless ? actsAsPerson(i) && subject
                           : subject || mention.relative || (mention.introduced && token(i).gap != Gap::Line);
            return vouched ? std::optional(mention) : std::nullopt;
        }
        const bool vouched =
            (subject && actsAsPerson(i)) || (mention.introduced && token(i).gap == Gap::Colon);
        return !m_caseless && vouched && !looksLikeWord(i) ? std::optional(mention) : std::nullopt;
    }

    /// For a capitalised word that is in no table.
    bool looksLikeWord(int i) const
    {
        const QStringView word = token(i).word;
        return is(i, ~quint32{Particle}) || word.contains(u'-') ||
               std::ranges::any_of(
                   std::array{u"ly", u"ing", u"ed", u"tion", u"ment", u"ts", u"ty", u"ogy", u"ery"},
                   [&](QStringView ending) { return word.size() > 5 && word.endsWith(ending); });
    }

    std::optional<Mention> fullName(Mention mention) const
    {
        const int first = mention.first;
        const int last = mention.last;
        const bool known = m_givens.contains(token(first).key) || m_surnames.contains(token(last).key);
        const bool located = after(first, Locating);
        if (last - first >= longestName || (anyIs(first + 1, last, Role) && !actsAsPerson(last)))
            return {};
        if (token(first).blanked || (known && (!located || is(first, FirstName)) && !is(first, Place)))
            return mention;
        if (located)
            return {};

        const bool subject = verbAfter(last) >= 0 && !mention.oblique;
        const bool lettered = is(last + 1, Degree) && token(last + 1).gap != Gap::Line;
        if (is(first, FirstName)) {
            if (subject || lettered || mention.relative || (mention.introduced && !anyIs(first, last, Place)))
                return mention;
            const bool plain = !m_caseless && !is(first, AlsoWord) && !anyIs(first, last, Place) &&
                               token(first).shape != Shape::Upper;
            return plain ? std::optional(mention) : std::nullopt;
        }
        if (m_caseless || looksLikeWord(first))
            return {};
        const bool initialled = last == first + 2 && isInitial(first + 1);
        const bool named = mention.introduced && token(first).gap != Gap::Line;
        if ((subject && (actsAsPerson(last) || initialled)) || named || (lettered && mention.introduced))
            return mention;
        return {};
    }

    std::optional<Mention> untitledName(int start, int last, const QList<Mention>& earlier) const
    {
        if (token(start).gap == Gap::TightDot && token(last + 1).gap == Gap::TightDot)
            return {};
        // Past the words that lead up to a name: "Senior Nurse Jane Oak", "Currently Jane works".
        int first = start;
        for (int i = start; i < last; ++i) {
            const bool opener = i == start && token(i).gap != Gap::Space && !is(i, FirstName | Place) &&
                                looksLikeWord(i) && is(i + 1, FirstName);
            if (opener || (is(i, Role | Relation) && !is(i, FirstName)))
                first = i + 1;
        }
        if (namesInstitution(start, last))
            return {};
        const Mention mention = describe(first, first, last, earlier);
        return first == last ? singleName(mention) : fullName(mention);
    }

    QList<Mention> pass() const
    {
        QList<Mention> found;
        for (int i = 0; i < count(); ++i) {
            std::optional<Mention> mention;
            if (isTitle(i)) {
                mention = titledName(i, found);
            } else if (isNameLike(i) &&
                       (!m_caseless || is(i, FirstName) || m_surnames.contains(token(i).key))) {
                const int last = endOfRun(i);
                mention = untitledName(i, last, found);
                i = last;
            }
            if (!mention)
                continue;
            if (!anyIs(mention->first, mention->last, Protected))
                found.append(*mention);
            i = mention->last;
        }
        return found;
    }

    const Tokens& m_tokens;
    std::vector<quint32> m_senses;
    bool m_caseless;
    QSet<WordKey> m_givens;
    QSet<WordKey> m_surnames;
};

} // namespace

QList<Mention> NameFinder::mentions(const Tokens& tokens) const
{
    std::vector<quint32> senses(tokens.size());
    std::transform(tokens.begin(), tokens.end(), senses.begin(),
                   [this](const Token& token) { return sensesOf(token); });
    for (const PhraseFinder::Match& match : m_protected.find(tokens)) {
        for (int i = match.first; i <= match.last; ++i)
            senses[i] |= Protected;
    }
    return Reader(tokens, std::move(senses)).read();
}

Edits NameFinder::redactions(const QString& text) const
{
    static const QString blank = blankedName.toString();
    const Tokens tokens = tokensOf(text);
    Edits edits;
    for (const Mention& mention : mentions(tokens)) {
        bool first = true;
        for (int i = mention.first; mention.sure && i < mention.surname; ++i) {
            const Token& token = tokens[i];
            if (token.length == 1)
                continue;
            // A later given name that is in no table may be a former surname, and gives no gender away.
            if (!token.blanked && (first || (sensesOf(token) & FirstName)))
                edits.append({token.start, token.length, blank});
            first = false;
        }
    }
    return edits;
}

} // namespace twinscope::traits
