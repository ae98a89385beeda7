#pragma once

#include "tables/TableData.h"

#include <QWidget>

class QTableView;

namespace twinscope {

/// Shows a TableData's cells, with numbers to the right and long texts wrapped, and exports its exact
/// numbers.
class DataTable : public QWidget
{
    Q_OBJECT

public:
    /// The name is that of the QTableView inside.
    explicit DataTable(const QString& name);

    void setTable(const TableData& table);

    /// Makes it as tall as its rows, up to this height.
    void fitHeight(int most);

signals:
    /// A row that has a link was clicked, or Enter was pressed on it.
    void opened(const QString& link, int row);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    class Model;
    void fit();
    void open(int row);

    QTableView* m_view;
    Model* m_model;
    int m_mostHeight = 0;
};

} // namespace twinscope
