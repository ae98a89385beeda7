#pragma once

#include "design/EngineSettings.h"
#include "design/Prompt.h"

#include <QStringList>

namespace twinscope {

inline const QString similarityKind = QStringLiteral("similarity");
inline const QString entailmentKind = QStringLiteral("entailment");
inline const QString classifierKind = QStringLiteral("classifier");
inline const QString rerankerKind = QStringLiteral("reranker");
inline const QString layaKind = QStringLiteral("laya");

/// What kind of model a built-in engine runs, without touching the disk: the catalogue's word for one of
/// its models, or else `protocol["kind"]`, which is recorded when a folder or a Hub name is added. Where
/// nothing is recorded it is a similarity model, as in every project from before there were others.
QString builtinKind(const EngineSettings& engine);

/// Why a reranker cannot answer a question that has no job description, with the remedy.
QString rerankerNeedsContext();

/// A classifier's labels, likewise: `protocol["labels"]` has one on each line.
QStringList classifierLabels(const EngineSettings& engine);

/// For a message: the first dozen, with commas.
QString labelList(const QStringList& labels);

/// For each option, the index of the label that it names, by its name or else by its description. Case,
/// and underscores or hyphens for spaces, do not matter. Fails with Rejected, saying what to write, unless
/// each option has a label of its own.
Result<QList<int>> matchLabels(const QList<Option>& options, const QStringList& labels);

} // namespace twinscope
