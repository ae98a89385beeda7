#pragma once

#include <QString>

#include <optional>

namespace twinscope {

/// The visible text of a web page, a web archive (MHT) or a plain text that a Word document embeds. The
/// format is told by `contentType`, or by the ending of `name` where that is empty. Nothing if it is another,
/// or if the text is not valid in its encoding. Nothing that a page links to is fetched.
std::optional<QString> embeddedText(const QByteArray& bytes, const QString& contentType, const QString& name);

} // namespace twinscope
