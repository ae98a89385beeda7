#include "widgets/TableExport.h"

#include "store/Project.h"
#include "tables/TableFiles.h"
#include "widgets/Exporting.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QMimeData>
#include <QTableView>
#include <QToolButton>

namespace twinscope {
namespace {

constexpr qsizetype mostCopiedRows = 100'000;

/// What is displayed may be cut short.
QString wholeText(const QModelIndex& index)
{
    const QVariant whole = index.data(Qt::EditRole);
    return (whole.isValid() ? whole : index.data()).toString();
}

TableWork atHand(const TableData& table)
{
    return [table](const Progress&) { return table; };
}

class TableExport : public QObject
{
public:
    explicit TableExport(QTableView* view)
        : QObject(view), m_view(view), m_header(view->horizontalHeader()),
          m_button(menuButton(view, Tr::tr("Copy or save this table"), "tableMenu",
                              [this](QMenu& menu) { fill(menu); }))
    {
        m_button->setParent(m_header);
        m_button->show();
        view->installEventFilter(this);
        m_header->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (watched == m_header && (event->type() == QEvent::Resize || event->type() == QEvent::Show)) {
            const int side = std::min(26, m_header->height() - 3);
            m_button->setGeometry(m_header->width() - side - 2, 0, side + 2, m_header->height() - 1);
        }
        if (event->type() != QEvent::KeyPress || !static_cast<QKeyEvent*>(event)->matches(QKeySequence::Copy))
            return false;
        copy();
        return true;
    }

    std::function<TableWork()> source;

private:
    bool hasRows() const { return m_view->model() && m_view->model()->rowCount() > 0; }

    TableWork work() const
    {
        if (source)
            return source();
        const QAbstractItemModel& model = *m_view->model();
        TableData table{m_view->accessibleName()};
        for (int column = 0; column < model.columnCount(); ++column)
            table.columns << TableColumn(model.headerData(column, Qt::Horizontal, columnKeyRole).toString(),
                                         model.headerData(column, Qt::Horizontal).toString());
        for (int row = 0; row < model.rowCount(); ++row) {
            QList<TableValue>& values = table.rows.emplace_back();
            for (int column = 0; column < table.columns.size(); ++column)
                values << wholeText(model.index(row, column));
        }
        return atHand(table);
    }

    void fill(QMenu& menu)
    {
        QAction* whole = addEntry(menu, Tr::tr("&Copy the table"), "copyTable", [this] { copy(); });
        whole->setShortcut(QKeySequence::Copy);
        whole->setShortcutContext(Qt::WidgetShortcut);
        if (const QString cell = wholeText(m_view->currentIndex()); !cell.isEmpty())
            addEntry(menu, Tr::tr("Copy this c&ell"), "copyCell",
                     [cell] { QApplication::clipboard()->setText(cell); });
        menu.addSeparator();
        addEntry(menu, Tr::tr("Save as an E&xcel workbook…"), "saveXlsx",
                 [this] { save(Tr::tr("Excel workbook"), "xlsx"); });
        addEntry(menu, Tr::tr("&Save as CSV…"), "saveCsv", [this] { save(Tr::tr("CSV"), "csv"); });
        for (QAction* action : menu.actions())
            action->setEnabled(hasRows());
    }

    void copy() const
    {
        if (!hasRows())
            return;
        const auto texts = std::make_shared<std::pair<QString, QString>>();
        const auto write = [make = work(), texts](const Progress& progress) {
            const TableData table = make(progress);
            if (table.rows.size() > mostCopiedRows)
                throw Failure{
                    {ErrorKind::Limit,
                     Tr::tr("At most %L1 rows can be copied. Save the table instead.").arg(mostCopiedRows)}};
            *texts = {tabbedText(table), htmlText(table)};
        };
        runExport(m_view->window(), write, [texts] {
            auto* content = new QMimeData;
            content->setText(texts->first);
            content->setHtml(texts->second);
            QApplication::clipboard()->setMimeData(content);
            return Tr::tr("The table was copied.");
        });
    }

    void save(const QString& kind, const QString& suffix) const
    {
        const auto write = [make = work(), suffix](const QString& path, const Progress& progress) {
            const auto named = [&path](const char* end) { return path.endsWith(end, Qt::CaseInsensitive); };
            const bool workbook = named(".xlsx") || (suffix == "xlsx" && !named(".csv"));
            writeTable(make(progress), path, workbook ? TableFormat::Xlsx : TableFormat::Csv, progress);
        };
        const QString title = m_view->accessibleName();
        saveExport(m_view->window(), title.isEmpty() ? Tr::tr("Table") : title, kind, suffix, write);
    }

    QTableView* m_view;
    QHeaderView* m_header;
    QToolButton* m_button;
};

} // namespace

QVariant headerOf(const TableColumn& column, Qt::Orientation orientation, int role)
{
    if (orientation != Qt::Horizontal)
        return {};
    return role == Qt::DisplayRole ? column.title : role == columnKeyRole ? column.key : QVariant();
}

void offerExport(QTableView* view, const std::function<TableWork()>& source)
{
    TableExport* found = nullptr;
    for (QObject* child : view->children())
        found = found ? found : dynamic_cast<TableExport*>(child);
    (found ? found : new TableExport(view))->source = source;
}

void offerExport(QTableView* view, const TableData& table)
{
    if (!table.title.isEmpty())
        view->setAccessibleName(table.title);
    offerExport(view, [table] { return atHand(table); });
}

TableWork readingTable(const QString& project,
                       const std::function<TableData(Database&, const Progress&)>& read)
{
    return [project, read](const Progress& progress) {
        TableData table;
        orThrow(readProject(project, [&](Database& database) { table = read(database, progress); }));
        return table;
    };
}

} // namespace twinscope
