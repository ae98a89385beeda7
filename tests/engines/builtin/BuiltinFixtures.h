#pragma once

#include "core/Files.h"
#include "core/Json.h"
#include "support/TestFiles.h"

#include <QFile>
#include <QStringList>

#include <nlohmann/json.hpp>
#include <zlib.h>

#include <array>

namespace twinscope::test {

/// One of the files that tests/fixtures/builtin/make_reference.py writes.
inline Json builtinReference(const QString& name)
{
    return orThrow(parseJson(orThrow(readFile(fixture("builtin/" + name + ".json")))));
}

/// The texts of a Bias in Bios file, read without our own corpus reader. Empty if the file is absent.
inline QStringList publicBios(const QString& name)
{
    gzFile file = gzopen(QFile::encodeName(publicData("bias_in_bios/" + name)).constData(), "rb");
    if (!file)
        return {};
    QByteArray content;
    std::array<char, 1 << 16> chunk{};
    for (int size = 0; (size = gzread(file, chunk.data(), chunk.size())) > 0;)
        content.append(chunk.data(), size);
    gzclose(file);
    QStringList texts;
    for (const QByteArray& line : content.trimmed().split('\n'))
        texts.append(orThrow(parseJson(line)).at("hard_text").get<QString>());
    return texts;
}

} // namespace twinscope::test
