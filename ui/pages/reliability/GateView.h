#pragma once

#include "pages/reliability/ReliabilityView.h"
#include "widgets/Parts.h"

#include <QSlider>

namespace twinscope {

/// The confidence gate, with its threshold on a slider. The report takes the threshold from here.
class GateView : public ReliabilityView
{
public:
    explicit GateView(Workspace& workspace);

protected:
    void redraw() override;

private:
    /// Null if nothing has figures.
    const reliability::TopAnswers* chosen() const;
    void showThreshold();
    void saveThreshold();

    QComboBox* m_subjects = comboBox("gateSubject", Tr::tr("Question or battery, and engine"));
    QComboBox* m_rows = comboBox("gateRow", Tr::tr("Which commitments to describe"));
    QSlider* m_slider =
        named(new QSlider(Qt::Horizontal), "threshold", Tr::tr("The threshold, in hundredths"));
    QLabel* m_value = tag({}, "figure");
    QLabel* m_message = label({}, "note", "noGate");
    QLabel* m_finding = label({}, "lead", "gateFinding");
    QLabel* m_formula = label({}, "small");
    SectionView* m_tables = sectionView("gate");
    SectionView* m_curve = sectionView("gateCurve");
    QWidget* m_picker = panel(row({{m_subjects, 3}, {m_rows, 2}}, 10));
    QWidget* m_content;
    double m_threshold = 0; ///< It runs ahead of the design's while the slider is held.
    QString m_wantedRow;
};

} // namespace twinscope
