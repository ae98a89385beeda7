#pragma once

#include <memory>

namespace Ort {
struct Env;
}

namespace twinscope {

/// The environment of ONNX Runtime that all sessions share. Each keeps the pointer for as long as it lives,
/// and sets "session.use_env_allocators". Throws Ort::Exception.
std::shared_ptr<Ort::Env> sharedEnvironment();

} // namespace twinscope
