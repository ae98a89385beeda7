#include "onnx/Environment.h"

#include <QtGlobal>

#include <onnxruntime_cxx_api.h>

#include <new>

namespace twinscope {
namespace {

/// In place of the runtime's own, which calls posix_memalign. Before version 2.38, glibc cannot serve that
/// from a freed block of the same size, so every copy made while a model loads would leave a hole of its
/// size.
struct TensorAllocator : OrtAllocator {
    /// The widest vector register. Some kernels also read that far past a tensor's end.
    static constexpr size_t alignment = 64;

    const Ort::MemoryInfo memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);

    TensorAllocator() : OrtAllocator{.version = ORT_API_VERSION}
    {
        Alloc = Reserve = [](OrtAllocator*, size_t bytes) {
            void* block = qMallocAligned(bytes + alignment, alignment);
            return block ? block : throw std::bad_alloc();
        };
        Free = [](OrtAllocator*, void* block) { qFreeAligned(block); };
        Info = [](const OrtAllocator* self) -> const OrtMemoryInfo* {
            return static_cast<const TensorAllocator*>(self)->memory;
        };
    }
};

struct Environment {
    TensorAllocator allocator;
    Ort::Env runtime{ORT_LOGGING_LEVEL_FATAL, "twinscope"};

    Environment()
    {
        runtime.DisableTelemetryEvents();
        Ort::ThrowOnError(Ort::GetApi().RegisterAllocator(runtime, &allocator));
    }
};

} // namespace

std::shared_ptr<Ort::Env> sharedEnvironment()
{
    static const auto environment = std::make_shared<Environment>();
    return {environment, &environment->runtime};
}

} // namespace twinscope
