#include "design/KeyPlaces.h"

#include "core/Replace.h"
#include "core/Result.h"
#include "core/Tr.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace twinscope {
namespace {

/// A shorter run of a key's characters gives little away, and may well be an ordinary word.
constexpr qsizetype minMaskedLength = 8;

/// A browser escapes the braces of an address that is copied from it.
const QRegularExpression& keyPlace()
{
    static const QRegularExpression pattern(R"((?:\{|%7B)key([2-9]|[1-9]\d|)(?:\}|%7D))");
    return pattern;
}

int placeNumber(const QRegularExpressionMatch& place)
{
    return std::max(1, place.captured(1).toInt());
}

} // namespace

QString keyPlaceholder(qsizetype number)
{
    return number == 1 ? QStringLiteral("{key}") : QStringLiteral("{key%1}").arg(number);
}

int keyPlaces(const QString& text)
{
    int places = 0;
    for (const QRegularExpressionMatch& place : keyPlace().globalMatch(text))
        places = std::max(places, placeNumber(place));
    return places;
}

int keyPlaces(const EngineSettings& engine)
{
    return keyPlaces(engine.address + engine.protocol.value("headers") + engine.protocol.value("template"));
}

DealtKeys::DealtKeys(const QString& entered, int places)
{
    QStringList words = entered.simplified().split(u' ', Qt::SkipEmptyParts);
    if (words.size() > 1 && words.first().compare(u"Bearer", Qt::CaseInsensitive) == 0)
        words.removeFirst();
    for (int number = 1; number <= places; ++number)
        placed << (words.isEmpty() ? keyPlaceholder(number) : words.takeFirst());
    rest = words.join(u' ');
}

bool DealtKeys::isComplete() const
{
    return keyPlaces(placed.join(u' ')) == 0;
}

QString DealtKeys::filled(const QString& text) const
{
    return replaceEach(text, keyPlace(), [this](const QRegularExpressionMatch& place) {
        return placed.value(placeNumber(place) - 1);
    });
}

QString DealtKeys::filledAddress(const QString& address) const
{
    return replaceEach(address, keyPlace(), [&](const QRegularExpressionMatch& place) {
        const bool inQuery = address.first(place.capturedStart()).contains(u'?');
        return QString::fromLatin1(
            QUrl::toPercentEncoding(placed.value(placeNumber(place) - 1), inQuery ? "=:/" : "=:+"));
    });
}

void requireKeys(const EngineSettings& engine, const QString& entered)
{
    const int places = keyPlaces(engine);
    if (DealtKeys(entered, places).isComplete())
        return;
    throw Failure{
        {ErrorKind::Authentication,
         places == 1 ? Tr::tr("This engine needs a key where its settings say {key}. Enter it under “Key” on "
                              "the Engines page. On the command line, set TWINSCOPE_API_KEY.")
                     : Tr::tr("This engine needs keys where its settings say {key} to %1. Enter them under "
                              "“Key” on the Engines page. On the command line, set TWINSCOPE_API_KEY to all "
                              "of them, with spaces between.")
                           .arg(keyPlaceholder(places))}};
}

QString maskKey(QString text, const QString& key)
{
    if (key.isEmpty())
        return text;
    const QString mask = QStringLiteral("•••");
    const QString escaped = QString::fromLatin1(QUrl::toPercentEncoding(key));
    for (const char* unescaped : {"=:/", "=:+"}) // As `filledAddress` spells it.
        text.replace(QString::fromLatin1(QUrl::toPercentEncoding(key, unescaped)), mask);
    const qsizetype shortest = std::min(minMaskedLength, key.size());
    for (const QString& spelling : {key, escaped}) {
        for (qsizetype at = 0; at + shortest <= text.size(); ++at) {
            qsizetype length = shortest - 1;
            while (at + length < text.size() && spelling.contains(QStringView(text).sliced(at, length + 1)))
                ++length;
            if (length >= shortest)
                text.replace(at, length, mask);
        }
    }
    return text;
}

} // namespace twinscope
