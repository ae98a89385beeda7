#include "pages/reliability/ReliabilityView.h"
#include "present/reliability/GateSections.h"

#include <QSignalBlocker>
#include <QSlider>

#include <algorithm>

namespace twinscope {

using namespace reliability;

namespace {

QString sourceIdOf(const TopAnswers& top)
{
    return top.key + ' ' + QString::number(top.source);
}

/// The confidence gate, with its threshold on a slider. The report takes the threshold from here.
class GateView : public ReliabilityView
{
public:
    explicit GateView(Workspace& workspace)
        : ReliabilityView(workspace),
          m_content(panel(column(
              {card(column({row({tag(Tr::tr("Act only from a confidence of")), m_value, {m_slider, 1}}, 12),
                            m_finding},
                           8)),
               {scrolled(column({m_tables, m_curve, m_formula, Stretch()}, 12)), 1}})))
    {
        m_slider->setRange(0, 100);
        m_slider->setPageStep(5);
        m_value->setMinimumWidth(52);
        QBoxLayout* content = column({m_picker, m_message, {m_content, 1}});
        content->addStretch(0); // Takes the room only while the gate is hidden.
        setContent(content);

        connect(m_subjects, &QComboBox::activated, this, &GateView::redraw);
        connect(m_rows, &QComboBox::activated, this, [this] {
            m_wantedRow = m_rows->currentText();
            redraw();
        });
        connect(m_slider, &QSlider::valueChanged, this, [this](int hundredths) {
            m_threshold = hundredths / 100.0;
            showThreshold();
            if (!m_slider->isSliderDown())
                saveThreshold();
        });
        connect(&workspace, &Workspace::edited, this, [this] {
            if (m_shown && m_threshold != m_workspace.design().reliability.threshold) // After an undo.
                redraw();
        });
        connect(m_slider, &QSlider::sliderReleased, this, &GateView::saveThreshold);
    }

protected:
    void redraw() override
    {
        if (!m_slider->isSliderDown()) {
            m_threshold = m_workspace.design().reliability.threshold;
            const QSignalBlocker quiet(m_slider);
            m_slider->setValue(qRound(100 * m_threshold));
        }
        Choices subjects;
        for (const TopAnswers& top : m_shown->topAnswers)
            subjects.append({gateTitle(m_shown->evidence, top), sourceIdOf(top)});
        setChoices(m_subjects, subjects, m_subjects->currentData());
        const TopAnswers* top = chosen();
        const bool gated = top && !top->commitments.isEmpty();
        setNote(m_message, top ? whyNoGate(*top) : noFiguresText());
        m_picker->setVisible(top != nullptr);
        m_rows->setVisible(gated && top->commitments.size() > 1);
        m_content->setVisible(gated);
        if (!gated)
            return;
        Choices rows;
        auto wanted = static_cast<int>(mainGateRow(*top));
        for (int each = 0; each < top->commitments.size(); ++each) {
            rows.append({top->commitments[each].title, each});
            wanted = top->commitments[each].title == m_wantedRow ? each : wanted;
        }
        setChoices(m_rows, rows, wanted);
        fill(m_curve, {gateCurve(*top, top->commitments.at(wanted))});
        showThreshold();
    }

private:
    /// Null if nothing has figures.
    const TopAnswers* chosen() const
    {
        const auto found =
            std::ranges::find(m_shown->topAnswers, m_subjects->currentData().toString(), sourceIdOf);
        return found == m_shown->topAnswers.end() ? nullptr : &*found;
    }

    void showThreshold()
    {
        const TopAnswers& top = *chosen();
        m_value->setText(thresholdText(m_threshold));
        m_finding->setText(gateFinding(top, top.commitments.at(m_rows->currentIndex()), m_threshold));
        m_formula->setText(gateFormulaText(m_threshold) + ' ' + Tr::tr("The report uses this threshold."));
        fill(m_tables, gateTables(top, m_threshold));
    }

    void saveThreshold()
    {
        m_workspace.edit(
            Tr::tr("Change the gate’s threshold"),
            [this](Design& design) { design.reliability.threshold = m_threshold; }, "threshold");
    }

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

} // namespace

ReliabilityView* gateView(Workspace& workspace)
{
    return new GateView(workspace);
}

} // namespace twinscope
