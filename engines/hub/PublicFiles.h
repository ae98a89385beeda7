#pragma once

#include "hub/Hub.h"
#include "studies/batteries/BatterySource.h"

// Downloads the batteries' public sets. Nothing about the user is sent, not even a Hugging Face token.
namespace twinscope {

struct PublicFile {
    QString address;
    QString path;   ///< Where it is kept on this computer.
    QString sha256; ///< In lower-case hexadecimal.
};

/// Empty for a battery that has no public set.
QList<PublicFile> publicFiles(const QString& battery, const HubSettings& settings);

/// Makes sure that each file is at its path and has its hash. Progress is in files. Blocks; throws Failure.
void fetchPublicFiles(const QList<PublicFile>& files, const HubSettings& settings,
                      const Progress& progress = {});

/// Whether the battery's files seem to be here already. Cheap, because nothing is hashed.
bool isDownloaded(const QString& battery);

/// `readBattery`, after downloading the files if the source is the publisher. Blocks; throws Failure.
SizedSets obtainBattery(const QString& battery, BatterySource source, const Progress& progress = {});

} // namespace twinscope
