#include "text/details/Addresses.h"

#include <algorithm>

namespace twinscope::details {
namespace {

bool joinsAddress(QStringView gap)
{
    return gap.size() <= 3 &&
           std::ranges::all_of(gap, [](QChar c) { return QStringView(u"._-+%@/~=?").contains(c); });
}

/// Whether a telephone number starts at word `i`, or with a `step` of -1 ends there.
bool isTelephoneNumber(const Page& page, int i, int step)
{
    int digits = 0;
    for (; page.isNumeral(i) && digits < 9; i += step)
        digits += page.word(i).length;
    return digits >= 9;
}

/// Whether word `i` is written together with the one before it, which is part of what starts at `first`.
bool continuesAddress(const Page& page, int first, int i)
{
    if (i >= page.count() || page.word(i).mark == u' ' || page.word(i - 1).ending)
        return false;
    const QStringView gap = page.gapBefore(i);
    // Text from a PDF or a table can run a name, a number and a mailbox together.
    if (gap.isEmpty())
        return !(page.isNumeral(i) && page.isCapitalised(i - 1) && isTelephoneNumber(page, i, 1)) &&
               !(page.isNumeral(first) && isTelephoneNumber(page, i - 1, -1));
    const bool wraps = gap.startsWith(u"-\n") && page.textOf(page.spanOf(first, i - 1)).contains(u'/');
    return wraps || joinsAddress(gap);
}

bool isDomainEnding(const Word& word)
{
    return word.mark == u'.' && word.casing != Casing::Capital &&
           word.is("com"_w, "org"_w, "net"_w, "edu"_w, "gov"_w, "co"_w, "io"_w, "me"_w, "dev"_w, "info"_w,
                   "app"_w, "site"_w, "page"_w, "xyz"_w, "tech"_w, "uk"_w, "in"_w, "ca"_w, "de"_w, "ru"_w,
                   "ai"_w, "us"_w, "pdf"_w, "docx"_w);
}

/// "in" of "linkedin.com/in/name".
bool leadsToProfile(QStringView segment)
{
    return Word{wordKey(segment)}.is("in"_w, "r"_w, "u"_w, "pub"_w, "user"_w, "users"_w, "profile"_w,
                                     "people"_w);
}

QList<Handle> handlesOfLink(const Page& page, int first, const Span& span, bool onSite)
{
    QList<Handle> handles;
    const QStringView link = page.textOf(span);
    bool profile = onSite;
    for (const QStringView segment : link.tokenize(u'/', Qt::SkipEmptyParts)) {
        const Span part{span.start + static_cast<int>(segment.data() - link.data()),
                        static_cast<int>(segment.size())};
        if (leadsToProfile(segment)) {
            profile = true;
        } else if (part.start == span.start && segment.contains(u'.')) {
            handles.append({{part.start, static_cast<int>(segment.lastIndexOf(u'.'))}, false, false, first});
        } else {
            handles.append({part, false, std::exchange(profile, false), first});
        }
    }
    return handles;
}

/// "Submitted by Jo Moore, jo.moore@": the address is that of somebody who is named before it.
bool followsItsOwner(const Page& page, const Handle& handle)
{
    const QString letters = folded(page.textOf(handle.span));
    int named = 0;
    for (int i = std::max(page.lineStart(handle.word), handle.word - 6); i < handle.word; ++i)
        named += page.isCapitalised(i) && page.word(i).length > 2 && !page.inAddress(i) &&
                         letters.contains(folded(page.word(i).text))
                     ? 1
                     : 0;
    return named > 1;
}

/// Puts the slots of the owner's name in place of its parts in one handle.
class HandleReader
{
public:
    HandleReader(const Page& page, const OwnName& name, QStringView handle) : m_page(page), m_name(name)
    {
        const auto separates = [](QChar c) { return !c.isLetterOrNumber(); };
        for (auto at = handle.begin(); at != handle.end();) {
            const auto end = std::find_if(at, handle.end(), separates);
            const auto next = std::find_if_not(end, handle.end(), separates);
            const qsizetype before = form.size();
            readPiece({at, end});
            if (form.size() > before || at == end)
                form += QStringView(end, next);
            at = next;
        }
        while (!form.isEmpty() && form.back().unicode() > slot::spaced && separates(form.back()))
            form.chop(1);
        // Two or three letters turn up by chance inside other words.
        parts -= unknown ? m_shortParts : 0;
    }

    QString form;
    int parts = 0;        ///< Words of the name, whole or cut short.
    int initials = 0;     ///< The name's own.
    bool unknown = false; ///< It has letters that are neither the name's nor an ordinary word.

private:
    void add(char16_t part, QStringView written)
    {
        if (form.contains(QChar(part)))
            return;
        if (written.front().isLower())
            form += QChar(slot::small);
        else if (written.size() > 1 && written.back().isUpper())
            form += QChar(slot::capitals);
        form += QChar(part);
    }

    void readPiece(QStringView piece)
    {
        const auto isDigit = [](QChar c) { return c.isDigit(); };
        const auto digit = std::ranges::find_if(piece, isDigit);
        // A site's own code, such as "3b7a10".
        if (std::count_if(piece.begin(), piece.end(), isDigit) > 1 && digit - piece.begin() < 3 &&
            !std::all_of(digit, piece.end(), isDigit)) {
            form += piece;
            return;
        }
        for (auto at = piece.begin(); at != piece.end();) {
            const auto end = std::find_if(at, piece.end(), isDigit);
            const auto next = std::find_if_not(end, piece.end(), isDigit);
            readLetters({at, end});
            form += QStringView(end, next);
            at = next;
        }
    }

    void readLetters(QStringView written)
    {
        const QString letters = folded(written);
        const auto source = [&](qsizetype from, qsizetype count) {
            return letters.size() == written.size() ? written.sliced(from, count) : written;
        };
        qsizetype rest = 0;
        for (qsizetype at = 0; at < letters.size();) {
            const auto [part, length] = longestPart(QStringView(letters).sliced(at));
            if (!part) {
                ++at;
                continue;
            }
            readRest(QStringView(letters).sliced(rest, at - rest), source(rest, at - rest));
            if (part->role != NamePart::Middle || !form.contains(QChar(slot::surname)))
                add(part->role == NamePart::Given ? slot::given : slot::surname, source(at, length));
            ++parts;
            m_shortParts += length < 4 ? 1 : 0;
            rest = at += length;
        }
        readRest(QStringView(letters).sliced(rest), source(rest, letters.size() - rest));
    }

    std::pair<const NamePart*, qsizetype> longestPart(QStringView letters) const
    {
        std::pair<const NamePart*, qsizetype> best{nullptr, 0};
        for (const NamePart& part : m_name.parts) {
            const qsizetype shared = std::ranges::mismatch(letters, part.letters).in1 - letters.begin();
            const bool enough =
                shared == part.letters.size() ? shared >= 2 : shared >= (shared == letters.size() ? 3 : 4);
            if (enough && shared > best.second)
                best = {&part, shared};
        }
        return best;
    }

    void readRest(QStringView letters, QStringView written)
    {
        if (letters.isEmpty())
            return;
        const bool asInitials = letters.size() <= 3 && std::ranges::all_of(letters, [this](QChar c) {
                                    return m_name.hasInitial(c);
                                });
        if (!asInitials && letters.size() > 1 && m_page.vocabulary().usesOf(wordKey(letters)) != 0) {
            form += written;
        } else if (asInitials || letters.size() == 1) {
            for (const QChar c : letters) {
                if (m_name.hasInitial(c, NamePart::Given) && !form.contains(QChar(slot::givenInitial)) &&
                    !form.contains(QChar(slot::given)))
                    add(slot::givenInitial, written.first(1));
                else if (m_name.hasInitial(c, NamePart::Surname) && !form.contains(QChar(slot::surname)))
                    add(slot::surnameInitial, written.first(1));
            }
            initials += asInitials ? 1 : 0;
        } else {
            unknown = true;
        }
    }

    const Page& m_page;
    const OwnName& m_name;
    int m_shortParts = 0;
};

} // namespace

Address addressAt(const Page& page, int first)
{
    Address address{first};
    int at = -1; // The word after "@".
    bool hasDomain = false;
    while (continuesAddress(page, first, address.last + 1)) {
        ++address.last;
        at = at < 0 && page.gapBefore(address.last).contains(u'@') ? address.last : at;
        hasDomain |= isDomainEnding(page.word(address.last)) && page.word(address.last - 1).length > 1;
    }
    const Span span = page.spanOf(first, address.last);
    const Word& word = page.word(first);
    if (at > 0) {
        address.handles = handlesOfLink(page, first, page.spanOf(at, address.last), false);
        address.handles.prepend(
            {page.spanOf(first, at - 1), true, !page.isUsedAs(first, use::Mailbox), first});
    } else if (hasDomain || (address.last > first && page.word(first + 1).mark == u'/' &&
                             (word.is("in"_w) || page.isUsedAs(first, use::Site)) &&
                             page.word(first + 1).casing == Casing::Lower)) {
        address.handles = handlesOfLink(
            page, first, span, page.anyIsUsedAs(first, std::min(first + 1, address.last), use::Site));
        if (!hasDomain && !word.is("in"_w))
            address.handles = {{page.spanOf(first + 1, address.last), false, true, first}};
    } else if (word.mark != u' ' && word.casing == Casing::Lower && !word.is("http"_w, "https"_w) &&
               (page.gapBefore(first).endsWith(u'@') ||
                (word.mark == u':' && page.isUsedAs(first - 1, use::Site) &&
                 page.startsPart(address.last + 1)))) {
        address.handles = {{span, false, true, first}};
    }
    return address;
}

QString plainHandle(QChar separator)
{
    return QString(QChar(slot::small)) + QChar(slot::given) + separator + QChar(slot::small) +
           QChar(slot::surname);
}

QList<Detail> ownAddresses(const Page& page, const OwnName& name, bool resume)
{
    QList<Detail> details;
    const bool oneMailbox = std::ranges::count(page.handles(), true, &Handle::mail) == 1;
    for (const Handle& handle : page.handles()) {
        const HandleReader read(page, name, page.textOf(handle.span));
        const bool byPlace = resume && handle.personal && !page.inSection(handle.word, use::References) &&
                             (page.amongContacts(handle.word) || (handle.mail && oneMailbox));
        // One part beside other letters may be a relative's address, or a firm's.
        const bool byName =
            read.parts > 1 ||
            (read.parts == 1 && read.form.contains(QChar(slot::given)) && page.amongContacts(handle.word)) ||
            (read.parts == 1 && (!resume || (!read.unknown && (handle.personal || read.initials > 0 ||
                                                               page.amongContacts(handle.word)))));
        if (!byName && (!byPlace || followsItsOwner(page, handle)))
            continue;
        const bool named = read.parts > 0 || (read.initials > 0 && !read.unknown);
        // Beside one part, the other letters were a short form of the first name, or the surname.
        const bool incomplete = read.parts == 1 && read.unknown && read.initials == 0;
        const QString form = named && !incomplete ? read.form : plainHandle(handle.mail ? u'.' : u'-');
        details.append({Kind::Address, handle.span.start, handle.span.length, form});
    }
    return details;
}

} // namespace twinscope::details
