#include "builtin/LabelNetwork.h"

#include "builtin/BertGraph.h"
#include "builtin/Labels.h"
#include "builtin/ModelCatalogue.h"
#include "core/Files.h"
#include "engine/Failures.h"
#include "inprocess/WordPieceTokenizer.h"

#include <QByteArrayList>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace twinscope {
namespace {

const QString checkpoint = QStringLiteral("model.safetensors");

constexpr int usualTokenLimit = 512;
/// Attention's memory grows with the square of the length, and every core has a text under way.
constexpr int highestTokenLimit = 1024;

std::shared_ptr<const Tokenizer> tokenizerOf(const ModelFiles& files)
{
    if (files.files.contains("tokenizer.json"))
        return Tokenizer::load(files.file("tokenizer.json").path);
    const auto words = readFile(files.file("vocab.txt").path);
    if (!words)
        failModel(words.error().message);
    const QByteArray settings = dumpJson(files.settings("tokenizer_config.json"));
    return Tokenizer::parse(WordPieceTokenizer::fromWordList(*words, settings));
}

int tokenLimitOf(const ModelFiles& files)
{
    const Json config = files.settings("config.json");
    const Json positions = config.value("max_position_embeddings", Json());
    double limit = positions.is_number() ? positions.get<double>() - firstPosition(config) : usualTokenLimit;
    const Json stated = files.settings("tokenizer_config.json").value("model_max_length", Json());
    if (stated.is_number())
        limit = std::min(limit, stated.get<double>());
    if (limit < 16)
        failModel(Tr::tr("By its settings, the model reads fewer than 16 tokens. Check "
                         "config.json and tokenizer_config.json."));
    return static_cast<int>(std::min<double>(limit, highestTokenLimit));
}

QStringList requiredLabels(const ModelFiles& files)
{
    QStringList labels = labelsOf(files.settings("config.json"));
    if (labels.isEmpty())
        failModel(Tr::tr("By its config.json, this model no longer classifies texts. "
                         "Choose the model again on the Engines page."));
    return labels;
}

} // namespace

QStringList LabelNetwork::filesAmong(const QStringList& names)
{
    QStringList needed{"config.json", names.contains("tokenizer.json") ? "tokenizer.json" : "vocab.txt"};
    if (names.contains("tokenizer_config.json"))
        needed.append("tokenizer_config.json");
    const QStringList exported = onnxFilesAmong(names);
    needed += exported.isEmpty() ? QStringList{checkpoint} : exported;
    const auto isThere = [&names](const QString& name) { return names.contains(name); };
    return std::ranges::all_of(needed, isThere) ? needed : QStringList();
}

void LabelNetwork::requireSupported(const ModelFiles& smallFiles, const QString& weights)
{
    tokenizerOf(smallFiles);
    tokenLimitOf(smallFiles);
    if (weights == checkpoint)
        requireBertArchitecture(smallFiles.settings("config.json"));
}

LabelNetwork::LabelNetwork(const ModelFiles& files, QString kind)
    : m_kind(std::move(kind)), m_files(files), m_labels(requiredLabels(files)),
      m_tokenizer(tokenizerOf(files)), m_tokenLimit(tokenLimitOf(files)),
      m_isExported(!files.files.contains(checkpoint)),
      m_network(m_isExported ? std::make_unique<OnnxNetwork>(files, QByteArrayList{"logits"})
                             : bertClassifier(files.settings("config.json"), files.file(checkpoint).path))
{
}

QString LabelNetwork::version() const
{
    const QStringList exported = onnxFilesAmong(m_files.files.keys());
    return versionOf(m_files.file(m_isExported ? exported.last() : checkpoint).sha256, m_kind);
}

Json LabelNetwork::identity() const
{
    return {{"precision", m_isExported ? "as exported" : "fp32"},
            {"files_sha256", m_files.hashes()},
            {"token_limit", m_tokenLimit}};
}

std::vector<double> LabelNetwork::logits(const Tokens& text) const
{
    const FloatTensor result = m_network->run({text});
    if (result.shape != Shape{1, m_labels.size()})
        throwWrongGraph(Tr::tr("it does not give one number for each label in config.json"));
    if (!std::ranges::all_of(result.values, [](float logit) { return std::isfinite(logit); }))
        throwWrongGraph(Tr::tr("its results are not usable numbers"));
    return {result.values.begin(), result.values.end()};
}

void LabelNetwork::tryOut(const Tokens& shortest, const Tokens& longest) const
{
    logits(shortest);
    if (m_isExported) // Our own graph has had its shapes checked.
        logits(longest);
}

} // namespace twinscope
