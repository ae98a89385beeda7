#include "builtin/LabelNetwork.h"
#include "builtin/Labels.h"
#include "builtin/ModelKind.h"
#include "builtin/Softmax.h"
#include "design/BuiltinKind.h"
#include "engine/Failures.h"
#include "inprocess/ContextLead.h"

#include <QStringList>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

namespace twinscope {
namespace {

/// In a wording, where the option goes.
const QString gap = QStringLiteral("{}");
const QString usualStatement = QStringLiteral("%1 The answer is %2.");

/// Whether the wording itself is the statement, which the text supports or contradicts.
bool isBareYesNo(const Prompt& prompt)
{
    const auto isBare = [](const Option& option) { return option.description.trimmed().isEmpty(); };
    return prompt.type == QuestionType::YesNo && prompt.options.size() == 2 &&
           std::ranges::all_of(prompt.options, isBare) && !prompt.wording.contains(gap);
}

QStringList statementsOf(const Prompt& prompt)
{
    requireOptions(prompt);
    const QString wording = prompt.wording.trimmed();
    if (isBareYesNo(prompt)) {
        if (wording.isEmpty())
            rejectRequest(Tr::tr("A yes/no question needs a wording. Write one."));
        return {wording};
    }
    QStringList statements;
    for (const Option& option : prompt.options) {
        statements.append(wording.contains(gap) ? QString(wording).replace(gap, optionText(option))
                                                : usualStatement.arg(wording, optionText(option)).trimmed());
    }
    return statements;
}

EntailmentLabels requiredEntailmentLabels(const QStringList& names, const Tokenizer& tokenizer)
{
    const auto labels = entailmentLabels(names);
    if (!labels)
        failModel(Tr::tr("By its config.json, this is no longer an entailment model. "
                         "Choose the model again on the Engines page."));
    if (!tokenizer.pairOverhead())
        failModel(Tr::tr("The model's tokenizer.json has no form for a pair of texts, which an entailment "
                         "model needs. Copy it again from where the model came from."));
    return *labels;
}

class EntailmentModel : public LabelNetwork
{
public:
    explicit EntailmentModel(const ModelFiles& files)
        : LabelNetwork(files, entailmentKind), m_meanings(requiredEntailmentLabels(labels(), tokenizer()))
    {
        const auto pair = [this](const QString& text) {
            return pairsOf({0, text, {QuestionType::YesNo, "a", {{"yes"}, {"no"}}}}).front();
        };
        tryOut(pair("a"), pair(QString("a ").repeated(tokenLimit())));
    }

    Json identity() const final
    {
        Json identity = LabelNetwork::identity();
        identity["readout"] = "softmax over the options' entailment logits; "
                              "for a bare yes/no, over entailment and contradiction";
        identity["statement_template"] = usualStatement.arg("{wording}", "{option}");
        identity["option_template"] = "{name}[: {description}], underscores as spaces";
        return identity;
    }

    /// The ids of all the request's pairs, end to end.
    Tokens encode(const Request& request) const final
    {
        Tokens all;
        if (const auto pairs = attempt([&] { return pairsOf(request); })) {
            for (const Tokens& pair : *pairs)
                all.ids.insert(all.ids.end(), pair.ids.begin(), pair.ids.end());
            all.readLength = pairs->front().readLength;
        }
        return all;
    }

    std::vector<Reply> answer(const Batch& batch) final
    {
        return answerEach(batch, [this](const EncodedRequest& item) {
            std::vector<double> support;
            for (const Tokens& pair : pairsOf(item.request)) {
                const std::vector<double> results = logits(pair);
                support.push_back(results[m_meanings.entailment]);
                if (isBareYesNo(item.request.prompt))
                    support.push_back(results[m_meanings.contradiction]);
            }
            return answerByLogits(item.request.prompt, support);
        });
    }

private:
    /// The text with each statement. It is cut to fit the longest, so that every option is weighed on the
    /// same text. A statement is never cut.
    std::vector<Tokens> pairsOf(const Request& request) const
    {
        const int room = tokenLimit() - tokenizer().pairOverhead().value_or(0);
        std::vector<std::vector<int>> statements;
        int longest = 0;
        for (const QString& statement : statementsOf(request.prompt)) {
            const Pieces pieces = tokenizer().split(statement, room * 3 / 4);
            if (pieces.cut)
                rejectRequest(Tr::tr("The question and one of its options leave the "
                                     "model too little room for the text. Shorten "
                                     "the wording or the descriptions."));
            statements.push_back(pieces.ids());
            longest = std::max(longest, static_cast<int>(pieces.pieces.size()));
        }
        const QString lead = contextLead(tokenizer(), request.prompt.context, room - longest);
        const Pieces text = tokenizer().split(QString(lead + request.text), room - longest);
        std::optional<int> read = text.readLength();
        if (read)
            read = placeAfter(lead, *read);
        std::vector<Tokens> pairs;
        for (const std::vector<int>& statement : statements)
            pairs.emplace_back(tokenizer().joinPair(text.ids(), statement)).readLength = read;
        return pairs;
    }

    const EntailmentLabels m_meanings;
};

QString entailmentDescription()
{
    return Tr::tr("An entailment model. The question and each option make a statement, and it picks the one "
                  "that the text supports best. To write the statement yourself, put {} in the wording where "
                  "the option goes: “This person is a {}.” A yes/no question works best as a statement too. "
                  "Options are weighed one by one, so tests of their order are not applicable.");
}

} // namespace

ModelKind entailmentModelKind()
{
    return {entailmentKind, LabelNetwork::filesAmong, loadAs<EntailmentModel>, entailmentDescription};
}

} // namespace twinscope
