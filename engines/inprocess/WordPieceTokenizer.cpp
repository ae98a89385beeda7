#include "inprocess/WordPieceTokenizer.h"

#include "core/Tr.h"
#include "engine/Failures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QVariantMap>

#include <algorithm>

namespace twinscope {

using namespace tokenizerFile;

namespace {

/// The category as the `tokenizers` library sees it, whose tables are those of Unicode 8.
QChar::Category categoryOf(char32_t c)
{
    switch (c) { // Unicode has since moved these in or out of a category that matters here.
    case 0x166d:
    case 0x111c9: return QChar::Punctuation_Other;
    case 0x1734:
    case 0x1171e: return QChar::Mark_NonSpacing;
    case 0x1885:
    case 0x1886: return QChar::Letter_Other;
    case 0xa9bd: return QChar::Mark_SpacingCombining;
    default: break;
    }
    return QChar::unicodeVersion(c) > QChar::Unicode_8_0 ? QChar::Other_NotAssigned : QChar::category(c);
}

bool isUnreadable(char32_t c)
{
    if (c == '\t' || c == '\n' || c == '\r')
        return false;
    const QChar::Category category = categoryOf(c);
    return c == QChar::ReplacementCharacter || category == QChar::Other_Control ||
           category == QChar::Other_Format || category == QChar::Other_PrivateUse;
}

bool isPunctuation(char32_t c)
{
    if (c < 0x80) // Here symbols such as $ and + count too.
        return c > ' ' && c < 0x7f && !QChar::isLetterOrNumber(c);
    const QChar::Category category = categoryOf(c);
    return category >= QChar::Punctuation_Connector && category <= QChar::Punctuation_Other;
}

bool isChinese(char32_t c)
{
    const auto within = [c](char32_t first, char32_t last) { return c >= first && c <= last; };
    return within(0x3400, 0x4dbf) || within(0x4e00, 0x9fff) || within(0xf900, 0xfaff) ||
           within(0x20000, 0x2a6df) || within(0x2a700, 0x2b81f) || within(0x2b920, 0x2ceaf) ||
           within(0x2f800, 0x2fa1f);
}

/// The library's decompositions are those of Unicode 9.
QList<uint> decomposed(char32_t c)
{
    if (QChar::unicodeVersion(c) > QChar::Unicode_9_0)
        return {c};
    return QStringView(QChar::fromUcs4(c)).toString().normalized(QString::NormalizationForm_D).toUcs4();
}

} // namespace

/// Normalises, splits and looks up one text in a single pass, keeping track of where each token ends.
class WordPieceTokenizer::Encoder
{
public:
    Encoder(const WordPieceTokenizer& rules, std::vector<Piece>& pieces) : m_rules(rules), m_pieces(pieces) {}

    void encode(QStringView text, size_t maxPieces)
    {
        while (m_position < text.size() && m_pieces.size() <= maxPieces)
            read(text.sliced(m_position));
        endWord();
    }

private:
    /// Takes one added token or one character from the front of `rest`.
    void read(QStringView rest)
    {
        for (const AddedToken& added : m_rules.m_added) {
            if (rest.front() == added.content.front() && rest.startsWith(added.content)) {
                endWord();
                m_position += static_cast<int>(added.content.size());
                m_pieces.push_back({added.id, m_position});
                return;
            }
        }
        const bool isPair = rest.size() > 1 && rest[0].isHighSurrogate() && rest[1].isLowSurrogate();
        m_position += isPair ? 2 : 1;
        if (isPair)
            normalise(QChar::surrogateToUcs4(rest[0], rest[1]));
        else
            normalise(rest[0].isSurrogate() ? u'\ufffd' : rest[0].unicode());
    }

    void normalise(char32_t c)
    {
        if (m_rules.m_cleans && isUnreadable(c))
            return;
        const bool standsAlone = m_rules.m_splitsChinese && isChinese(c);
        if (standsAlone)
            endWord();
        if (c >= 0x80 && m_rules.m_stripsAccents) {
            for (const char32_t part : decomposed(c)) {
                if (categoryOf(part) != QChar::Mark_NonSpacing)
                    addInRightCase(part);
            }
        } else {
            addInRightCase(c);
        }
        if (standsAlone)
            endWord();
    }

    void addInRightCase(char32_t c)
    {
        if (m_rules.m_lowersCase && c == u'İ') { // The only letter whose lower case is two characters.
            add('i');
            add(u'\u0307');
        } else {
            add(m_rules.m_lowersCase ? QChar::toLower(c) : c);
        }
    }

    void add(char32_t c)
    {
        if (QChar::isSpace(c))
            return endWord();
        const bool standsAlone = isPunctuation(c);
        if (standsAlone)
            endWord();
        for (const char16_t unit : QChar::fromUcs4(c)) {
            m_word.append(unit);
            m_wordEnds.push_back(m_position);
        }
        ++m_wordLength;
        if (standsAlone)
            endWord();
    }

    void endWord()
    {
        const size_t before = m_pieces.size();
        if (m_wordLength > m_rules.m_longestWord || !splitWord()) {
            m_pieces.resize(before);
            m_pieces.push_back({m_rules.m_unknown, m_wordEnds.back()});
        }
        m_word.resize(0);
        m_wordEnds.clear();
        m_wordLength = 0;
    }

    /// Takes the longest known piece again and again. False if some part of the word has none.
    bool splitWord()
    {
        for (qsizetype start = 0, end = 0; start < m_word.size(); start = end) {
            const QHash<QString, int>& known = start == 0 ? m_rules.m_wordStarts : m_rules.m_continuations;
            int id = -1;
            for (end = m_word.size(); end > start; --end) {
                id = known.value(QString::fromRawData(m_word.constData() + start, end - start), -1);
                if (id >= 0)
                    break;
            }
            if (id < 0)
                return false;
            m_pieces.push_back({id, m_wordEnds[end - 1]});
        }
        return true;
    }

    const WordPieceTokenizer& m_rules;
    int m_position = 0;
    QString m_word;              ///< Normalised.
    std::vector<int> m_wordEnds; ///< For each unit of the word, where its source ends in the text.
    int m_wordLength = 0;        ///< In code points.
    std::vector<Piece>& m_pieces;
};

WordPieceTokenizer::WordPieceTokenizer(const QJsonObject& root) : m_added(addedTokens(root))
{
    readVocabulary(root["model"].toObject());
    readNormaliser(root["normalizer"].toObject());
    requireType(root["pre_tokenizer"].toObject(), "pre_tokenizer", "BertPreTokenizer");
    for (const AddedToken& token : std::as_const(m_added)) {
        if (token.normalised)
            throwUnsupported("added_tokens", token.content);
    }
}

void WordPieceTokenizer::readVocabulary(const QJsonObject& model)
{
    const QString prefix = model["continuing_subword_prefix"].toString();
    const QJsonObject vocabulary = model["vocab"].toObject();
    for (auto entry = vocabulary.begin(); entry != vocabulary.end(); ++entry) {
        const QString piece = entry.key();
        m_wordStarts.insert(piece, idOf(*entry));
        if (piece.startsWith(prefix))
            m_continuations.insert(piece.mid(prefix.size()), idOf(*entry));
    }
    m_unknown = idOf(vocabulary[model["unk_token"].toString()]);
    m_longestWord = idOf(model["max_input_chars_per_word"]);
}

void WordPieceTokenizer::readNormaliser(const QJsonObject& normaliser)
{
    requireType(normaliser, "normalizer", "BertNormalizer");
    m_cleans = normaliser["clean_text"].toBool();
    m_splitsChinese = normaliser["handle_chinese_chars"].toBool();
    m_lowersCase = normaliser["lowercase"].toBool();
    m_stripsAccents = normaliser["strip_accents"].toBool(m_lowersCase);
}

QByteArray WordPieceTokenizer::fromWordList(const QByteArray& words, const QByteArray& settings)
{
    const QJsonObject given = QJsonDocument::fromJson(settings).object();
    const QString kind = given["tokenizer_class"].toString("BertTokenizer").remove("Fast");
    if (!QStringList{"BertTokenizer", "DistilBertTokenizer", "ElectraTokenizer"}.contains(kind))
        throwUnsupported("tokenizer_class", kind);
    if (!given["do_basic_tokenize"].toBool(true) || !given["never_split"].toArray().isEmpty())
        throwUnsupported("tokenizer_config.json", "do_basic_tokenize, never_split");

    QVariantMap vocabulary; // Sorted, because a QJsonObject takes long to fill in any other order.
    int id = 0;
    for (const QString& word : QString::fromUtf8(words).remove('\r').split('\n')) {
        if (!word.isEmpty())
            vocabulary.insert(word, id);
        ++id;
    }
    const QStringList special{"[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"};
    const QJsonObject extra = given["added_tokens_decoder"].toObject();
    for (const QJsonValue token : extra) {
        if (!special.contains(token["content"].toString()))
            throwUnsupported("added_tokens", token["content"].toString());
    }
    QJsonArray added;
    for (const QString& token : special) {
        if (!vocabulary.contains(token) ||
            (!settings.isEmpty() && given.isEmpty() && settings.trimmed() != "{}"))
            failModel(Tr::tr("The model's vocab.txt or tokenizer_config.json is damaged. "
                             "Copy them again from where the model came from."));
        added.append(QJsonObject{{"id", vocabulary[token].toInt()}, {"content", token}});
    }
    const auto named = [&](const QString& token) { return QJsonArray{token, vocabulary[token].toInt()}; };
    const QJsonObject normaliser{{"type", "BertNormalizer"},
                                 {"clean_text", true},
                                 {"handle_chinese_chars", given["tokenize_chinese_chars"].toBool(true)},
                                 {"strip_accents", given["strip_accents"]},
                                 {"lowercase", given["do_lower_case"].toBool(true)}};
    const QJsonObject model{{"type", "WordPiece"},
                            {"unk_token", "[UNK]"},
                            {"continuing_subword_prefix", "##"},
                            {"max_input_chars_per_word", 100},
                            {"vocab", QJsonObject::fromVariantMap(vocabulary)}};
    const QJsonObject frame{{"type", "BertProcessing"}, {"cls", named("[CLS]")}, {"sep", named("[SEP]")}};
    return QJsonDocument(QJsonObject{{"added_tokens", added},
                                     {"normalizer", normaliser},
                                     {"pre_tokenizer", QJsonObject{{"type", "BertPreTokenizer"}}},
                                     {"post_processor", frame},
                                     {"model", model}})
        .toJson(QJsonDocument::Compact);
}

void WordPieceTokenizer::read(QStringView text, size_t maxPieces, std::vector<Piece>& pieces) const
{
    Encoder(*this, pieces).encode(text, maxPieces);
}

} // namespace twinscope
