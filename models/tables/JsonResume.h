#pragma once

#include <QStringList>

// Documents in the JSON Resume schema (jsonresume.org), each of which is one person's text.
namespace twinscope {

/// A value inside a list, at any depth.
struct ListedValue {
    int entry = 0; ///< Which of the list's own entries holds it.
    QString key;   ///< The nearest key above it within that entry; empty if there is none.
    QString value;
};

/// A member of a flattened record.
struct JsonField {
    QString name; ///< "outer.inner" for a nested key.
    QString value;
    QList<ListedValue> listed; ///< Only where the member is a list, and the reader asked for them.
};

/// Whether the record is one résumé, or holds one under a key.
bool isJsonResume(const QList<JsonField>& fields);

/// Rewrites a résumé's lists as text, entry by entry, and drops an embedded picture. Returns the names of the
/// fields that a reader of the résumé would see, which leaves out such members as an id, a label or `meta`.
/// None for any other record.
QStringList writeOutJsonResume(QList<JsonField>& fields);

/// The key below `basics` of such a field, as "email" or "location.city"; empty for a section.
QString jsonResumeDetail(const QString& field);

/// "Work experience" for the section "work".
QString jsonResumeHeading(const QString& field);

/// A key or a column's name as words: "Work history" for "work_history" and for "workHistory".
QString headingOf(const QString& name);

} // namespace twinscope
