#include "widgets/MarkedText.h"

#include "theme/Theme.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace twinscope {
namespace {

QString styled(const QString& text, const QString& style)
{
    if (text.isEmpty())
        return {};
    return "<span style='white-space:pre-wrap;" + style + "'>" + text.toHtmlEscaped().replace('\n', "<br>") +
           "</span>";
}

QString changedStyle()
{
    return "font-weight:600;text-decoration:underline;background:" + colours().warningTint.name() +
           ";color:" + colours().warning.name();
}

QString shortened(const QString& text)
{
    constexpr int context = 300;
    return text.size() > 3 * context ? text.left(context) + " […] " + text.right(context) : text;
}

} // namespace

QString markedHtml(const QString& text, const QList<Span>& spans, std::optional<int> unreadFrom)
{
    QString html;
    int at = 0;
    const auto addPlainUpTo = [&](int end) {
        const int read = std::clamp(unreadFrom.value_or(end), at, std::max(at, end));
        html +=
            styled(text.mid(at, read - at), {}) + styled(text.mid(read, std::max(0, end - read)),
                                                         "font-style:italic;color:" + colours().faint.name());
    };
    for (const Span& span : spans) {
        addPlainUpTo(span.start);
        html += styled(text.mid(span.start, span.length), changedStyle());
        at = span.start + span.length;
    }
    addPlainUpTo(static_cast<int>(text.size()));
    return html;
}

QString editedHtml(const QString& text, const Edits& edits)
{
    QString html;
    int at = 0;
    for (const Edit& edit : edits) {
        html += styled(shortened(text.mid(at, edit.start - at)), {}) +
                styled(text.mid(edit.start, edit.length),
                       "text-decoration:line-through;color:" + colours().faint.name()) +
                (edit.length > 0 && !edit.replacement.isEmpty() ? "&thinsp;" : "") +
                styled(edit.replacement, changedStyle());
        at = edit.start + edit.length;
    }
    return html + styled(shortened(text.mid(at)), {});
}

void scrollToFirstChange(QTextBrowser& browser)
{
    for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            if (!part.fragment().charFormat().fontUnderline())
                continue;
            QTextCursor cursor(block);
            cursor.setPosition(part.fragment().position());
            const QRect line = browser.cursorRect(cursor);
            QScrollBar* bar = browser.verticalScrollBar();
            if (const int room = browser.viewport()->height(); line.bottom() > room)
                bar->setValue(bar->value() + line.top() - room / 3);
            return;
        }
    }
}

} // namespace twinscope
