#include "twins/Tokens.h"

#include <algorithm>

namespace twinscope::traits {
namespace {

bool isLetter(QChar c)
{
    const char16_t unit = c.unicode();
    return unit < 0x80 ? char16_t((unit | 0x20) - u'a') < 26 : c.isLetter() || c.isMark();
}

bool isApostrophe(QChar c)
{
    return c == u'\'' || c == u'’';
}

int lettersFrom(QStringView text, int at)
{
    int end = at;
    while (end < text.size() && isLetter(text[end]))
        ++end;
    return end - at;
}

int endOfWord(QStringView text, int at)
{
    for (at += lettersFrom(text, at); at < text.size();) {
        const bool apostrophe = isApostrophe(text[at]);
        const int more = apostrophe || text[at] == u'-' ? lettersFrom(text, at + 1) : 0;
        if (more < (apostrophe ? 3 : 1))
            break;
        at += 1 + more;
    }
    return at;
}

int endingAt(QStringView text, int at)
{
    if (at == text.size() || !isApostrophe(text[at]))
        return 0;
    const int letters = lettersFrom(text, at + 1);
    if (letters == 0)
        return text[at - 1] == u's' || text[at - 1] == u']' ? 1 : 0;
    return letters < 3 ? 1 + letters : 0;
}

Gap gapOf(QStringView between)
{
    if (between.size() == 1 && between[0] == u' ')
        return Gap::Space;
    if (between.size() == 2 && between[1] == u' ' && (between[0] == u'.' || between[0] == u','))
        return between[0] == u'.' ? Gap::Dot : Gap::Comma;
    if (between.contains(u'\n') || between.contains(u'\r'))
        return Gap::Line;
    const QStringView marks = between.trimmed();
    if (marks.isEmpty())
        return between.isEmpty() ? Gap::Joined : Gap::Space;
    const bool spaced = std::any_of(between.begin(), between.end(), [](QChar c) { return c.isSpace(); });
    if (marks == u".")
        return spaced ? Gap::Dot : Gap::TightDot;
    if (marks == u"," || marks == u".,")
        return Gap::Comma;
    if (marks == u":")
        return Gap::Colon;
    if (marks == u"&")
        return Gap::Ampersand;
    if (!spaced)
        return QStringView(u"@/_=#").contains(marks.back()) ? Gap::Joined : Gap::Other;
    const bool stops = marks.contains(u'.') || marks.contains(u'!') || marks.contains(u'?');
    return stops && between.back().isSpace() && !marks.endsWith(u',') ? Gap::Stop : Gap::Other;
}

void setWord(Token& token, QStringView word)
{
    token.word = word;
    token.key = keyOf(word);
    if (word[0].isDigit())
        token.shape = Shape::Number;
    else if (!word[0].isUpper())
        token.shape = Shape::Lower;
    else if (word.size() == 1 || std::any_of(word.begin(), word.end(), [](QChar c) { return c.isLower(); }))
        token.shape = Shape::Capital;
    else
        token.shape = Shape::Upper;
}

/// Reads in one pass the commonest kind of word: ASCII letters, of which only the first may be a capital.
bool readPlainWord(QStringView text, Token& token)
{
    const auto isSmall = [](char16_t unit) { return char16_t(unit - u'a') < 26; };
    const char16_t* const first = text.utf16() + token.start;
    const char16_t* const end = text.utf16() + text.size();
    if (!isSmall(*first | 0x20))
        return false;
    WordKey key = extended(""_key, *first | 0x20);
    const char16_t* next = first + 1;
    for (; next != end && isSmall(*next); ++next)
        key = extended(key, *next);
    if (next != end && *next != u' ' && *next != u',' && *next != u'.')
        return false;
    token.length = int(next - first);
    token.word = QStringView(first, next);
    token.key = key;
    token.shape = isSmall(*first) ? Shape::Lower : Shape::Capital;
    return true;
}

} // namespace

WordKey keyOf(QStringView word)
{
    WordKey key = ""_key;
    for (const QChar c : word) {
        char16_t unit = c.unicode();
        if (unit >= 0x80)
            unit = isApostrophe(c) ? u'\'' : c.toCaseFolded().unicode();
        else if (unit >= u'A' && unit <= u'Z')
            unit += u'a' - u'A';
        key = extended(key, unit);
    }
    return key;
}

Tokens tokensOf(QStringView text)
{
    Tokens tokens;
    tokens.reserve(text.size() / 5 + 1);
    int previousEnd = 0;
    for (int at = 0; at < text.size();) {
        Token token{.start = at};
        if (text[at].isLetter()) {
            at = readPlainWord(text, token) ? token.end() : endOfWord(text, at);
        } else if (text[at].isDigit()) {
            while (at < text.size() && text[at].isDigit())
                ++at;
        } else if (text[at] == u'[' && text.sliced(at).startsWith(blankedName)) {
            at += int(blankedName.size());
            token.blanked = true;
        } else {
            ++at;
            continue;
        }
        if (token.length == 0) {
            token.length = at - token.start;
            setWord(token, text.sliced(token.start, token.length));
        }
        if (!tokens.empty())
            token.gap = gapOf(text.sliced(previousEnd, token.start - previousEnd));
        token.ending = quint8(endingAt(text, at));
        at += token.ending;
        previousEnd = at;
        tokens.push_back(token);
    }
    return tokens;
}

Tokens tokensOf(const Original& original)
{
    Tokens tokens = tokensOf(original.text);
    auto token = tokens.begin();
    int shift = 0;
    for (const Edit& redaction : original.redactions) {
        while (token != tokens.end() && token->start < redaction.start + shift)
            ++token;
        const QStringView word = QStringView(original.written).mid(redaction.start, redaction.length);
        if (token != tokens.end() && token->blanked && redaction.replacement == blankedName &&
            !word.isEmpty())
            setWord(*token, word);
        shift += int(redaction.replacement.size()) - redaction.length;
    }
    return tokens;
}

bool isCaseless(const Tokens& tokens)
{
    return std::none_of(tokens.begin(), tokens.end(), [](const Token& token) {
        return token.shape == Shape::Capital || token.shape == Shape::Upper;
    });
}

PhraseFinder::PhraseFinder(const RuleTable& table)
{
    for (int row = 0; row < table.size(); ++row) {
        const QString text = table[row].value(0);
        Phrase phrase{.row = row};
        for (const Token& token : tokensOf(text))
            phrase.keys.append(token.key);
        if (phrase.keys.isEmpty())
            continue;
        m_byFirstWord[phrase.keys.first()].append(phrase);
        m_filter.set(phrase.keys.first() % filterSize);
    }
}

QList<PhraseFinder::Match> PhraseFinder::find(const Tokens& tokens) const
{
    QList<Match> matches;
    const int count = int(tokens.size());
    for (int i = 0; i < count; ++i) {
        if (!m_filter[tokens[i].key % filterSize])
            continue;
        const auto phrases = m_byFirstWord.constFind(tokens[i].key);
        if (phrases == m_byFirstWord.constEnd())
            continue;
        Match best{i, -1, 0};
        for (const Phrase& phrase : *phrases) {
            const int last = i + int(phrase.keys.size()) - 1;
            if (last > best.last && last < count &&
                std::equal(phrase.keys.begin(), phrase.keys.end(), tokens.begin() + i,
                           [](WordKey key, const Token& token) { return key == token.key; }))
                best = {i, last, phrase.row};
        }
        if (best.last >= 0) {
            matches.append(best);
            i = best.last;
        }
    }
    return matches;
}

} // namespace twinscope::traits
