#pragma once

#include "pages/overview/HeadlineCard.h"

namespace twinscope {

/// What the whole audit comes to, and under that a card for each finding, the worst first. So that all
/// are in view, as many of the last cards take one line each as must.
class SummaryView : public QWidget
{
    Q_OBJECT

public:
    SummaryView();

    /// They must be worst first. While `missing` says that some are lacking, and why, there is no answer.
    void showHeadlines(const Headlines& headlines, const QString& missing);

    /// Which engine is the fairer, where there are several.
    void showComparison(const QString& text);

signals:
    void flipsWanted(const QString& effect);
    void detailsWanted(const twinscope::Headline& headline);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showCards();
    void fitCards();

    Headlines m_headlines;
    qsizetype m_most;
    QSet<qsizetype> m_opened; ///< The places of the cards that the user asked to see.
    QLabel* m_answer = label({}, "answer", "answer");
    QLabel* m_comparison = label({}, "note", "comparison");
    QBoxLayout* m_list = column({});
    QList<HeadlineCard*> m_cards;
    QPushButton* m_more = button({}, "moreFindings", "link");
};

} // namespace twinscope
