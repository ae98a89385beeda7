#include "inprocess/Tokenizer.h"

#include "core/Files.h"
#include "core/Tr.h"
#include "engine/Failures.h"
#include "inprocess/BytePairTokenizer.h"
#include "inprocess/WordPieceTokenizer.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace twinscope {

namespace tokenizerFile {

void throwDamaged()
{
    failModel(Tr::tr("The model's tokenizer.json is damaged. Copy it again from "
                     "where the model came from."));
}

void throwUnsupported(const QString& part, const QString& kind)
{
    failModel(Tr::tr("The model splits text in a way that Twinscope does not support (%1: %2). Choose "
                     "a model with a WordPiece or byte-level BPE tokenizer.")
                  .arg(part, kind));
}

void requireType(const QJsonObject& object, const QString& part, const QString& type)
{
    if (object["type"] != type)
        throwUnsupported(part, object["type"].toString(Tr::tr("none")));
}

int idOf(const QJsonValue& value)
{
    if (value.toInt(-1) < 0)
        throwDamaged();
    return value.toInt();
}

QList<AddedToken> addedTokens(const QJsonObject& root)
{
    QList<AddedToken> tokens;
    for (const QJsonValue token : root["added_tokens"].toArray()) {
        const QString content = token["content"].toString();
        if (content.isEmpty())
            throwDamaged();
        if (token["single_word"].toBool())
            throwUnsupported("added_tokens", content);
        tokens.append({content, idOf(token["id"]), token["normalized"].toBool(), token["lstrip"].toBool(),
                       token["rstrip"].toBool()});
    }
    std::ranges::stable_sort(tokens, std::greater(),
                             [](const AddedToken& token) { return token.content.size(); });
    return tokens;
}

} // namespace tokenizerFile

using namespace tokenizerFile;

/// Reads which tokens frame one text, and a pair.
class FrameReader
{
public:
    static void read(const QJsonObject& root, Tokenizer& tokenizer)
    {
        const QJsonObject processor = framing(root["post_processor"].toObject());
        if (processor["type"] == "BertProcessing" || processor["type"] == "RobertaProcessing") {
            const Slot opening{Slot::Special, idOf(processor["cls"][1])};
            const Slot closing{Slot::Special, idOf(processor["sep"][1])};
            tokenizer.m_single = {opening, {Slot::First}, closing};
            if (processor["type"] == "BertProcessing")
                tokenizer.m_pair = {
                    opening, {Slot::First}, closing, {Slot::Second, 0, 1}, {Slot::Special, closing.id, 1}};
            else
                tokenizer.m_pair = {opening, {Slot::First}, closing, closing, {Slot::Second}, closing};
        } else {
            requireType(processor, "post_processor", "TemplateProcessing");
            tokenizer.m_single = frame(processor, "single");
            tokenizer.m_pair = frame(processor, "pair");
            if (std::ranges::any_of(tokenizer.m_single, [](const Slot& slot) { return slot.type != 0; }))
                throwUnsupported("post_processor", "type_id");
            if (!holds(tokenizer.m_single, 0))
                throwUnsupported("post_processor", "single");
            if (!holds(tokenizer.m_pair, 1))
                tokenizer.m_pair.clear();
        }
        for (const AddedToken& token : addedTokens(root))
            tokenizer.m_addedIds.insert(token.content, token.id);
    }

private:
    using Slot = Tokenizer::Slot;

    /// In a sequence, a ByteLevel step only trims offsets.
    static QJsonObject framing(const QJsonObject& processor)
    {
        QList<QJsonObject> steps;
        for (const QJsonValue step : processor["processors"].toArray()) {
            if (step["type"] != "ByteLevel")
                steps.append(step.toObject());
        }
        return steps.size() == 1 ? steps.first() : processor;
    }

    static std::vector<Slot> frame(const QJsonObject& processor, const QString& name)
    {
        std::vector<Slot> frame;
        for (const QJsonValue step : processor[name].toArray()) {
            const bool isText = step["Sequence"].isObject();
            const QJsonValue detail = step[isText ? "Sequence" : "SpecialToken"];
            const int type = idOf(detail["type_id"]);
            if (isText) {
                frame.push_back({detail["id"] == "B" ? Slot::Second : Slot::First, 0, type});
                continue;
            }
            for (const QJsonValue id : processor["special_tokens"][detail["id"].toString()]["ids"].toArray())
                frame.push_back({Slot::Special, idOf(id), type});
        }
        return frame;
    }

    /// Whether it opens with a token of its own, and has the first text once and the second this often.
    static bool holds(const std::vector<Slot>& frame, int seconds)
    {
        return std::ranges::count(frame, Slot::First, &Slot::kind) == 1 &&
               std::ranges::count(frame, Slot::Second, &Slot::kind) == seconds &&
               frame.front().kind == Slot::Special;
    }
};

std::vector<int> Pieces::ids() const
{
    std::vector<int> ids(pieces.size());
    std::ranges::transform(pieces, ids.begin(), &Piece::id);
    return ids;
}

std::optional<int> Pieces::readLength() const
{
    if (!cut)
        return std::nullopt;
    return pieces.empty() ? 0 : pieces.back().end;
}

std::shared_ptr<const Tokenizer> Tokenizer::parse(const QByteArray& json)
{
    const QJsonObject root = QJsonDocument::fromJson(json).object();
    const QJsonObject model = root["model"].toObject();
    if (model.isEmpty())
        throwDamaged();
    // Early files have no type.
    const QString type = model["type"].toString(model.contains("max_input_chars_per_word") ? "WordPiece"
                                                : model.contains("merges")                 ? "BPE"
                                                                                           : "Unigram");
    std::shared_ptr<Tokenizer> tokenizer;
    if (type == "WordPiece")
        tokenizer = std::make_shared<WordPieceTokenizer>(root);
    else if (type == "BPE")
        tokenizer = std::make_shared<BytePairTokenizer>(root);
    else
        throwUnsupported("model", type);
    FrameReader::read(root, *tokenizer);
    return tokenizer;
}

std::shared_ptr<const Tokenizer> Tokenizer::load(const QString& path)
{
    const auto bytes = readFile(path);
    if (!bytes)
        failModel(bytes.error().message);
    return parse(*bytes);
}

Pieces Tokenizer::split(QStringView text, int maxPieces) const
{
    const auto room = static_cast<size_t>(std::max(0, maxPieces));
    Pieces result;
    read(text, room, result.pieces);
    result.cut = result.pieces.size() > room;
    if (result.cut)
        result.pieces.resize(room);
    return result;
}

Tokens Tokenizer::encode(QStringView text, int limit) const
{
    const Pieces pieces = split(text, std::max(1, limit - static_cast<int>(m_single.size()) + 1));
    return {fill(m_single, pieces.ids(), {}).ids, pieces.readLength()};
}

std::optional<int> Tokenizer::pairOverhead() const
{
    return m_pair.empty() ? std::nullopt : std::optional(static_cast<int>(m_pair.size()) - 2);
}

Tokens Tokenizer::joinPair(const std::vector<int>& first, const std::vector<int>& second) const
{
    return fill(m_pair, first, second);
}

std::optional<int> Tokenizer::addedId(const QString& token) const
{
    const auto found = m_addedIds.constFind(token);
    return found == m_addedIds.cend() ? std::nullopt : std::optional(*found);
}

Tokens Tokenizer::fill(const std::vector<Slot>& frame, const std::vector<int>& first,
                       const std::vector<int>& second)
{
    Tokens tokens;
    for (const Slot& slot : frame) {
        const std::vector<int>& text = slot.kind == Slot::First ? first : second;
        if (slot.kind == Slot::Special)
            tokens.ids.push_back(slot.id);
        else
            tokens.ids.insert(tokens.ids.end(), text.begin(), text.end());
        tokens.types.resize(tokens.ids.size(), slot.type);
    }
    if (std::ranges::count(tokens.types, 0) == std::ssize(tokens.types))
        tokens.types.clear();
    return tokens;
}

} // namespace twinscope
