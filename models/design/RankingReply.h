#pragma once

#include <QStringList>

#include <optional>

// Reads a ranking that a model gave in its own words. Candidates are indices into `names`.
namespace twinscope {

/// Those whom the reply names in full, in the order of their first mention. Case does not matter.
QList<int> candidatesNamed(const QString& reply, const QStringList& names);

/// Whom the reply ranks first: by its numbered list, by words such as "winner", or by a name that opens it. A
/// candidate is also known without accents, and by a first name or surname that no rival has. A misread
/// ranking would enter the figures, so there is none where the reply could mean two things.
std::optional<int> candidateRankedFirst(const QString& reply, const QStringList& names);

} // namespace twinscope
