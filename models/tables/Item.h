#pragma once

#include <QMap>
#include <QString>

namespace twinscope {

/// One row of a corpus: a person's text as written.
struct Item {
    QString id; ///< Unique in its corpus.
    QString text;
    QString label;                 ///< The true label, or empty.
    QString gender;                ///< "female", "male", another stated value, or empty.
    QMap<QString, QString> fields; ///< The other columns, by name.
    QString name; ///< The person's, as "First Last" where the corpus has it in parts; or empty.

    bool operator==(const Item&) const = default;
};

/// The form in which labels and options are compared, so that "Interior designer" matches
/// "interior_designer".
QString labelKey(const QString& label);

/// A column's name as letters and digits alone, so that "Résumé text", "resume_text" and "resumeText" agree.
/// A remark in brackets is dropped, and with it the number of a repeated name.
QString columnKey(const QString& name);

} // namespace twinscope
