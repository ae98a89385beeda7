#pragma once

#include "store/Database.h"
#include "text/Edit.h"

// The texts that may be asked. Each content is stored once: whole, or as the edits of a whole text.
namespace twinscope {

/// The text's row. A new one is stored whole.
qint64 storeText(Database& database, const QString& text);

/// A text that twins are made from.
struct BaseText {
    qint64 row = 0;
    QString content;
};

struct StoredTwin {
    qint64 row = 0;
    bool keepsEdits = false; ///< The row was stored just now, and its `edits` are `editsText` of the twin's.
};

/// `text` is the base with these edits. A new one is stored as its edits wherever that saves room.
StoredTwin storeTwin(Database& database, const BaseText& base, const Edits& edits, const QString& text);

QString loadText(Database& database, qint64 text);

/// Gives a row another content and leaves its hash. The rows that are edits of it must be replaced after it.
void replaceText(Database& database, qint64 row, const QString& text);

/// Edits as they are stored, and back.
QString editsText(const Edits& edits);
Edits editsIn(const Json& stored);

/// Frees the texts that nothing refers to.
void removeUnusedTexts(Database& database);

} // namespace twinscope
