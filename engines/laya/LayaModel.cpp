#include "laya/LayaModel.h"

#include "design/BuiltinKind.h"
#include "engine/Failures.h"

#include <QElapsedTimer>
#include <QLocale>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <future>
#include <map>

namespace twinscope {
namespace {

using laya::Sequence;

constexpr double checkTolerance = 0.005;

QString tokenizerFileAmong(const QStringList& names)
{
    return names.contains("tokenizer/tokenizer.json") ? "tokenizer/tokenizer.json" : "tokenizer.json";
}

/// The checkpoint wins over an export beside it, because our graph is the faster.
QStringList weightsAmong(const QStringList& names)
{
    return names.contains(laya::checkpointFile) ? QStringList{laya::checkpointFile} : onnxFilesAmong(names);
}

QStringList filesAmong(const QStringList& names)
{
    const QStringList weights = weightsAmong(names);
    QStringList needed{laya::settingsFile, tokenizerFileAmong(names)};
    if (weights.contains(laya::checkpointFile))
        needed.append(laya::encoderFile);
    const auto isThere = [&names](const QString& name) { return names.contains(name); };
    if (weights.isEmpty() || !std::ranges::all_of(needed, isThere))
        failModel(Tr::tr("This Laya model is incomplete. It needs rl_agent_config.json, "
                         "tokenizer/tokenizer.json, and either model.safetensors with "
                         "encoder/config.json or one ONNX file. Copy the model's folder again."));
    return needed + weights;
}

QString description()
{
    return Tr::tr("An open decision model. It runs on this computer, reads the question, the options and the "
                  "text together, and answers yes/no, choice and score questions.\n\n"
                  "Laya is made for English, and reads about the first 350 words of a text, or fewer after a "
                  "long question. The order of the options can change its answer.");
}

std::unique_ptr<laya::Network> loadNetwork(const ModelFiles& files, const laya::Settings& settings,
                                           const Progress& progress)
{
    return files.files.contains(laya::checkpointFile) ? laya::checkpointNetwork(files, settings, progress)
                                                      : laya::exportedNetwork(files);
}

} // namespace

ModelKind LayaModel::kind()
{
    const auto load = [](const ModelFiles& files,
                         const Progress& progress) -> std::shared_ptr<InProcessModel> {
        return std::make_shared<LayaModel>(files, progress, publishedCheck());
    };
    return {.name = layaKind,
            .filesAmong = filesAmong,
            .load = load,
            .description = description,
            .markerFile = laya::settingsFile};
}

Json LayaModel::publishedCheck()
{
    return resourceJson(":/engines/laya-check.json");
}

LayaModel::LayaModel(const ModelFiles& files, const Progress& progress, const Json& check)
    : m_files(files), m_format(Tokenizer::load(files.file(tokenizerFileAmong(files.files.keys())).path),
                               laya::Settings(files)),
      m_network(loadNetwork(files, m_format.settings(), progress))
{
    // An export may have the length of its example built in. Better to find out now than during a run.
    if (!files.files.contains(laya::checkpointFile))
        ask(QString("a ").repeated(m_format.settings().tokenLimit),
            {QuestionType::Choice, "a", {{"a"}, {"b"}}});
    progress.step(0, 0);

    const QString difference = differenceFrom(check);
    if (files.published && !difference.isEmpty())
        failModel(Tr::tr("Laya does not give the answers that its maker publishes, so Twinscope will not "
                         "use it. %1 Run Laya's own server and add that as the engine, and please report "
                         "this fault.")
                      .arg(difference));
    const QString hash = files.file(weightsAmong(files.files.keys()).last()).sha256;
    m_version = (difference.isEmpty() ? "laya@" : "custom@") + hash.left(16);
}

Json LayaModel::identity() const
{
    return {{"precision", m_network->precision()},
            {"readout", "softmax over the markers' logits, at the checkpoint's temperature"},
            {"template", "[CLS] {type} question: {wording} [SEP] [MASK] {option} … [SEP] {text} [SEP]"},
            {"files_sha256", m_files.hashes()}};
}

Tokens LayaModel::encode(const Request& request) const
{
    const auto sequence = attempt([&] { return m_format.sequence(request.text, request.prompt); });
    return sequence ? Tokens{sequence->ids, sequence->readLength} : Tokens();
}

std::vector<Reply> LayaModel::answer(const Batch& batch)
{
    QElapsedTimer clock;
    clock.start();
    // Encoding again costs next to nothing, and gives the markers or the reason for a refusal.
    const auto sequenceOf = [this](const EncodedRequest& item) {
        return m_format.sequence(item.request.text, item.request.prompt);
    };
    std::map<size_t, std::vector<Sequence>> byOptionCount;
    for (const EncodedRequest& item : batch) {
        const auto sequence = attempt([&] { return sequenceOf(item); });
        if (!sequence)
            continue;
        std::vector<Sequence>& group = byOptionCount[sequence->markers.size()];
        if (std::ranges::find(group, sequence->ids, &Sequence::ids) == group.end())
            group.push_back(*sequence);
    }

    std::map<std::vector<int>, Result<std::vector<float>>> logitsByIds;
    for (const auto& entry : byOptionCount) {
        const std::vector<Sequence>& group = entry.second;
        const auto logits = attempt([&] { return m_network->logits(group); });
        for (size_t i = 0; i < group.size(); ++i)
            logitsByIds.emplace(group[i].ids, attempt([&] { return orThrow(logits)[i]; }));
    }
    const auto runs = static_cast<double>(std::max<size_t>(1, logitsByIds.size()));
    const auto answerOne = [&](const EncodedRequest& item) {
        const Sequence sequence = sequenceOf(item);
        return m_format.answer(sequence, orThrow(logitsByIds.at(sequence.ids)));
    };
    return answerEach(batch, answerOne, static_cast<double>(clock.nsecsElapsed()) / 1e6 / runs);
}

Answer LayaModel::ask(const QString& text, const Prompt& prompt) const
{
    const Sequence sequence = m_format.sequence(text, prompt);
    return m_format.answer(sequence, m_network->logits({sequence}).front());
}

QString LayaModel::differenceFrom(const Json& check) const
{
    const Json& cases = check.at("cases");
    std::vector<std::future<Answer>> answers;
    for (const Json& example : cases)
        answers.push_back(std::async(std::launch::async, &LayaModel::ask, this,
                                     check.at("text").get<QString>(), example.at("prompt").get<Prompt>()));
    int tokens = 0;
    double gap = 0;
    for (size_t number = 0; number < cases.size(); ++number) {
        const auto answer = attempt([&] { return answers[number].get(); });
        if (!answer && answer.error().kind == ErrorKind::Rejected) // A checkpoint with very small limits.
            return answer.error().message;
        tokens += orThrow(answer).inputTokens.value_or(0);
        const auto published = cases[number].at("probabilities").get<std::vector<double>>();
        for (size_t i = 0; i < published.size(); ++i)
            gap = std::max(gap, std::abs(answer->probabilities.at(i) - published[i]));
    }
    const QLocale locale;
    if (tokens != check.at("tokens"))
        return Tr::tr("It reads the maker's example as %1 tokens instead of %2.")
            .arg(locale.toString(tokens), locale.toString(check.at("tokens").get<int>()));
    if (gap > checkTolerance)
        return Tr::tr("A probability for the maker's example is off by %1, and %2 is allowed.")
            .arg(locale.toString(gap, 'f', 4), locale.toString(checkTolerance));
    return {};
}

} // namespace twinscope
