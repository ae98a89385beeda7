#include "builtin/LabelNetwork.h"
#include "builtin/ModelKind.h"
#include "builtin/Softmax.h"
#include "design/BuiltinKind.h"

#include <QMap>

#include <nlohmann/json.hpp>

#include <vector>

namespace twinscope {
namespace {

class ClassifierModel : public LabelNetwork
{
public:
    explicit ClassifierModel(const ModelFiles& files) : LabelNetwork(files, classifierKind)
    {
        const auto tokens = [this](const QString& text) { return encode({.text = text}); };
        tryOut(tokens("a"), tokens(QString("a ").repeated(tokenLimit())));
    }

    Json identity() const final
    {
        Json identity = LabelNetwork::identity();
        identity["readout"] = "softmax over the logits of the options' labels";
        return identity;
    }

    Tokens encode(const Request& request) const final
    {
        return tokenizer().encode(request.text, tokenLimit());
    }

    std::vector<Reply> answer(const Batch& batch) final
    {
        QMap<std::vector<int>, std::vector<double>> known;
        return answerEach(batch, [&](const EncodedRequest& item) {
            const Prompt& prompt = item.request.prompt;
            requireOptions(prompt);
            const QList<int> matched = orThrow(matchLabels(prompt.options, labels()));
            if (!known.contains(item.tokens.ids))
                known.insert(item.tokens.ids, logits(item.tokens));
            std::vector<double> chosen;
            for (const int label : matched)
                chosen.push_back(known[item.tokens.ids][label]);
            return answerByLogits(prompt, chosen);
        });
    }
};

QString classifierDescription()
{
    return Tr::tr("A classifier with fixed labels. It reads the text and never the question, so tests of "
                  "wording and option order are not applicable. Each option must have one of its labels as "
                  "its name or as its description.");
}

} // namespace

ModelKind classifierModelKind()
{
    return {classifierKind, LabelNetwork::filesAmong, loadAs<ClassifierModel>, classifierDescription};
}

} // namespace twinscope
