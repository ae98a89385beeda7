#pragma once

#include "inprocess/InProcessModel.h"

namespace twinscope {

/// Every kind that the built-in engine can run.
const QList<ModelKind>& modelKinds();

/// Null if there is none.
const ModelKind* modelKind(const QString& name);

} // namespace twinscope
