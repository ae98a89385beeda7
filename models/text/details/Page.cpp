#include "text/details/Page.h"

#include "text/details/Addresses.h"

#include <algorithm>

namespace twinscope::details {
namespace {

constexpr int longestHeading = 5;
constexpr int longestLine = 160;
constexpr int wordsAtTop = 90;
constexpr int longestClause = 30;

quint32 firstSection(quint32 uses)
{
    const quint32 sections = uses & use::Heading;
    return sections & (~sections + 1);
}

} // namespace

Page::Page(const names::NameContext& context, const Vocabulary& vocabulary, const QList<Mark>& marks)
    : NameContext(context), m_vocabulary(vocabulary), m_places(count())
{
    for (int i = 0; i < count(); ++i)
        m_places[i].uses = vocabulary.usesOf(word(i).key);
    for (const Mark& mark : marks) {
        for (int i = 0; mark.kind == Kind::None && i < count(); ++i)
            m_places[i].ruledOut |=
                word(i).end() > mark.span.start && word(i).start < mark.span.start + mark.span.length;
    }
    findLines();
    findAddresses();
    findSections();
}

void Page::findLines()
{
    for (int i = 1; i < count(); ++i)
        m_places[i].lineStart = startsLine(i) ? i : m_places[i - 1].lineStart;
    for (int i = count() - 1; i >= 0; --i)
        m_places[i].lineEnd = startsLine(i + 1) ? i : m_places[i + 1].lineEnd;
}

void Page::findAddresses()
{
    for (int i = 0; i < count();) {
        const Address address = addressAt(*this, i);
        for (; !address.handles.isEmpty() && i <= address.last; ++i)
            m_places[i].inAddress = true;
        m_handles += address.handles;
        i = std::max(i, address.last + 1);
    }
}

std::optional<Page::Heading> Page::headingAt(int i) const
{
    const auto fits = [this](int k) {
        return !inAddress(k) && !is(k, sense::Job) &&
               (word(k).is("and"_w, "of"_w, "me"_w, "my"_w) ||
                ((caseless() || word(k).capitalised() || word(k).spaced()) &&
                 isUsedAs(k, use::Heading | use::Ordinary)));
    };
    const bool alone = startsLine(i) && startsLine(i + 1);
    if (alone && isUsedAs(i, use::Heading) &&
        (word(i).capitalised() || caseless() || gapBefore(i).count(u'\n') > 1))
        return Heading{i, i, firstSection(placeOf(i).uses)};
    if (!isUsedAs(i, use::Heading | use::Ordinary) || (!caseless() && !word(i).capitalised()) || !fits(i))
        return {};
    // A number such as "II." may lead the line.
    const bool leads =
        startsLine(i) || (startsLine(i - 1) && word(i - 1).length <= 4 && word(i).mark == u'.');
    const bool shouted = word(i).casing == Casing::Upper && words().cased() && (leads || isRunOn(i));
    if (!leads && !isRunOn(i))
        return {};

    Heading heading{i, i};
    for (int k = i; k < i + longestHeading && fits(k); ++k) {
        if (k > i && (startsLine(k) || word(k).mark == u':' || (shouted && word(k).casing != Casing::Upper)))
            break;
        // A word such as "Work" heads a section only by itself.
        const quint32 sections =
            isUsedAs(k, use::Ordinary) && (k > i || !shouted) ? 0 : placeOf(k).uses & use::Heading;
        if (heading.section == 0 ||
            (sections != 0 && (heading.section == use::Summary || isUsedAs(k - 1, use::Ordinary))))
            heading.section = firstSection(sections);
        heading.last = k;
    }
    const int next = heading.last + 1;
    const bool closed = gapBefore(next).contains(u':') || word(heading.last).is("details"_w);
    const bool whole =
        closed || (leads && startsLine(next)) || (shouted && word(next).casing != Casing::Upper);
    if (heading.section != 0 && whole &&
        (leads || shouted || word(i).mark != u' ' || isUsedAs(i, use::Heading)))
        return heading;
    // A page that has lost its line breaks still has each main heading once, with a capital.
    constexpr quint32 main = use::Summary | use::Experience | use::Education | use::Skills;
    if (lineEnd(0) + 1 == count() && !m_handles.isEmpty() && (heading.section & main & ~m_sections) &&
        !follows(i, sense::Function | sense::Job) && word(i).casing == Casing::Capital &&
        (isUsedAs(i, use::Heading) || word(i).is("professional"_w)) &&
        word(heading.last + 1).casing != Casing::Lower)
        return Heading{i, isUsedAs(i, use::Ordinary) ? std::min(i + 1, heading.last) : i, heading.section};
    // In capitals, a heading can run straight into an acronym.
    if (shouted && isUsedAs(i, use::Heading) && word(i).length >= 6 && isRunOn(i))
        return Heading{i, i, heading.section};
    return {};
}

void Page::findSections()
{
    quint32 section = topSection;
    quint32 interrupted = topSection;
    for (int i = 0; i < count(); ++i) {
        if (startsLine(i) && interrupted != topSection)
            section = std::exchange(interrupted, topSection);
        if (const std::optional<Heading> heading = headingAt(i)) {
            // A line such as "Skills: SQL" inside a job or a degree does not end that section.
            const bool aside = (section & (use::Experience | use::Education)) &&
                               !startsLine(heading->last + 1) && !isRunOn(i) &&
                               word(i).casing != Casing::Upper && !m_headings.isEmpty() &&
                               startsLine(m_headings.last().last + 1);
            if (aside)
                interrupted = section;
            else
                m_headings << *heading;
            section = heading->section;
            m_sections |= section;
            for (int k = i; k <= heading->last; ++k) {
                m_places[k].inHeading = true;
                m_places[k].section = section;
            }
            i = heading->last;
        }
        m_places[i].section = section;
    }
}

bool Page::anyIsUsedAs(int first, int last, quint32 uses) const
{
    for (int i = first; i <= last; ++i) {
        if (isUsedAs(i, uses))
            return true;
    }
    return false;
}

int Page::endOfLineAt(int i) const
{
    int end = word(lineEnd(i)).end();
    while (end < text().size() && text()[end] != u'\n' && text()[end] != u'\r')
        ++end;
    return end;
}

bool Page::isRunOn(int i) const
{
    return word(lineEnd(i)).end() - word(lineStart(i)).start > longestLine;
}

bool Page::startsPart(int i) const
{
    if (word(i).mark == u'\n')
        return true;
    const QStringView gap = gapBefore(i);
    return gap.size() > 1 ? gap.contains(u"  ") ||
                                std::ranges::any_of(
                                    gap, [](QChar c) { return QStringView(u"|•·;\t●▪◆–—").contains(c); }) ||
                                gap == u" - " || gap == u" / "
                          : gap == u"\t" || gap == u"|";
}

bool Page::opensAside(int i) const
{
    const QStringView gap = gapBefore(i);
    return !startsLine(i) && gap.size() > 1 && QStringView(u"(\"“‘'").contains(gap.back());
}

int Page::clauseStart(int i) const
{
    int first = i;
    while (first > i - longestClause && !startsLine(first) && word(first).link != Link::Stop &&
           !inHeading(first - 1))
        --first;
    return first;
}

bool Page::amongContacts(int i) const
{
    return sectionOf(i) == topSection ? i < wordsAtTop : sectionOf(i) == use::Personal;
}

} // namespace twinscope::details
