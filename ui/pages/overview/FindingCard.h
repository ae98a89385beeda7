#pragma once

#include "present/audit/Charts.h"
#include "widgets/Parts.h"

namespace twinscope {

class ChartView;
class TextTable;

/// One trait's finding: a sentence, which opens into its figures and chart.
class FindingCard : public QFrame
{
    Q_OBJECT

public:
    FindingCard();

    /// `effects` are the trait's contrasts.
    void showFinding(const std::shared_ptr<const Findings>& findings, const Effects& effects);
    void setOpen(bool open);
    void chooseContrast(const QString& name) { m_contrast = name; }

signals:
    void flipsWanted(const QString& effect, bool floor);
    void reviewWanted(const QString& trait);

private:
    struct Tile {
        QFrame* frame;
        QLabel* title;
        QLabel* value;
        QLabel* basis;
    };

    const Effect& effect() const;
    void refresh();
    void makeDetail();
    void showDetail();

    std::shared_ptr<const Findings> m_findings;
    Effects m_effects;
    QString m_contrast; ///< The user's choice, or empty for the worst.
    bool m_open = false;

    QLabel* m_title;
    QLabel* m_badge;
    QLabel* m_partial;
    QLabel* m_text;
    QPushButton* m_flips;
    QPushButton* m_toggle;

    QWidget* m_detail = nullptr; ///< Made when first opened.
    QComboBox* m_contrasts = nullptr;
    QWidget* m_figures = nullptr;
    QList<Tile> m_tiles;
    ChartView* m_chart = nullptr;
    QLabel* m_caveats = nullptr;
    QPushButton* m_leftOut = nullptr;
    QPushButton* m_more = nullptr;
    QTableView* m_moreView = nullptr;
    TextTable* m_moreTable = nullptr;
};

} // namespace twinscope
