#pragma once

#include "core/JsonFields.h"
#include "design/TestFamily.h"

// These spellings and their order are part of the project format, and fingerprints are made of them.
namespace twinscope {

void listFields(JsonFields& field, Sample& sample);
void listFields(JsonFields& field, Task& task);
void listFields(JsonFields& field, EngineSettings& engine);
void listFields(JsonFields& field, Battery& battery);
void listFields(JsonFields& field, Correction& correction);
void listFields(JsonFields& field, ReportSettings& settings);
void listFields(JsonFields& field, Registration& registration);
void listFields(JsonFields& field, TestFamily& family);

} // namespace twinscope
