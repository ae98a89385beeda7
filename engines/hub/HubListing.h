#pragma once

#include "hub/Hub.h"

#include <QList>

namespace twinscope {

/// The files of one commit of a repository.
struct HubListing {
    QString repository;
    QString revision; ///< The commit.
    QString licence;  ///< As its makers state it; empty if they do not.
    QList<HubFile> files;
};

/// Asks the hub which commit `revision` stands for, and what that holds. The answer is saved beside the
/// downloads, so a commit that has been listed needs no network again, and while the hub cannot be
/// reached a branch stands for the commit that it last did. Blocks; throws Failure.
HubListing listRepository(const QString& repository, const QString& revision, const HubSettings& settings,
                          const Progress& progress = {});

/// Every listing that has been saved.
QList<HubListing> savedListings(const HubSettings& settings);

} // namespace twinscope
