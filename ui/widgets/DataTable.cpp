#include "widgets/DataTable.h"

#include "widgets/Parts.h"
#include "widgets/TableExport.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>

#include <numeric>

namespace twinscope {
namespace {

constexpr int mostWrappedRows = 300;
constexpr int longestShown = 600;
constexpr int padding = 26;
constexpr int menuRoom = 28;

} // namespace

class DataTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    void set(const TableData& shown)
    {
        beginResetModel();
        table = shown;
        numeric.fill(false, table.columns.size());
        for (const QList<TableValue>& values : std::as_const(table.rows)) {
            for (qsizetype column = 0; column < std::min(values.size(), numeric.size()); ++column)
                numeric[column] = numeric[column] || values[column].number;
        }
        titles = titlesOf(table.columns);
        endResetModel();
    }

    void setTitles(const QStringList& broken)
    {
        if (std::exchange(titles, broken) != broken)
            emit headerDataChanged(Qt::Horizontal, 0, static_cast<int>(titles.size()) - 1);
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table.rows.size());
    }

    int columnCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(table.columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        if (!index.isValid())
            return {};
        const QString text = table.rows[index.row()].value(index.column()).text;
        switch (role) {
        case Qt::DecorationRole: return followsFigures(index.column()) ? gap : QVariant();
        case Qt::DisplayRole:
            return text.size() > longestShown ? text.left(longestShown).simplified() + u'…'
                                              : text.simplified();
        case Qt::EditRole: return text;
        case Qt::ToolTipRole: return text.size() > 30 ? plainTip(text.left(1500)) : QVariant();
        case Qt::TextAlignmentRole: return alignment(index.column());
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section < 0 || section >= titles.size())
            return {};
        switch (role) {
        case Qt::DisplayRole: return titles[section];
        case Qt::AccessibleTextRole: return table.columns[section].title;
        case Qt::ToolTipRole: return plainTip(table.columns[section].title);
        case Qt::TextAlignmentRole: return alignment(section);
        default: return {};
        }
    }

    TableData table;
    QList<bool> numeric;
    QStringList titles;

private:
    /// Where a column that is set to the left follows one that is set to the right, they need keeping apart.
    bool followsFigures(int column) const
    {
        return column > 0 && alignment(column) != alignment(column - 1) && alignment(column) == alignment(0);
    }

    QVariant gap = [] {
        QPixmap clear(12, 1);
        clear.fill(Qt::transparent);
        return clear;
    }();

    // The last column takes up the spare width, and the menu's button is at its right end. A column before
    // text would run into it.
    QVariant alignment(int column) const
    {
        const bool right = numeric[column] && column > 0 && numeric.value(column + 1);
        return (Qt::AlignVCenter | (right ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    }
};

DataTable::DataTable(const QString& name) : m_view(tableView("")), m_model(new Model(m_view))
{
    m_view->setObjectName(name);
    m_view->setModel(m_model);
    m_view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_view->horizontalHeader()->setSectionsClickable(false);
    m_view->installEventFilter(this);
    setLayout(column({m_view}));
    setFocusProxy(m_view);
    connect(m_view, &QTableView::clicked, this, [this](const QModelIndex& index) { open(index.row()); });
}

void DataTable::setTable(const TableData& table)
{
    m_model->set(table);
    offerExport(m_view, table);
    m_view->setAccessibleDescription(table.note);
    m_view->setWordWrap(table.rows.size() <= mostWrappedRows);
    m_view->viewport()->setCursor(table.links.join(QString()).isEmpty() ? Qt::ArrowCursor
                                                                        : Qt::PointingHandCursor);
    fit();
}

void DataTable::fitHeight(int most)
{
    m_mostHeight = most;
    fit();
}

bool DataTable::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        const auto* resize = static_cast<QResizeEvent*>(event);
        if (resize->size().width() != resize->oldSize().width())
            fit();
    } else if (event->type() == QEvent::KeyPress && m_view->currentIndex().isValid()) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            open(m_view->currentIndex().row());
            return true;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void DataTable::open(int row)
{
    if (const QString link = m_model->table.links.value(row); !link.isEmpty())
        emit opened(link, row);
}

void DataTable::fit()
{
    const TableData& table = m_model->table;
    const int columns = m_model->columnCount({});
    const int measured = std::min(m_model->rowCount({}), mostWrappedRows);
    m_view->ensurePolished();
    QFont bold = m_view->font();
    bold.setBold(true);
    const QFontMetrics titleMetrics(bold);
    const QFontMetrics metrics = m_view->fontMetrics();
    QList<int> texts(columns);
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < measured; ++row)
            texts[column] = std::max(texts[column],
                                     metrics.horizontalAdvance(table.rows[row].value(column).text.left(200)));
    }

    // The widest columns give way first, by wrapping.
    const int room =
        m_view->width() - m_view->verticalScrollBar()->sizeHint().width() - 2 * m_view->frameWidth();
    QList<int> widths(columns);
    QStringList titles = titlesOf(table.columns);
    int total = 0;
    for (int most = 700; most >= 100 && (total == 0 || total > room); most -= 20) {
        for (int column = 0; column < columns; ++column) {
            titles[column] = wrapped(table.columns[column].title, titleMetrics, std::max(90, most / 2), 4);
            const int title =
                titleMetrics.size(0, titles[column]).width() + (column == columns - 1 ? menuRoom : 0);
            widths[column] = std::max(title, std::min(texts[column], most + 60)) + padding;
        }
        total = std::accumulate(widths.begin(), widths.end(), 0);
    }
    m_model->setTitles(titles);
    for (int column = 0; column < columns; ++column)
        m_view->setColumnWidth(column, widths[column]);
    for (int row = 0; row < measured && m_view->wordWrap(); ++row) {
        int height = 0;
        for (int column = 0; column < columns; ++column) {
            if (texts[column] + padding > widths[column])
                height = std::max(height, metrics
                                              .boundingRect({0, 0, widths[column] - 10, 0}, Qt::TextWordWrap,
                                                            m_model->index(row, column).data().toString())
                                              .height());
        }
        m_view->setRowHeight(row, std::max(28, height + 10));
    }
    if (m_mostHeight > 0)
        setFixedHeight(m_view->horizontalHeader()->sizeHint().height() + 2 * m_view->frameWidth() +
                       std::min(m_view->verticalHeader()->length(), m_mostHeight) +
                       (total > room ? m_view->horizontalScrollBar()->sizeHint().height() : 0) + 1);
}

} // namespace twinscope
