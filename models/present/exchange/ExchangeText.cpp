#include "present/exchange/ExchangeText.h"

#include "core/Format.h"
#include "studies/batteries/BatteryKind.h"

#include <QDir>

namespace twinscope {

QString exportedText(const ExportedRequests& exported, const QString& path)
{
    if (exported.requests == 0)
        return Tr::tr("Every request has been answered, so no file was written.");
    QString text = Tr::tr("%2 requests were saved in “%1”.", nullptr, pluralOf(exported.requests))
                       .arg(QDir::toNativeSeparators(path), countText(exported.requests));
    if (exported.guarded > 0) {
        text += ' ' +
                Tr::tr("In %1 of them a cell starts like a spreadsheet formula, and an apostrophe was put in "
                       "front. Take it off before the model reads the cell, or export as JSON Lines, which "
                       "changes nothing.")
                    .arg(countText(exported.guarded));
    }
    return text;
}

QString rowFateTitle(RowFate fate, bool preview)
{
    switch (fate) {
    case RowFate::Stored: return preview ? Tr::tr("To be stored") : Tr::tr("Stored");
    case RowFate::AlreadyStored: return Tr::tr("Already stored");
    case RowFate::Conflicting: return Tr::tr("Conflicting");
    case RowFate::UnknownId: return Tr::tr("Unknown id");
    case RowFate::Empty: return Tr::tr("Empty");
    case RowFate::Unreadable: break;
    }
    return Tr::tr("Unreadable");
}

QString accountText(const AnswerAccount& account, bool preview)
{
    QStringList parts;
    for (const RowFate fate : rowFates) {
        if (fate == RowFate::Stored || account.count(fate) > 0)
            parts << Tr::tr("%1: %2.").arg(rowFateTitle(fate, preview), countText(account.count(fate)));
    }
    if (account.unanswered > 0)
        parts << Tr::tr("%1 requests are still without an answer.", nullptr, pluralOf(account.unanswered))
                     .arg(countText(account.unanswered));
    else
        parts << Tr::tr("That leaves no request without an answer.");
    if (account.failed > 0)
        parts << Tr::tr("Of those, %1 came back without one, and count as refused.", nullptr,
                        pluralOf(account.failed))
                     .arg(countText(account.failed));
    return parts.join(' ');
}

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
