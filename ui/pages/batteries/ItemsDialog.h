#pragma once

#include "studies/batteries/BatteryItems.h"
#include "tables/TableData.h"
#include "workspace/Workspace.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;
class QTableView;

namespace twinscope {

class SectionView;
class TextTable;
class WhatIfView;

/// The requests behind a battery's figure: each with its answer and its twin's, to be edited and asked again.
class ItemsDialog : public QDialog
{
    Q_OBJECT

public:
    ItemsDialog(Workspace& workspace, const ItemsLink& link, QWidget* parent);

private:
    void offerFilters();
    bool passes(const BatteryItem& item) const;
    void list();
    void showItem();

    BatteryItems m_items;
    TableData m_table;   ///< A row for each chosen item.
    QList<int> m_listed; ///< Rows of `m_table`.
    QLabel* m_title;
    QLabel* m_count;
    QComboBox* m_filter;
    QLineEdit* m_search;
    QTableView* m_view;
    TextTable* m_model;
    QTabWidget* m_tabs;
    SectionView* m_detail;
    WhatIfView* m_whatIf;
    Job m_job{nullptr};
};

} // namespace twinscope
