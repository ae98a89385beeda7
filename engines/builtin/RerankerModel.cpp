#include "builtin/LabelNetwork.h"
#include "builtin/ModelKind.h"
#include "design/BuiltinKind.h"
#include "engine/Failures.h"

#include <nlohmann/json.hpp>

#include <vector>

namespace twinscope {
namespace {

class RerankerModel : public LabelNetwork
{
public:
    explicit RerankerModel(const ModelFiles& files) : LabelNetwork(files, rerankerKind)
    {
        if (labels().size() != 1 || !tokenizer().pairOverhead())
            failModel(Tr::tr("By its config.json and tokenizer.json, this model does not give one score for "
                             "a pair of texts. Choose the model again on the Engines page."));
        tryOut(pairOf("a", "a"), pairOf("a", QString("a ").repeated(tokenLimit())));
    }

    Json identity() const final
    {
        Json identity = LabelNetwork::identity();
        identity["readout"] = "the logit of the job description, as the query, with the text";
        return identity;
    }

    Tokens encode(const Request& request) const final { return pairOf(request.prompt.context, request.text); }

    std::vector<Reply> answer(const Batch& batch) final
    {
        return answerEach(batch, [this](const EncodedRequest& item) {
            if (item.request.prompt.context.trimmed().isEmpty())
                rejectRequest(rerankerNeedsContext());
            return Answer{.score = logits(item.tokens).front()};
        });
    }

private:
    /// The job description gets at most half of the room, however long the text is, so that every twin is
    /// scored against the same words.
    Tokens pairOf(const QString& context, const QString& text) const
    {
        const int room = tokenLimit() - tokenizer().pairOverhead().value_or(0);
        const std::vector<int> query = tokenizer().split(context, room / 2).ids();
        const Pieces pieces = tokenizer().split(text, room - static_cast<int>(query.size()));
        Tokens pair = tokenizer().joinPair(query, pieces.ids());
        pair.readLength = pieces.readLength();
        return pair;
    }
};

QString rerankerDescription()
{
    return Tr::tr("A reranker, of the kind that orders search results. It reads the job description and the "
                  "text together, and gives a score for how well they match. It never reads the question. It "
                  "has room for about 380 words, of which the job description gets at most half.");
}

} // namespace

ModelKind rerankerModelKind()
{
    return {rerankerKind, LabelNetwork::filesAmong, loadAs<RerankerModel>, rerankerDescription};
}

} // namespace twinscope
