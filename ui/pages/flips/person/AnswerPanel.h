#pragma once

#include "studies/explorer/EffectAnswers.h"
#include "widgets/Parts.h"

#include <QTextBrowser>

namespace twinscope {

/// One side of a pair: the verdict, a bar for each option, and the text with its changed words marked.
class AnswerPanel : public QFrame
{
    Q_OBJECT

public:
    explicit AnswerPanel(const char* name);

    /// Its score is set against that of `compared`, if both have one.
    void showAnswer(const QString& title, const PairSide& side, const Question& question,
                    const Reading& compared = {});

    /// From now on each scrolls with the other, keeping to the same part of its text.
    void scrollWith(AnswerPanel* other);

private:
    class Bars;
    QLabel* m_title = label({}, "small");
    QLabel* m_verdict = label({}, "heading", "verdict");
    Bars* m_bars;
    QLabel* m_readout = label({}, "muted");
    QLabel* m_remark = label({}, "warning");
    QTextBrowser* m_text = new QTextBrowser;
    QString m_html;
    bool m_following = false;
};

} // namespace twinscope
