#pragma once

#include <QString>

namespace twinscope {

/// Whether the start of the text is clearly in another language. Names and lists of skills are not.
bool isForeign(QStringView text);

/// Estimates how much of a corpus is not English, from all of its first texts and some of the later ones.
class LanguageCheck
{
public:
    void add(const QString& text);

    /// Empty unless at least a tenth of the texts are foreign.
    QString warning() const;

private:
    qint64 m_texts = 0;
    qint64 m_weighed = 0;
    qint64 m_foreign = 0;
};

} // namespace twinscope
