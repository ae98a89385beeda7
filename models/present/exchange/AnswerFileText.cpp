#include "present/exchange/AnswerFileText.h"

#include "core/Format.h"

#include <QDir>

namespace twinscope {

QString exportedText(const ExportedRequests& exported, const QString& path)
{
    if (exported.requests == 0)
        return Tr::tr("Every request has been answered, so no file was written.");
    QString text = Tr::tr("Requests saved in “%1”: %2.")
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
        parts << Tr::tr("Requests left without an answer: %1.").arg(countText(account.unanswered));
    else
        parts << Tr::tr("That leaves no request without an answer.");
    return parts.join(' ');
}

} // namespace twinscope
