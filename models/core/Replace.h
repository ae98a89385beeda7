#pragma once

#include <QRegularExpression>

namespace twinscope {

/// `text` with each match of `pattern` replaced by `valueOf(match)`. It takes one pass, so that nothing that
/// is put in is taken for a match.
template <typename ValueOf>
QString replaceEach(const QString& text, const QRegularExpression& pattern, const ValueOf& valueOf)
{
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text)) {
        result += QStringView(text).sliced(done, match.capturedStart() - done);
        result += valueOf(match);
        done = match.capturedEnd();
    }
    result += QStringView(text).sliced(done);
    return result;
}

} // namespace twinscope
