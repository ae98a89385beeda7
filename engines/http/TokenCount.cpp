#include "http/TokenCount.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

constexpr int smallestContext = 64;

/// Tokenizers first split a text into words, groups of digits and runs of signs, and no token spans two of
/// them. This splits as coarsely as any of them does, so it holds for every language and layout.
qsizetype fewestTokens(const QString& text)
{
    static const QRegularExpression piece(
        R"([^\s\p{L}\p{N}]?[\p{L}\p{M}][\p{L}\p{M}'’]*|\p{N}{1,3}|[^\s\p{L}\p{N}]+)",
        QRegularExpression::UseUnicodePropertiesOption);
    qsizetype count = 0;
    for (auto pieces = piece.globalMatch(text); pieces.hasNext(); pieces.next())
        ++count;
    return count;
}

} // namespace

std::optional<double> shareCounted(const QString& text, std::optional<int> tokens)
{
    if (tokens.value_or(0) < smallestContext)
        return std::nullopt;
    return *tokens / std::max(1.0, static_cast<double>(fewestTokens(text)));
}

} // namespace twinscope
