#pragma once

#include "studies/reliability/Evidence.h"

namespace twinscope::reliability {

/// The first-pass requests of one subject on which a source has findings, whole or partial.
struct SubjectRequests {
    Subject subject;
    int source = 0;
    bool partial = false;
    /// A task's experiments are joined, with each request once. A battery may have a request twice.
    RequestTable table;
    std::vector<bool> isCopy;  ///< An earlier row has the same text and prompt.
    std::vector<qint64> items; ///< A task's, as stored.
    std::shared_ptr<const BatterySet> battery;
};

SubjectRequests loadRequests(Database& database, const Evidence& evidence, const Subject& subject,
                             int source);

/// False for a twin.
bool isAsWritten(const Condition& condition);

} // namespace twinscope::reliability
