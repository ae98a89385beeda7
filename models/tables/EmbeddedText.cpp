#include "tables/EmbeddedText.h"

#include "tables/TextSource.h"

#include <QRegularExpression>
#include <QSet>

#include <libxml/HTMLparser.h>

namespace twinscope {
namespace {

/// By the byte-order mark, else in the encoding that is `named`, else as UTF-8.
std::optional<QByteArray> asUtf8(const QByteArray& bytes, const QString& named)
{
    QByteArray text;
    if (bytes.isEmpty())
        return text;
    if (!named.isEmpty() && !isEncoding(named))
        return std::nullopt;
    // Browsers and Word take both of these labels for the Windows code page, which has more characters.
    const bool isWestern = named.compare(u"iso-8859-1", Qt::CaseInsensitive) == 0 ||
                           named.compare(u"us-ascii", Qt::CaseInsensitive) == 0;
    TextDecoder decoder(bytes, isWestern ? QStringLiteral("windows-1252") : named);
    if (!decoder.append(bytes, text) || !decoder.append({}, text) || text.contains('\0'))
        return std::nullopt;
    return text;
}

/// The value of `name` in a MIME header or an HTML tag, as in `charset="utf-8"`.
QString parameterIn(const QByteArray& header, const QString& name)
{
    const QRegularExpression parameter(name + R"re(\s*=\s*(?|"([^"]*)"|'?([^\s;"'>/]+)))re",
                                       QRegularExpression::CaseInsensitiveOption);
    return parameter.match(QString::fromLatin1(header)).captured(1);
}

/// Collects a page's text as libxml2 parses it, a block a line.
class PageText
{
public:
    static std::optional<QString> of(const QByteArray& bytes, const QString& charset)
    {
        std::optional<QByteArray> html =
            asUtf8(bytes, charset.isEmpty() ? parameterIn(bytes.left(4096), "<meta[^>]*charset") : charset);
        if (!html || html->isEmpty())
            return html ? std::optional(QString()) : std::nullopt;
        // Word writes these around each bullet, and libxml2 would take them for text.
        static const QRegularExpression condition(QStringLiteral(R"(<!\[(if [^\]<>]*|endif)\]>)"));
        html = QString::fromUtf8(*html).remove(condition).toUtf8();
        [[maybe_unused]] static const bool isReady = (xmlInitParser(), true);
        const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxtPtr)> parser(htmlNewParserCtxt(),
                                                                                  htmlFreeParserCtxt);
        if (!parser)
            return std::nullopt;
        PageText page;
        *parser->sax = {};
        parser->sax->startElement = [](void* context, const xmlChar* name, const xmlChar** attributes) {
            if (!in(context).enter(viewOf(name), attributes))
                xmlStopParser(static_cast<htmlParserCtxtPtr>(context));
        };
        parser->sax->endElement = [](void* context, const xmlChar* name) { in(context).leave(viewOf(name)); };
        parser->sax->characters =
            parser->sax->ignorableWhitespace = [](void* context, const xmlChar* text, int size) {
                in(context).add(QString::fromUtf8(reinterpret_cast<const char*>(text), size));
            };
        parser->_private = &page;
        htmlCtxtReadMemory(parser.get(), html->constData(), static_cast<int>(html->size()), nullptr, "UTF-8",
                           HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                               HTML_PARSE_IGNORE_ENC);
        return page.m_isTooDeep ? std::nullopt : std::optional(page.m_text);
    }

private:
    struct Element {
        bool isHidden = false;
        bool keepsSpaces = false;
    };

    static PageText& in(void* context)
    {
        return *static_cast<PageText*>(static_cast<htmlParserCtxtPtr>(context)->_private);
    }
    static QLatin1String viewOf(const xmlChar* text)
    {
        return QLatin1String(reinterpret_cast<const char*>(text));
    }

    bool enter(QLatin1String name, const xmlChar** attributes)
    {
        constexpr qsizetype deepest = 256;
        static const QSet<QString> unseen{"script", "style", "template", "title", "xml"};
        static const QRegularExpression hiding(
            QStringLiteral(R"(display\s*:\s*none|visibility\s*:\s*hidden|mso-hide\s*:\s*all)"),
            QRegularExpression::CaseInsensitiveOption);
        Element element = m_open.last();
        element.isHidden = element.isHidden || unseen.contains(name);
        element.keepsSpaces = element.keepsSpaces || name == u"pre";
        for (const xmlChar** each = attributes; each && *each; each += 2) {
            if (viewOf(each[0]) == u"hidden" ||
                (viewOf(each[0]) == u"style" && QString(viewOf(each[1])).contains(hiding)))
                element.isHidden = true;
        }
        m_open.append(element);
        separate(name);
        m_isTooDeep = m_isTooDeep || m_open.size() > deepest;
        return !m_isTooDeep;
    }

    void leave(QLatin1String name)
    {
        separate(name);
        if (m_open.size() > 1)
            m_open.removeLast();
    }

    void separate(QLatin1String name)
    {
        static const QSet<QString> blocks = [] {
            const QStringList names =
                QStringLiteral(
                    "address article aside blockquote br caption center dd div dl dt figcaption footer h1 h2 "
                    "h3 h4 h5 h6 header hr li main nav ol p pre section table td th tr ul")
                    .split(u' ');
            return QSet<QString>(names.begin(), names.end());
        }();
        if (m_open.last().isHidden || !blocks.contains(name))
            return;
        if (m_text.endsWith(u' '))
            m_text.chop(1);
        if (!m_text.endsWith(u'\n'))
            m_text += u'\n';
    }

    void add(const QString& text)
    {
        if (m_open.last().isHidden)
            return;
        for (const QChar c : text) {
            if (m_open.last().keepsSpaces || !c.isSpace())
                m_text += c;
            else if (!m_text.isEmpty() && !m_text.back().isSpace())
                m_text += u' ';
        }
    }

    QString m_text;
    QList<Element> m_open{Element{}};
    bool m_isTooDeep = false;
};

std::optional<QString> plainText(const QByteArray& bytes, const QString& charset)
{
    const std::optional<QByteArray> text = asUtf8(bytes, charset);
    return text ? std::optional(QString::fromUtf8(*text)) : std::nullopt;
}

/// The text of a MIME entity whose lines end in "\n". A web archive's page is its first part, and the others
/// are the page's pictures and styles (RFC 2557).
std::optional<QString> archiveText(const QByteArray& entity, int depth = 0)
{
    constexpr int deepest = 4;
    const qsizetype headEnd = entity.indexOf("\n\n");
    if (headEnd < 0 || depth > deepest)
        return std::nullopt;
    const QByteArray head = entity.first(headEnd);
    const auto says = [lower = head.toLower().replace(' ', "").replace('\t', "")](const char* words) {
        return lower.contains(words);
    };
    QByteArray body = entity.sliced(headEnd + 1);
    if (says("content-type:multipart/")) {
        const QByteArray boundary = "\n--" + parameterIn(head, "boundary").toLatin1();
        const qsizetype first = body.indexOf(boundary);
        const qsizetype start = first < 0 ? first : body.indexOf('\n', first + 1);
        const qsizetype end = start < 0 ? start : body.indexOf(boundary, start);
        return end < 0 ? std::nullopt : archiveText(body.sliced(start, end - start), depth + 1);
    }
    if (says("content-transfer-encoding:base64"))
        body = QByteArray::fromBase64(body);
    else if (says("content-transfer-encoding:quoted-printable"))
        body = QByteArray::fromPercentEncoding(body.sliced(1).replace("=\n", ""), '=');
    const QString charset = parameterIn(head, "charset");
    if (says("content-type:text/html"))
        return PageText::of(body, charset);
    return says("content-type:text/plain") ? plainText(body, charset) : std::nullopt;
}

} // namespace

std::optional<QString> embeddedText(const QByteArray& bytes, const QString& contentType, const QString& name)
{
    const QString format = (contentType.isEmpty() ? name.section(u'.', -1) : contentType).toLower();
    const QString charset = parameterIn(contentType.toLatin1(), "charset");
    if (bytes.startsWith("{\\rtf"))
        return std::nullopt;
    if (format.startsWith(u"mht") || format.startsWith(u"message/rfc822") || format.startsWith(u"multipart/"))
        return archiveText(QByteArray(bytes).replace("\r\n", "\n"));
    if (format.contains(u"htm"))
        return PageText::of(bytes, charset);
    return format == u"txt" || format.startsWith(u"text/plain") ? plainText(bytes, charset) : std::nullopt;
}

} // namespace twinscope
