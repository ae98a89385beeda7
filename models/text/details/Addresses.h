#pragma once

#include "text/details/OwnName.h"

namespace twinscope::details {

/// Words that are written together.
struct Address {
    int last = 0;
    QList<Handle> handles; ///< None if the words are no e-mail or web address.
};

/// Of the page it uses only the words, their uses and the lines.
Address addressAt(const Page& page, int first);

/// The handles that are the owner's: those that hold the name, and those among the contact details.
QList<Detail> ownAddresses(const Page& page, const OwnName& name, bool resume);

/// The form of an address that holds nothing but the name.
QString plainHandle(QChar separator);

} // namespace twinscope::details
