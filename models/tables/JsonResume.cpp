#include "tables/JsonResume.h"

#include "core/Format.h"

#include <QHash>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <optional>

// The words that are added here become part of an English text, and are not translated.
namespace twinscope {
namespace {

/// What the names of the résumé's fields start with. Nothing unless there is exactly one résumé.
std::optional<QString> resumeRoot(const QList<JsonField>& fields)
{
    static const QRegularExpression basics(
        QStringLiteral("\\A([^.]+\\.)?basics\\.(?:name|label|email|summary)\\z"));
    QSet<QString> roots;
    int histories = 0;
    for (const JsonField& field : fields) {
        if (field.name.contains(u"basics.")) {
            if (const auto match = basics.match(field.name); match.hasMatch())
                roots << match.captured(1);
        } else if ((field.name == u"work" || field.name == u"education") && !field.listed.isEmpty()) {
            histories += field.listed.first().key.isEmpty() ? 0 : 1;
        }
    }
    if (roots.isEmpty() && histories == 2)
        return QString();
    return roots.size() == 1 ? std::optional(*roots.begin()) : std::nullopt;
}

/// A job, a degree or a skill: what it was, when, and then the rest in the document's order.
QString entryText(QList<ListedValue> values)
{
    const auto take = [&values](std::initializer_list<const char*> keys) {
        QStringList taken;
        for (const char* key : keys) {
            values.removeIf([&](const ListedValue& each) {
                return each.key == QLatin1String(key) && (taken << each.value, true);
            });
        }
        return taken.join(u", ");
    };
    const QString title = take({"position", "title", "studyType", "area", "name", "company", "organization",
                                "institution", "entity", "awarder", "issuer", "publisher", "location",
                                "language", "fluency", "level", "network", "username"});
    const QString start = take({"startDate"});
    const QString end = take({"endDate", "date", "releaseDate"});
    const QString keywords = take({"keywords"});
    QStringList lines{title.isEmpty() || keywords.isEmpty() ? title + keywords : title + ": " + keywords,
                      start.isEmpty() ? end
                                      : start + " – " + (end.isEmpty() ? QStringLiteral("present") : end)};
    static const QStringList plain{"", "summary", "description", "reference", "url", "website"};
    for (qsizetype i = 0; i < values.size(); ++i) {
        const auto& [entry, key, value] = values.at(i);
        if (plain.contains(key))
            lines << value;
        else if (key == u"highlights")
            lines << "- " + value;
        else if (i > 0 && values.at(i - 1).key == key)
            lines.last() += ", " + value;
        else
            lines << headingOf(key) + ": " + value;
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString sectionText(const QList<ListedValue>& listed)
{
    QStringList entries;
    for (auto first = listed.begin(); first != listed.end();) {
        const auto last = std::find_if(
            first, listed.end(), [first](const ListedValue& each) { return each.entry != first->entry; });
        entries << entryText({first, last});
        first = last;
    }
    const bool spansLines =
        std::ranges::any_of(entries, [](const QString& each) { return each.contains(u'\n'); });
    return entries.join(spansLines ? "\n\n" : "\n");
}

} // namespace

bool isJsonResume(const QList<JsonField>& fields)
{
    return resumeRoot(fields).has_value();
}

QStringList writeOutJsonResume(QList<JsonField>& fields)
{
    const std::optional<QString> root = resumeRoot(fields);
    if (!root)
        return {};
    static const QStringList sections{"work",         "volunteer",    "education", "awards",
                                      "certificates", "publications", "skills",    "languages",
                                      "interests",    "references",   "projects",  "summary"};
    QStringList shown;
    for (JsonField& field : fields) {
        const QString path = field.name.mid(root->size());
        // A list of bare values may be someone's labels or groups, and no section.
        const bool isOwnSection =
            !field.listed.isEmpty() && !field.listed.first().key.isEmpty() && !path.contains(u'.');
        if (field.value.startsWith(u"data:image"))
            field.value.clear();
        if (!field.name.startsWith(*root) ||
            !(isOwnSection || path.startsWith(u"basics.") || sections.contains(path.section(u'.', 0, 0))))
            continue;
        shown << field.name;
        if (!field.listed.isEmpty())
            field.value = sectionText(field.listed);
    }
    return shown;
}

QString jsonResumeDetail(const QString& field)
{
    static const QRegularExpression detail(QStringLiteral("(?:\\A|\\.)basics\\.(?!summary\\z)(.+)"));
    return detail.match(field).captured(1);
}

QString jsonResumeHeading(const QString& field)
{
    static const QHash<QString, QString> headings{{"work", "Work experience"}, {"volunteer", "Volunteering"}};
    const QString key = field.section(u'.', -1);
    return headings.value(key, headingOf(key));
}

QString headingOf(const QString& name)
{
    static const QRegularExpression joint(QStringLiteral("_|(?<=\\p{L})\\.(?=\\p{L}{2})|:\\z"));
    static const QRegularExpression hump(QStringLiteral("(?<=\\p{Ll})(?=\\p{Lu})"));
    QString words = QString(name).replace(joint, QStringLiteral(" ")).simplified();
    // "LinkedIn" and "PhD thesis" are written as they are meant.
    if (!name.contains(u' ') && !name.isEmpty() && name.front().isLower() && name.contains(hump))
        words = words.replace(hump, QStringLiteral(" ")).toLower();
    return withCapital(words);
}

} // namespace twinscope
