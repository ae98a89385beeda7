#include "tables/JsonCells.h"
#include "tables/Limits.h"
#include "tables/TableHead.h"

#include <QRegularExpression>

// These layouts cannot be read row by row, so they are read whole, up to a size.
namespace twinscope {
namespace {

constexpr qsizetype mostBytes = 64 << 20;
constexpr qsizetype mostValues = 2'000'000;

struct Node {
    enum class Kind { Value, List, Object };

    Kind kind = Kind::Value;
    QString key;
    QString value;
    std::vector<Node> children;

    bool holdsOnly(Kind wanted) const
    {
        return !children.empty() &&
               std::ranges::all_of(children, [wanted](const Node& each) { return each.kind == wanted; });
    }
    bool isFlat() const { return kind != Kind::Value && (children.empty() || holdsOnly(Kind::Value)); }

    QStringList values() const
    {
        QStringList list;
        for (const Node& child : children)
            list.append(child.value);
        return list;
    }

    /// A repeat is numbered, so that it does not overwrite the first.
    QStringList distinctKeys() const
    {
        QStringList keys;
        QHash<QString, int> counts;
        for (const Node& child : children) {
            const int count = ++counts[child.key];
            keys << (count == 1 ? child.key
                                : QStringLiteral("%1 (%2)").arg(child.key, QString::number(count)));
        }
        return keys;
    }
};

/// Gives up as soon as the value cannot be one of the layouts.
class TreeBuilder : public JsonCells
{
public:
    Node top;

    bool key(string_t& name) override
    {
        m_key = tidyCell(QString::fromStdString(name));
        return true;
    }
    bool start_object(std::size_t) override
    {
        return m_open.back()->kind != Node::Kind::List && m_open.size() < 3 && open(Node::Kind::Object);
    }
    bool start_array(std::size_t) override { return m_open.size() < 4 && open(Node::Kind::List); }
    bool end_object() override { return end_array(); }
    bool end_array() override
    {
        m_open.pop_back();
        return true;
    }

private:
    bool add(const QString& value) override
    {
        m_open.back()->children.push_back({Node::Kind::Value, std::exchange(m_key, {}), tidyCell(value)});
        return ++m_values <= mostValues;
    }

    bool open(Node::Kind kind)
    {
        const bool room = add({});
        m_open.push_back(&m_open.back()->children.back());
        m_open.back()->kind = kind;
        return room;
    }

    std::vector<Node*> m_open{&top};
    QString m_key;
    qsizetype m_values = 0;
};

/// Lengthens the source's window as it goes, and consumes nothing.
struct Bytes {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = char;

    TextSource* source = nullptr; ///< Null stands for the end.
    qsizetype at = 0;

    bool isAtEnd() const
    {
        return !source || at == mostBytes || (at == source->window().size() && !source->extend());
    }
    char operator*() const { return source->window()[at]; }
    Bytes& operator++()
    {
        ++at;
        return *this;
    }
    bool operator==(const Bytes& other) const { return isAtEnd() == other.isAtEnd(); }
};

struct Grid {
    QStringList names;
    QList<QStringList> rows;
    bool named = true;
};

/// `["a text", …]`, or `[["id", "text"], ["007", "a text"], …]` with or without its header.
std::optional<Grid> fromList(const Node& list, const TableOptions& options, QStringList& warnings)
{
    Grid grid;
    const bool bare = list.holdsOnly(Node::Kind::Value);
    if (!bare && !std::ranges::all_of(list.children, &Node::isFlat))
        return std::nullopt;
    for (const Node& row : list.children)
        grid.rows.append(bare ? QStringList{row.value} : row.values());
    if (bare)
        return Grid{{QStringLiteral("text")}, grid.rows};
    const TableHead head = findHead(grid.rows.mid(0, TableHead::sampledRows), options);
    if (head.titleRows > 0)
        warnings.append(titleWarning(head.titleRows + 1));
    grid.rows.remove(0, head.titleRows);
    grid.named = !grid.rows.isEmpty() && hasHeader(head, head.titleRows + 1, warnings);
    if (grid.named)
        grid.names = grid.rows.takeFirst();
    return grid;
}

/// `{"columns": ["id", "text"], "data": [["007", "a text"], …]}`.
std::optional<Grid> fromSplit(const Node& object)
{
    const auto names = std::ranges::find(object.children, QStringLiteral("columns"), &Node::key);
    const auto data = std::ranges::find(object.children, QStringLiteral("data"), &Node::key);
    if (names == object.children.end() || data == object.children.end() || !names->isFlat() ||
        !data->holdsOnly(Node::Kind::List) || !std::ranges::all_of(data->children, &Node::isFlat))
        return std::nullopt;
    Grid grid{names->values()};
    for (const Node& row : data->children)
        grid.rows.append(row.values());
    return grid;
}

/// `{"text": ["a text", …]}`, `{"text": {"0": "a text", …}}`, or turned round, `{"007": {"text": "a text"}}`.
std::optional<Grid> fromNested(const Node& object, const TableOptions& options)
{
    if (object.children.empty() || !std::ranges::all_of(object.children, &Node::isFlat))
        return std::nullopt;
    const auto knownIn = [&options](const Node& node) {
        const auto end = node.children.begin() + std::min<qsizetype>(std::ssize(node.children), 200);
        return std::count_if(node.children.begin(), end,
                             [&options](const Node& each) { return options.isKnownName(each.key); });
    };
    const bool byRecord =
        object.holdsOnly(Node::Kind::Object) && knownIn(object.children.front()) > knownIn(object);
    const auto keysDiffer = [&object](const Node& column) {
        return column.kind != object.children.front().kind ||
               !std::ranges::equal(column.children, object.children.front().children, {}, &Node::key,
                                   &Node::key);
    };
    if (!byRecord && std::ranges::any_of(object.children, keysDiffer))
        return std::nullopt;

    Grid grid;
    QHash<QString, qsizetype> columnByName;
    qsizetype cells = 0;
    const auto place = [&](qsizetype row, const QString& name, const QString& value) {
        const qsizetype column = columnByName.value(name, grid.names.size());
        if (column == grid.names.size()) {
            columnByName.insert(name, column);
            grid.names.append(name);
        }
        grid.rows.resize(std::max(grid.rows.size(), row + 1));
        QStringList& target = grid.rows[row];
        cells += std::max<qsizetype>(0, column + 1 - target.size());
        if (column >= limits::columns || cells > 4 * mostValues)
            throw limits::tooManyColumns(row + 1);
        target.resize(std::max(target.size(), column + 1));
        target[column] = value;
    };
    const QStringList outerNames = byRecord ? QStringList() : object.distinctKeys();
    for (qsizetype outer = 0; outer < std::ssize(object.children); ++outer) {
        const Node& node = object.children[outer];
        const QStringList innerNames = byRecord ? node.distinctKeys() : QStringList();
        if (byRecord)
            place(outer, QStringLiteral("id"), node.key); // Unless the record states its own.
        for (qsizetype inner = 0; inner < std::ssize(node.children); ++inner)
            place(byRecord ? outer : inner, byRecord ? innerNames[inner] : outerNames[outer],
                  node.children[inner].value);
    }
    return grid;
}

class GridTable : public Table
{
public:
    GridTable(Grid grid, const QStringList& warnings) : m_rows(std::move(grid.rows))
    {
        qsizetype width = grid.names.size();
        for (const QStringList& row : std::as_const(m_rows))
            width = std::max(width, row.size());
        if (width > limits::columns)
            throw limits::tooManyColumns(1);
        widen(width, grid.names);
        m_hasNames = grid.named;
        m_format = Tr::tr("JSON");
        m_warnings = warnings;
    }

    std::optional<TableRow> readRow() override
    {
        if (m_rows.isEmpty())
            return std::nullopt;
        TableRow row{.line = ++m_line, .cells = m_rows.takeFirst()};
        if (std::ranges::all_of(row.cells, &QString::isEmpty))
            row.kind = TableRow::Kind::Blank;
        return row;
    }

private:
    QList<QStringList> m_rows;
    qint64 m_line = 0;
};

} // namespace

std::unique_ptr<Table> openJsonLayout(TextSource& source, const TableOptions& options)
{
    static const QRegularExpression opening(QStringLiteral(R"(\A\s*(\[\s*["\[]|\{\s*"[^"]*"\s*:\s*[\[{]))"));
    const QByteArrayView head = source.window().first(qMin(source.window().size(), 4096));
    if (!QString::fromLatin1(head).contains(opening))
        return nullptr;
    TreeBuilder tree;
    const bool isList = head.trimmed().startsWith('[');
    if (!Json::sax_parse(Bytes{&source}, Bytes{}, &tree)) {
        if (source.window().size() >= mostBytes)
            throw Failure{{ErrorKind::Limit, Tr::tr("JSON in this layout is read up to a limit of %1 MB. "
                                                    "Export it as JSON Lines, a list of records or CSV.")
                                                 .arg(mostBytes >> 20)}};
        // Anything else would take it for CSV, and split its texts at their commas.
        if (isList && source.window().trimmed().endsWith(']'))
            failInput(Tr::tr("The JSON is broken, or its lists are too many or nested deeper than a "
                             "table’s (the limit is %1 levels within a record). Export it as JSON Lines, "
                             "a list of records or CSV.")
                          .arg(maxJsonDepth));
        return nullptr;
    }
    const Node& value = tree.top.children.front();
    QStringList warnings;
    std::optional<Grid> grid = isList ? fromList(value, options, warnings) : fromSplit(value);
    if (!grid && !isList)
        grid = fromNested(value, options);
    return grid ? std::make_unique<GridTable>(std::move(*grid), warnings) : nullptr;
}

} // namespace twinscope
