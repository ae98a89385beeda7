#include "inprocess/BytePairTokenizer.h"

#include <QJsonArray>

#include <algorithm>
#include <numeric>
#include <queue>

namespace twinscope {

using namespace tokenizerFile;

namespace {

enum class Class { Letter, Number, Space, Other };

struct Range {
    char32_t first;
    char32_t last;
};

// The `tokenizers` library splits by Unicode 16. These are what that has beyond the Unicode 14 of Qt 6.4.
constexpr auto newerLetters = std::to_array<Range>(
    {{0x1c89, 0x1c8a},   {0xa7cb, 0xa7cd},   {0xa7da, 0xa7dc},   {0x105c0, 0x105f3}, {0x10d4a, 0x10d65},
     {0x10d6f, 0x10d85}, {0x10ec2, 0x10ec4}, {0x1123f, 0x11240}, {0x11380, 0x11389}, {0x1138b, 0x1138b},
     {0x1138e, 0x1138e}, {0x11390, 0x113b5}, {0x113b7, 0x113b7}, {0x113d1, 0x113d1}, {0x113d3, 0x113d3},
     {0x11bc0, 0x11be0}, {0x11f02, 0x11f02}, {0x11f04, 0x11f10}, {0x11f12, 0x11f33}, {0x1342f, 0x1342f},
     {0x13441, 0x13446}, {0x13460, 0x143fa}, {0x16100, 0x1611d}, {0x16d40, 0x16d6c}, {0x18cff, 0x18cff},
     {0x1b132, 0x1b132}, {0x1b155, 0x1b155}, {0x1df25, 0x1df2a}, {0x1e030, 0x1e06d}, {0x1e4d0, 0x1e4eb},
     {0x1e5d0, 0x1e5ed}, {0x1e5f0, 0x1e5f0}, {0x2b739, 0x2b739}, {0x2ebf0, 0x2ee5d}, {0x31350, 0x323af}});
constexpr auto newerNumbers = std::to_array<Range>({{0x10d40, 0x10d49},
                                                    {0x116d0, 0x116e3},
                                                    {0x11bf0, 0x11bf9},
                                                    {0x11f50, 0x11f59},
                                                    {0x16130, 0x16139},
                                                    {0x16d70, 0x16d79},
                                                    {0x1ccf0, 0x1ccf9},
                                                    {0x1d2c0, 0x1d2d3},
                                                    {0x1e4f0, 0x1e4f9},
                                                    {0x1e5f1, 0x1e5fa}});

Class classOf(char32_t c)
{
    if (QChar::isSpace(c))
        return Class::Space;
    const QChar::UnicodeVersion version = QChar::unicodeVersion(c);
    if (version != QChar::Unicode_Unassigned && version <= QChar::Unicode_14_0)
        return QChar::isLetter(c) ? Class::Letter : QChar::isNumber(c) ? Class::Number : Class::Other;
    const auto holds = [c](const Range& range) { return c >= range.first && c <= range.last; };
    if (std::ranges::any_of(newerLetters, holds))
        return Class::Letter;
    return std::ranges::any_of(newerNumbers, holds) ? Class::Number : Class::Other;
}

struct Character {
    char32_t code;
    int units;
};

/// Half a surrogate pair reads as the replacement character, as it does once the text is UTF-8.
Character characterAt(QStringView text, qsizetype at)
{
    if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate())
        return {QChar::surrogateToUcs4(text[at], text[at + 1]), 2};
    return {text[at].isSurrogate() ? U'\ufffd' : char32_t{text[at].unicode()}, 1};
}

/// Where the word that starts at `start` ends, by GPT-2's pattern.
qsizetype wordEnd(QStringView text, qsizetype start)
{
    if (text[start] == '\'') {
        for (const QStringView ending : {u"s", u"t", u"re", u"ve", u"m", u"ll", u"d"}) {
            if (text.sliced(start + 1).startsWith(ending))
                return start + 1 + ending.size();
        }
    }
    qsizetype end = text[start] == ' ' && start + 1 < text.size() ? start + 1 : start;
    const Class kind = classOf(characterAt(text, end).code);
    while (end < text.size() && classOf(characterAt(text, end).code) == kind)
        end += characterAt(text, end).units;
    // White space leaves its last character to the word that follows.
    return kind == Class::Space && end < text.size() && end - start > 1 ? end - 1 : end;
}

/// The library's compositions are those of Unicode 9, to which a later character is one that never combines.
QString composed(QStringView text)
{
    QString result;
    qsizetype from = 0;
    for (qsizetype at = 0; at < text.size();) {
        const Character next = characterAt(text, at);
        if (QChar::unicodeVersion(next.code) > QChar::Unicode_9_0) {
            result += text.sliced(from, at - from).toString().normalized(QString::NormalizationForm_C);
            result += text.sliced(at, next.units);
            from = at + next.units;
        }
        at += next.units;
    }
    return result + text.sliced(from).toString().normalized(QString::NormalizationForm_C);
}

/// Whether `next` neither joins nor reorders with what comes before it.
bool startsAfresh(QStringView before, QStringView next)
{
    if (next.front().unicode() < 0x300)
        return true;
    const QString parts = next.toString().normalized(QString::NormalizationForm_D);
    return QChar::combiningClass(characterAt(parts, 0).code) == 0 &&
           composed(before.toString() + next.toString()) == composed(before) + composed(next);
}

/// Part of a text, with the offset in the whole at which the source of each of its units ends.
struct Stretch {
    QString text;
    std::vector<int> ends;
};

Stretch stretchOf(QStringView text, int offset, bool composes)
{
    Stretch stretch;
    if (!composes || composed(text) == text) {
        stretch = {text.toString(), std::vector<int>(text.size())};
        std::iota(stretch.ends.begin(), stretch.ends.end(), offset + 1);
        return stretch;
    }
    for (qsizetype start = 0, end = 0; start < text.size(); start = end) {
        end = start + characterAt(text, start).units;
        while (end < text.size() &&
               !startsAfresh(text.sliced(start, end - start), text.sliced(end, characterAt(text, end).units)))
            end += characterAt(text, end).units;
        stretch.text += composed(text.sliced(start, end - start));
        stretch.ends.resize(stretch.text.size(), offset + static_cast<int>(end));
    }
    return stretch;
}

/// Calls `plain(start, end)` and `added(id, end)` for the parts of the text, in order. The leftmost token
/// wins, and then the longest.
template <class Plain, class Added>
void splitAtAdded(QStringView text, const QList<AddedToken>& tokens, const Plain& plain, const Added& added)
{
    QString firsts;
    for (const AddedToken& token : tokens) {
        if (!firsts.contains(token.content.front()))
            firsts += token.content.front();
    }
    qsizetype done = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (!firsts.contains(text[at]))
            continue;
        const auto token = std::ranges::find_if(
            tokens, [&](const AddedToken& each) { return text.sliced(at).startsWith(each.content); });
        if (token == tokens.end())
            continue;
        qsizetype start = at;
        qsizetype end = at + token->content.size();
        at = end - 1;
        while (token->takesBefore && start > done && text[start - 1].isSpace())
            --start;
        while (token->takesAfter && end < text.size() && text[end].isSpace())
            ++end;
        if (start > done)
            plain(done, start);
        added(token->id, end);
        done = end;
    }
    if (done < text.size())
        plain(done, text.size());
}

quint64 pairKey(int left, int right)
{
    return static_cast<quint64>(left) << 32 | static_cast<quint32>(right);
}

} // namespace

class BytePairTokenizer::Encoder
{
public:
    Encoder(const BytePairTokenizer& rules, size_t maxPieces, std::vector<Piece>& pieces)
        : m_rules(rules), m_maxPieces(maxPieces), m_pieces(pieces)
    {
    }

    void read(QStringView text)
    {
        const auto plain = [&](qsizetype start, qsizetype end) {
            if (!isFull())
                read(stretchOf(text.sliced(start, end - start), static_cast<int>(start), m_rules.m_composes));
        };
        splitAtAdded(text, m_rules.m_addedBefore, plain, [this](int id, qsizetype end) {
            add({id, static_cast<int>(end)});
        });
    }

private:
    struct Symbol {
        Piece piece; ///< Its id is -1 once the symbol before has taken it in.
        int previous = -1;
        int next = -1;
    };

    bool isFull() const { return m_pieces.size() > m_maxPieces; }

    void add(const Piece& piece)
    {
        if (!isFull())
            m_pieces.push_back(piece);
    }

    void read(const Stretch& stretch)
    {
        const auto plain = [&](qsizetype start, qsizetype end) {
            Stretch part{stretch.text.sliced(start, end - start),
                         {stretch.ends.begin() + start, stretch.ends.begin() + end}};
            if (m_rules.m_addsSpace && !part.text.startsWith(' ')) {
                part.text.prepend(' ');
                part.ends.insert(part.ends.begin(), stretch.ends[start]);
            }
            for (qsizetype from = 0, to = 0; from < part.text.size() && !isFull(); from = to) {
                to = wordEnd(part.text, from);
                readWord(part, from, to);
            }
        };
        splitAtAdded(stretch.text, m_rules.m_addedAfter, plain, [&](int id, qsizetype end) {
            add({id, stretch.ends[end - 1]});
        });
    }

    void readWord(const Stretch& stretch, qsizetype start, qsizetype end)
    {
        m_symbols.clear();
        for (qsizetype at = start; at < end;) {
            const Character next = characterAt(stretch.text, at);
            at += next.units;
            const auto addByte = [&](uchar byte) {
                const auto index = static_cast<int>(m_symbols.size());
                if (m_rules.m_bytes[byte] >= 0)
                    m_symbols.push_back(
                        {{m_rules.m_bytes[byte], stretch.ends[at - 1]}, index - 1, index + 1});
            };
            if (next.code < 0x80) {
                addByte(static_cast<uchar>(next.code));
                continue;
            }
            for (const char byte : QStringView(QChar::fromUcs4(next.code)).toUtf8())
                addByte(static_cast<uchar>(byte));
        }
        if (m_symbols.empty())
            return;
        m_symbols.back().next = -1;
        merge();
        for (int at = 0; at >= 0; at = m_symbols[at].next)
            add(m_symbols[at].piece);
    }

    const Merge* mergeAt(int at) const
    {
        if (at < 0 || m_symbols[at].piece.id < 0 || m_symbols[at].next < 0)
            return nullptr;
        const auto found = m_rules.m_merges.constFind(
            pairKey(m_symbols[at].piece.id, m_symbols[m_symbols[at].next].piece.id));
        return found == m_rules.m_merges.cend() ? nullptr : &*found;
    }

    /// The lowest rank first, and the leftmost of those. A heap keeps a word of any length quick.
    void merge()
    {
        using Candidate = std::pair<int, int>; // Rank and position.
        std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> candidates;
        const auto consider = [&](int at) {
            if (const Merge* found = mergeAt(at))
                candidates.emplace(found->rank, at);
        };
        for (int at = 0; at < std::ssize(m_symbols); ++at)
            consider(at);
        while (!candidates.empty()) {
            const Candidate best = candidates.top();
            candidates.pop();
            const Merge* found = mergeAt(best.second);
            if (!found || found->rank != best.first)
                continue;
            Symbol& left = m_symbols[best.second];
            Symbol& right = m_symbols[left.next];
            left.piece = {found->id, right.piece.end};
            left.next = right.next;
            right.piece.id = -1;
            if (left.next >= 0)
                m_symbols[left.next].previous = best.second;
            consider(left.previous);
            consider(best.second);
        }
    }

    const BytePairTokenizer& m_rules;
    const size_t m_maxPieces;
    std::vector<Piece>& m_pieces;
    std::vector<Symbol> m_symbols;
};

BytePairTokenizer::BytePairTokenizer(const QJsonObject& root)
{
    readSteps(root);
    readModel(root["model"].toObject());
    for (AddedToken token : addedTokens(root)) {
        if (token.normalised && m_composes)
            token.content = composed(token.content);
        (token.normalised ? m_addedAfter : m_addedBefore).append(token);
    }
}

void BytePairTokenizer::readSteps(const QJsonObject& root)
{
    const QJsonObject splitter = root["pre_tokenizer"].toObject();
    if (splitter["type"] != "ByteLevel")
        throwUnsupported("pre_tokenizer", QString("BPE, " + splitter["type"].toString("none")));
    if (!splitter["use_regex"].toBool(true))
        throwUnsupported("pre_tokenizer", "use_regex");
    m_addsSpace = splitter["add_prefix_space"].toBool();

    const QJsonObject normaliser = root["normalizer"].toObject();
    const QJsonArray steps = normaliser.isEmpty()               ? QJsonArray()
                             : normaliser["type"] == "Sequence" ? normaliser["normalizers"].toArray()
                                                                : QJsonArray{normaliser};
    for (const QJsonValue step : steps) {
        requireType(step.toObject(), "normalizer", "NFC");
        m_composes = true;
    }
}

void BytePairTokenizer::readModel(const QJsonObject& model)
{
    for (const char* setting : {"dropout", "continuing_subword_prefix", "end_of_word_suffix", "byte_fallback",
                                "ignore_merges", "fuse_unk"}) {
        const QJsonValue value = model[setting];
        if (value.toBool() || value.toDouble() > 0 || !value.toString().isEmpty())
            throwUnsupported("BPE", setting);
    }
    const QJsonObject listed = model["vocab"].toObject();
    if (listed.isEmpty() || !model["merges"].isArray())
        throwDamaged();
    QHash<QString, int> vocabulary;
    vocabulary.reserve(listed.size());
    for (auto entry = listed.begin(); entry != listed.end(); ++entry)
        vocabulary.insert(entry.key(), idOf(*entry));

    // A printable byte stands for itself, and the others for U+0100 onward.
    const int unknown =
        model["unk_token"].isString() ? vocabulary.value(model["unk_token"].toString(), -1) : -1;
    for (int byte = 0, standIn = 0x100; byte < 256; ++byte) {
        const bool isPrintable = (byte > 32 && byte < 127) || (byte > 160 && byte != 173);
        m_bytes[byte] = vocabulary.value(QString(QChar(isPrintable ? byte : standIn++)), unknown);
    }

    int rank = 0;
    for (const QJsonValue merge : model["merges"].toArray()) {
        const QStringList parts = merge.isString() ? merge.toString().split(' ')
                                                   : QStringList{merge[0].toString(), merge[1].toString()};
        const int left = vocabulary.value(parts.first(), -1);
        const int right = vocabulary.value(parts.last(), -1);
        const int id = vocabulary.value(parts.first() + parts.last(), -1);
        if (parts.size() != 2 || left < 0 || right < 0 || id < 0)
            throwDamaged();
        m_merges.insert(pairKey(left, right), {rank++, id});
    }
}

void BytePairTokenizer::read(QStringView text, size_t maxPieces, std::vector<Piece>& pieces) const
{
    Encoder(*this, maxPieces, pieces).read(text);
}

} // namespace twinscope
