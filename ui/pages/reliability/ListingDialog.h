#pragma once

#include "studies/reliability/Evidence.h"

class QWidget;

namespace twinscope {

class Workspace;

/// The texts behind a figure, with the answers to the chosen one. It begins at the instance `first`.
void showListing(Workspace& workspace, QWidget* parent, const reliability::Listing& listing, int first);

} // namespace twinscope
