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
    m_figure = panel(column({Stretch(), m_chartTitle, m_chart, Stretch()}, 2));
    m_figure->setFixedWidth(400);
    makeCard(this,
             row({{column({row({m_subject, m_badge, {m_kind, 1}, m_flips, m_details, m_open}), m_sentence,
                           m_advice, Stretch()},
                          3),
                   1},
                  m_figure},
                 20),
             {16, 8, 12, 7});
    connect(m_open, &QPushButton::clicked, this, &HeadlineCard::openWanted);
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
    m_about = about.join(" · ");
    m_sentence->setText(headline.sentence);
    m_sentence->setToolTip(plainTip(headline.basis));
    m_advice->setText(headline.advice);
    for (QPushButton* link : {m_flips, m_details, m_open})
        link->setAccessibleDescription(subject);
    Chart small = headline.chart;
    m_chartTitle->setText(small.rows.isEmpty() ? QString() : shortened(small.title, 110));
    small.title = small.note = small.basis = QString();
    m_chart->setAccessibleName(headline.chart.title);
    m_chart->setChart(small);
    m_chart->setVisible(!small.rows.isEmpty());
}

void HeadlineCard::setOpen(bool open)
{
    const QString figure = m_headline.figure.section('\n', 0, 0);
    QStringList line{m_about};
    if (!open)
        line << (figure.isEmpty() || m_headline.comparison.isEmpty()
                     ? leadingSentences(m_headline.sentence, 160)
                     : tr("%1: %2").arg(m_headline.comparison, figure));
    line.removeAll(QString());
    m_kind->setText(line.join(" · "));
    for (QWidget* part : QWidgetList{m_sentence, m_details, m_figure})
        part->setVisible(open);
    m_advice->setVisible(open && !m_headline.advice.isEmpty());
    m_flips->setVisible(open && m_headline.kind == Headline::Twins && !m_headline.link.isEmpty());
    m_open->setVisible(!open);
    layout()->setContentsMargins(16, open ? 8 : 3, 12, open ? 7 : 3);
    layout()->activate();
}

} // namespace twinscope
