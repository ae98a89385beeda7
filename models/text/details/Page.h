#pragma once

#include "text/details/Details.h"
#include "text/details/Vocabulary.h"
#include "text/english/names/NameContext.h"

#include <vector>

namespace twinscope::details {

using english::Casing;
using english::Link;
using english::Word;
using english::Words;
namespace sense = names::sense;

/// The section of the words before any heading.
inline constexpr quint32 topSection = 0;

/// A stretch of an e-mail or web address that could hold a name.
struct Handle {
    Span span;
    bool mail = false;
    bool personal = false; ///< A mailbox or a profile, which is somebody's even if it holds no name.
    int word = 0;          ///< The first word of its address.
};

/// The layout of one text: its lines, sections and addresses. Words go by their position, and one outside
/// the text is empty.
class Page : public names::NameContext
{
public:
    struct Heading {
        int first = 0;
        int last = 0;
        quint32 section = 0; ///< One of the uses that head a section.
    };

    /// `vocabulary` must outlive this.
    Page(const names::NameContext& context, const Vocabulary& vocabulary, const QList<Mark>& marks);

    const Vocabulary& vocabulary() const { return m_vocabulary; }
    QStringView text() const { return words().text(); }
    Span spanOf(int first, int last) const
    {
        return {word(first).start, word(last).end() - word(first).start};
    }
    QStringView textOf(const Span& span) const { return text().sliced(span.start, span.length); }
    QStringView gapBefore(int i) const { return words().gapBefore(i); }

    bool isUsedAs(int i, quint32 uses) const { return (placeOf(i).uses & uses) != 0; }
    bool anyIsUsedAs(int first, int last, quint32 uses) const;
    bool isNumeral(int i) const { return word(i).casing == Casing::Numeral; }
    bool inAddress(int i) const { return placeOf(i).inAddress; }
    bool inHeading(int i) const { return placeOf(i).inHeading; }
    /// The reviewer has said that it is not about the owner.
    bool isRuledOut(int i) const { return placeOf(i).ruledOut; }

    bool startsLine(int i) const { return word(i).mark == u'\n'; }
    int lineStart(int i) const { return placeOf(i).lineStart; }
    int lineEnd(int i) const { return placeOf(i).lineEnd; }
    /// Where the line's last character ends, not counting its line break.
    int endOfLineAt(int i) const;
    /// The line is so long that it is a paragraph, or a page that has lost its line breaks.
    bool isRunOn(int i) const;
    /// Word `i` starts a line, or follows a sign such as "|" that divides one.
    bool startsPart(int i) const;
    /// Word `i` follows an opening bracket or quotation mark, as a nickname does.
    bool opensAside(int i) const;
    /// The first word of the sentence or line, looking back a limited way.
    int clauseStart(int i) const;

    quint32 sectionOf(int i) const { return placeOf(i).section; }
    bool inSection(int i, quint32 sections) const { return (sectionOf(i) & sections) != 0; }
    /// At the top of the page or under a heading such as "Contact".
    bool amongContacts(int i) const;
    const QList<Heading>& headings() const { return m_headings; }
    /// Every kind of section that the text has.
    quint32 sections() const { return m_sections; }
    const QList<Handle>& handles() const { return m_handles; }

private:
    struct Place {
        quint32 uses = 0;
        quint32 section = topSection;
        int lineStart = 0;
        int lineEnd = 0;
        bool inAddress = false;
        bool inHeading = false;
        bool ruledOut = false;
    };

    const Place& placeOf(int i) const { return i >= 0 && i < count() ? m_places[i] : m_nowhere; }
    void findLines();
    void findAddresses();
    void findSections();
    std::optional<Heading> headingAt(int i) const;

    const Vocabulary& m_vocabulary;
    std::vector<Place> m_places;
    Place m_nowhere;
    QList<Heading> m_headings;
    quint32 m_sections = 0;
    QList<Handle> m_handles;
};

} // namespace twinscope::details
