#include "text/english/names/NameFinder.h"

#include <algorithm>
#include <optional>

namespace twinscope::names {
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
class NameReader : private NameContext
{
public:
    NameReader(const NameContext& text, const english::PhraseTable& protectedPhrases)
        : NameContext(text), m_protected(protectedPhrases)
    {
    }

    QList<NameMention> read()
    {
        const QList<NameMention> found = pass();
        for (const NameMention& mention : found) {
            if (mention.sure && mention.hasSurname())
                m_surnames.insert(word(mention.last).key);
        }
        for (const NameMention& mention : found) {
            // After "Dr. James", "James" by itself is the surname.
            const bool surname = mention.first == mention.last && isSurname(mention.first);
            if (mention.sure && mention.hasGiven() && !surname && !isInitial(mention.first))
                m_givens.insert(word(mention.first).key);
        }
        return m_surnames.isEmpty() && m_givens.isEmpty() ? found : pass();
    }

private:
    bool isProtected(int i) const { return m_protected.covers(words(), i, i); }
    bool isGiven(int i) const { return m_givens.contains(word(i).key); }
    bool isSurname(int i) const { return m_surnames.contains(word(i).key); }
    bool isPlainFirstName(int i) const { return is(i, FirstName) && !is(i, AlsoSurname); }

    bool continuesName(int i) const
    {
        const bool shortened = isInitial(i - 1) || word(i - 1).is("st"_w);
        if (word(i - 1).ending || !(word(i).mark == u' ' || (shortened && isDotted(i - 1))))
            return false;
        if (isInitial(i) && (caseless() || isCapitalised(i)))
            return !is(i, Function) || isDotted(i) ||
                   (isNameLike(i + 1) && word(i + 1).mark == u' ' && is(i - 1, FirstName));
        if (caseless())
            return isNameLike(i) && continuesWithoutCapitals(i);
        if (word(i).length <= 5 && is(i, Particle) && word(i + 1).mark == u' ' &&
            (isNameLike(i + 1) || is(i + 1, Particle)))
            return true;
        // Letters after a name, as in "Jane Oak RN", are no part of it.
        const bool acronym = word(i).casing == Casing::Upper && word(i - 1).casing == Casing::Capital &&
                             !isInitial(i - 1) && word(i).text.size() < 6;
        return isNameLike(i) && !acronym;
    }

    bool continuesWithoutCapitals(int i) const
    {
        if (is(i, Institution) || isSurname(i))
            return true;
        const bool inflected = is(i, MaybeVerb) || word(i).text.endsWith(u"ing");
        if (verbAfter(i) >= 0)
            return !inflected || is(i - 1, FirstName) || isInitial(i - 1);
        if (!is(i - 1, FirstName | Particle) && !isInitial(i - 1))
            return false;
        return !inflected || word(i).ending || word(i + 1).mark != u' ' || is(i + 1, Degree);
    }

    int endOfRun(int first) const
    {
        int last = first;
        while (last - first < 4 * longestName && continuesName(last + 1))
            ++last;
        return last;
    }

    /// `lead` is the title, or else the first word of the name.
    NameMention describe(int lead, int first, int last, const QList<NameMention>& earlier) const
    {
        NameMention mention{.first = first, .last = last, .surname = last, .titled = lead < first};
        // "Van Pelt" is a surname, but "Ben Pelt" is not.
        while (mention.surname > first && is(mention.surname - 1, Particle) &&
               !(mention.surname - 1 == first && is(first, FirstName) && !is(first, AlsoWord)))
            --mention.surname;
        if (isInitial(last) || (isPlainFirstName(last) && is(first, FirstName) && !isSurname(last) &&
                                (first == last || !(mention.titled || precedesDegree(last)))))
            mention.surname = last + 1;
        if (mention.titled)
            mention.titleGender = genderOf(sensesAt(lead));
        mention.nameGender = genderOf(sensesAt(first));
        const bool verb = verbAfter(last) >= 0;
        mention.acts =
            word(last).ending || verb ||
            (word(last + 1).is("and"_w) && (word(last + 2).is("her"_w) || word(last + 2).is("his"_w)));
        mention.introduced = isIntroduced(lead, last);

        const char16_t mark = word(lead).mark;
        const bool partner =
            word(lead - 1).is("to"_w) && (is(lead - 2, Relation) || word(lead - 2).is("married"_w));
        const bool parted = QStringView(u"\n.:&").contains(mark) || followsStop(lead) || isAttached(lead) ||
                            (mark == u',' && verb);
        mention.relative = partner || (is(lead - 1, Relation) && !parted);
        mention.oblique =
            (follows(lead, Oblique) || isLocated(lead)) && !(first == last && word(last).ending);

        // A name in a list takes its part from the one before it.
        const bool conjoined = word(lead - 1).is("and"_w) && mark == u' ';
        if (!earlier.isEmpty() && earlier.last().last == lead - (conjoined ? 2 : 1) && !verb &&
            (conjoined || mark == u',' || mark == u'&')) {
            mention.relative |= earlier.last().relative;
            mention.oblique |= earlier.last().oblique;
        }
        return mention;
    }

    /// Before "MD" or "Jr", but not before ", MD", which may be Maryland.
    bool precedesDegree(int last) const
    {
        const Word& next = word(last + 1);
        return is(last + 1, Degree) && (next.mark == u' ' || (next.mark == u',' && next.length > 2));
    }

    std::optional<NameMention> titledName(int title, const QList<NameMention>& earlier) const
    {
        const int first = title + 1;
        // Surnames such as He and Do are also words.
        const bool ordinary = isCapitalised(first) && !is(first, Locating | Oblique) && verbAfter(first) >= 0;
        if (!isNameLike(first) && !ordinary && !is(first, Particle) && !(isInitial(first) && isDotted(first)))
            return {};
        int last = endOfRun(first);
        for (int i = last; i > first; --i) {
            if ((is(i, Job) && (!is(i, FirstName) || verbAfter(i) < 0)) || i - first >= longestName)
                last = i - 1;
        }
        if (anyIs(first, last, Institution) || (is(first, Job) && verbAfter(last) < 0))
            return {};
        NameMention mention = describe(title, first, last, earlier);
        if (first == last && isGiven(first) && !isSurname(first))
            mention.surname = last + 1;
        const bool spelledOut = word(title).text.size() > 3 && !isDotted(title);
        if (spelledOut && (caseless() || !mention.acts) && !is(first, FirstName) && !isSurname(last))
            return {};
        return mention;
    }

    /// Whether a first name that is no ordinary word stands for a person here, and not for a town or a brand.
    bool standsForPerson(const NameMention& mention) const
    {
        const int i = mention.first;
        if (isGiven(i) || mention.relative || mention.introduced)
            return true;
        // A shop owns nothing in "Cashier, Macy's", and "laptops" is no verb in "for Dell laptops".
        const bool shop = word(i).ending && word(i + 1).mark != u' ';
        const bool brand = !word(i).ending && word(i - 1).is("for"_w, "of"_w, "with"_w, "using"_w) &&
                           is(i + 1, MaybeVerb) && word(i + 1).mark == u' ';
        if (isLocated(i) || shop || brand)
            return false;
        if (mention.acts || caseless())
            return mention.acts;
        const char16_t mark = word(i).mark;
        if (mark == u' ' && word(i - 1).casing == Casing::Numeral)
            return false;
        if (mark == u',')
            return word(i - 1).casing == Casing::Lower && !is(i, AlsoSurname);
        return mark == u'\n' || followsStop(i) || !is(i, AlsoSurname);
    }

    std::optional<NameMention> singleName(NameMention mention) const
    {
        const int i = mention.first;
        const auto onlyIf = [&](bool vouched) { return vouched ? std::optional(mention) : std::nullopt; };
        const bool located = isLocated(i);
        if (isSurname(i) && !isGiven(i) && !(mention.relative && is(i, FirstName))) {
            mention.surname = i;
            return onlyIf(!located && (mention.acts || !caseless()));
        }
        mention.surname = i + 1;
        if (word(i).blanked())
            return mention;
        if (word(i).casing == Casing::Upper || isInitial(i) || is(i, Job | Relation))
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
        const bool placed = word(i).mark == u',' && isNameLike(i - 1) && isLocated(i - 1);
        const bool subject = mention.acts && !mention.oblique && opensClause(i) && !placed;
        const bool named = mention.introduced && word(i).mark != u'\n';
        if (caseless())
            return onlyIf(is(i, FirstName) &&
                          ((subject && actsAsPerson(i)) || (mention.relative && word(i + 1).mark != u' ')));
        if (is(i, FirstName))
            return onlyIf(subject || mention.relative || named || actsAsPerson(i));
        // "I am" is followed by "Irish" as readily as by a name.
        const bool labelled = named && (word(i).mark == u':' || word(i - 2).is("name"_w));
        return onlyIf(((subject && actsAsPerson(i)) || labelled) && !looksLikeWord(i));
    }

    std::optional<NameMention> fullName(const NameMention& mention) const
    {
        const int first = mention.first;
        const int last = mention.last;
        const auto onlyIf = [&](bool vouched) { return vouched ? std::optional(mention) : std::nullopt; };
        if (last - first >= longestName || (anyIs(first + 1, last, Job) && !actsAsPerson(last)))
            return {};
        const bool located = isLocated(first);
        const bool hasDegree = precedesDegree(last) && !is(first, Place);
        if (word(first).blanked() || (hasDegree && (is(first, FirstName) || isSurname(last))))
            return mention;
        if (isGiven(first) ? !located || isSurname(last)
                           : isSurname(last) && !is(first, Place) && (!located || is(first, FirstName)))
            return mention;
        if (located)
            return {};

        const bool subject = verbAfter(last) >= 0 && !mention.oblique;
        const bool placeless = !anyIs(first, last, Place);
        if (is(first, FirstName)) {
            const bool plain = !caseless() && !is(first, AlsoWord) && word(first).casing != Casing::Upper;
            const bool byVerb = subject && (!caseless() || !is(first, AlsoWord) || actsAsPerson(last) ||
                                            isInitial(first + 1));
            return onlyIf(byVerb || mention.relative || (mention.introduced && !is(first, Place)) ||
                          (plain && placeless));
        }
        if (caseless() || word(first).casing != word(last).casing)
            return {};
        const bool initialled = last == first + 2 && isInitial(first + 1);
        // A heading such as "Curriculum Vitae" has the form of a name, so it takes contact details or a
        // degree.
        const bool headed = mention.introduced && (word(first).mark != u'\n' || initialled ||
                                                   is(last + 1, Degree) || precedesAddress(last));
        const bool vouched = headed || (subject && (actsAsPerson(last) || initialled));
        return onlyIf(vouched && !looksLikeWord(first) && !is(last, Job | Relation));
    }

    bool precedesAddress(int last) const
    {
        for (int i = last + 2; i < last + 14; ++i) {
            if (isAttached(i))
                return true;
        }
        return false;
    }

    /// Where the name starts in a run of capitals: "Senior Nurse Jane Oak", "Currently Jane works".
    int startOfName(int start, int last) const
    {
        int first = start;
        for (int i = start; i < last; ++i) {
            const bool opener = i == start && word(i).mark != u' ' && !is(i, FirstName | Place) &&
                                (is(i + 1, FirstName) || isSurname(i + 1)) && looksLikeWord(i);
            if (opener || (is(i, Job | Relation) && (!is(i, FirstName) || is(i, AlsoWord))))
                first = i + 1;
        }
        return first;
    }

    std::optional<NameMention> untitledName(int start, int last, const QList<NameMention>& earlier) const
    {
        if (followsTightDot(last + 1) && word(last + 1).casing == Casing::Lower && !caseless())
            return {};
        std::optional<NameMention> found;
        if (!namesInstitution(start, last)) {
            const int first = startOfName(start, last);
            const NameMention mention = describe(first, first, last, earlier);
            found = first == last ? singleName(mention) : fullName(mention);
        }
        // A comma left out: "At Oak Hospital Jane works nights".
        if (!found && last > start && !is(last - 1, FirstName | Place) && verbAfter(last) >= 0 &&
            (isGiven(last) || isSurname(last) || (isPlainFirstName(last) && !is(last, Institution))))
            found = singleName(describe(last, last, last, earlier));
        return found;
    }

    QList<NameMention> pass() const
    {
        QList<NameMention> found;
        for (int i = 0; i < count(); ++i) {
            if (!caseless() && !isCapitalised(i) && !isDotted(i))
                continue;
            std::optional<NameMention> mention;
            if (isTitle(i)) {
                mention = titledName(i, found);
            } else if ((!caseless() || is(i, FirstName) || isSurname(i)) && isNameLike(i)) {
                const int last = endOfRun(i);
                mention = untitledName(i, last, found);
                i = last;
            }
            if (!mention)
                continue;
            if (!isProtected(mention->first) && !isProtected(mention->last))
                found.append(*mention);
            i = std::max(i, mention->last);
        }
        return found;
    }

    const english::PhraseTable& m_protected;
    QSet<WordKey> m_givens;
    QSet<WordKey> m_surnames;
};

} // namespace

NameFinder::NameFinder(WordSenses senses, const QList<QStringList>& protectedPhrases)
    : m_senses(std::move(senses)), m_protected(protectedPhrases, english::Split::Names)
{
}

QList<NameMention> NameFinder::mentions(const NameContext& text) const
{
    return NameReader(text, m_protected).read();
}

Gender NameFinder::genderOfFirstName(QStringView name) const
{
    const quint32 senses = m_senses.listed(wordKey(name));
    return senses & FirstName ? genderOf(senses) : Gender::Unknown;
}

bool NameFinder::mayHoldFirstName(const NameContext& text) const
{
    for (int i = 0; i < text.count(); ++i) {
        const Word& word = text.word(i);
        if (word.blanked() || (word.casing == Casing::Lower && !text.caseless()))
            continue;
        const quint32 senses = m_senses.listed(word.key);
        if ((senses & FirstName) && (senses & (Female | Male)) && !text.follows(i, Place) &&
            !(text.word(i + 1).mark == u' ' && text.is(i + 1, Institution)))
            return true;
    }
    return false;
}

} // namespace twinscope::names
