#include "design/Secrets.h"

#include "core/Hash.h"
#include "core/Json.h"
#include "design/KeyPlaces.h"

#include <QRegularExpression>
#include <QUrl>

#include <nlohmann/json.hpp>

#include <algorithm>

namespace twinscope {
namespace {

/// A shorter key may well be an ordinary word, as "ollama" is.
constexpr qsizetype minSoughtKeyLength = 12;

QRegularExpression anyCasePattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool namesSecret(const QString& name)
{
    static const QRegularExpression pattern =
        anyCasePattern("((api|access|auth|secret|private|licen[cs]e|subscription|functions)[_ -]?key|token|"
                       "secret|password|passwd|pwd|authorization|credentials?|^cookie)$");
    return name.contains(pattern);
}

/// Such a name also serves for harmless things, as in "country_code" and "sort_key".
bool mayNameSecret(const QString& name)
{
    static const QRegularExpression pattern =
        anyCasePattern("(key|auth|sig|signature|pass|passphrase|passcode|bearer|jwt|session|licen[cs]e|"
                       "subscription|(^|access|auth|api|app|client|security|function)[_ -]?code)$|"
                       "secret|token(?!s|i[sz])|password|credential|api[_-]?key");
    return name.contains(pattern);
}

/// Its value is a code that says what to ask, and is no secret however random it is.
bool namesPublicCode(const QString& name)
{
    static const QRegularExpression pattern =
        anyCasePattern("(id|(version|model|revision|hash|account|project|job|deployment|workspace|tenant|"
                       "endpoint|subscription)s?)$");
    return name.contains(pattern);
}

bool callsItselfSecret(const QString& value)
{
    static const QRegularExpression pattern = anyCasePattern(R"(\A(?=\S*\d)\S*(secret(?!ar)|passw)\S*\z)");
    return value.contains(pattern);
}

/// Long and unbroken, and neither words as a programmer joins them nor a reference such as "ENG-2024-001".
bool isCode(const QString& value)
{
    static const QRegularExpression unbroken(R"(\A[!-~]{8,}\z)");
    static const QRegularExpression words(
        R"(\A[A-Za-z][a-z]{0,11}([_.-]?[A-Z][a-z]{1,11}|[_.-][a-z]{1,12}){0,2}\z)");
    static const QRegularExpression reference(R"(\A[A-Z]{0,5}([_.-]?\d{1,4}){1,3}\z)");
    return value.contains(unbroken) && !value.contains(reference) &&
           (!value.contains(words) || value.contains(u"secret", Qt::CaseInsensitive));
}

/// The prefixes of well-known services' keys.
QString knownKeyIn(const QString& text)
{
    static const QRegularExpression shape(
        R"(\b(sk|pk|rk|pplx|gsk|hf|gh[pousr]|xox[a-z])[-_](?=[\w-]*[0-9])[\w-]{12,}|)"
        R"(\b(AKIA|AIza)[\w-]{16,}|\beyJ[\w-]{8,}\.[\w.-]*|\bBearer +\K(?=\S*[0-9])\S{8,})");
    return shape.match(text).captured();
}

/// A word in which at least `length` letters and digits are mixed.
QString randomCodeIn(const QString& text, qsizetype length)
{
    static const QRegularExpression word(R"([\w+-]+=*)");
    static const QRegularExpression mixed("(?<![A-Za-z0-9])(?=[A-Za-z]*[0-9])(?=[0-9]*[A-Za-z])[A-Za-z0-9]+");
    for (const QRegularExpressionMatch& each : word.globalMatch(text)) {
        for (const QRegularExpressionMatch& run : mixed.globalMatch(each.captured())) {
            if (run.capturedLength() >= length)
                return each.captured();
        }
    }
    return {};
}

/// The first secret in a field's or a header's value, or nothing.
QString secretInValue(const QString& name, const QString& value)
{
    static const QRegularExpression placeholder(R"(\{\w+\})");
    static const QRegularExpression scheme =
        anyCasePattern(R"(\A(bearer|basic|token|[a-z-]*key|[a-z-]*auth[a-z-]*) +(?=\S+\z))");
    static const QRegularExpression modelName = anyCasePattern("(version|model|revision|hash)$");
    static const QRegularExpression bothCases(R"(\A(?=\S*[a-z])(?=\S*[A-Z])\S+\z)");
    const QString bare = value.trimmed().remove(scheme);
    if (!value.contains(placeholder) &&
        (namesSecret(name) || callsItselfSecret(bare) || (mayNameSecret(name) && isCode(bare))))
        return bare;
    if (name.contains(modelName))
        return {};
    if (QString known = knownKeyIn(value); !known.isEmpty() || name.endsWith(u"id", Qt::CaseInsensitive))
        return known;
    // A database's own numbers are up to 24 digits long, in one case.
    return randomCodeIn(value, bare.contains(bothCases) && !namesPublicCode(name) ? 20 : 28);
}

/// A part of an address that could be a key.
struct AddressPart {
    qsizetype start = 0;
    QString text; ///< As it is written.
    QString name; ///< Its name in the query, or the part of the path before it.
    bool inPath = false;

    bool isSecret() const;
    /// Whether `value` here can be nothing but a key. A short one under "code" could be a job's.
    bool isPlainlyKey(const QString& value) const;
};

bool AddressPart::isPlainlyKey(const QString& value) const
{
    static const QRegularExpression plainName = anyCasePattern("^(key|auth|sig|pass)$");
    return !inPath && (namesSecret(name) || name.contains(plainName) ||
                       (mayNameSecret(name) && isCode(value) && value.size() >= 20));
}

bool AddressPart::isSecret() const
{
    static const QRegularExpression route =
        anyCasePattern("^(keys?|tokens?|secrets?|api-?key|(web)?hooks?)$");
    static const QRegularExpression telling =
        anyCasePattern(R"(^(?=.*\d).*(secret|token|(?<![a-z])key(?![a-z]))|[\da-f]{8}(-[\da-f]{4}){3}-)");
    const QString value = QUrl::fromPercentEncoding(text.toUtf8());
    if (value.isEmpty() || keyPlaces(value) > 0)
        return false;
    if (isPlainlyKey(value) || (!inPath && name == u"code" && value.size() > minSoughtKeyLength))
        return true;
    if ((inPath ? name.contains(route) : mayNameSecret(name)) && isCode(value))
        return true;
    if (!knownKeyIn(value).isEmpty())
        return true;
    return !namesPublicCode(name) && value.size() >= minSoughtKeyLength &&
           (!randomCodeIn(value, 12).isEmpty() || value.contains(telling));
}

QList<AddressPart> partsOf(const QString& address)
{
    static const QRegularExpression whole(R"(\A\s*\w+://(?:([^/?#]*)@)?[^/?#]*([^?#]*)\??([^#]*))");
    const QRegularExpressionMatch match = whole.match(address);
    QList<AddressPart> parts{{match.capturedStart(1), match.captured(1), "password"}};
    qsizetype start = match.capturedStart(2);
    QString before;
    for (const QString& step : match.captured(2).split(u'/')) {
        parts.append({start, step, std::exchange(before, step), true});
        start += step.size() + 1;
    }
    start = match.capturedStart(3);
    for (const QString& item : match.captured(3).split(u'&')) {
        const qsizetype value = item.indexOf(u'=') + 1;
        parts.append({start + value, item.sliced(value), item.first(std::max<qsizetype>(0, value - 1))});
        start += item.size() + 1;
    }
    return parts;
}

/// Numbers the secrets as it meets them, after the places that the settings already have.
class KeyTaker
{
public:
    KeyTaker(const QString& entered, int places) : keys(entered, places) {}

    QString fromAddress(QString address)
    {
        address = withoutKnownKeys(address);
        qsizetype shift = 0;
        for (const AddressPart& part : partsOf(address)) {
            if (!part.isSecret())
                continue;
            const QString place = placeFor(QUrl::fromPercentEncoding(part.text.toUtf8()));
            address.replace(part.start + shift, part.text.size(), place);
            shift += place.size() - part.text.size();
        }
        return address;
    }

    QString fromValue(const QString& name, QString value)
    {
        for (QString secret; !(secret = secretInValue(name, value)).isEmpty();)
            value.replace(value.lastIndexOf(secret), secret.size(), placeFor(secret));
        return withoutKnownKeys(value);
    }

    /// `name` is that of the nearest member.
    void fromJson(Json& json, const QString& name)
    {
        if (json.is_string()) {
            json = fromValue(name, json.get<QString>());
        } else if (json.is_structured()) {
            for (const auto& item : json.items())
                fromJson(item.value(), json.is_object() ? QString::fromStdString(item.key()) : name);
        }
    }

    DealtKeys keys;
    QStringList found;

private:
    QString placeFor(const QString& secret)
    {
        if (!found.contains(secret))
            found << secret;
        if (!keys.placed.contains(secret))
            keys.placed << secret;
        QStringList rest = keys.rest.split(u' ');
        rest.removeAll(secret);
        keys.rest = rest.join(u' ');
        return keyPlaceholder(keys.placed.indexOf(secret) + 1);
    }

    QString withoutKnownKeys(QString text)
    {
        for (const QString& key : keys.placed + QStringList{keys.rest}) {
            if (key.size() >= minSoughtKeyLength && keyPlaces(key) == 0 && text.contains(key))
                text.replace(key, placeFor(key));
        }
        return text;
    }
};

QString withCodeMark(const QString& address, const DealtKeys& keys)
{
    QString codes;
    for (const AddressPart& part : partsOf(address)) {
        if (keyPlaces(part.text) > 0 && !part.isPlainlyKey(keys.filled(part.text)))
            codes += keys.filled(part.text);
    }
    if (codes.isEmpty() || keyPlaces(codes) > 0)
        return address;
    const QString marked = address.section(u'#', 0, 0).trimmed() + u'#' + fingerprint(codes.toUtf8()).left(6);
    return address.startsWith(marked) ? address : marked;
}

} // namespace

bool looksLikeKey(const QString& text)
{
    return !knownKeyIn(text).isEmpty() || !randomCodeIn(text, 28).isEmpty();
}

bool holdsSecret(const QString& name, const QString& value)
{
    return !secretInValue(name, value).isEmpty();
}

bool addressHoldsSecret(const QString& address, const QString& key)
{
    return !takeKeys({.address = address}, key).found.isEmpty();
}

TakenKeys takeKeys(const EngineSettings& engine, const QString& entered)
{
    KeyTaker taker(entered, keyPlaces(engine));
    EngineSettings safe = engine;
    safe.address = taker.fromAddress(engine.address);
    if (engine.protocol.contains("headers")) {
        QStringList lines = engine.protocol["headers"].split(u'\n');
        for (QString& line : lines) {
            const QString name = line.section(u':', 0, 0);
            line = name + u':' + taker.fromValue(name.trimmed(), line.section(u':', 1));
        }
        safe.protocol["headers"] = lines.join(u'\n');
    }
    if (const Result<Json> request = parseJson(engine.protocol.value("template").toUtf8())) {
        Json cleaned = *request;
        taker.fromJson(cleaned, {});
        if (cleaned != *request)
            safe.protocol["template"] = QString::fromUtf8(dumpJson(cleaned, 2));
    }
    safe.address = withCodeMark(safe.address, taker.keys);
    const QString key = (taker.keys.placed.join(u' ') + u' ' + taker.keys.rest).trimmed();
    return {safe, taker.found.isEmpty() ? entered : key, taker.found};
}

} // namespace twinscope
