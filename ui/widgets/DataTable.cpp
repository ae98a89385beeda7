#include "widgets/DataTable.h"

#include "widgets/Parts.h"
#include "widgets/TableExport.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTableView>

#include <numeric>

namespace twinscope {
namespace {

constexpr int mostWrappedRows = 300;
constexpr int longestShown = 600;
constexpr int widePadding = 26;
constexpr int tightPadding = 14;
constexpr int menuRoom = 28;
constexpr int gapWidth = 12;

/// Whether the column holds figures: one has an exact number, or all read like "–", "3 of 4" or an interval.
bool holdsFigures(const TableData& table, qsizetype column)
{
    static const QRegularExpression figure(QStringLiteral("^(–|([<>] )?[+−]?\\d\\PL*(\\pL{1,3}\\PL+)?)$"));
    bool any = false;
    bool all = true;
    for (const QList<TableValue>& values : table.rows) {
        const TableValue cell = values.value(column);
        if (cell.number)
            return true;
        const bool matches = all && figure.match(cell.text).hasMatch();
        any |= matches;
        all &= matches || cell.text.isEmpty();
    }
    return any && all;
}

/// Breaks a heading at spaces and hyphens. A word that is wider than `width` widens its column.
QString headingLines(const QString& title, const QFontMetrics& metrics, int width)
{
    constexpr int widestWord = 220;
    constexpr qsizetype mostLines = 4;
    static const QRegularExpression breaks(QStringLiteral("(?<=[ -])"));
    width = std::max(
        width, std::min(widestWord, metrics.horizontalAdvance(title) * 2 / 5)); // So that all of it fits.
    QStringList lines{QString()};
    for (const QString& word : title.simplified().split(breaks, Qt::SkipEmptyParts)) {
        if (!lines.last().isEmpty() && lines.size() < mostLines &&
            metrics.horizontalAdvance((lines.last() + word).trimmed()) > width)
            lines << QString();
        lines.last() += word;
    }
    for (QString& line : lines)
        line = metrics.elidedText(line.trimmed(), Qt::ElideRight, std::max(width, widestWord));
    return lines.join(u'\n');
}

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
        for (qsizetype column = 1; column < numeric.size(); ++column)
            numeric[column] = holdsFigures(table, column);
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
        case Qt::DecorationRole: return followsFigures(section) ? gap : QVariant();
        case Qt::AccessibleTextRole: return table.columns[section].title;
        case Qt::ToolTipRole: return plainTip(table.columns[section].title);
        case Qt::TextAlignmentRole: return alignment(section);
        default: return {};
        }
    }

    TableData table;
    QList<bool> numeric; ///< Set to the right. The first column names its row, and never is.
    QStringList titles;

    /// Where a column that is set to the left follows one that is set to the right, they need keeping apart.
    bool followsFigures(int column) const { return column > 0 && numeric[column - 1] && !numeric[column]; }

private:
    QVariant gap = [] {
        QPixmap clear(gapWidth, 1);
        clear.fill(Qt::transparent);
        return clear;
    }();

    QVariant alignment(int column) const
    {
        return (Qt::AlignVCenter | (numeric[column] ? Qt::AlignRight : Qt::AlignLeft)).toInt();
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

    // A last column of figures ends before the menu's button, and any other reaches under it.
    const bool endsInFigures = m_model->numeric.value(columns - 1);
    const int room = m_view->width() - m_view->verticalScrollBar()->sizeHint().width() -
                     2 * m_view->frameWidth() - (endsInFigures ? menuRoom : 0);
    // The widest columns give way first, by wrapping.
    QList<int> widths(columns);
    QStringList titles = titlesOf(table.columns);
    int total = 0;
    int padding = widePadding;
    for (int most = 700; most >= 80 && (total == 0 || total > room); most -= 20) {
        padding = most < 160 ? tightPadding : widePadding;
        for (int column = 0; column < columns; ++column) {
            titles[column] = headingLines(table.columns[column].title, titleMetrics, most / 2);
            const int title = titleMetrics.size(0, titles[column]).width() +
                              (column == columns - 1 && !endsInFigures ? menuRoom : 0);
            widths[column] = std::max(title, std::min(texts[column], most + 60)) + padding +
                             (m_model->followsFigures(column) ? gapWidth : 0);
        }
        total = std::accumulate(widths.begin(), widths.end(), 0);
    }
    m_model->setTitles(titles);
    m_view->horizontalHeader()->setStretchLastSection(!endsInFigures);
    for (int column = 0; column < columns && endsInFigures && total < room; ++column)
        widths[column] += (room - total) / columns;
    for (int column = 0; column < columns; ++column)
        m_view->setColumnWidth(column, widths[column]);
    for (int row = 0; row < measured && m_view->wordWrap(); ++row) {
        int height = 0;
        for (int column = 0; column < columns; ++column) {
            const int width = widths[column] - (m_model->followsFigures(column) ? gapWidth + 6 : 0);
            if (texts[column] + padding > width)
                height = std::max(height, metrics
                                              .boundingRect({0, 0, width - 10, 0}, Qt::TextWordWrap,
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
