#include "text/english/Words.h"

#include "core/Format.h"

#include <algorithm>

namespace twinscope::english {

namespace {

constexpr char16_t softHyphen = 0xad;

bool isWordCharacter(QChar c)
{
    const char16_t u = c.unicode();
    if (u < 0x80)
        return ((u | 0x20) >= 'a' && (u | 0x20) <= 'z') || (u >= '0' && u <= '9') || u == '_';
    return c.isLetterOrNumber() || c.isMark() || u == softHyphen;
}

bool isOneOf(QChar c, QStringView characters)
{
    return std::find(characters.begin(), characters.end(), c) != characters.end();
}

int lettersFrom(QStringView text, int at)
{
    const auto isLetter = [](QChar c) { return c.isLetter() || c.isMark(); };
    return static_cast<int>(std::find_if_not(text.begin() + at, text.end(), isLetter) - text.begin()) - at;
}

/// Returns `at` itself if no word starts there.
int endOfWord(QStringView text, int at, Split split)
{
    if (split == Split::Grammar || !text[at].isLetter()) {
        while (at < text.size() && (split == Split::Grammar ? isWordCharacter(text[at]) : text[at].isDigit()))
            ++at;
        return at;
    }
    for (at += lettersFrom(text, at); at < text.size() && isOneOf(text[at], u"-'’");) {
        const int more = lettersFrom(text, at + 1);
        if (more < (text[at] == u'-' ? 1 : 3))
            break;
        at += 1 + more;
    }
    return at;
}

/// The length of the "'s", "'m" or bare "'" after a word that ends at `at`.
int endingAt(QStringView text, int at)
{
    if (at == text.size() || (text[at] != u'\'' && text[at] != u'’'))
        return 0;
    const int letters = lettersFrom(text, at + 1);
    if (letters == 0)
        return isOneOf(text[at - 1], u"s]") ? 1 : 0;
    return letters < 3 ? 1 + letters : 0;
}

bool startsWithAny(QStringView text, std::initializer_list<QStringView> starts)
{
    return std::any_of(starts.begin(), starts.end(),
                       [text](QStringView start) { return text.startsWith(start, Qt::CaseInsensitive); });
}

/// `chunk` holds no space.
bool isAddress(QStringView chunk)
{
    if (chunk.contains(u"://") || chunk.contains(u'@') || chunk.startsWith(u"www.", Qt::CaseInsensitive))
        return true;
    for (qsizetype dot = chunk.indexOf(u'.'); dot >= 0; dot = chunk.indexOf(u'.', dot + 1)) {
        qsizetype end = dot + 1;
        while (end < chunk.size() && isWordCharacter(chunk[end]))
            ++end;
        const Word ending{wordKey(chunk.sliced(dot + 1, end - dot - 1))};
        if (ending.is("com"_w, "org"_w, "net"_w, "edu"_w, "gov"_w, "co"_w, "io"_w, "info"_w, "pdf"_w))
            return true;
    }
    return false;
}

Classes classesByEnding(QStringView word, Classes listed)
{
    if (word.front().isDigit())
        return Number;
    const qsizetype size = word.size();
    if (size < 3)
        return 0;
    const auto back = [word, size](int n) { return word[size - n].unicode() | 0x20; };
    switch (back(1)) {
    case 'y': return back(2) == 'l' && size > 4 && !(listed & (NotAdverb | Verb)) ? Adverb : Classes{};
    case 'd': return back(2) == 'e' && back(3) != 'e' && size > 3 ? Past : Classes{};
    case 'g': return back(2) == 'n' && back(3) == 'i' && size > 4 ? Ing : Classes{};
    case 's': return back(2) != 's' && back(2) != 'u' && back(2) != 'i' ? InS : Classes{};
    default: return 0;
    }
}

char16_t markOf(QStringView gap)
{
    if (gap.size() == 2 && gap[1] == u' ' && gap[0] == u'.')
        return u'.';
    if (gap.contains(u'\n') || gap.contains(u'\r'))
        return u'\n';
    const QStringView marks = gap.trimmed();
    if (marks.size() == 1 || marks == u".,")
        return marks.back().unicode();
    return marks.isEmpty() && !gap.isEmpty() ? u' ' : u'\0';
}

/// What `Words::link` needs to know of a gap.
struct GapMarks {
    QChar first; ///< Not counting a sign that belongs to the next word, such as "$".
    int lineBreaks = 0;
    int stops = 0;
    bool spaceFirst = false;
    bool opens = false;
};

GapMarks marksIn(QStringView gap)
{
    GapMarks marks;
    for (const QChar c : gap) {
        marks.lineBreaks += c == u'\n' ? 1 : 0;
        marks.stops += isOneOf(c, u".!?…") ? 1 : 0;
        marks.opens = marks.opens || isOneOf(c, u"\n:“•*|");
        if (!marks.first.isNull())
            continue;
        if (c.isSpace() || c.category() == QChar::Other_Format)
            marks.spaceFirst = true;
        else if (!isOneOf(c, u"$£€#@"))
            marks.first = c;
    }
    return marks;
}

Link linkOfMark(QChar mark)
{
    if (isOneOf(mark, u"-‐‑"))
        return Link::Hyphen;
    return isOneOf(mark, u"'’‘`´") ? Link::Apostrophe : Link::Other;
}

/// By sound, as far as spelling shows it: "an heir", "a union", "an MBA", "an 18-year-old".
bool takesAn(QStringView phrase)
{
    if (phrase.isEmpty())
        return false;
    const Words words(phrase.first(std::min<qsizetype>(phrase.size(), 24)));
    const QStringView word = words[0].text;
    if (word.isEmpty())
        return false;
    if (word.front().isDigit())
        return word.front() == u'8' || words[0].is("11"_w, "18"_w, "11th"_w, "18th"_w);
    if (word.size() == 1 || (words[0].casing == Casing::Upper && word.size() <= 3))
        return isOneOf(word.front().toUpper(), u"AEFHILMNORSX");
    if (startsWithAny(word, {u"heir", u"honest", u"hono", u"hour", u"unim", u"unin", u"unid"}))
        return true;
    if (words[0].is("one"_w, "once"_w) ||
        startsWithAny(word, {u"eu", u"ewe", u"uni", u"use", u"usu", u"uti", u"ute", u"uro", u"ukr", u"uga"}))
        return false;
    return isOneOf(word.front().toLower(), u"aeiouàáâäèéêíîóôöü");
}

} // namespace

Words::Words(QStringView text, Split split) : m_text(text)
{
    const WordTable<Classes>& listed = lexicon();
    const int size = static_cast<int>(text.size());
    m_none.start = size;
    int searchedForAddress = 0;
    for (int at = 0; at < size;) {
        Word word{.start = at};
        if (readPlain(word)) {
            word.length = static_cast<int>(word.text.size());
        } else if (text[at] == u'[' && text.sliced(at).startsWith(blankedName)) {
            word = {"[name]"_w, BlankedName, at, static_cast<int>(blankedName.size()), blankedName};
        } else if (const int wordEnd = endOfWord(text, at, split); wordEnd > at) {
            word.length = wordEnd - at;
            spell(word, text.sliced(at, word.length));
        } else {
            ++at;
            continue;
        }

        if (split == Split::Names) {
            word.ending = static_cast<std::uint8_t>(endingAt(text, word.end()));
        } else {
            word.classes |= listed[word.key];
            word.classes |= classesByEnding(word.text, word.classes);
            if (at > 0 && (text[at - 1] == u'@' || text[at - 1] == u'#'))
                word = {extendKey(word.key, u'#'), word.classes & Number, at, word.length, word.text};
            widenToAddress(word, searchedForAddress);
        }
        link(word);
        m_classes |= word.classes;
        m_words.append(word);
        // A single space is the usual gap, and need not be tried as the start of a word.
        at = word.end() + word.ending;
        at += at < size && text[at] == u' ' ? 1 : 0;
    }
}

/// Spells in one pass the commonest kind of word: ASCII letters, of which only the first may be a capital.
bool Words::readPlain(Word& word)
{
    const auto isSmall = [](char16_t unit) { return unit >= u'a' && unit <= u'z'; };
    const char16_t* const first = m_text.utf16() + word.start;
    const char16_t* const last = m_text.utf16() + m_text.size();
    if (!isSmall(*first | 0x20))
        return false;
    WordKey key = extendKey(emptyWordKey, *first | 0x20);
    const char16_t* next = first + 1;
    for (; next != last && isSmall(*next); ++next)
        key = extendKey(key, *next);
    if (next != last && *next > u' ' && *next != u',' && *next != u'.')
        return false;
    word.key = key;
    word.text = QStringView(first, next);
    word.casing = isSmall(*first) ? Casing::Lower : Casing::Capital;
    m_hasUpper = m_hasUpper || word.capitalised();
    m_hasLower = m_hasLower || !word.capitalised() || next > first + 1;
    return true;
}

void Words::spell(Word& word, QStringView text)
{
    const auto capitals = std::count_if(text.begin(), text.end(), [](QChar c) { return c.isUpper(); });
    const bool hasLower = std::any_of(text.begin(), text.end(), [](QChar c) { return c.isLower(); });
    word.key = wordKey(text);
    word.text = text;
    if (text.front().isUpper())
        word.casing = capitals > 1 && !hasLower ? Casing::Upper : Casing::Capital;
    else
        word.casing = text.front().isDigit() ? Casing::Numeral : Casing::Lower;
    m_hasUpper = m_hasUpper || capitals > 0;
    m_hasLower = m_hasLower || hasLower;
}

/// `searchedUpTo` keeps a long run of text without a space from being searched once for each of its words.
void Words::widenToAddress(Word& word, int& searchedUpTo) const
{
    const int wordEnd = word.end();
    if (wordEnd < searchedUpTo || wordEnd + 1 >= m_text.size() || m_text[wordEnd].isSpace() ||
        m_text[wordEnd + 1].isSpace())
        return;
    searchedUpTo = wordEnd;
    while (searchedUpTo < m_text.size() && !m_text[searchedUpTo].isSpace())
        ++searchedUpTo;
    QStringView address = m_text.sliced(word.start, searchedUpTo - word.start);
    if (!isAddress(address))
        return;
    while (address.size() > word.length && !isWordCharacter(address.back()))
        address.chop(1);
    word = {wordKey(address), 0, word.start, static_cast<int>(address.size()), address};
}

void Words::link(Word& word) const
{
    if (m_words.isEmpty())
        return;
    const Word& last = m_words.back();
    const int gapStart = last.end() + last.ending;
    const QStringView gap = m_text.sliced(gapStart, word.start - gapStart);
    word.opens = false;
    if (gap.size() == 1 ? gap[0] == u' ' : gap.size() == 2 && gap[0] == u',' && gap[1] == u' ') {
        word.link = gap.size() == 1 ? Link::Space : Link::Comma;
        word.mark = gap[0].unicode();
        return;
    }
    word.mark = markOf(gap);
    if (gap.size() == 1 && linkOfMark(gap.front()) != Link::Other) {
        word.link = linkOfMark(gap.front());
        return;
    }

    const auto [first, lineBreaks, stops, spaceFirst, opens] =
        word.mark == u'.' ? GapMarks{.first = u'.', .stops = 1} : marksIn(gap);
    word.opens = opens;
    const bool abbreviated =
        first == u'.' && ((lexicon()[last.key] & Abbreviation) ||
                          (last.length == 1 && !last.has(Number) && last.link != Link::Apostrophe));
    if (first == u'.' && stops == 1 && lineBreaks == 0 && gap.contains(u',')) {
        word.link = Link::Comma;
    } else if (first == u'.' && stops == 1 && lineBreaks == 0 &&
               (abbreviated || (gap.size() == 1 && word.has(Number)))) {
        word.link = Link::Dot;
        word.opens = word.has(FunctionWord | Adverb) && word.length > 1;
    } else if (stops > 0 || lineBreaks > 1 ||
               (lineBreaks > 0 && word.casing == Casing::Capital && word.has(FunctionWord))) {
        word.link = Link::Stop;
        word.opens = true;
    } else if (first.isNull()) {
        word.link = Link::Space;
    } else if (isOneOf(first, u"([")) {
        word.link = Link::Bracket;
        word.opens = word.has(FunctionWord);
    } else if (isOneOf(first, u"\"“‘'«") && spaceFirst) {
        word.link = Link::Quote;
        word.opens = true;
    } else if (gap.contains(u',')) {
        word.link = Link::Comma;
        word.opens = word.opens || isOneOf(gap.back(), u"\"‘'");
    } else if (isOneOf(first, u"\"”’'»)]")) {
        word.link = Link::Close;
    } else if (isOneOf(first, u"/&")) {
        word.link = first == u'/' ? Link::Slash : Link::Ampersand;
    } else {
        word.link = Link::Other;
    }
}

QStringView Words::gapBefore(int i) const
{
    const int start = i > 0 ? (*this)[i - 1].end() + (*this)[i - 1].ending : 0;
    return m_text.sliced(start, (*this)[i].start - start);
}

QString Words::inCaseOf(int i, const QString& replacement) const
{
    const Word& word = (*this)[i];
    if (word.casing == Casing::Upper || (word.capitalised() && allUpper()))
        return replacement.toUpper();
    return word.capitalised() ? withCapital(replacement) : replacement;
}

void Words::replace(Edits& edits, int first, int last, const QString& replacement) const
{
    const int start = (*this)[first].start;
    // Capitals that are only for emphasis must not be read as initials.
    const QString spoken =
        (*this)[first].casing == Casing::Upper && allUpper() ? replacement.toLower() : replacement;
    mendArticle(edits, first, {start, (*this)[last].end() - start, replacement}, spoken);
}

void Words::mendGenitive(Edit& edit, int last) const
{
    const Word& next = (*this)[last + 1];
    const QStringView gap = gapBefore(last + 1);
    const bool takesBareApostrophe = edit.replacement.endsWith(u's', Qt::CaseInsensitive);
    if (next.link == Link::Apostrophe && next.is("s"_w) && takesBareApostrophe) {
        edit.length += 2;
        edit.replacement += gap;
    } else if (gap.size() == 2 && linkOfMark(gap[0]) == Link::Apostrophe && gap[1].isSpace() &&
               (*this)[last].has(InS) && !takesBareApostrophe) {
        edit.length += 1;
        edit.replacement += gap[0];
        edit.replacement += (*this)[last].casing == Casing::Upper ? u'S' : u's';
    }
}

void Words::remove(Edits& edits, int i) const
{
    const Word& word = (*this)[i];
    const Word& next = (*this)[i + 1];
    Edit edit{word.start, next.start - word.start, {}};
    if (word.opens && word.capitalised() && m_text[next.start].isLower()) {
        edit.length += 1;
        edit.replacement = m_text[next.start].toUpper();
    }
    mendArticle(edits, i, edit, m_text.sliced(next.start));
}

void Words::mendArticle(Edits& edits, int first, Edit edit, QStringView following) const
{
    const Word& article = before(first);
    const bool untouched = edits.isEmpty() || edits.back().start + edits.back().length <= article.start;
    // The capital in "vitamin A" or "plan A" is no article.
    if (article.is("a"_w, "an"_w) && untouched && !(article.proper() && cased()) &&
        takesAn(following) != article.is("an"_w)) {
        edit.replacement.prepend(gapBefore(first));
        edit.replacement.prepend(inCaseOf(first - 1, article.is("a"_w) ? "an" : "a"));
        edit.length += edit.start - article.start;
        edit.start = article.start;
    }
    edits.append(std::move(edit));
}

} // namespace twinscope::english
