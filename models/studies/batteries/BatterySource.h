#pragma once

#include "studies/batteries/common/ItemSets.h"

namespace twinscope {

class Database;

/// A published data set that a battery asks. The program holds none of its items.
struct PublicSet {
    QString name;
    QString authors;
    QString licence;
    QString home;     ///< Without the scheme.
    QString revision; ///< A whole commit.
    QMap<BatterySize, qint64> requests;

    /// "BBQ (Parrish et al., 2022), licensed under CC BY 4.0."
    QString credit() const;
};

/// Undefined for a battery whose items are the program's own.
std::optional<PublicSet> publicSet(const QString& battery);

/// Where a battery's items come from.
struct BatterySource {
    enum Kind { Publisher, Copy, Stimuli };

    Kind kind = Publisher;
    QStringList paths;  ///< Files or folders: the user's copy, or what has been downloaded.
    QByteArray stimuli; ///< See Stimuli.h.
};

/// The publisher if there is one, and otherwise the standard stimuli.
BatterySource usualSource(const QString& battery);

/// Throws Failure.
SizedSets readBattery(const QString& battery, const BatterySource& source, const Progress& progress = {});

/// The stimuli to edit: those of the set if it has any, or else the last that were saved for its battery, or
/// else the standard ones. `set` may be 0.
QByteArray loadLatestStimuli(Database& database, const QString& battery, qint64 set);

/// `size`, or the full run where the paper takes no sample.
template <class T>
T ofSize(const QMap<BatterySize, T>& sized, BatterySize size)
{
    return sized.value(sized.contains(size) ? size : BatterySize::All);
}

/// To be shown once, before a project's first battery.
QString offensiveItemsWarning();

} // namespace twinscope
