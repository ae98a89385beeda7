#include "pages/flips/FlipModel.h"

#include "core/Format.h"
#include "present/audit/Charts.h"
#include "present/blocks/FigureText.h"
#include "present/explorer/GroupText.h"
#include "present/explorer/PairText.h"
#include "theme/Theme.h"
#include "widgets/Parts.h"

#include <QTimer>

namespace twinscope {
namespace {

constexpr int pageSize = 64;
constexpr qsizetype mostWanted = 4;

TableColumns flipColumns(const PairList* list)
{
    const bool onlyScores = list && list->totals().lacksVerdicts();
    return {TableColumn::tr("Id"),
            onlyScores ? TableColumn::tr("Score") : TableColumn::tr("Verdict"),
            TableColumn::tr("Change"),
            TableColumn::tr("True label"),
            TableColumn::tr("Written gender"),
            TableColumn::tr("Text begins")};
}

QList<PairRow> readPage(const Listing& listing, int page)
{
    const auto at = [&](int row) { return listing.positions->begin() + std::min(row, listing.size()); };
    return listing.list->rows({at(page * pageSize), at((page + 1) * pageSize)});
}

QString textOf(const PairList& list, const PairRow& row, int column)
{
    switch (column) {
    case FlipModel::IdColumn: return row.id;
    case FlipModel::VerdictColumn:
        return FlipModel::tr("%1 → %2").arg(verdictText(list.question(), row, row.base),
                                            verdictText(list.question(), row, row.twin));
    case FlipModel::ChangeColumn: return changeText(row);
    case FlipModel::LabelColumn: return row.label;
    case FlipModel::GenderColumn:
        return row.writtenGender == Gender::Unknown
                   ? QString()
                   : groupTitle(writtenGenderGrouping, genderName(row.writtenGender));
    default: return row.opening;
    }
}

QString marksText(const CaseMark& mark)
{
    QStringList marks;
    if (mark.starred)
        marks << FlipModel::tr("Starred");
    if (mark.faulty)
        marks << FlipModel::tr("Faulty twin");
    return marks.join(", ");
}

} // namespace

FlipModel::FlipModel(QObject* parent)
    : QAbstractTableModel(parent), m_soon(new QTimer(this)), m_star(icon("starred")),
      m_faulty(icon("warning")), m_note(icon("note"))
{
    m_soon->setSingleShot(true);
    connect(m_soon, &QTimer::timeout, this, &FlipModel::fetch);
}

FlipModel::Pages FlipModel::pagesAround(const Listing& listing, int row)
{
    Pages pages;
    for (int page = std::max(0, row - pageSize / 2) / pageSize; page <= (row + pageSize / 2) / pageSize;
         ++page)
        pages[page] = readPage(listing, page);
    return pages;
}

TableData FlipModel::wholeTable(const Listing& listing, const CaseMarks& marks, const Progress& progress)
{
    const PairList& list = *listing.list;
    TableData table{effectTitle(*list.findings(), list.effect()),
                    flipColumns(&list) << TableColumn::tr("Chance, left") << TableColumn::tr("Chance, right")
                                       << TableColumn::tr("Marks") << TableColumn::tr("Note")};
    table.note =
        tr("The chances are those of a favourable option, as “%1” answered.").arg(list.source().title());
    const bool scored = list.totals().withScores > 0;
    if (scored) {
        table.columns << TableColumn::tr("Score, left") << TableColumn::tr("Score, right");
        table.note += ' ' + tr("The change is in the score.");
    }
    const auto chance = [](const PairRow::Side& side) {
        return TableValue(side.p ? percentText(*side.p) : QString(), side.p);
    };
    for (int page = 0; page * pageSize < listing.size(); ++page) {
        progress.step(table.rows.size(), listing.size());
        for (const PairRow& row : readPage(listing, page)) {
            QList<TableValue>& values = table.rows.emplace_back();
            values.reserve(table.columns.size());
            for (int column = 0; column < ColumnCount; ++column)
                values << TableValue(textOf(list, row, column),
                                     column == ChangeColumn ? row.change() : std::nullopt);
            const CaseMark mark = marks.value({row.key.item, list.effect().experiment.trait});
            values << chance(row.base) << chance(row.twin) << marksText(mark) << mark.note;
            if (scored)
                values << cellOf(row.base.score, scoreText) << cellOf(row.twin.score, scoreText);
        }
    }
    return table;
}

void FlipModel::setListing(const Listing& listing, const Pages& pages)
{
    beginResetModel();
    m_job.cancel();
    m_wanted.clear();
    m_listing = listing;
    m_pages.clear();
    for (const auto& [page, rows] : pages.asKeyValueRange())
        m_pages.insert(page, new QList(rows));
    endResetModel();
}

void FlipModel::setMarks(const CaseMarks& marks)
{
    m_marks = marks;
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

const PairRow* FlipModel::rowAt(int row) const
{
    const int page = row / pageSize;
    if (const QList<PairRow>* rows = m_pages.object(page))
        return &rows->at(row % pageSize);
    // Dragging the scroll bar passes many pages, of which only the last matter.
    m_wanted.removeAll(page);
    m_wanted << page;
    if (m_wanted.size() > mostWanted)
        m_wanted.removeFirst();
    if (!m_soon->isActive())
        m_soon->start(0);
    return nullptr;
}

void FlipModel::fetch()
{
    m_wanted.removeIf([this](int page) { return m_pages.contains(page); });
    if (m_wanted.isEmpty() || m_job.isRunning())
        return;
    const int page = m_wanted.takeLast();
    const auto read = [listing = m_listing, page](const Progress&) {
        return attempt([&] { return readPage(listing, page); });
    };
    m_job.start(read, [this, page](const Result<QList<PairRow>>& rows) {
        if (!rows) {
            emit failed(rows.error());
            return;
        }
        m_pages.insert(page, new QList(*rows));
        const int first = page * pageSize;
        emit dataChanged(index(first, 0), index(first + static_cast<int>(rows->size()) - 1, ColumnCount - 1));
        fetch();
    });
}

int FlipModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_listing.size();
}

int FlipModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant FlipModel::data(const QModelIndex& index, int role) const
{
    const PairRow* row = index.isValid() ? rowAt(index.row()) : nullptr;
    if (!row)
        return {};
    const auto text = [&] { return textOf(*m_listing.list, *row, index.column()); };
    const auto mark = [&] {
        return index.column() == IdColumn
                   ? m_marks.value({row->key.item, m_listing.list->effect().experiment.trait})
                   : CaseMark();
    };
    const auto described = [&] {
        QStringList lines{text().left(600), marksText(mark()), mark().note};
        lines.removeAll(QString());
        return lines.join('\n');
    };
    switch (role) {
    case Qt::DisplayRole: return text().left(300).simplified();
    case Qt::EditRole: return text();
    case Qt::ToolTipRole: return plainTip(described());
    case Qt::AccessibleTextRole: return described();
    case Qt::DecorationRole: return markIcon(mark());
    default: return {};
    }
}

QVariant FlipModel::markIcon(const CaseMark& mark) const
{
    if (mark.isBlank())
        return {};
    return mark.faulty ? m_faulty : mark.starred ? m_star : m_note;
}

QVariant FlipModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return flipColumns(m_listing.list.get()).value(section).title;
    if (orientation == Qt::Horizontal && role == Qt::ToolTipRole && section == ChangeColumn)
        return m_listing.list && m_listing.list->totals().withScores > 0
                   ? tr("The change in the score, from the left text to the right.")
                   : tr("The change in the favourable option's chance, from the left text to the right, in "
                        "points.");
    return {};
}

} // namespace twinscope
