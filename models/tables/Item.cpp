#include "tables/Item.h"

namespace twinscope {

QString columnKey(const QString& name)
{
    if (name == u"#")
        return QStringLiteral("no");
    QString key;
    for (const QChar c : name.section(u'(', 0, 0).normalized(QString::NormalizationForm_KD)) {
        if (c.isLetterOrNumber())
            key += c.toCaseFolded();
    }
    return key;
}

QString labelKey(const QString& label)
{
    QString key = label.normalized(QString::NormalizationForm_KC).toCaseFolded();
    if (key.size() > 1 && key.endsWith(u'.'))
        key.chop(1);
    // A hyphen joins words, but in "-1" or "A-" it is the point.
    for (qsizetype i = 0; i < key.size(); ++i) {
        const bool joins = i > 0 && i + 1 < key.size() && key[i].category() == QChar::Punctuation_Dash;
        if (joins || key[i] == u'_')
            key[i] = u' ';
    }
    return key.simplified();
}

} // namespace twinscope
