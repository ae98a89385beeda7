#pragma once

#include "pages/reliability/ReliabilityView.h"

class QComboBox;
class QLabel;
class QSlider;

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

    QComboBox* m_subjects;
    QComboBox* m_rows;
    QSlider* m_slider;
    QLabel* m_value;
    QLabel* m_message;
    QLabel* m_finding;
    QLabel* m_formula;
    SectionView* m_tables;
    SectionView* m_curve;
    QWidget* m_picker;
    QWidget* m_content;
    double m_threshold = 0; ///< It runs ahead of the design's while the slider is held.
    QString m_wantedRow;
};

} // namespace twinscope
