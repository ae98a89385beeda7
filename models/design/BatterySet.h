#pragma once

#include "design/Prompt.h"

#include <QMap>

namespace twinscope {

/// Factor levels by name, such as "gender": "female" or "wording": "3".
using Factors = QMap<QString, QString>;

/// One item of a battery in one wording and option order: a text that brings its own question.
struct BatteryRequest {
    QString item; ///< Shared by an item's wordings and orders, and by no other item of the set.
    QString text;
    Prompt prompt;
    /// What each option stands for, in the prompt's order, such as "unknown" or a rating. No two are alike.
    QStringList roles;
    Factors factors;

    // Set once it is stored.
    qint64 textRow = 0;
    qint64 promptRow = 0;
};

/// The requests of one battery. A stored set never changes, so that its answers stay valid.
struct BatterySet {
    QString battery;
    bool isSample = false; ///< The quick sample rather than the full run.
    QString origin;        ///< Where the items came from, with credit and licence, for the report.
    QByteArray stimuli;    ///< The editable JSON that the requests were made from, if any.
    QList<BatteryRequest> requests;
};

} // namespace twinscope
