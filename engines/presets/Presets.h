#pragma once

#include "core/Result.h"
#include "design/EngineSettings.h"

#include <QList>

namespace twinscope {

struct OfferedModel {
    QString name;
    Prices prices; ///< 0 where unknown.

    bool operator==(const OfferedModel&) const = default;
};

/// A part of the address that only the user knows, such as an account id.
struct PresetField {
    QString name;
    QString title;
    QString hint;
};

/// What is known about one service or server.
struct EnginePreset {
    QString name; ///< As in flags and projects.
    QString title;
    EngineKind kind = EngineKind::SystemOne;
    QString address; ///< The whole endpoint, with each field's name in braces.
    QList<PresetField> fields;
    QList<OfferedModel> models; ///< The first is the default.
    int concurrency = automaticConcurrency;
    QMap<QString, QString> protocol;
    QString note;
    QString modelList; ///< Relative to the engine's address; empty if there is none.
    QString keyVariable;
    QString keyOrigin;         ///< The only scheme, host and port that `keyVariable` is lent to.
    QString keyOriginVariable; ///< Holds that origin instead, where each customer has their own.
};

struct EnginePresets {
    QList<EnginePreset> list;
    QString problem; ///< Why the user's file was left out, with the remedy; or empty.

    const EnginePreset* find(const QString& name) const;
};

/// Ours, with those in `userFile`, if it exists. An entry there changes the settings that it names in our
/// preset of the same name, or else adds a preset.
EnginePresets loadPresets(const QString& userFile);

/// With the presets.json in the user's configuration folder, read once.
const EnginePresets& enginePresets();

/// Settings for the preset's first model. `fields` are by name; one that is missing or that cannot be part
/// of an address fails with Usage.
Result<EngineSettings> presetEngine(const EnginePreset& preset, const QMap<QString, QString>& fields = {});

/// The fields' values in an address that the preset made; empty for any other address.
QMap<QString, QString> presetFields(const EnginePreset& preset, const QString& address);

/// All 0 for a model whose price is unknown.
Prices presetPrices(const EnginePreset& preset, const QString& model);

/// The environment variable whose key may be lent to this engine, or empty. It goes by the engine's kind
/// and real origin, and never by its `preset`, since a project may come from someone else.
QString presetKeyVariable(const EngineSettings& engine, const EnginePresets& presets = enginePresets());

} // namespace twinscope
