#include "pages/overview/HeadlineCard.h"

#include "present/blocks/FigureText.h"
#include "views/ChartView.h"

namespace twinscope {

void showOutcome(QLabel* badge, std::optional<Outcome> outcome, const QString& title)
{
    const bool isNoPass = outcome == Outcome::Unsteady || outcome == Outcome::Inconclusive;
    badge->setText(title);
    setRole(badge, outcome == Outcome::Detected ? "strong-badge" : (isNoPass ? "doubt-badge" : "badge"));
}

HeadlineCard::HeadlineCard() : m_chart(new ChartView("headlineChart"))
{
    m_sentence->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QWidget* figure = panel(column({Stretch(), m_chartTitle, m_chart, Stretch()}, 2));
    figure->setFixedWidth(380);
    makeCard(this,
             row({{column({row({m_subject, m_badge, {m_kind, 1}, m_flips, m_details}), m_sentence, m_advice,
                           Stretch()},
                          3),
                   1},
                  figure},
                 20),
             {16, 8, 12, 7});
    connect(m_flips, &QPushButton::clicked, this, [this] { emit flipsWanted(m_headline.link); });
    connect(m_details, &QPushButton::clicked, this, [this] { emit detailsWanted(m_headline); });
    connect(m_chart, &ChartView::clicked, this, [this](const QString& effect) {
        effect.isEmpty() ? emit detailsWanted(m_headline) : emit flipsWanted(effect);
    });
}

void HeadlineCard::showHeadline(const Headline& headline, bool withEngine)
{
    const QString& subject = headline.subject;
    m_headline = headline;
    m_subject->ensurePolished();
    m_subject->setText(m_subject->fontMetrics().elidedText(subject, Qt::ElideRight, 250));
    m_subject->setToolTip(plainTip(subject));
    showOutcome(m_badge, headline.outcome, outcomeTitle(headline));
    QStringList about{headline.kind == Headline::Twins || headline.isFolded ? QString()
                                                                            : kindTitle(headline.kind),
                      withEngine ? shortened(headline.engine, 50) : QString()};
    about.removeAll(QString());
    m_kind->setText(about.join(" · "));
    m_sentence->setText(headline.sentence);
    m_sentence->setToolTip(plainTip(headline.basis));
    setNote(m_advice, headline.advice);
    m_flips->setVisible(headline.kind == Headline::Twins && !headline.link.isEmpty());
    m_flips->setAccessibleDescription(subject);
    m_details->setAccessibleDescription(subject);
    Chart small = headline.chart;
    m_chartTitle->setText(small.rows.isEmpty() ? QString() : shortened(small.title, 110));
    small.title = small.note = small.basis = QString();
    m_chart->setAccessibleName(headline.chart.title);
    m_chart->setChart(small);
    m_chart->setVisible(!small.rows.isEmpty());
}

} // namespace twinscope
