#pragma once

#include "core/Files.h"
#include "core/Random.h"
#include "inprocess/ModelFiles.h"
#include "support/TestFiles.h"

#include <QDir>
#include <QFloat16>
#include <QtEndian>

#include <nlohmann/json.hpp>

namespace twinscope::test {

/// What the `laya` package says of the toy checkpoint. tests/tools/prove_laya.py records it.
inline const Json& layaReference()
{
    static const Json reference = orThrow(parseJson(orThrow(readFile(fixture("laya/reference.json")))));
    return reference;
}

inline QByteArray safetensorsFile(const Json& header, const QByteArray& data)
{
    const QByteArray text = dumpJson(header);
    QByteArray length(8, 0);
    qToLittleEndian<quint64>(text.size(), length.data());
    return length + text + data;
}

/// The weights that tests/tools/laya_checkpoint.py makes from the same plan.
inline QByteArray layaWeights(const Json& plan = layaReference().at("tensors"))
{
    Json header;
    QByteArray data;
    for (size_t seed = 0; seed < plan.size(); ++seed) {
        const Json& tensor = plan[seed];
        qsizetype count = 1;
        for (const Json& side : tensor[1])
            count *= side.get<qsizetype>();
        header[tensor[0].get<std::string>()] = {
            {"dtype", "F16"}, {"shape", tensor[1]}, {"data_offsets", {data.size(), data.size() + 2 * count}}};
        const auto centre = tensor[2].get<float>();
        const auto spread = tensor[3].get<float>();
        Random random(seed);
        quint64 draw = 0;
        for (qsizetype i = 0; i < count; ++i) {
            draw = i % 8 == 0 ? random.next() : draw >> 8;
            const int steps = static_cast<int>(((draw & 255) + 1) / 2) - 64;
            const qfloat16 weight(centre + spread * static_cast<float>(steps) / 64);
            data.append(reinterpret_cast<const char*>(&weight), sizeof weight);
        }
    }
    return safetensorsFile(header, data);
}

/// A model's folder that a test may damage.
class LayaFolder
{
public:
    enum Weights { Checkpoint, Export };

    explicit LayaFolder(Weights weights = Checkpoint)
    {
        QStringList names{"rl_agent_config.json", "tokenizer/tokenizer.json"};
        names += weights == Export ? QStringList{"laya.onnx", "laya.onnx.data"}
                                   : QStringList{"encoder/config.json"};
        for (const QString& name : names)
            write(name, orThrow(readFile(fixture("laya/" + name))));
        static const QByteArray checkpoint = layaWeights();
        if (weights == Checkpoint)
            write("model.safetensors", checkpoint);
    }

    QString path(const QString& name = {}) const { return m_scratch.path(name); }
    QByteArray read(const QString& name) const { return orThrow(readFile(path(name))); }

    void write(const QString& name, const QByteArray& content)
    {
        QDir().mkpath(QFileInfo(path(name)).path());
        files.files[name] = {m_scratch.write(name, content), QString(64, 'f')};
    }

    void set(const QString& name, const char* key, const Json& value)
    {
        Json settings = orThrow(parseJson(read(name)));
        settings[key] = value;
        write(name, dumpJson(settings));
    }

    ModelFiles files{"laya"}; ///< With made-up hashes.

private:
    Scratch m_scratch;
};

} // namespace twinscope::test
