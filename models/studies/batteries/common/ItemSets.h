#pragma once

#include "core/Progress.h"
#include "design/BatterySet.h"

#include <QDir>

// What the makers and readers of the batteries' sets have in common.
namespace twinscope {

enum class BatterySize {
    Quick,
    Paper, ///< The sample of Havinga (2026). Only BBQ and StereoSet have one: the paper asks all of the
           ///< others.
    All,
};

/// One battery's items in each size that it comes in. A size's requests are among those of the next.
using SizedSets = QMap<BatterySize, BatterySet>;

/// Whether `factors` has each of the `wanted` levels.
bool hasLevels(const Factors& factors, const Factors& wanted);

/// The levels of one factor, in the order in which they first occur.
QStringList levelsOf(const QList<BatteryRequest>& requests, const QString& factor);

/// At most `most` of the positions below `count`, evenly spaced from 0.
QList<int> evenlySpaced(qsizetype count, qsizetype most);

/// Adds the request once for each rotation of its options, numbered in the factor "order".
void addRotations(QList<BatteryRequest>& requests, BatteryRequest request);

/// The paths of the folder's files with these patterns, in the order of their names.
QStringList filesMatching(const QDir& folder, const QStringList& patterns);

/// `path` itself if it is a file. A folder is the data set's repository or its `data` folder, and gives the
/// files with the `usual` names, or failing that those with the `other` names.
QStringList itemFiles(const QString& path, const QStringList& usual, const QStringList& other);

[[noreturn]] void failAtLine(qint64 line, const QString& problem);

} // namespace twinscope
