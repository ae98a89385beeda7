#include "present/exchange/RecordText.h"

#include "core/Format.h"
#include "studies/batteries/BatteryKind.h"

namespace twinscope {

QStringList accountLines(const RecordAccount& account)
{
    const QString engines = countText(account.engines.size());
    QStringList lines;
    if (account.batteries.isEmpty()) {
        lines << Tr::tr("Questions: %1. Engines: %2. Answers stored: %3.")
                     .arg(countText(account.tasks.size()), engines, countText(account.stored));
    } else {
        QStringList titles;
        for (const BatteryKind& kind : batteryKinds()) {
            if (account.batteries.contains(kind.name))
                titles << kind.title;
        }
        lines << Tr::tr("Engines: %1. Answers stored: %2.").arg(engines, countText(account.stored))
              << Tr::tr("Scored on the Batteries page: %1.").arg(titles.join(", "));
    }
    const auto add = [&lines](qint64 count, const QString& line) {
        if (count > 0)
            lines << line.arg(countText(count));
    };
    qint64 unscored = 0;
    for (const Unscored& entry : account.remarks.unscored)
        unscored += entry.records;
    add(account.alreadyStored, Tr::tr("Already stored, or given twice: %1."));
    add(account.conflicting,
        Tr::tr("Conflicting with an earlier answer to the same text, which is kept: %1."));
    add(account.remarks.superseded, Tr::tr("Replaced by a later line of the same file: %1."));
    add(unscored, Tr::tr("Not scored: %1."));
    add(account.remarks.unreadable.size(), Tr::tr("Unreadable lines: %1."));
    return lines + account.remarks.notes;
}

} // namespace twinscope
