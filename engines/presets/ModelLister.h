#pragma once

#include "core/Json.h"
#include "presets/Presets.h"

#include <QObject>

namespace twinscope {

/// The models in a server's list that an engine of this kind can ask, in any of the shapes that TypeSafe,
/// OpenAI, OpenRouter, llama.cpp, Ollama and LM Studio use. One that the list says nothing about is kept if
/// `keepUndescribed`.
QList<OfferedModel> modelsIn(const Json& list, EngineKind kind, bool keepUndescribed);

/// False where the engine's preset says that the service has no list.
bool offersModelList(const EngineSettings& engine, const EnginePresets& presets = enginePresets());

/// Asks a server which models it offers. It starts at once and ends in one signal, unless it is deleted
/// first. It follows no redirect, and the key goes only to the engine's own origin.
class ModelLister : public QObject
{
    Q_OBJECT

public:
    ModelLister(const EngineSettings& engine, const QString& key, QObject* parent = nullptr,
                const EnginePresets& presets = enginePresets());

signals:
    /// Never empty. Prices are the list's, or else the preset's.
    void listed(const QList<twinscope::OfferedModel>& models);
    void failed(const twinscope::Error& error);
};

} // namespace twinscope
