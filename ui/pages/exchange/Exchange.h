#pragma once

class QWidget;

// The ways in and out for a model with no API. Each returns at once, and goes on in dialogs over `parent`.
namespace twinscope {

class Workspace;
struct EngineSettings;

void exportRequests(Workspace& workspace, const EngineSettings& engine, QWidget* parent);
void importAnswers(Workspace& workspace, const EngineSettings& engine, QWidget* parent);
void importRecords(Workspace& workspace, QWidget* parent);

} // namespace twinscope
