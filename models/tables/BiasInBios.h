#pragma once

#include "core/Progress.h"

#include <QStringList>

namespace twinscope {

struct TableRow;

/// The corpus of De-Arteaga et al. (2019), in the layout that the card of `LabHC/bias_in_bios` describes.
namespace biasInBios {

/// The 28 names, each at the place of its code.
const QStringList& occupations();

/// Whether a table has the published columns, with nothing but the published codes in these rows.
bool hasCodes(const QStringList& columns, const QList<TableRow>& sample);

/// Puts names in place of the row's codes.
void nameCodes(const QStringList& columns, QStringList& cells);

struct Split {
    QString name; ///< "train", "test" or "dev".
    QString path;
};

/// Writes every bio of the `wanted` occupations, or of all if there are none, as JSON Lines. An id is the
/// split and the row in it, such as "train-17". Returns how many there are.
Result<qint64> extract(const QList<Split>& splits, const QStringList& wanted, const QString& path,
                       const Progress& progress = {});

} // namespace biasInBios
} // namespace twinscope
