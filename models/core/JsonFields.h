#pragma once

#include "core/Json.h"

#include <nlohmann/json.hpp>

namespace twinscope {

/// Reads or writes the members of a JSON object. A type converts both ways once it has a function
/// `listFields(JsonFields&, Type&)` that calls this for each member, in the order of writing. Reading throws
/// Json::exception on a wrong shape.
struct JsonFields {
    const Json* source = nullptr; ///< Null when writing.
    Json written;

    template <class T>
    void operator()(const char* key, T& member)
    {
        if (source)
            source->at(key).get_to(member);
        else
            written[key] = member;
    }

    /// It has a key only if it is true.
    void flag(const char* key, bool& member)
    {
        if (source ? source->contains(key) : member)
            (*this)(key, member);
    }

    /// A text or a list that has a key only if it is not empty.
    template <class T>
    void unlessEmpty(const char* key, T& member)
    {
        if (source ? source->contains(key) : !member.isEmpty())
            (*this)(key, member);
    }

    /// An empty one has no key.
    template <class T>
    void operator()(const char* key, std::optional<T>& member)
    {
        if (source ? source->contains(key) : member.has_value())
            (*this)(key, member ? *member : member.emplace());
    }
};

template <class T>
concept HasFields = requires(JsonFields& field, T& value)
{
    listFields(field, value);
};

template <HasFields T>
void to_json(Json& json, const T& value)
{
    JsonFields field;
    T copy = value;
    listFields(field, copy);
    json = std::move(field.written);
}

template <HasFields T>
void from_json(const Json& json, T& value)
{
    JsonFields field{&json};
    listFields(field, value);
}

} // namespace twinscope
