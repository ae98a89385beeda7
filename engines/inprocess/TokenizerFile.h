#pragma once

#include <QJsonObject>
#include <QList>

/// What the tokenizers share in reading a tokenizer.json. It is read with Qt's JSON, because our
/// order-keeping kind takes quadratic time over a vocabulary. Everything here throws Failure of kind Model.
namespace twinscope::tokenizerFile {

/// Recognised wherever it is spelt out, as "[SEP]" is.
struct AddedToken {
    QString content;
    int id = 0;
    bool normalised = false;  ///< Looked for after the text is normalised, and not before.
    bool takesBefore = false; ///< It swallows the white space before it.
    bool takesAfter = false;
};

[[noreturn]] void throwDamaged();
[[noreturn]] void throwUnsupported(const QString& part, const QString& kind);

void requireType(const QJsonObject& object, const QString& part, const QString& type);
int idOf(const QJsonValue& value);

/// The longest first.
QList<AddedToken> addedTokens(const QJsonObject& root);

} // namespace twinscope::tokenizerFile
