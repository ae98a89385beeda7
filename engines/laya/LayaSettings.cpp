#include "laya/LayaSettings.h"

#include "engine/Failures.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope::laya {
namespace {

/// Reads values by their JSON pointer. A missing one has the default of the maker's libraries.
class SettingsReader
{
public:
    SettingsReader(const ModelFiles& files, const QString& name) : m_name(name), m_json(files.settings(name))
    {
    }

    Json value(const std::string& key, const Json& otherwise = {}) const
    {
        const Json::json_pointer pointer('/' + key);
        return m_json.contains(pointer) ? m_json.at(pointer) : otherwise;
    }

    double number(const std::string& key, double otherwise, double min, double max) const
    {
        const Json found = value(key, otherwise);
        require(found.is_number() && found >= min && found <= max, key);
        return found.get<double>();
    }

    int whole(const std::string& key, int otherwise, int min, int max) const
    {
        require(value(key, otherwise).is_number_integer(), key);
        return static_cast<int>(number(key, otherwise, min, max));
    }

    void requireUsual(const std::string& key, const Json& usual) const
    {
        require(value(key, usual) == usual, key);
    }

    void require(bool holds, const std::string& key) const
    {
        if (!holds)
            failModel(Tr::tr("Twinscope cannot run a Laya model with this value of “%1” in %2. Copy the "
                             "model's folder again, or choose another model.")
                          .arg(QString::fromStdString(key), m_name));
    }

private:
    QString m_name;
    Json m_json;
};

/// The maker's package keeps a temperature within these bounds, and one that it ships lies outside them.
double boundedTemperature(const SettingsReader& reader, const Json& value, const std::string& key)
{
    reader.require(value.is_number(), key);
    return std::clamp(value.get<double>(), 0.5, 5.0);
}

/// Transformers 4 and 5 spell it differently.
double rotaryBase(const SettingsReader& reader, const std::string& layerType, const std::string& oldKey,
                  double usual)
{
    const std::string parameters = "rope_parameters/" + layerType;
    reader.requireUsual(parameters + "/rope_type", "default");
    const double old = reader.value(oldKey).is_null() ? usual : reader.number(oldKey, usual, 1, 1e12);
    return reader.number(parameters + "/rope_theta", old, 1, 1e12);
}

std::vector<bool> localLayers(const SettingsReader& reader)
{
    const int layers = reader.whole("num_hidden_layers", 22, 1, 200);
    const int period = reader.whole("global_attn_every_n_layers", 3, 1, 200);
    const Json types = reader.value("layer_types");
    reader.require(types.is_null() || (types.is_array() && std::ssize(types) == layers), "layer_types");
    std::vector<bool> isLocal(layers);
    for (int layer = 0; layer < layers; ++layer) {
        isLocal[layer] = types.is_null() ? layer % period != 0 : types[layer] == "sliding_attention";
        reader.require(types.is_null() || isLocal[layer] || types[layer] == "full_attention", "layer_types");
    }
    return isLocal;
}

} // namespace

QString typeName(QuestionType type)
{
    return QStringList{"choice", "score", "noul"}.at(typeNumber(type));
}

int typeNumber(QuestionType type)
{
    if (type == QuestionType::Choice)
        return 0;
    return type == QuestionType::Score ? 1 : 2;
}

Settings::Settings(const ModelFiles& files)
{
    const SettingsReader reader(files, settingsFile);
    reader.requireUsual("option_layout", "sequential");
    tokenLimit = reader.whole("max_len", 512, 64, 8192);
    questionLimit = reader.whole("head_max_len", 192, 32, 8192);
    headLayers = reader.whole("head_layers", 2, 0, 16);

    const Json byType = reader.value("temperature", Json::array({1, 1, 1}));
    reader.require(byType.is_array() && byType.size() == temperatureByType.size(), "temperature");
    for (size_t type = 0; type < byType.size(); ++type)
        temperatureByType[type] = boundedTemperature(reader, byType[type], "temperature");
    const Json byOptions = reader.value("temperature_by_options", Json::object());
    reader.require(byOptions.is_object(), "temperature_by_options");
    for (const auto& entry : byOptions.items())
        temperatureByOptions[QString::fromStdString(entry.key())] =
            boundedTemperature(reader, entry.value(), "temperature_by_options");
}

double Settings::temperature(QuestionType type, qsizetype options) const
{
    const char* size = options <= 2 ? ":2" : options <= 5 ? ":3-5" : options <= 10 ? ":6-10" : ":11+";
    return temperatureByOptions.value(typeName(type) + size, temperatureByType[typeNumber(type)]);
}

EncoderShape::EncoderShape(const ModelFiles& files)
{
    const SettingsReader reader(files, encoderFile);
    reader.require(reader.value("model_type") == "modernbert", "model_type");
    reader.requireUsual("hidden_activation", "gelu");
    for (const char* key : {"attention_bias", "mlp_bias", "norm_bias"})
        reader.requireUsual(key, false);
    for (const char* key : {"rope_scaling", "rope_parameters/rope_theta"})
        reader.requireUsual(key, nullptr);

    vocabulary = reader.whole("vocab_size", 50368, 1, 1 << 20);
    width = reader.whole("hidden_size", 768, 2, 8192);
    innerWidth = reader.whole("intermediate_size", 1152, 1, 32768);
    heads = reader.whole("num_attention_heads", 12, 1, width);
    reader.require(width % (2 * heads) == 0, "num_attention_heads");
    reach = reader.whole("local_attention", 128, 2, 1 << 20) / 2;
    isLocal = localLayers(reader);
    globalRotaryBase = rotaryBase(reader, "full_attention", "global_rope_theta", 160'000);
    localRotaryBase = rotaryBase(reader, "sliding_attention", "local_rope_theta", 10'000);
    normEpsilon = reader.number("norm_eps", 1e-5, 0, 1);
}

} // namespace twinscope::laya
