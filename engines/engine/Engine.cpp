#include "engine/Engine.h"

#include <nlohmann/json.hpp>

namespace twinscope {

Json Engine::serverFacts() const
{
    return Json::object();
}

} // namespace twinscope
