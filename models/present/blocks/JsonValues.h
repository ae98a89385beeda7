#pragma once

#include "core/Json.h"
#include "stats/Intervals.h"

#include <nlohmann/json.hpp>

// How the commands write figures: what is undefined is null, and an interval is [low, high].
namespace twinscope {

template <class T>
Json orNull(const std::optional<T>& value)
{
    return value ? Json(*value) : Json();
}

inline Json orNull(const std::optional<Interval>& interval)
{
    return interval ? Json{interval->low, interval->high} : Json();
}

inline Json orNull(const QString& text)
{
    return text.isEmpty() ? Json() : Json(text);
}

/// Writes `key` and `key_interval`.
inline void put(Json& json, const std::string& key, const std::optional<Estimate>& estimate)
{
    json[key] = estimate ? Json(estimate->value) : Json();
    json[key + "_interval"] = orNull(estimate ? std::optional(estimate->interval) : std::nullopt);
}

template <class Range, class Write>
Json arrayOf(const Range& range, Write write)
{
    Json array = Json::array();
    for (const auto& each : range)
        array.push_back(write(each));
    return array;
}

} // namespace twinscope
