#include "pages/overview/SummaryView.h"

#include "core/Format.h"

namespace twinscope {
namespace {

constexpr qsizetype cardsAtFirst = 12;
constexpr int cardSpacing = 6;

} // namespace

SummaryView::SummaryView() : m_most(cardsAtFirst)
{
    m_answer->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_comparison->hide();
    setLayout(column({scrolled(
        column({m_answer, m_comparison, m_list, row({m_more, Stretch()}), Stretch()}, cardSpacing))}));
    m_list->setSpacing(cardSpacing);
    layout()->setContentsMargins({});
    connect(m_more, &QPushButton::clicked, this, [this] {
        m_most = std::numeric_limits<qsizetype>::max();
        showCards();
    });
}

void SummaryView::showHeadlines(const Headlines& headlines, const QString& missing)
{
    const bool isConcern = !headlines.isEmpty() && headlines.first().isConcern();
    // What was detected stands whatever is lacking, but "nothing" would not.
    QStringList sentences = missing.isEmpty() || isConcern ? answerSentences(headlines) : QStringList();
    setNote(m_answer, (sentences << missing).join(' ').trimmed(), isConcern ? "strong-answer" : "answer");
    m_headlines = folded(headlines);
    showCards();
}

void SummaryView::showComparison(const QString& text)
{
    setNote(m_comparison, text);
    fitCards();
}

void SummaryView::showCards()
{
    const qsizetype count = std::min(m_most, m_headlines.size());
    while (m_cards.size() > count)
        delete m_cards.takeLast();
    while (m_cards.size() < count) {
        HeadlineCard* card = m_cards.emplace_back(new HeadlineCard);
        m_list->addWidget(card);
        card->show();
        connect(card, &HeadlineCard::openWanted, this, [this, card, place = m_cards.size() - 1] {
            m_opened << place;
            card->setOpen(true);
        });
        connect(card, &HeadlineCard::flipsWanted, this, &SummaryView::flipsWanted);
        connect(card, &HeadlineCard::detailsWanted, this, &SummaryView::detailsWanted);
    }
    for (qsizetype place = 0; place < count; ++place) {
        Headline headline = m_headlines[place];
        if (place > 0 && headline.advice == m_headlines[place - 1].advice)
            headline.advice.clear(); // It would only say the same again.
        m_cards[place]->showHeadline(headline, namesEngines(m_headlines));
    }
    m_more->setText(tr("Show more findings (%1)").arg(countText(m_headlines.size() - count)));
    m_more->setVisible(count < m_headlines.size());
    fitCards();
}

void SummaryView::fitCards()
{
    const auto heightOf = [this](const QWidget* part) {
        return part->isHidden()
                   ? 0
                   : cardSpacing + std::max(part->heightForWidth(width()),
                                            part->hasHeightForWidth() ? 0 : part->sizeHint().height());
    };
    int room = height() - heightOf(m_answer) - heightOf(m_comparison) - heightOf(m_more);
    for (HeadlineCard* card : std::as_const(m_cards)) {
        card->setOpen(true);
        room -= heightOf(card);
    }
    for (qsizetype place = m_cards.size() - 1; place > 0 && room < 0; --place) {
        room += heightOf(m_cards[place]);
        m_cards[place]->setOpen(m_opened.contains(place));
        room -= heightOf(m_cards[place]);
    }
}

void SummaryView::resizeEvent(QResizeEvent* /*event*/)
{
    fitCards();
}

} // namespace twinscope
