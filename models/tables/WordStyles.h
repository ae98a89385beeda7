#pragma once

#include "tables/OfficeFile.h"

#include <QHash>

namespace twinscope {

/// The value of an element that is on unless it says otherwise, such as `titlePg`.
bool isSwitchedOn(const XmlPart& xml);

/// What a Word document says of a run, as far as that decides whether it is hidden.
struct RunFormat {
    QString tableStyle;
    QString paragraphStyle;
    QString characterStyle;
    std::optional<bool> isHidden;

    /// Takes in the properties of a table, a paragraph or a run, which `xml` has just entered.
    void read(XmlPart& xml);
};

/// Which of a Word document's styles hide their text (ECMA-376, part 1, 17.7).
class WordStyles
{
public:
    WordStyles() = default;
    WordStyles(const OfficeFile& file, const QString& part);

    bool hides(const RunFormat& format) const;

private:
    struct Style {
        QString basedOn;
        std::optional<bool> isHidden;
    };

    std::optional<bool> isHiddenBy(QString id) const;

    QHash<QString, Style> m_styles;
    QString m_defaultParagraphStyle;
    bool m_isHiddenByDefault = false;
};

} // namespace twinscope
