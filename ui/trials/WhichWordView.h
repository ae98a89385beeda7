#pragma once

#include "trials/WhatIfView.h"

class QComboBox;
class QTextBrowser;

namespace twinscope {

class DataTable;
struct TableData;

/// Finds what moved a verdict, by trying a twin's edits one at a time or by dropping each phrase.
class WhichWordView : public QWidget
{
    Q_OBJECT

public:
    explicit WhichWordView(Workspace& workspace);

    /// What was found is kept if it is the same case again.
    void setCase(const WhatIfCase& shown);

protected:
    void changeEvent(QEvent* event) override;

private:
    void start();
    void showResult();
    void showFinding(const QString& finding, const QString& html, const TableData& table,
                     const QString& legend);

    WhatIfCase m_case;
    std::optional<EditProbe> m_editProbe;
    QMap<int, Probe> m_phraseProbes; ///< By text.
    QComboBox* m_method;             ///< Its data is the text whose phrases are dropped, or -1 for the edits.
    QPushButton* m_start;
    QLabel* m_finding;
    QTextBrowser* m_text;
    QLabel* m_legend;
    DataTable* m_table;
    AskBar* m_bar;
};

} // namespace twinscope
