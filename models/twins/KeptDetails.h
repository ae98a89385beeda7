#pragma once

#include "twins/Version.h"

#include <QHash>
#include <QMutex>

#include <functional>

namespace twinscope::traits {

/// Keeps what was read of each text, so that the next trait need not read it again. Safe to share between
/// threads.
///
/// It stops keeping at 48 MB, and lets go of nothing. Traits go through the texts in the same order, so
/// making room would always drop the reading that is needed next.
class KeptDetails
{
public:
    /// Calls `read` unless it has the reading of an original that is the same in all that a reading rests on.
    details::Details of(const Original& original, const std::function<details::Details()>& read);

private:
    QMutex m_mutex;
    QHash<QString, details::Details> m_kept;
    qsizetype m_bytes = 0;
};

} // namespace twinscope::traits
