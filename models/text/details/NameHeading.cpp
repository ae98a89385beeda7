#include "text/details/NameHeading.h"

#include "text/details/Dates.h"

#include <algorithm>

namespace twinscope::details {
namespace {

constexpr int mostNameWords = 5;
constexpr int enoughScore = 8;
constexpr int sureScore = 15;

class HeadingFinder
{
public:
    HeadingFinder(const Page& page, const names::NameFinder& finder, const QStringList& vouchers,
                  const QList<int>& labelled)
        : m_page(page), m_finder(finder), m_vouchers(vouchers), m_labelled(labelled)
    {
        while (m_opening < page.count() && precedesName(m_opening))
            ++m_opening;
        for (int line = 0; line < 3 && m_top < page.count(); ++line)
            m_top = page.lineEnd(std::max(m_top, m_opening)) + 1;
        m_top = std::min(m_top, m_opening + 25);
    }

    std::optional<NameHeading> find() const
    {
        std::optional<NameHeading> best;
        for (int i = m_opening; i < m_page.count() && (!best || best->score < sureScore); ++i) {
            if (!mayStart(i))
                continue;
            NameHeading heading = runFrom(i);
            heading.score = scoreOf(heading);
            if (heading.score >= enoughScore && (!best || heading.score > best->score))
                best = heading;
            i = heading.last;
        }
        return best;
    }

private:
    /// "Curriculum Vitae of Dr", a page's number or a contact detail.
    bool precedesName(int i) const
    {
        return m_page.isUsedAs(i, use::Document | use::Honorific | use::Contact) || m_page.isNumeral(i) ||
               m_page.inAddress(i) || m_page.isTitle(i) || (m_page.word(i).is("of"_w, "for"_w) && i > 0) ||
               (m_page.inHeading(i) && m_page.inSection(i, use::Personal));
    }

    bool isVouchedFor(int i) const
    {
        if (m_vouchers.isEmpty() || m_page.word(i).text.size() < 2)
            return false;
        const QString letters = folded(m_page.word(i).text);
        return letters.size() > 1 && std::ranges::any_of(m_vouchers, [&](const QString& voucher) {
                   return letters.size() > 2 ? voucher.contains(letters)
                                             : voucher.startsWith(letters) || voucher.endsWith(letters);
               });
    }

    bool isFirstName(int i) const { return m_page.is(i, sense::FirstName); }

    bool isLabelled(int i) const
    {
        return m_labelled.contains(i) || (m_labelled.contains(i - 1) &&
                                          (m_page.isTitle(i - 1) || m_page.isUsedAs(i - 1, use::Honorific)));
    }

    /// "vamsik" holds all that a mailbox can of Vamsi Krishna.
    bool isVouchedForByInitial(const NameHeading& run) const
    {
        const QString front = folded(m_page.word(run.first).text);
        const QString back = folded(m_page.word(run.last).text);
        return run.last > run.first && std::ranges::any_of(m_vouchers, [&](const QString& voucher) {
                   return (front.size() > 3 && voucher.contains(QString(front + back.left(1)))) ||
                          (back.size() > 3 && voucher.contains(QString(front.left(1) + back))) ||
                          voucher == QString(front.left(1) + back.left(1));
               });
    }

    /// A résumé with no name may open with its first employer, which has dates beside or under it.
    bool headsJob(int last) const
    {
        for (int i = last + 1;
             i < m_page.lineEnd(m_page.lineEnd(last) + 1) && !m_page.inHeading(i) && !m_page.isRunOn(i);
             ++i) {
            if (yearAt(m_page, i) && (yearAt(m_page, i + 1) || m_page.word(i + 1).is("present"_w)))
                return true;
        }
        return false;
    }

    bool isWritten(int i) const
    {
        return m_page.word(i).length > 0 && !m_page.isNumeral(i) && !m_page.inAddress(i) &&
               !m_page.inHeading(i) && !m_page.isRuledOut(i);
    }

    bool mayStart(int i) const
    {
        const bool expected = i == m_opening || isLabelled(i);
        if ((!expected && !m_page.caseless() && !m_page.isCapitalised(i)) || !isWritten(i) ||
            m_page.isTitle(i) || m_page.inSection(i, use::References))
            return false;
        if (m_page.isInitial(i))
            return m_page.isCapitalised(i) && !m_page.isInitial(i + 3) && (expected || m_page.startsPart(i));
        if (!couldBeName(m_page, i) && !(isFirstName(i) && !m_page.is(i, sense::Job)) &&
            !(expected && isVouchedFor(i) && !m_page.isUsedAs(i, use::Document) &&
              m_page.word(i + 1).mark != u':'))
            return false;
        return expected || m_page.startsPart(i) || isVouchedFor(i);
    }

    /// The first name on one line and the surname on the next.
    bool continuesOnNextLine(int first, int i) const
    {
        return m_page.startsLine(i) && m_page.lineStart(i - 1) == first && m_page.lineEnd(i) <= i + 1 &&
               (i == first + 1 ? m_page.lineEnd(i) == i || isVouchedFor(m_page.lineEnd(i))
                               : isVouchedFor(i) && m_page.lineEnd(i) == i) &&
               (m_page.word(i).casing == m_page.word(first).casing || isVouchedFor(i));
    }

    bool turnsAtComma(int first, int i) const
    {
        const bool shouted =
            m_page.word(first).casing == Casing::Upper && m_page.word(i).casing == Casing::Capital;
        return m_page.word(i).mark == u',' && i <= first + 3 && !m_page.is(i, sense::Degree) &&
               m_page.word(i).length > 2 &&
               (i == first + 1 ? shouted || isVouchedFor(i) ||
                                     (first == m_opening && m_page.startsLine(first) && first < 4 &&
                                      (m_page.lineEnd(i) <= i + 1 || m_page.isInitial(i + 1)) &&
                                      !m_page.is(first, sense::Place)) ||
                                     (isFirstName(i) && !m_page.is(i, sense::AlsoWord))
                               : isVouchedFor(i) && (shouted || !isFirstName(first)));
    }

    bool continuesRun(const NameHeading& run, int i) const
    {
        const Word& word = m_page.word(i);
        const Word& before = m_page.word(i - 1);
        if (!isWritten(i) || before.ending || (m_page.gapBefore(i + 1).trimmed().startsWith(u':')))
            return false;
        // A nickname stands in brackets or quotation marks.
        const bool inside = m_page.word(i + 1).link == Link::Close && !m_page.startsPart(i + 1) &&
                            (couldBeName(m_page, i + 1) || m_page.isInitial(i + 1)) &&
                            m_page.isCapitalised(i + 1);
        const bool aside = m_page.opensAside(i) &&
                           (inside || ((isFirstName(i) || (isVouchedFor(i) && couldBeName(m_page, i))) &&
                                       m_page.word(i + 1).mark != u' ' && m_page.word(i + 1).mark != u','));
        const bool joined = (word.mark == u' ' && m_page.gapBefore(i).size() < 3) ||
                            (word.mark == u'.' && m_page.isInitial(i - 1)) || aside ||
                            (word.link == Link::Close && !m_page.startsPart(i) && i > run.first + 1) ||
                            (word.mark == u'.' && m_page.isInitial(i) && m_page.followsTightDot(i)) ||
                            continuesOnNextLine(run.first, i) ||
                            (run.comma == 0 && turnsAtComma(run.first, i));
        if (!joined)
            return false;
        if (m_page.isCapitalised(run.first) && !m_page.isCapitalised(i))
            return m_page.is(i, sense::Particle) || (word.is("y"_w) && m_page.isCapitalised(i + 1));
        if (m_page.isInitial(i))
            return m_page.word(i + 1).mark != u'/' && !m_page.isAttached(i + 1);
        // Letters after a name, as in "Helen Oak PMP".
        if (word.casing == Casing::Upper && before.casing == Casing::Capital && word.length <= 5 &&
            i > run.first + 1 && !m_page.isInitial(i - 1) && !isVouchedFor(i))
            return false;
        if (couldBeName(m_page, i))
            return true;
        // Surnames such as Banks and Page are words too.
        const bool second = i == run.first + 1 || m_page.isInitial(i - 1) || isVouchedFor(i - 1);
        const bool ends = m_page.startsPart(i + 1) || m_page.word(i + 1).mark == u',';
        return second && !m_page.is(i, sense::Degree) && !m_page.isUsedAs(i, use::Document | use::Heading) &&
               (isVouchedFor(i) ? !m_page.is(i, sense::Job) || ends
                                : ends && i == run.first + 1 && isFirstName(run.first) &&
                                      !m_page.is(run.first, sense::AlsoWord) &&
                                      !m_page.is(i, sense::Job | sense::Institution));
    }

    NameHeading runFrom(int first) const
    {
        NameHeading run{first, first};
        while (run.last - first < mostNameWords && continuesRun(run, run.last + 1)) {
            if (m_page.word(++run.last).mark == u',')
                run.comma = run.last;
        }
        const int next = run.last + 1;
        run.standsAlone = m_page.startsPart(next) ||
                          (m_page.word(next).mark != u' ' && m_page.word(next).mark != u'.') ||
                          m_page.is(next, sense::Degree) || m_page.isUsedAs(next, use::Document);
        if (run.standsAlone && !m_page.isRunOn(first))
            return run;
        // Where nothing ends the name, it runs to the last word that an address holds, or has two words.
        int last = first;
        int whole = m_page.isInitial(first) ? 0 : 1;
        for (int i = first + 1; i <= run.last; ++i) {
            if (whole < 2 || isVouchedFor(i) || (m_page.isInitial(i) && last == i - 1) ||
                (m_page.inHeading(next) && run.last < first + 3) ||
                (i == run.last && run.standsAlone && whole == 2 && m_page.word(next).mark != u','))
                last = i;
            whole += m_page.isInitial(i) || m_page.is(i, sense::Particle) ? 0 : 1;
        }
        run.standsAlone &= last == run.last;
        run.last = last;
        return run;
    }

    bool precedesContact(int last) const
    {
        for (int i = last + 1; i < last + 20 && !m_page.inHeading(i); ++i) {
            if (m_page.inAddress(i) || m_page.word(i).is("phone"_w, "mobile"_w, "email"_w, "e-mail"_w))
                return true;
        }
        return false;
    }

    int scoreOf(NameHeading& run) const
    {
        int whole = 0;
        int vouched = 0;
        bool known = false;
        for (int i = run.first; i <= run.last; ++i) {
            whole += m_page.isInitial(i) ? 0 : 1;
            vouched += isVouchedFor(i) ? 1 : 0;
            known |= isFirstName(i) && !m_page.is(i, sense::AlsoWord) && (i == run.first || i == run.comma);
        }
        vouched += isVouchedForByInitial(run) ? 1 : 0;
        const int next = run.last + 1;
        if (whole == 0 || m_page.follows(run.first, sense::Relation) ||
            m_page.gapBefore(next).trimmed().startsWith(u':'))
            return 0;
        const bool labelled = isLabelled(run.first);
        const bool alone = run.standsAlone && (run.first == m_opening || m_page.startsPart(run.first));
        const bool continues =
            m_page.word(next).mark == u' ' && m_page.isCapitalised(next) && !run.standsAlone;
        run.standsAlone =
            labelled || (alone && (m_page.startsPart(next) || m_page.lineEnd(run.last) + 1 < m_page.count()));
        // A sentence tells its subject better than its place does.
        if (!run.standsAlone && m_page.sections() == 0 && (vouched < 2 || m_page.verbAfter(run.last) >= 0) &&
            (run.first != m_opening || !precedesContact(run.last) || m_page.verbAfter(run.last) >= 0))
            return 0;

        int score = labelled ? 12 : run.first == m_opening ? 8 : run.first < m_top ? 3 : 0;
        score += std::min(vouched, 2) * 4 + (known ? 3 : 0) + (alone ? 1 : 0) +
                 (precedesContact(run.last) ? 2 : 0);
        const bool ownLine = m_page.startsLine(run.first) && m_page.startsLine(next) && whole > 1;
        score +=
            ownLine && run.first > m_opening && run.first < m_top && m_page.sectionOf(run.first) == topSection
                ? 4
                : 0;
        score -= run.first == run.last ? 4 : 0;
        score -= !labelled && vouched == 0 &&
                         (m_finder.isProtected(m_page.words(), run.first) || (headsJob(run.last) && !known))
                     ? 8
                     : 0;
        score -= m_page.isCapitalised(run.first) || m_page.caseless() ? 0 : 3;
        if (!labelled && vouched < 2) {
            const bool inTitle =
                continues && !known && vouched == 0 && (!m_page.isRunOn(run.first) || whole == 1);
            const bool placed =
                m_page.is(run.first, sense::Place) ||
                (m_page.isNumeral(run.first - 1) && !m_page.startsLine(run.first) &&
                 run.first != m_opening) ||
                (m_page.word(next).mark == u',' && m_page.word(next).casing == Casing::Upper &&
                 m_page.word(next).length == 2 && !m_page.is(next, sense::Degree));
            score -= (inTitle ? 4 : 0) + (placed && vouched == 0 ? 6 : 0) +
                     (continues && m_page.is(next, sense::Institution) && !known ? 4 : 0);
        }
        return score;
    }

    const Page& m_page;
    const names::NameFinder& m_finder;
    const QStringList& m_vouchers;
    const QList<int>& m_labelled;
    int m_opening = 0; ///< The first word that could be the name.
    int m_top = 0;     ///< The end of the first few lines.
};

} // namespace

bool couldBeName(const Page& page, int i)
{
    constexpr quint32 never = sense::Function | sense::Title | sense::Degree | sense::Job |
                              sense::Institution | sense::Relation | sense::Verb;
    if (page.isUsedAs(i, ~quint32{use::Month}) || page.is(i, never))
        return false;
    if (page.is(i, sense::FirstName) || page.word(i).text.size() < 7)
        return !page.isUsedAs(i, use::Month) || page.is(i, sense::FirstName);
    const QStringView text = page.word(i).text;
    return std::ranges::none_of(
        std::initializer_list<QStringView>{u"tion", u"tions", u"ment", u"logy", u"ness", u"ship", u"ical",
                                           u"ics", u"ist", u"ative", u"ional"},
        [text](QStringView ending) { return text.endsWith(ending, Qt::CaseInsensitive); });
}

std::optional<NameHeading> findNameHeading(const Page& page, const names::NameFinder& finder,
                                           const QStringList& vouchers, const QList<int>& labelled)
{
    return HeadingFinder(page, finder, vouchers, labelled).find();
}

} // namespace twinscope::details
