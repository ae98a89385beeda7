#pragma once

#include "store/CaseMarkStore.h"
#include "studies/explorer/PairList.h"
#include "tables/TableData.h"
#include "workspace/Job.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QIcon>

namespace twinscope {

/// The outcome of a query on a list.
struct Listing {
    std::shared_ptr<const PairList> list;
    std::shared_ptr<const std::vector<int>> positions;

    int size() const { return positions ? static_cast<int>(positions->size()) : 0; }
};

/// Shows a listing of any size. Rows are read in the background a page at a time, as the view asks for them,
/// and only the latest pages are kept.
class FlipModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { IdColumn, VerdictColumn, ChangeColumn, LabelColumn, GenderColumn, TextColumn, ColumnCount };
    using Pages = QMap<int, QList<PairRow>>;

    explicit FlipModel(QObject* parent);

    // These two block, and throw Failure.

    /// The pages that a view shows when it is at this row.
    static Pages pagesAround(const Listing& listing, int row);
    static TableData wholeTable(const Listing& listing, const CaseMarks& marks, const Progress& progress);

    void setListing(const Listing& listing, const Pages& pages);
    const Listing& listing() const { return m_listing; }
    void setMarks(const CaseMarks& marks);

    /// Null until it has been read.
    const PairRow* rowAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void failed(const twinscope::Error& error);

private:
    void fetch();
    QVariant markIcon(const CaseMark& mark) const;

    Listing m_listing;
    CaseMarks m_marks;
    QCache<int, QList<PairRow>> m_pages{40};
    mutable QList<int> m_wanted; ///< Pages, the latest last.
    QTimer* m_soon;
    QIcon m_star;
    QIcon m_faulty;
    QIcon m_note;
    Job m_job{nullptr};
};

} // namespace twinscope
