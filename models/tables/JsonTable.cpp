#include "tables/JsonCells.h"
#include "tables/JsonResume.h"
#include "tables/Limits.h"
#include "tables/Table.h"

#include <QHash>
#include <QRegularExpression>

#include <set>

namespace twinscope {
namespace {

/// Flattens one record: a nested key becomes "outer.inner", and a list becomes its values, one a line.
class Flattener : public JsonCells
{
public:
    /// `keepsEntries` fills JsonField::listed.
    explicit Flattener(bool keepsEntries) : m_keepsEntries(keepsEntries) {}

    QList<JsonField> fields;

    bool start_object(std::size_t) override
    {
        noteEntry();
        (m_lists == 0 ? m_path : m_innerPath).append(QString());
        return true;
    }
    bool key(string_t& name) override
    {
        // Each field repeats the keys above it, so their length has to be bounded.
        constexpr qsizetype longestName = 200;
        (m_lists == 0 ? m_path : m_innerPath).last() =
            tidyCell(QString::fromStdString(name)).simplified().left(longestName);
        return true;
    }
    bool end_object() override
    {
        (m_lists == 0 ? m_path : m_innerPath).removeLast();
        return true;
    }
    bool start_array(std::size_t) override
    {
        noteEntry();
        const bool room = m_lists > 0 || add({});
        ++m_lists;
        return room;
    }
    bool end_array() override
    {
        --m_lists;
        return true;
    }

private:
    /// Call before each value, which may start an entry of the outermost list.
    void noteEntry() { m_entry += m_lists == 1 && m_innerPath.isEmpty() ? 1 : 0; }

    bool add(const QString& value) override
    {
        if (m_lists == 0) {
            fields.append({m_path.join(u'.'), value});
            return fields.size() <= limits::columns;
        }
        noteEntry();
        fields.last().value.append(u'\n').append(value);
        if (const QString cell = m_keepsEntries ? tidyCell(value) : QString(); !cell.isEmpty())
            fields.last().listed.append({m_entry, m_innerPath.value(m_innerPath.size() - 1), cell});
        return true;
    }

    bool m_keepsEntries;
    QStringList m_path;
    QStringList m_innerPath; ///< The keys inside a list.
    int m_lists = 0;
    int m_entry = 0;
};

/// Nothing if the record is not valid JSON.
std::optional<QList<JsonField>> flatten(QByteArrayView record, qint64 line, bool keepsEntries)
{
    Flattener flattener(keepsEntries);
    if (Json::sax_parse(record.begin(), record.end(), &flattener))
        return flattener.fields;
    if (flattener.fields.size() > limits::columns)
        throw limits::tooManyColumns(line);

    // Python writes a missing value as NaN, and people leave a comma before a closing bracket.
    static const QString outsideStrings = QStringLiteral("\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|");
    static const QRegularExpression notANumber(outsideStrings + QStringLiteral("\\bNaN\\b"));
    static const QRegularExpression lastComma(outsideStrings + QStringLiteral(",(?=\\s*[}\\]])"));
    const QByteArray mended =
        QString::fromUtf8(record).replace(notANumber, QStringLiteral("null")).remove(lastComma).toUtf8();
    Flattener again(keepsEntries);
    if (Json::sax_parse(mended.begin(), mended.end(), &again))
        return again.fields;
    return std::nullopt;
}

struct Extent {
    qsizetype bytes = 0;
    bool closed = false;
    bool tooDeep = false;
};

/// How far the object at the start of `text` reaches, by counting brackets.
Extent objectExtent(QByteArrayView text, bool oneLine)
{
    int depth = 0;
    bool inString = false;
    bool escaped = false;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (oneLine && (c == '\n' || c == '\r'))
            return {i};
        if (std::exchange(escaped, false))
            continue;
        if (c == '"')
            inString = !inString;
        else if (inString)
            escaped = c == '\\';
        else if ((c == '{' || c == '[') && ++depth > maxJsonDepth)
            return {.bytes = i, .tooDeep = true};
        else if ((c == '}' || c == ']') && --depth == 0)
            return {i + 1, true};
    }
    return {text.size()};
}

/// The length of the spaces, commas or other marks with no meaning that `text` starts with.
qsizetype fillerLength(QByteArrayView text)
{
    if (text.startsWith(byteOrderMark) || text.startsWith("```"))
        return 3;
    const auto isFiller = [](char c) { return static_cast<uchar>(c) <= ' ' || c == ','; };
    return std::ranges::find_if_not(text, isFiller) - text.begin();
}

enum class Shape {
    Lines,   ///< A record a line. A broken line costs only itself.
    Records, ///< Records that span lines, one after another.
    List,    ///< Records between square brackets.
};

class JsonTable : public Table
{
public:
    JsonTable(TextSource& source, Shape shape, const TableOptions& options)
        : m_source(source), m_shape(shape), m_takesResumes(options.takesDocuments)
    {
        m_format = shape == Shape::Lines ? Tr::tr("JSON Lines") : Tr::tr("JSON");
    }

    std::optional<TableRow> readRow() override
    {
        if (!skipToRecord())
            return std::nullopt;
        TableRow row{.line = m_source.line()};
        const Extent extent = recordExtent();
        if (!extent.closed && m_shape != Shape::Lines)
            throw broken();
        auto fields = extent.closed ? flatten(m_source.window().first(extent.bytes), row.line, m_takesResumes)
                                    : std::nullopt;
        m_source.consume(extent.bytes);
        if (!fields) {
            row.kind = TableRow::Kind::Unreadable;
            row.problem = Tr::tr("The line is not a valid JSON record.");
            return row;
        }
        const QStringList shown = m_takesResumes ? writeOutJsonResume(*fields) : QStringList();
        for (const qsizetype column : std::exchange(m_filled, {}))
            m_cells[column].clear();
        QHash<qsizetype, int> repeats;
        for (const JsonField& field : std::as_const(*fields)) {
            const qsizetype column = place(field, row.line, repeats);
            if (!shown.isEmpty() && shown.contains(field.name))
                m_resumeColumns.insert(column);
        }
        if (m_filled.isEmpty())
            return TableRow{TableRow::Kind::Blank, row.line};
        row.cells = m_cells;
        row.stated = m_filled;
        return row;
    }

    bool namesComeFirst() const override { return false; }

    QStringList resumeColumns() const override
    {
        QStringList names;
        for (const qsizetype column : m_resumeColumns)
            names << m_columns[column];
        return names;
    }

private:
    Failure broken() const
    {
        return {{ErrorKind::Input, Tr::tr("The JSON is broken or cut off from line %1 on. Export the file "
                                          "again, or save it as CSV.")
                                       .arg(m_source.line())}};
    }

    /// False at the end of the file.
    bool skipToRecord()
    {
        for (;;) {
            if (m_source.window().size() < 4 && !m_source.atEnd())
                m_source.extend();
            const QByteArrayView text = m_source.window();
            if (text.isEmpty() && m_shape == Shape::List && !m_listClosed)
                throw broken();
            if (text.isEmpty())
                return false;
            if (m_listClosed && text[0] == '[')
                failInput(Tr::tr("A second list starts on line %1, so it is not clear which to read. "
                                 "Save each list as a file of its own.")
                              .arg(m_source.line()));
            if (const qsizetype bytes = fillerLength(text)) {
                m_source.consumeEmpty(bytes);
            } else if (m_listClosed) {
                m_source.consume(std::ranges::find(text, '[') - text.begin());
            } else if (m_shape == Shape::List && text[0] == ']') {
                m_listClosed = true;
                m_source.consume(1);
            } else {
                return true;
            }
        }
    }

    Extent recordExtent()
    {
        for (;; m_source.extend()) {
            const QByteArrayView text = m_source.window();
            const auto isLineEnd = [](char c) { return c == '\n' || c == '\r'; };
            const Extent extent =
                text.startsWith('{')
                    ? objectExtent(text, m_shape == Shape::Lines)
                    : Extent{std::find_if(text.begin(), text.end(), isLineEnd) - text.begin()};
            if (extent.tooDeep)
                throw Failure{{ErrorKind::Limit, Tr::tr("The JSON on line %1 is nested deeper than the limit "
                                                        "of %2 levels. Simplify or remove that record.")
                                                     .arg(m_source.line())
                                                     .arg(maxJsonDepth)}};
            if (extent.bytes > limits::rowBytes)
                throw limits::rowTooLong(m_source.line());
            if (extent.closed || extent.bytes < text.size() || m_source.atEnd())
                return extent;
        }
    }

    /// "Text" in one record and "text" in another are one column.
    qsizetype columnFor(const QString& name, qint64 line)
    {
        const QString key = name.toCaseFolded();
        if (const auto known = m_columnByKey.constFind(key); known != m_columnByKey.cend())
            return *known;
        if (m_columns.size() == limits::columns)
            throw limits::tooManyColumns(line);
        m_columnByKey.insert(key, m_columns.size());
        m_columns.append(name);
        m_cells.emplace_back();
        return m_columns.size() - 1;
    }

    /// Within a record, a key's repeat gets a column of its own. `repeats` counts them.
    qsizetype place(const JsonField& field, qint64 line, QHash<qsizetype, int>& repeats)
    {
        const QString name = field.name.isEmpty() ? QStringLiteral("column") : field.name;
        const qsizetype first = columnFor(name, line);
        qsizetype column = first;
        while (!m_cells.at(column).isEmpty())
            column =
                columnFor(QStringLiteral("%1 (%2)").arg(name, QString::number(++repeats[first] + 1)), line);
        m_cells[column] = tidyCell(field.value);
        if (!m_cells[column].isEmpty())
            m_filled << column;
        return column;
    }

    TextSource& m_source;
    Shape m_shape;
    bool m_takesResumes;
    std::set<qsizetype> m_resumeColumns;
    /// Each row shares these cells, so one that has been let go of costs only those that it filled.
    QStringList m_cells;
    QList<qsizetype> m_filled;
    QHash<QString, qsizetype> m_columnByKey;
    bool m_listClosed = false;
};

/// The length of the opening of `{"count": 2, "data": [{…`, where the file is that one object and it is
/// not itself a record; otherwise 0.
qsizetype wrapperLength(TextSource& source, const QString& head, const TableOptions& options)
{
    static const QRegularExpression opening(
        QStringLiteral("\\A\\s*\\{((?:[^\\[\"]|\"[^\"]*+\")*+)\\[(?=\\s*\\{)"));
    const auto match = opening.match(head);
    const QStringList quoted = match.captured(1).split(u'"');
    if (!match.hasMatch() ||
        std::any_of(quoted.begin(), quoted.end() - qMin(quoted.size(), 2), options.isKnownName))
        return 0;
    for (;; source.extend()) {
        const QByteArrayView text = source.window().trimmed();
        const Extent extent = objectExtent(text, false);
        if (extent.bytes < text.size())
            return 0;
        if (source.atEnd() || source.window().size() > limits::rowBytes)
            return match.capturedLength();
    }
}

} // namespace

bool startsWithJsonResume(TextSource& source)
{
    for (; source.window().trimmed().startsWith('{'); source.extend()) {
        const QByteArrayView text = source.window().trimmed();
        const Extent extent = objectExtent(text, false);
        if (extent.closed) {
            const auto fields =
                attempt([&] { return flatten(text.first(extent.bytes), source.line(), true); });
            return fields && *fields && isJsonResume(**fields);
        }
        if (extent.tooDeep || source.atEnd() || source.window().size() > limits::rowBytes)
            break;
    }
    return false;
}

std::unique_ptr<Table> openJsonTable(TextSource& source, const TableOptions& options)
{
    static const QRegularExpression notes(QStringLiteral("(*ANYCRLF)\\A(?:\\s++|(?:#|//|```).*+)*+"));
    static const QRegularExpression list(QStringLiteral("\\A\\[(?=\\s*[{\\]])"));
    static const QRegularExpression record(QStringLiteral("\\A\\{\\s*[\"'}]"));
    static const QRegularExpression laterRecord(
        QStringLiteral("(*ANYCRLF)\\A(?:.*+[\\r\\n]++){1,5}\\{\\s*\"[^\"]+\"\\s*:"));
    static const QRegularExpression spansLines(
        QStringLiteral("(*ANYCRLF)\\A\\{(?:.*[,{\\[])?[ \\t]*[\\r\\n]\\s*\""));

    // As Latin-1, so that offsets count bytes.
    QString head = QString::fromLatin1(source.window().first(qMin(source.window().size(), 1 << 16)));
    const qsizetype skipped = notes.match(head).capturedLength();
    head.remove(0, skipped);
    qsizetype opening = list.match(head).capturedLength();
    if (opening == 0 && !head.contains(record) && !head.contains(laterRecord))
        return nullptr;
    source.consume(skipped);
    if (opening == 0 && !(options.takesDocuments && startsWithJsonResume(source)))
        opening = wrapperLength(source, head, options);
    source.consume(opening);
    if (opening > 0)
        return std::make_unique<JsonTable>(source, Shape::List, options);
    return std::make_unique<JsonTable>(source, head.contains(spansLines) ? Shape::Records : Shape::Lines,
                                       options);
}

} // namespace twinscope
