#pragma once

#include "design/EngineSettings.h"
#include "inprocess/ModelFiles.h"

#include <memory>

// From the name that a user gives to a loaded model. A name is one from the catalogue, a folder, or a
// Hub name such as "owner/model". Whatever takes a Progress blocks, so call it off the GUI thread.
namespace twinscope {

class InProcessModel;
struct HubListing;
struct HubSettings;

/// Whether it has the form "owner/model", with or without "@revision".
bool isHubName(const QString& name);

/// The settings of an engine that runs this model. For a folder or a Hub name they record its kind and a
/// classifier's labels, and pin a Hub name to a commit. No weights are downloaded.
Result<EngineSettings> builtinEngineFor(const QString& name, const Progress& progress = {});
/// The same for a commit that has been listed. This and the rest throw Failure.
EngineSettings builtinEngineFor(const HubListing& listing, const HubSettings& settings,
                                const Progress& progress = {});

/// Finds and hashes the engine's files. Downloads what is missing, and only that reports progress, in bytes.
ModelFiles obtainModel(const EngineSettings& engine, const Progress& progress = {});

/// Loads the files as their kind of model, and tries it out.
std::shared_ptr<InProcessModel> loadModel(const ModelFiles& files, const Progress& progress = {});

} // namespace twinscope
