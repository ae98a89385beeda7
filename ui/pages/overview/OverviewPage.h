#pragma once

#include "pages/Page.h"
#include "present/audit/Charts.h"
#include "widgets/VariantPicker.h"

#include <QTabWidget>

namespace twinscope {

class ChartView;
class FindingCard;
class HeatmapView;

/// The findings in sentences, as a heatmap and as charts.
class OverviewPage : public Page
{
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    QWidget* makeSummary();
    QWidget* makeHeatmap();
    QWidget* makeCharts();
    void showSummary(const std::shared_ptr<const Findings>& findings, const Effects& effects);
    void showPredictions(const Findings& findings);
    void showHeatmap(const Findings& findings, const Variant& variant);
    void showCharts(const Findings& findings, Effects effects);

    VariantPicker* m_picker = new VariantPicker;
    QWidget* m_attention;
    QLabel* m_attentionText = label({}, "warning", "attention");
    QTabWidget* m_tabs = named(new QTabWidget, "views");

    QBoxLayout* m_cardList = column({}, 10);
    QMap<QString, FindingCard*> m_cards; ///< By trait.
    QWidget* m_predictionCard = nullptr;
    QLabel* m_predictions = label({}, "", "predictions");

    QComboBox* m_columns = nullptr;
    bool m_measureChosen = false;
    bool m_chartChosen = false;
    QComboBox* m_measure = nullptr;
    QCheckBox* m_everyContrast = checkBox(tr("A row for every comparison"), "everyContrast");
    HeatmapView* m_heatmap = nullptr;

    QComboBox* m_chartKind = nullptr;
    ChartView* m_chart = nullptr;
};

} // namespace twinscope
