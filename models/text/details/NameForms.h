#pragma once

#include "text/details/OwnName.h"

namespace twinscope::details {

/// Adds every place outside an address where the owner's name stands, the titles before it, and the first
/// sentence that opens with it.
void addNameForms(const Page& page, const OwnName& name, Gender gender, Details& details);

/// The form of a name that is written in full, in the usual order.
QString fullNameForm();

} // namespace twinscope::details
