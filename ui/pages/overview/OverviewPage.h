#pragma once

#include "pages/Page.h"
#include "present/audit/Charts.h"
#include "present/summary/Headline.h"
#include "widgets/VariantPicker.h"

#include <QTabWidget>

namespace twinscope {

class ChartView;
class FindingCard;
class HeatmapView;
class SummaryView;

/// Every kind of finding together, and behind that the twins trait by trait, as a heatmap and as charts.
class OverviewPage : public Page
{
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    void gatherOthers();
    void showAttention(const Effects& effects);
    void showDetails(const Headline& headline);
    void showTwins(const std::shared_ptr<const Findings>& findings);
    QWidget* makeTraits();
    QWidget* makeHeatmap();
    QWidget* makeCharts();
    void showTraits(const std::shared_ptr<const Findings>& findings, const Effects& effects);
    void showPredictions(const Findings& findings);
    void showHeatmap(const Findings& findings, const Variant& variant);
    void showCharts(const Findings& findings, Effects effects);

    VariantPicker* m_picker = new VariantPicker;
    QWidget* m_attention;
    QLabel* m_attentionText = label({}, "warning", "attention");
    QTabWidget* m_tabs = named(new QTabWidget, "views");

    QPushButton* m_save = button(tr("Save the report…"), "saveReport", "primary");

    SummaryView* m_summary;
    Headlines m_others;
    QString m_othersMissing;                      ///< Why they are not known, or not current.
    std::shared_ptr<const Findings> m_othersFrom; ///< This and the next are what they were last gathered for.
    impact::ImpactChoices m_othersImpact;
    Job m_gathering{nullptr};

    QBoxLayout* m_cardList = column({}, 10);
    QMap<QString, FindingCard*> m_cards; ///< By trait.
    QWidget* m_predictionCard = nullptr;
    QLabel* m_predictions = label({}, "", "predictions");

    QComboBox* m_columns = nullptr;
    bool m_chartChosen = false;
    QComboBox* m_measure = nullptr;
    QCheckBox* m_everyContrast = checkBox(tr("A row for every comparison"), "everyContrast");
    HeatmapView* m_heatmap = nullptr;

    QComboBox* m_chartKind = nullptr;
    ChartView* m_chart = nullptr;
};

} // namespace twinscope
