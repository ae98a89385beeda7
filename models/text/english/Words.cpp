#include "text/english/Words.h"

#include <algorithm>

namespace twinscope::grammar {

namespace {

constexpr QStringView placeholder = u"[name]";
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
        const Word ending{keyOf(chunk.sliced(dot + 1, end - dot - 1))};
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
    const QStringView word = words.text(0);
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

Words::Words(QStringView text) : m_text(text)
{
    const int size = static_cast<int>(text.size());
    m_none.start = size;
    int searchedForAddress = 0;
    for (int at = 0; at < size;) {
        Word word;
        word.start = at;
        if (isWordCharacter(text[at])) {
            read(word);
        } else if (text[at] == u'[' && text.sliced(at).startsWith(placeholder)) {
            word = {keyOf(placeholder), Name, at, static_cast<int>(placeholder.size())};
        } else {
            ++at;
            continue;
        }

        const int end = word.end();
        if (at > 0 && (text[at - 1] == u'@' || text[at - 1] == u'#'))
            word = {extendKey(word.key, u'#'), word.classes & Number, at, word.length};
        if (end >= searchedForAddress && end + 1 < size && !text[end].isSpace() && !text[end + 1].isSpace()) {
            searchedForAddress = end;
            while (searchedForAddress < size && !text[searchedForAddress].isSpace())
                ++searchedForAddress;
            if (isAddress(text.sliced(at, searchedForAddress - at))) {
                int last = searchedForAddress;
                while (last > end && !isWordCharacter(text[last - 1]))
                    --last;
                word = {keyOf(text.sliced(at, last - at)), 0, at, last - at};
            }
        }
        link(word);
        m_classes |= word.classes;
        m_words.append(word);
        at = word.end();
    }
}

void Words::read(Word& word)
{
    WordKey key = emptyKey;
    int capitals = 0;
    bool hasLower = false;
    int at = word.start;
    for (; at < m_text.size(); ++at) {
        const QChar c = m_text[at];
        char16_t folded = c.unicode();
        if (folded >= 'a' && folded <= 'z') {
            hasLower = true;
        } else if (isWordCharacter(c)) {
            capitals += c.isUpper() ? 1 : 0;
            hasLower = hasLower || c.isLower();
            folded = c.toCaseFolded().unicode();
        } else {
            break;
        }
        key = extendKey(key, folded);
    }
    word.key = key;
    word.length = at - word.start;
    if (capitals > 0 && m_text[word.start].isUpper())
        word.casing = capitals > 1 && !hasLower ? Casing::Upper : Casing::Capital;
    word.classes = Lexicon::english().classesOf(key);
    word.classes |= classesByEnding(m_text.sliced(word.start, word.length), word.classes);
    m_hasUpper = m_hasUpper || capitals > 0;
    m_hasLower = m_hasLower || hasLower;
}

void Words::link(Word& word) const
{
    if (m_words.isEmpty())
        return;
    const Word& last = m_words.back();
    const QStringView gap = m_text.sliced(last.end(), word.start - last.end());
    word.opens = false;
    if (gap.size() == 1 && gap.front() == u' ') {
        word.link = Link::Space;
        return;
    }
    if (gap.size() == 1 && linkOfMark(gap.front()) != Link::Other) {
        word.link = linkOfMark(gap.front());
        return;
    }

    QChar first;
    int lineBreaks = 0;
    int stops = 0;
    bool spaceFirst = false;
    for (const QChar c : gap) {
        lineBreaks += c == u'\n' ? 1 : 0;
        stops += isOneOf(c, u".!?…") ? 1 : 0;
        word.opens = word.opens || isOneOf(c, u"\n:“•*|");
        if (!first.isNull())
            continue;
        if (c.isSpace() || c.category() == QChar::Other_Format)
            spaceFirst = true;
        else if (!isOneOf(c, u"$£€#@"))
            first = c;
    }

    const bool abbreviated =
        last.has(Abbreviation) || (last.length == 1 && !last.has(Number) && last.link != Link::Apostrophe);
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
    const int start = i > 0 ? (*this)[i - 1].end() : 0;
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

QString withCapital(QString text)
{
    if (!text.isEmpty())
        text[0] = text[0].toUpper();
    return text;
}

} // namespace twinscope::grammar
