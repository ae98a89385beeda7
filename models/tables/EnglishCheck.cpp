#include "tables/EnglishCheck.h"

#include "core/Tr.h"

#include <QSet>

namespace twinscope {
namespace {

QSet<QString> wordSet(const char* words)
{
    const QStringList list = QString::fromUtf8(words).split(u' ');
    return {list.begin(), list.end()};
}

} // namespace

bool isForeign(QStringView text)
{
    // Words that English shares with another language, such as "in", "is" and "was", are in neither list.
    static const QSet<QString> english =
        wordSet("the and she he his her their they has have had with from at of for that this which who are "
                "were been by also after works worked years it my our you your not but");
    // German, French, Spanish, Portuguese, Italian, Dutch, Scandinavian, Polish, Czech, Finnish, Turkish and
    // Indonesian, in that order.
    static const QSet<QString> other = wordSet(
        "der die das und ist sie er ein eine einer mit von für im seit als bei auf zu sich ihre seine jahren "
        "le les et est elle il une des du dans pour avec depuis sur au qui ses "
        "de la el los las y es ella él en con una un por para del que su sus desde años "
        "ele ela é em com uma um da dos na não anos "
        "di che è della nel lei lui ha dal anni "
        "het een zij hij van voor bij met heeft haar zijn "
        "och og hon hun han är på som av af har "
        "się jest w z oraz od lat je ve se ja hän oli bir için olarak ile dan yang dia adalah");
    qsizetype letters = 0;
    qsizetype otherScript = 0;
    qsizetype accented = 0;
    qsizetype lead = 0; // Of other languages' words over English ones.
    bool anyEnglish = false;
    QString word;
    bool isLoose = true;
    QChar previous;
    for (const QChar c : text.left(600).toString() + u' ') {
        if (c.isLetter()) {
            ++letters;
            if (c.unicode() >= 0x80)
                ++(c.script() == QChar::Script_Latin ? accented : otherScript);
            isLoose = word.isEmpty() ? !QStringView(u".@/").contains(previous) : isLoose;
            word += c;
        } else if (!word.isEmpty()) {
            // Neither the "com" of an address nor an initial is a word of any language.
            word = isLoose && !(word.size() == 1 && word.isUpper()) ? word.toLower() : QString();
            const bool isEnglish = english.contains(word);
            anyEnglish = anyEnglish || isEnglish;
            lead += (other.contains(word) ? 1 : 0) - (isEnglish ? 1 : 0);
            word.resize(0);
        }
        previous = c;
    }
    return otherScript * 2 > letters || lead >= 2 ||
           (!anyEnglish && accented >= 5 && accented * 20 > letters);
}

void LanguageCheck::add(const QString& text)
{
    constexpr qint64 allUpTo = 2000;
    constexpr qint64 stride = 101; // A prime, so that it is in step with no pattern in the file.
    const qint64 weight = ++m_texts <= allUpTo ? 1 : stride;
    if (m_texts % weight != 0)
        return;
    m_weighed += weight;
    m_foreign += isForeign(text) ? weight : 0;
}

QString LanguageCheck::warning() const
{
    if (m_foreign == 0 || m_foreign * 10 < m_weighed)
        return {};
    return Tr::tr("About %1% of the texts are not in English. The rules that make twins are English, so they "
                  "will miss the words to change, and the findings will not hold for those texts.")
        .arg((100 * m_foreign + m_weighed / 2) / m_weighed);
}

} // namespace twinscope
