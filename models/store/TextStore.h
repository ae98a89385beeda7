#pragma once

#include "core/Hash.h"
#include "store/Database.h"

namespace twinscope {

/// The text's row. Each content is stored once.
inline qint64 storeText(Database& database, const QString& text)
{
    const QByteArray hash = contentHash(text.toUtf8());
    const qint64 known = database.integer("SELECT id FROM text WHERE hash = ?", hash);
    return known != 0 ? known : database.insert("INSERT INTO text VALUES (NULL, ?, ?)", hash, text);
}

} // namespace twinscope
