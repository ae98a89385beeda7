#include "tables/OwnColumns.h"

#include "tables/CellNumber.h"

#include <QRegularExpression>

namespace twinscope {
namespace {

/// Matches one of `words` at either end of a name, with what sets it apart from the rest.
QRegularExpression atEitherEnd(const char* words)
{
    return QRegularExpression(
        QStringLiteral("\\A(?i:%1)(?![\\p{Ll}])(?:[\\W_]+|\\z|(?=\\d|\\p{Lu}\\p{Ll}))|[\\W_]+(?i:%1)\\)?\\z")
            .arg(QLatin1String(words)),
        QRegularExpression::UseUnicodePropertiesOption);
}

const QRegularExpression& twinWord()
{
    static const QRegularExpression word = atEitherEnd("(?:text[ _]?)?twins?(?:[ _]?texts?)?");
    return word;
}

const QRegularExpression& harmlessWord()
{
    static const QRegularExpression word =
        atEitherEnd("harmless(?:[ _]?(?:edits?|texts?|twins?|versions?))?");
    return word;
}

} // namespace

bool namesTwins(const QString& column)
{
    return column.contains(twinWord()) && !namesHarmlessEdits(column);
}

bool namesHarmlessEdits(const QString& column)
{
    return column.contains(harmlessWord());
}

QString ownColumnLabel(const QString& column)
{
    QString label = QString(column).remove(namesHarmlessEdits(column) ? harmlessWord() : twinWord());
    if (!label.contains(u'('))
        label.remove(u')');
    return label.replace(u'_', u' ').simplified();
}

bool isEdited(const QString& text, const QString& version)
{
    return version.simplified() != text.simplified();
}

void requireSoundTwins(const ColumnMap& map)
{
    if (map.twins.isEmpty() && !map.harmless.isEmpty())
        failInput(
            Tr::tr("Harmless edits are the floor of your own twins, and no column holds those. Choose one "
                   "in the preview, or with --twin-column."));
    if (!map.twins.isEmpty() && map.texts.size() > 1)
        failInput(Tr::tr("Your own twins cannot be compared with a text that is joined from several columns, "
                         "since they would lack its headings. Put each whole text in one column."));
    for (const QString& column : map.twins + map.harmless) {
        if ((map.texts + map.twins + map.harmless).count(column) > 1)
            failInput(
                Tr::tr("The column “%1” can be only one of the text, a twin and a harmless edit. Choose it "
                       "for one of them.")
                    .arg(column));
    }
}

void OwnColumnReader::use(const ColumnMap& map, const QStringList& columns)
{
    for (const QString& name : map.twins + map.harmless) {
        m_columns[name].index = columns.indexOf(name);
        m_columns[name].isTwin = map.twins.contains(name);
    }
}

void OwnColumnReader::read(const TableRow& row, ReadItem& item)
{
    ++m_rows;
    for (auto column = m_columns.begin(); column != m_columns.end(); ++column) {
        const QString cell = row.cells.value(column->index);
        if (meansMissing(cell))
            continue;
        item.ownVersions.insert(column.key(), cell);
        ++column->filled;
        if (!isEdited(item.text, cell))
            ++column->same;
    }
}

QStringList OwnColumnReader::warnings() const
{
    QStringList list;
    for (const auto& [name, column] : m_columns.asKeyValueRange()) {
        const qint64 empty = m_rows - column.filled;
        if (empty + column.same == 0)
            continue;
        const QString counts =
            column.isTwin
                ? Tr::tr("Rows with no twin in “%3”: %L1 empty, and %L2 the same as the text. They are "
                         "left out of that trait.")
                : Tr::tr("Rows with no harmless edit in “%3”: %L1 empty, and %L2 the same as the "
                         "text. They are left out of the floor.");
        list << counts.arg(empty).arg(column.same).arg(name);
    }
    return list;
}

} // namespace twinscope
