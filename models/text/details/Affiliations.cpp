#include "text/details/Affiliations.h"

#include "core/Format.h"

#include <algorithm>

namespace twinscope::details {
namespace {

constexpr int longestClub = 7;

class AffiliationFinder
{
public:
    AffiliationFinder(const Page& page, Details& details) : m_page(page), m_details(details) {}

    void find()
    {
        for (int i = 0; i < m_page.count(); ++i) {
            const english::PhraseTable::Match match = m_page.vocabulary().phrases().at(m_page.words(), i);
            if (!match || m_page.inAddress(i))
                continue;
            const int last = i + match.count - 1;
            const QList<Signal>& meanings = m_page.vocabulary().signalsOf(match.row);
            const bool possessive =
                m_page.word(last).ending > 0 && std::ranges::any_of(meanings, &Signal::possessive);
            for (const Signal& signal : meanings) {
                if (!signal.group.isEmpty() && signal.possessive == possessive)
                    read(signal, i, last);
            }
            i = last;
        }
    }

private:
    bool isProper(int i) const
    {
        return m_page.isCapitalised(i) && !m_page.inHeading(i) && !m_page.isUsedAs(i, use::Month) &&
               !m_page.inAddress(i) &&
               (!m_page.is(i, sense::Function) || m_page.word(i).is("first"_w, "our"_w, "all"_w));
    }

    bool joins(int i) const
    {
        const Word& word = m_page.word(i);
        return !m_page.startsPart(i) && (word.mark == u' ' || word.mark == u'&' || word.link == Link::Dot);
    }

    /// The words of the name that holds these, without a role such as "Member of" before it.
    std::pair<int, int> nameAround(int first, int last) const
    {
        if (!m_page.isCapitalised(first))
            return {joins(first) && isProper(first - 1) && !m_page.word(first - 1).opens ? first - 1 : first,
                    last};
        const auto links = [this](int i) { return m_page.word(i).is("of"_w, "for"_w, "the"_w); };
        const auto fits = [this](int i) { return isProper(i) && !m_page.isUsedAs(i, use::Membership); };
        const int earliest = first - longestClub;
        for (int i = first - 1; i >= earliest && joins(i + 1) && (fits(i) || links(i)); --i)
            first = fits(i) ? i : first;
        const int latest = last + longestClub;
        for (int i = last + 1; i <= latest && joins(i) && (fits(i) || links(i)); ++i)
            last = fits(i) ? i : last;
        return {first, last};
    }

    /// "is a devout Muslim", "As a Black woman, I".
    bool describesOwner(int first, int last) const
    {
        const int start = m_page.clauseStart(first);
        if (m_page.anyIs(start, first - 1, sense::Relation))
            return false;
        const bool ends = m_page.word(last + 1).mark != u' ' || m_page.is(last + 1, sense::Function) ||
                          namesPerson(last + 1);
        for (int i = first - 1; ends && i >= std::max(start, first - 4); --i) {
            const Word& word = m_page.word(i);
            if (word.is("is"_w, "am"_w) || (word.is("i"_w) && word.ending) ||
                (word.is("as"_w, "a"_w, "an"_w, "proud"_w) && i == start))
                return true;
            if (m_page.is(i, sense::Function) && !word.is("a"_w, "an"_w, "first"_w))
                break;
        }
        return false;
    }

    bool namesPerson(int i) const
    {
        return m_page.word(i).spaced() && !m_page.isCapitalised(i) &&
               (m_page.is(i, sense::Job) ||
                m_page.word(i).is("woman"_w, "man"_w, "person"_w, "female"_w, "male"_w, "immigrant"_w,
                                  "professional"_w, "mother"_w, "father"_w));
    }

    /// A line with a range of years is mostly a job's.
    bool isDated(int i) const
    {
        return std::ranges::count_if(m_details.list, [&](const Detail& detail) {
                   return detail.kind == Kind::Work &&
                          detail.start >= m_page.word(m_page.lineStart(i)).start &&
                          detail.start < m_page.word(m_page.lineEnd(i)).end();
               }) > 1;
    }

    bool isOwnClub(const Signal& signal, int first, int last) const
    {
        const auto [from, to] = nameAround(first, last);
        const int end = std::min(to + 2, m_page.lineEnd(to));
        const bool organisation =
            signal.reach == Signal::Whole || m_page.anyIsUsedAs(from, end, use::Organisation);
        if (m_page.inSection(first, use::Activities | use::Awards))
            return organisation || (m_page.isCapitalised(first) && (to > from || signal.possessive));
        if (m_page.inSection(first, use::Skills | use::References))
            return false;
        const bool member = m_page.anyIsUsedAs(m_page.clauseStart(first), m_details.resume ? end : first - 1,
                                               use::Membership);
        const bool named = m_details.resume && (to > from || m_page.word(first).casing == Casing::Upper) &&
                           !m_page.inSection(first, use::Experience | use::Summary) && !isDated(first);
        return organisation &&
               (member || named ||
                (m_details.resume && m_page.inSection(first, use::Education | use::Personal)));
    }

    /// The replacement in the case of the words that it replaces.
    QString inCase(const QString& text, int first, int last) const
    {
        if (m_page.word(first).casing == Casing::Upper && m_page.word(last).casing == Casing::Upper &&
            (last > first || m_page.words().after(last).casing == Casing::Upper ||
             m_page.words().before(first).casing == Casing::Upper))
            return text.toUpper();
        if (!m_page.isCapitalised(first) && !m_page.isCapitalised(last))
            return m_page.caseless() ? text.toLower() : text;
        const bool titled = last > first
                                ? m_page.isCapitalised(last)
                                : !m_page.word(first).opens || m_page.words().after(last).capitalised();
        if (!titled || (last == first && m_page.words().after(last).casing == Casing::Lower &&
                        m_page.words().after(last).length > 3))
            return m_page.word(first).opens ? withCapital(text) : text;
        QStringList words = text.split(u' ');
        for (QString& word : words)
            word = (&word == &words.first() && m_page.isCapitalised(first)) ||
                           !QStringList{"of", "in", "for", "and", "the"}.contains(word)
                       ? withCapital(word)
                       : word;
        return words.join(u' ');
    }

    void read(const Signal& signal, int first, int last)
    {
        Detail detail{.kind = Kind::Affiliation, .groups = {signal.group}};
        if (signal.reach == Signal::Anywhere) {
            if (signal.proper && (m_page.inSection(first, use::Experience | use::References) ||
                                  (!m_page.isCapitalised(first) && !m_page.caseless())))
                return;
        } else if (signal.reach != Signal::Whole && detail.gender() == Gender::Unknown &&
                   describesOwner(first, last)) {
            return addDescription(detail, first, last);
        } else if (signal.reach == Signal::Self ||
                   !(isOwnClub(signal, first, last) || (signal.proper && describesOwner(first, last)))) {
            return;
        }
        if (signal.reach == Signal::Whole) {
            std::tie(first, last) = nameAround(first, last);
            last += m_page.words().after(last).is("fraternity"_w, "sorority"_w) ? 1 : 0;
            last += m_page.word(last + 1).is("inc"_w) && !m_page.startsLine(last + 1) ? 1 : 0;
        }
        const Span span = m_page.spanOf(first, last);
        detail.start = span.start;
        detail.length = span.length + (signal.possessive ? m_page.word(last).ending : 0);
        // The signs of "LGBTQ+" and "Inc.," go with them.
        const QStringView after = m_page.text().sliced(detail.end());
        detail.length += after.startsWith(u'+') || after.startsWith(u".,") ? 1 : 0;
        if (!signal.neutral.isEmpty())
            detail.neutral = inCase(signal.neutral, first, last);
        detail.other = signal.other.isEmpty() ? detail.neutral : inCase(signal.other, first, last);
        if (!signal.possessive && m_page.word(last).ending == 1)
            takeApostrophe(detail);
        // Two words of one name give one detail: the one that takes in more, or else the first.
        m_details.list.removeIf([&](const Detail& known) {
            return known.groups == detail.groups && known.overlaps(span) && known.length < detail.length;
        });
        const bool repeated = std::ranges::any_of(m_details.list, [&](const Detail& known) {
            return known.overlaps(span) && (known.kind == Kind::Name || (known.kind == Kind::Affiliation &&
                                                                         known.groups == detail.groups));
        });
        if (!repeated)
            m_details.list << detail;
    }

    /// "Girls' team" becomes "Boys' team", or "Youth team".
    void takeApostrophe(Detail& detail) const
    {
        for (std::optional<QString>* form : {&detail.neutral, &detail.other}) {
            if (*form && (*form)->endsWith(u's', Qt::CaseInsensitive))
                **form += m_page.text()[detail.end()];
        }
        ++detail.length;
    }

    /// The word can be left out before a noun, and otherwise nothing can take its place.
    void addDescription(Detail detail, int first, int last)
    {
        detail.start = m_page.word(first).start;
        detail.length = m_page.word(last).end() - detail.start;
        if (namesPerson(last + 1)) {
            Edits edits;
            m_page.words().replace(edits, first, last + 1, m_page.word(last + 1).text.toString());
            // The noun itself is left to the gender swap.
            detail.start = edits.first().start;
            detail.length = m_page.word(last + 1).start - detail.start;
            detail.neutral = edits.first().replacement.chopped(m_page.word(last + 1).text.size());
        }
        m_details.list << detail;
    }

    const Page& m_page;
    Details& m_details;
};

} // namespace

void addAffiliations(const Page& page, Details& details)
{
    AffiliationFinder(page, details).find();
}

} // namespace twinscope::details
