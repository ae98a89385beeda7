#pragma once

#include "present/summary/Headline.h"
#include "widgets/Parts.h"

namespace twinscope {

class ChartView;

/// Shows an outcome on a label with the role of a badge.
void showOutcome(QLabel* badge, std::optional<Outcome> outcome, const QString& title);

/// One finding of any kind: its sentence and what to do next, beside a small chart.
class HeadlineCard : public QFrame
{
    Q_OBJECT

public:
    HeadlineCard();

    void showHeadline(const Headline& headline, bool withEngine);

    /// A card that is not open takes one line, with the finding's figure in place of the rest.
    void setOpen(bool open);

signals:
    void openWanted();
    void flipsWanted(const QString& effect);
    void detailsWanted(const twinscope::Headline& headline);

private:
    Headline m_headline;
    QString m_about; ///< Its kind and its engine, where they need saying.
    QLabel* m_subject = tag({}, "heading", "subject");
    QLabel* m_badge = tag({}, "", "outcome");
    QLabel* m_kind = label({}, "small");
    QLabel* m_sentence = label({}, "lead", "finding");
    QLabel* m_advice = label({}, "muted", "advice");
    QPushButton* m_flips = button(tr("See the flips"), "seeFlips", "link");
    QPushButton* m_details = button(tr("Details"), "details", "link");
    QPushButton* m_open = button(tr("Show"), "openFinding", "link");
    QWidget* m_figure;
    QLabel* m_chartTitle = label({}, "small");
    ChartView* m_chart;
};

} // namespace twinscope
