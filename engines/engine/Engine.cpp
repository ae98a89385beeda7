#include "engine/Engine.h"

#include <nlohmann/json.hpp>

namespace twinscope {

Json Engine::serverFacts() const
{
    return Json::object();
}

void Engine::post(std::function<void()> work)
{
    QMetaObject::invokeMethod(
        this, [this, work = std::move(work)] { runOrFail(this, work); }, Qt::QueuedConnection);
}

} // namespace twinscope
