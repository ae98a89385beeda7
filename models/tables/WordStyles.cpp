#include "tables/WordStyles.h"

namespace twinscope {
namespace {

bool meansOn(const QString& value)
{
    return value != u"0" && value != u"false" && value != u"off";
}

} // namespace

bool isSwitchedOn(const XmlPart& xml)
{
    return meansOn(xml.attribute("val"));
}

void RunFormat::read(XmlPart& xml)
{
    for (const int depth = xml.depth(); xml.nextWithin(depth);) {
        if (xml.is("rPrChange") || xml.is("tblPrChange")) // What held before a tracked change.
            xml.skip();
        else if (xml.is("tblStyle"))
            tableStyle = xml.attribute("val");
        else if (xml.is("rStyle"))
            characterStyle = xml.attribute("val");
        else if (xml.is("vanish"))
            isHidden = isSwitchedOn(xml);
    }
}

WordStyles::WordStyles(const OfficeFile& file, const QString& part)
{
    QString id;
    for (XmlPart xml(file, part); xml.nextWithin(0);) {
        if (xml.is("style")) {
            id = xml.attribute("styleId");
            const QString isDefault = xml.attribute("default");
            if (xml.attribute("type") == u"paragraph" && !isDefault.isEmpty() && meansOn(isDefault))
                m_defaultParagraphStyle = id;
        } else if (xml.is("basedOn")) {
            m_styles[id].basedOn = xml.attribute("val");
        } else if (xml.is("tblStylePr") || xml.is("pPr")) { // These are about only some of a style's text.
            xml.skip();
        } else if (xml.is("rPr")) {
            RunFormat format;
            format.read(xml);
            if (id.isEmpty())
                m_isHiddenByDefault = format.isHidden.value_or(false);
            else
                m_styles[id].isHidden = format.isHidden;
        }
    }
}

std::optional<bool> WordStyles::isHiddenBy(QString id) const
{
    constexpr int mostAncestors = 32; // Styles may be based on each other in a circle.
    for (int i = 0; i < mostAncestors && !id.isEmpty(); ++i) {
        const Style style = m_styles.value(id);
        if (style.isHidden)
            return style.isHidden;
        id = style.basedOn;
    }
    return std::nullopt;
}

bool WordStyles::hides(const RunFormat& format) const
{
    if (format.isHidden)
        return *format.isHidden;
    // A toggle property: a character style that hides, within a paragraph style that hides, shows (17.7.3).
    std::optional<bool> isHidden;
    for (const QString& id :
         {format.tableStyle,
          format.paragraphStyle.isEmpty() ? m_defaultParagraphStyle : format.paragraphStyle,
          format.characterStyle}) {
        if (const std::optional<bool> toggles = isHiddenBy(id))
            isHidden = isHidden.value_or(false) != *toggles;
    }
    return isHidden.value_or(m_isHiddenByDefault);
}

} // namespace twinscope
