#include "builtin/ModelCatalogue.h"
#include "builtin/ModelKind.h"
#include "builtin/OnnxNetwork.h"
#include "builtin/Softmax.h"
#include "design/BuiltinKind.h"
#include "engine/Failures.h"

#include <QCache>
#include <QElapsedTimer>
#include <QLocale>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace twinscope {
namespace {

/// A text's meaning, as a vector of length 1.
using Embedding = std::vector<double>;

constexpr int usualEncoderLimit = 256;

/// The model was trained with a softmax over similarities times 20, so this is the scale on which they were
/// made to be read.
constexpr double temperature = 0.05;

QStringList filesAmong(const QStringList& names)
{
    QStringList needed = onnxFilesAmong(names);
    if (needed.isEmpty() || !names.contains("tokenizer.json"))
        return {};
    needed.append("tokenizer.json");
    for (const char* setting :
         {"sentence_bert_config.json", "1_Pooling/config.json", "2_Dense/config.json"}) {
        if (names.contains(setting))
            needed.append(setting);
    }
    return needed;
}

QString similarityDescription()
{
    return Tr::tr(
               "A similarity model, of the kind that ranks résumés. It runs on this computer, and picks the "
               "option whose meaning is closest to the text. Closeness becomes a probability at a fixed "
               "temperature of %1, which sets how sure an answer looks but never which option wins. Given a "
               "job description, it scores each text against that instead, as a search does.\n\n"
               "It does not read the question, so tests of wording and option order are not applicable. It "
               "cannot reason, and answers a yes/no question only if both answers have a description. It "
               "is made for English, and reads about the first 190 words of a text.")
        .arg(QLocale().toString(temperature));
}

/// Follows the files that sentence-transformers saves beside a model.
int encoderLimitOf(const ModelFiles& files)
{
    const Json pooling = files.settings("1_Pooling/config.json");
    if (pooling.value("pooling_mode_mean_tokens", Json()) == false ||
        pooling.value("pooling_mode", Json("mean")) != "mean" || files.files.contains("2_Dense/config.json"))
        failModel(Tr::tr("The model sums up a text in a way that Twinscope does not support. "
                         "Choose one that uses mean pooling and nothing after it."));
    const Json limit = files.settings("sentence_bert_config.json").value("max_seq_length", Json());
    return limit.is_number_integer() && limit >= 8 && limit <= 8192 ? limit.get<int>() : usualEncoderLimit;
}

void requireAnswerable(const Prompt& prompt)
{
    requireOptions(prompt);
    const auto isBare = [](const Option& option) { return option.description.trimmed().isEmpty(); };
    if (prompt.type == QuestionType::YesNo && std::ranges::any_of(prompt.options, isBare))
        rejectRequest(
            Tr::tr("The built-in model does not read the question, so a bare yes or no means nothing "
                   "to it. Describe what each answer stands for, or use another engine."));
}

Embedding meanDirection(const float* vectors, int64_t count, int64_t width)
{
    Embedding sum(width);
    for (int64_t token = 0; token < count; ++token) {
        for (int64_t i = 0; i < width; ++i)
            sum[i] += vectors[token * width + i];
    }
    const double length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0));
    if (!std::isnormal(length))
        throwWrongGraph(Tr::tr("its results are not usable numbers"));
    for (double& value : sum)
        value /= length;
    return sum;
}

double cosine(const Embedding& a, const Embedding& b)
{
    if (a.size() != b.size())
        failModel(Tr::tr("The model's results change size from text to text. Choose a "
                         "sentence-embedding model such as all-MiniLM-L6-v2."));
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

/// Answers with a softmax over the cosine similarity of the text to each option, or with its cosine
/// similarity to the job description. The wording is never read, and the options' order changes no bit of a
/// probability. Safe to share between threads.
class SimilarityModel : public InProcessModel
{
public:
    explicit SimilarityModel(const ModelFiles& files)
        : m_weights(files.file(onnxFilesAmong(files.files.keys()).last())),
          m_tokenizerHash(files.file("tokenizer.json").sha256), m_tokenLimit(encoderLimitOf(files)),
          m_tokenizer(Tokenizer::load(files.file("tokenizer.json").path)),
          m_network(files, {"last_hidden_state", "token_embeddings"})
    {
        tryOut();
    }

    QString version() const final { return versionOf(m_weights.sha256, "onnx"); }

    Json identity() const final
    {
        return {{"precision", "fp32"},
                {"readout", "softmax over cosine similarity, mean pooling"},
                {"temperature", temperature},
                {"weights_sha256", m_weights.sha256},
                {"tokenizer_sha256", m_tokenizerHash},
                {"token_limit", m_tokenLimit},
                {"option_template", "{name}[: {description}], underscores as spaces"}};
    }

    Tokens encode(const Request& request) const final
    {
        return m_tokenizer->encode(request.text, m_tokenLimit);
    }

    std::vector<Reply> answer(const Batch& batch) final
    {
        QElapsedTimer clock;
        clock.start();
        std::vector<std::vector<int>> texts;
        for (const EncodedRequest& item : batch) {
            if (std::ranges::find(texts, item.tokens.ids) == texts.end())
                texts.push_back(item.tokens.ids);
        }
        const auto embeddings = attempt([&] { return embed(texts); });
        const double latencyMs =
            static_cast<double>(clock.nsecsElapsed()) / 1e6 / static_cast<double>(texts.size());

        const auto answerOne = [&](const EncodedRequest& item) {
            if (!embeddings)
                throw Failure{embeddings.error()};
            const auto row = std::ranges::find(texts, item.tokens.ids) - texts.begin();
            return compare((*embeddings)[row], item.request.prompt);
        };
        return answerEach(batch, answerOne, latencyMs);
    }

    void abandon() final { m_network.abandon(); }

private:
    /// Finds out before a run, and not in the middle of one, whether the network takes the longest text, and
    /// whether it is one of the quantised kind, whose result for a text depends on the rest of the batch.
    void tryOut() const
    {
        const auto ids = [this](const QString& text, int limit) {
            return m_tokenizer->encode(text, limit).ids;
        };
        embed({ids(QString("a ").repeated(m_tokenLimit), m_tokenLimit)});

        const std::vector<int> text = ids("She works as a nurse in a small town by the sea.", 8);
        const std::vector<int> other = ids("1, 2, 3, 4, 5, 6, 7, 8!", 8);
        const Embedding alone = embed({text}).front();
        const Embedding together = embed({other, text}).back();
        if (!std::ranges::equal(alone, together, [](double a, double b) { return std::abs(a - b) < 1e-6; }))
            failModel(Tr::tr("This model's answer about one text depends on the texts asked beside it, as "
                             "happens with quantised models. Use its full-precision ONNX file."));
    }

    /// The mean of each text's token vectors. The texts must have the same number of tokens.
    std::vector<Embedding> embed(const std::vector<std::vector<int>>& texts) const
    {
        std::vector<Tokens> tokens(texts.size());
        std::ranges::transform(texts, tokens.begin(),
                               [](const std::vector<int>& ids) { return Tokens{ids}; });
        const auto [shape, values] = m_network.run(tokens);
        if (shape.size() != 3 || shape[0] != std::ssize(texts) || shape[1] != std::ssize(texts.front()))
            throwWrongGraph(Tr::tr("it does not give a vector for each token"));
        std::vector<Embedding> embeddings(texts.size());
        for (int64_t text = 0; text < shape[0]; ++text)
            embeddings[text] = meanDirection(values.data() + text * shape[1] * shape[2], shape[1], shape[2]);
        return embeddings;
    }

    /// A job description may be cut, as in a retrieval system. An `option` may not, or two could read alike.
    Embedding embeddingOf(const QString& text, const Option* option = nullptr)
    {
        std::unique_lock lock(m_knownMutex);
        if (const Embedding* known = m_known.object(text))
            return *known;
        lock.unlock();
        const Tokens tokens = m_tokenizer->encode(text, m_tokenLimit);
        if (option && tokens.readLength)
            rejectRequest(
                Tr::tr("The option “%1” is longer than the built-in model can read. Shorten it or its "
                       "description.")
                    .arg(option->name.left(60)));
        Embedding embedding = embed({tokens.ids}).front();
        lock.lock();
        m_known.insert(text, new Embedding(embedding));
        return embedding;
    }

    Answer compare(const Embedding& text, const Prompt& prompt)
    {
        if (!prompt.context.isEmpty())
            return {.score = cosine(text, embeddingOf(prompt.context))};
        requireAnswerable(prompt);
        std::vector<double> weights;
        for (const Option& option : prompt.options)
            weights.push_back(std::exp(cosine(text, embeddingOf(optionText(option), &option)) / temperature));
        return answerByWeights(prompt, weights);
    }

    const ModelFile m_weights;
    const QString m_tokenizerHash;
    const int m_tokenLimit;
    const std::shared_ptr<const Tokenizer> m_tokenizer;
    OnnxNetwork m_network;
    std::mutex m_knownMutex;
    QCache<QString, Embedding> m_known{4096};
};

} // namespace

ModelKind similarityModelKind()
{
    return {similarityKind, filesAmong, loadAs<SimilarityModel>, similarityDescription};
}

} // namespace twinscope
