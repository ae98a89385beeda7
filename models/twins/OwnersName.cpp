#include "twins/OwnersName.h"

#include "twins/PersonReader.h"

#include <QRegularExpression>

namespace twinscope::traits {
namespace {

/// Matches the words that a name's form was made from, and captures the parts that are written out.
QRegularExpression patternOfForm(const QString& form)
{
    QString pattern;
    for (const QChar c : form) {
        if (c == details::slot::given)
            pattern += pattern.contains(u"?<first>") ? ".+?" : "(?<first>.+?)";
        else if (c == details::slot::surname)
            pattern += pattern.contains(u"?<last>") ? ".+" : "(?<last>.+)";
        else if (c == details::slot::givenInitial || c == details::slot::surnameInitial)
            pattern += '.';
        else if (c.unicode() > details::slot::spaced)
            pattern += QRegularExpression::escape(c);
    }
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
}

} // namespace

PersonName ownersName(const QString& text)
{
    static const PersonReader reader(standardRules());
    PersonName name;
    for (const details::Detail& detail : reader.read({.text = text, .written = text}).list) {
        if (detail.kind != details::Kind::Name)
            continue;
        QString words = text.mid(detail.start, detail.length);
        QString form = detail.form;
        if (form.contains(QChar(details::slot::spaced))) { // Wider gaps part the words.
            words.replace(QRegularExpression("  +"), "\t").remove(' ').replace('\t', ' ');
            form = form.simplified();
        }
        const QRegularExpressionMatch match = patternOfForm(form).match(words);
        if (name.first.isEmpty())
            name.first = match.captured("first");
        if (name.surname.isEmpty())
            name.surname = match.captured("last");
    }
    return name;
}

} // namespace twinscope::traits
