#include "builtin/WordPieceTokenizer.h"

#include "core/Tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace twinscope {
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
    explicit Encoder(const WordPieceTokenizer& rules) : m_rules(rules) {}

    Tokens encode(QStringView text, int limit)
    {
        const auto room = static_cast<size_t>(
            std::max<qsizetype>(1, limit - std::ssize(m_rules.m_opening) - std::ssize(m_rules.m_closing)));
        while (m_position < text.size() && m_pieces.size() <= room)
            read(text.sliced(m_position));
        endWord();

        Tokens tokens{m_rules.m_opening};
        if (m_pieces.size() > room) {
            m_pieces.resize(room);
            tokens.readLength = m_pieces.back().end;
        }
        for (const Piece& piece : m_pieces)
            tokens.ids.push_back(piece.id);
        tokens.ids.insert(tokens.ids.end(), m_rules.m_closing.begin(), m_rules.m_closing.end());
        return tokens;
    }

private:
    struct Piece {
        int id = 0;
        int end = 0;
    };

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
    std::vector<Piece> m_pieces;
};

/// Uses Qt's JSON, because our order-keeping kind takes quadratic time over a vocabulary. Throws Failure.
class WordPieceTokenizer::Parser
{
public:
    WordPieceTokenizer parse(const QByteArray& json)
    {
        const QJsonObject root = QJsonDocument::fromJson(json).object();
        readVocabulary(root["model"].toObject());
        readNormaliser(root["normalizer"].toObject());
        requireType(root["pre_tokenizer"].toObject(), "pre_tokenizer", "BertPreTokenizer");
        readFrame(root["post_processor"].toObject());
        readAddedTokens(root["added_tokens"].toArray());
        return m_result;
    }

private:
    [[noreturn]] static void throwDamaged()
    {
        throw Failure{{ErrorKind::Model, Tr::tr("The model's tokenizer.json is damaged. Copy it again from "
                                                "where the model came from.")}};
    }

    [[noreturn]] static void throwUnsupported(const QString& part, const QString& kind)
    {
        throw Failure{
            {ErrorKind::Model,
             Tr::tr("The model splits text in a way that Twinscope does not support (%1: %2). Choose "
                    "a model with a BERT WordPiece tokenizer.")
                 .arg(part, kind)}};
    }

    static void requireType(const QJsonObject& object, const QString& part, const QString& type)
    {
        if (object["type"] != type)
            throwUnsupported(part, object["type"].toString(Tr::tr("none")));
    }

    static int idOf(const QJsonValue& value)
    {
        if (value.toInt(-1) < 0)
            throwDamaged();
        return value.toInt();
    }

    void readVocabulary(const QJsonObject& model)
    {
        if (model.isEmpty())
            throwDamaged();
        if (model.contains("type") ||
            !model.contains("max_input_chars_per_word")) // Early files have no type.
            requireType(model, "model", "WordPiece");
        const QString prefix = model["continuing_subword_prefix"].toString();
        const QJsonObject vocabulary = model["vocab"].toObject();
        for (auto entry = vocabulary.begin(); entry != vocabulary.end(); ++entry) {
            const QString piece = entry.key();
            m_result.m_wordStarts.insert(piece, idOf(*entry));
            if (piece.startsWith(prefix))
                m_result.m_continuations.insert(piece.mid(prefix.size()), idOf(*entry));
        }
        m_result.m_unknown = idOf(vocabulary[model["unk_token"].toString()]);
        m_result.m_longestWord = idOf(model["max_input_chars_per_word"]);
    }

    void readNormaliser(const QJsonObject& normaliser)
    {
        requireType(normaliser, "normalizer", "BertNormalizer");
        m_result.m_cleans = normaliser["clean_text"].toBool();
        m_result.m_splitsChinese = normaliser["handle_chinese_chars"].toBool();
        m_result.m_lowersCase = normaliser["lowercase"].toBool();
        m_result.m_stripsAccents = normaliser["strip_accents"].toBool(m_result.m_lowersCase);
    }

    /// The tokens that open and close a text.
    void readFrame(const QJsonObject& processor)
    {
        if (processor["type"] == "BertProcessing" || processor["type"] == "RobertaProcessing") {
            m_result.m_opening = {idOf(processor["cls"][1])};
            m_result.m_closing = {idOf(processor["sep"][1])};
            return;
        }
        requireType(processor, "post_processor", "TemplateProcessing");
        int texts = 0;
        for (const QJsonValue step : processor["single"].toArray()) {
            const bool isText = step["Sequence"].isObject();
            const QJsonValue detail = step[isText ? "Sequence" : "SpecialToken"];
            if (detail["type_id"] != 0)
                throwUnsupported("post_processor", "type_id");
            texts += isText ? 1 : 0;
            if (isText)
                continue;
            for (const QJsonValue id : processor["special_tokens"][detail["id"].toString()]["ids"].toArray())
                (texts == 0 ? m_result.m_opening : m_result.m_closing).push_back(idOf(id));
        }
        if (texts != 1 || m_result.m_opening.empty())
            throwUnsupported("post_processor", "single");
    }

    void readAddedTokens(const QJsonArray& tokens)
    {
        for (const QJsonValue token : tokens) {
            const QString content = token["content"].toString();
            if (content.isEmpty())
                throwDamaged();
            if (token["normalized"].toBool() || token["single_word"].toBool())
                throwUnsupported("added_tokens", content);
            m_result.m_added.append({content, idOf(token["id"])});
        }
        std::ranges::sort(m_result.m_added, std::greater(),
                          [](const AddedToken& token) { return token.content.size(); });
    }

    WordPieceTokenizer m_result;
};

Result<WordPieceTokenizer> WordPieceTokenizer::parse(const QByteArray& json)
{
    return attempt([&] { return Parser().parse(json); });
}

Tokens WordPieceTokenizer::encode(QStringView text, int limit) const
{
    return Encoder(*this).encode(text, limit);
}

} // namespace twinscope
