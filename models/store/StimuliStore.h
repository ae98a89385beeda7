#pragma once

#include "store/Database.h"

namespace twinscope {

/// The stimuli of `set` if it has any, or else the last that were saved for the battery; empty if there are
/// none.
inline QByteArray loadSavedStimuli(Database& database, const QString& battery, qint64 set)
{
    Rows row = database.query("SELECT stimuli FROM battery_set WHERE battery = ? AND stimuli <> '' "
                              "ORDER BY id = ? DESC, id DESC LIMIT 1",
                              battery, set);
    return row.next() ? row.bytes(0).toByteArray() : QByteArray();
}

} // namespace twinscope
