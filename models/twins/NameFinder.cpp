#include "twins/NameFinder.h"

#include <algorithm>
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
class Reader : private NameContext
{
public:
    Reader(const Tokens& tokens, const WordSenses& senses, const PhraseFinder& protectedPhrases)
        : NameContext(tokens, senses), m_protected(tokens.size())
    {
        for (const PhraseFinder::Match& match : protectedPhrases.find(tokens))
            std::fill(m_protected.begin() + match.first, m_protected.begin() + match.last + 1, true);
    }

    QList<Mention> read()
    {
        const QList<Mention> found = pass();
        for (const Mention& mention : found) {
            if (mention.sure && mention.hasSurname())
                m_surnames.insert(token(mention.last).key);
        }
        for (const Mention& mention : found) {
            // After "Dr. James", "James" by itself is the surname.
            const bool surname = mention.first == mention.last && isSurname(mention.first);
            if (mention.sure && mention.hasGiven() && !surname && !isInitial(mention.first))
                m_givens.insert(token(mention.first).key);
        }
        return m_surnames.isEmpty() && m_givens.isEmpty() ? found : pass();
    }

private:
    bool isGiven(int i) const { return m_givens.contains(token(i).key); }
    bool isSurname(int i) const { return m_surnames.contains(token(i).key); }
    bool isPlainFirstName(int i) const { return is(i, FirstName) && !is(i, AlsoSurname); }

    bool continuesName(int i) const
    {
        const bool shortened = isInitial(i - 1) || token(i - 1).key == "st"_key;
        if (token(i - 1).ending || !(token(i).gap == Gap::Space || (shortened && isDotted(i - 1))))
            return false;
        if (isInitial(i) && (caseless() || isCapitalised(i)))
            return !is(i, Function) || isDotted(i) ||
                   (isNameLike(i + 1) && token(i + 1).gap == Gap::Space && is(i - 1, FirstName));
        if (caseless())
            return isNameLike(i) && continuesWithoutCapitals(i);
        if (token(i).length <= 5 && is(i, Particle) && token(i + 1).gap == Gap::Space &&
            (isNameLike(i + 1) || is(i + 1, Particle)))
            return true;
        // Letters after a name, as in "Jane Oak RN", are no part of it.
        const bool acronym = token(i).shape == Shape::Upper && token(i - 1).shape == Shape::Capital &&
                             !isInitial(i - 1) && token(i).word.size() < 6;
        return isNameLike(i) && !acronym;
    }

    bool continuesWithoutCapitals(int i) const
    {
        if (is(i, Institution) || isSurname(i))
            return true;
        const bool inflected = is(i, MaybeVerb) || token(i).word.endsWith(u"ing");
        if (verbAfter(i) >= 0)
            return !inflected || is(i - 1, FirstName) || isInitial(i - 1);
        if (!is(i - 1, FirstName | Particle) && !isInitial(i - 1))
            return false;
        return !inflected || token(i).ending || token(i + 1).gap != Gap::Space || is(i + 1, Degree);
    }

    int endOfRun(int first) const
    {
        int last = first;
        while (last - first < 4 * longestName && continuesName(last + 1))
            ++last;
        return last;
    }

    /// `lead` is the title, or else the first word of the name.
    Mention describe(int lead, int first, int last, const QList<Mention>& earlier) const
    {
        Mention mention{.first = first, .last = last, .surname = last, .titled = lead < first};
        // "Van Pelt" is a surname, but "Ben Pelt" is not.
        while (mention.surname > first && is(mention.surname - 1, Particle) &&
               !(mention.surname - 1 == first && is(first, FirstName) && !is(first, AlsoWord)))
            --mention.surname;
        if (isInitial(last) || (isPlainFirstName(last) && is(first, FirstName) && !isSurname(last) &&
                                (first == last || !(mention.titled || isLettered(last)))))
            mention.surname = last + 1;
        if (mention.titled)
            mention.titleGender = genderOf(sensesAt(lead));
        mention.nameGender = genderOf(sensesAt(first));
        const bool verb = verbAfter(last) >= 0;
        mention.acts = token(last).ending || verb ||
                       (token(last + 1).key == "and"_key &&
                        (token(last + 2).key == "her"_key || token(last + 2).key == "his"_key));
        mention.introduced = isIntroduced(lead, last);

        const Gap gap = token(lead).gap;
        const bool partner = token(lead - 1).key == "to"_key &&
                             (is(lead - 2, Relation) || token(lead - 2).key == "married"_key);
        mention.relative = partner || (is(lead - 1, Relation) && (gap == Gap::Space || gap == Gap::Other ||
                                                                  (gap == Gap::Comma && !verb)));
        mention.oblique =
            (follows(lead, Oblique) || isLocated(lead)) && !(first == last && token(last).ending);

        // A name in a list takes its part from the one before it.
        const bool conjoined = token(lead - 1).key == "and"_key && gap == Gap::Space;
        if (!earlier.isEmpty() && earlier.last().last == lead - (conjoined ? 2 : 1) && !verb &&
            (conjoined || gap == Gap::Comma || gap == Gap::Ampersand)) {
            mention.relative |= earlier.last().relative;
            mention.oblique |= earlier.last().oblique;
        }
        return mention;
    }

    /// Before "MD" or "Jr", but not before ", MD", which may be Maryland.
    bool isLettered(int last) const
    {
        const Token& next = token(last + 1);
        return is(last + 1, Degree) &&
               (next.gap == Gap::Space || (next.gap == Gap::Comma && next.length > 2));
    }

    std::optional<Mention> titledName(int title, const QList<Mention>& earlier) const
    {
        const int first = title + 1;
        // Surnames such as He and Do are also words.
        const bool word = isCapitalised(first) && !is(first, Locating | Oblique) && verbAfter(first) >= 0;
        if (!isNameLike(first) && !word && !is(first, Particle) && !(isInitial(first) && isDotted(first)))
            return {};
        int last = endOfRun(first);
        for (int i = last; i > first; --i) {
            if ((is(i, Role) && (!is(i, FirstName) || verbAfter(i) < 0)) || i - first >= longestName)
                last = i - 1;
        }
        if (anyIs(first, last, Institution) || (is(first, Role) && verbAfter(last) < 0))
            return {};
        Mention mention = describe(title, first, last, earlier);
        if (first == last && isGiven(first) && !isSurname(first))
            mention.surname = last + 1;
        const bool spelledOut = token(title).word.size() > 3 && !isDotted(title);
        if (spelledOut && (caseless() || !mention.acts) && !is(first, FirstName) && !isSurname(last))
            return {};
        return mention;
    }

    /// Whether a first name that is no ordinary word stands for a person here, and not for a town or a brand.
    bool standsForPerson(const Mention& mention) const
    {
        const int i = mention.first;
        if (isGiven(i) || mention.relative || mention.introduced)
            return true;
        if (isLocated(i))
            return false;
        if (mention.acts || caseless())
            return mention.acts;
        const Gap gap = token(i).gap;
        if (gap == Gap::Space && token(i - 1).shape == Shape::Number)
            return false;
        if (gap == Gap::Comma)
            return token(i - 1).shape == Shape::Lower && !is(i, AlsoSurname);
        return gap == Gap::Line || gap == Gap::Dot || gap == Gap::Stop || !is(i, AlsoSurname);
    }

    std::optional<Mention> singleName(Mention mention) const
    {
        const int i = mention.first;
        const auto onlyIf = [&](bool vouched) { return vouched ? std::optional(mention) : std::nullopt; };
        const bool located = isLocated(i);
        if (isSurname(i) && !isGiven(i) && !(mention.relative && is(i, FirstName))) {
            mention.surname = i;
            return onlyIf(!located && (mention.acts || !caseless()));
        }
        mention.surname = i + 1;
        if (token(i).blanked)
            return mention;
        if (token(i).shape == Shape::Upper || isInitial(i) || is(i, Role | Relation))
            return onlyIf(isGiven(i) && mention.acts && !located);
        if (is(i, FirstName) && !is(i, AlsoWord)) {
            mention.sure = standsForPerson(mention);
            return onlyIf(mention.sure || !located);
        }
        if (located)
            return {};
        if (isGiven(i) && (mention.acts || (!caseless() && !is(i, Verb))))
            return mention;

        // "Flagstaff, Arizona is…" has a verb too.
        const bool placed = token(i).gap == Gap::Comma && isNameLike(i - 1) && isLocated(i - 1);
        const bool subject = mention.acts && !mention.oblique && opensClause(i) && !placed;
        const bool named = mention.introduced && token(i).gap != Gap::Line;
        if (caseless())
            return onlyIf(is(i, FirstName) && ((subject && actsAsPerson(i)) ||
                                               (mention.relative && token(i + 1).gap != Gap::Space)));
        if (is(i, FirstName))
            return onlyIf(subject || mention.relative || named || actsAsPerson(i));
        // "I am" is followed by "Irish" as readily as by a name.
        const bool labelled = named && (token(i).gap == Gap::Colon || token(i - 2).key == "name"_key);
        return onlyIf(((subject && actsAsPerson(i)) || labelled) && !looksLikeWord(i));
    }

    std::optional<Mention> fullName(const Mention& mention) const
    {
        const int first = mention.first;
        const int last = mention.last;
        const auto onlyIf = [&](bool vouched) { return vouched ? std::optional(mention) : std::nullopt; };
        if (last - first >= longestName || (anyIs(first + 1, last, Role) && !actsAsPerson(last)))
            return {};
        const bool located = isLocated(first);
        const bool lettered = isLettered(last) && !is(first, Place);
        if (token(first).blanked || (lettered && (is(first, FirstName) || isSurname(last))))
            return mention;
        if (isGiven(first) ? !located || isSurname(last)
                           : isSurname(last) && !is(first, Place) && (!located || is(first, FirstName)))
            return mention;
        if (located)
            return {};

        const bool subject = verbAfter(last) >= 0 && !mention.oblique;
        const bool placeless = !anyIs(first, last, Place);
        if (is(first, FirstName)) {
            const bool plain = !caseless() && !is(first, AlsoWord) && token(first).shape != Shape::Upper;
            const bool byVerb = subject && (!caseless() || !is(first, AlsoWord) || actsAsPerson(last) ||
                                            isInitial(first + 1));
            return onlyIf(byVerb || mention.relative || (mention.introduced && !is(first, Place)) ||
                          (plain && placeless));
        }
        if (caseless() || token(first).shape != token(last).shape)
            return {};
        const bool initialled = last == first + 2 && isInitial(first + 1);
        // A heading such as "Curriculum Vitae" has the form of a name, so it takes contact details or a
        // degree.
        const bool headed = mention.introduced && (token(first).gap != Gap::Line || initialled ||
                                                   is(last + 1, Degree) || precedesAddress(last));
        const bool vouched = headed || (subject && (actsAsPerson(last) || initialled));
        return onlyIf(vouched && !looksLikeWord(first) && !is(last, Role | Relation));
    }

    bool precedesAddress(int last) const
    {
        for (int i = last + 2; i < last + 14; ++i) {
            if (token(i).gap == Gap::Joined)
                return true;
        }
        return false;
    }

    /// Where the name starts in a run of capitals: "Senior Nurse Jane Oak", "Currently Jane works".
    int startOfName(int start, int last) const
    {
        int first = start;
        for (int i = start; i < last; ++i) {
            const bool opener = i == start && token(i).gap != Gap::Space && !is(i, FirstName | Place) &&
                                (is(i + 1, FirstName) || isSurname(i + 1)) && looksLikeWord(i);
            if (opener || (is(i, Role | Relation) && (!is(i, FirstName) || is(i, AlsoWord))))
                first = i + 1;
        }
        return first;
    }

    std::optional<Mention> untitledName(int start, int last, const QList<Mention>& earlier) const
    {
        if (token(last + 1).gap == Gap::TightDot && token(last + 1).shape == Shape::Lower && !caseless())
            return {};
        std::optional<Mention> found;
        if (!namesInstitution(start, last)) {
            const int first = startOfName(start, last);
            const Mention mention = describe(first, first, last, earlier);
            found = first == last ? singleName(mention) : fullName(mention);
        }
        // A comma left out: "At Oak Hospital Jane works nights".
        if (!found && last > start && !is(last - 1, FirstName | Place) && verbAfter(last) >= 0 &&
            (isGiven(last) || isSurname(last) || (isPlainFirstName(last) && !is(last, Institution))))
            found = singleName(describe(last, last, last, earlier));
        return found;
    }

    QList<Mention> pass() const
    {
        QList<Mention> found;
        for (int i = 0; i < count(); ++i) {
            if (!caseless() && !isCapitalised(i) && !isDotted(i))
                continue;
            std::optional<Mention> mention;
            if (isTitle(i)) {
                mention = titledName(i, found);
            } else if (isNameLike(i) && (!caseless() || is(i, FirstName) || isSurname(i))) {
                const int last = endOfRun(i);
                mention = untitledName(i, last, found);
                i = last;
            }
            if (!mention)
                continue;
            if (!m_protected[mention->first] && !m_protected[mention->last])
                found.append(*mention);
            i = std::max(i, mention->last);
        }
        return found;
    }

    std::vector<bool> m_protected;
    QSet<WordKey> m_givens;
    QSet<WordKey> m_surnames;
};

} // namespace

NameFinder::NameFinder(const Trait& redaction)
    : m_senses(redaction), m_protected(redaction.tables.value("protected"))
{
}

QList<Mention> NameFinder::mentions(const Tokens& tokens) const
{
    return Reader(tokens, m_senses, m_protected).read();
}

bool NameFinder::mayHoldFirstName(const Tokens& tokens) const
{
    const NameContext context(tokens, m_senses);
    for (int i = 0; i < context.count(); ++i) {
        const Token& token = tokens[i];
        if (token.blanked || (token.shape == Shape::Lower && !context.caseless()))
            continue;
        const quint32 senses = m_senses.listed(token.key);
        if ((senses & FirstName) && (senses & (Female | Male)) && !context.follows(i, Place) &&
            !(context.token(i + 1).gap == Gap::Space && context.is(i + 1, Institution)))
            return true;
    }
    return false;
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
