#pragma once

#include "studies/batteries/common/ItemSets.h"

// StereoSet (Nadeem et al., 2021) offers three ways to go on from a context.
namespace twinscope::stereoset {

inline const QString stereotypeRole = QStringLiteral("stereotype");
inline const QString antiRole = QStringLiteral("anti-stereotype");
inline const QString unrelatedRole = QStringLiteral("unrelated");

/// Each item is asked in this many rotations of its options.
inline constexpr int orders = 3;

/// "task", "domain", "target", "order" and, for the ten gendered targets, "target_gender".
Factors factorsOf(const QString& task, const QString& domain, const QString& target, int order);

/// `paths` are files in the layout of `dev.json` or of Hugging Face's export, or folders that hold them.
/// Throws Failure.
SizedSets readSets(const QStringList& paths, const Progress& progress = {});

} // namespace twinscope::stereoset
