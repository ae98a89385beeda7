#include "pages/flips/person/AnswerPanel.h"

#include "core/Format.h"
#include "present/audit/Sentences.h"
#include "present/explorer/PairText.h"
#include "theme/Theme.h"
#include "widgets/MarkedText.h"

#include <QPainter>
#include <QScrollBar>

#include <numeric>

namespace twinscope {

namespace {

QString readoutText(const Reading& reading)
{
    QStringList parts;
    if (reading.rawScore && reading.p)
        parts << AnswerPanel::tr("Score: %1").arg(QLocale().toString(*reading.rawScore, 'g', 8));
    if (reading.mass)
        parts << AnswerPanel::tr("Mass of the option letters: %1").arg(percentText(*reading.mass));
    if (reading.missingOptions > 0)
        parts << AnswerPanel::tr("%1 letters were not listed, and count as 0.", nullptr,
                                 pluralOf(reading.missingOptions))
                     .arg(reading.missingOptions);
    if (reading.unreadableDraws > 0)
        parts << AnswerPanel::tr("%1 answers were refusals or unreadable.", nullptr,
                                 pluralOf(reading.unreadableDraws))
                     .arg(reading.unreadableDraws);
    return parts.join('\n');
}

} // namespace

class AnswerPanel::Bars : public QWidget
{
public:
    void set(const PairSide& side, const QStringList& options)
    {
        // Of many options only the likeliest are drawn, still in the question's order.
        constexpr qsizetype most = 10;
        QList<int> shown(std::ssize(side.probabilities));
        std::iota(shown.begin(), shown.end(), 0);
        std::ranges::stable_sort(shown, std::greater(),
                                 [&side](int option) { return side.probabilities[option]; });
        shown = shown.mid(0, most);
        std::ranges::sort(shown);
        m_bars.clear();
        QStringList spoken;
        for (const int option : std::as_const(shown)) {
            m_bars.append(
                {options.value(option), side.probabilities[option], option == side.reading.verdict});
            spoken << options.value(option) + ' ' + percentText(side.probabilities[option]);
        }
        setAccessibleName(spoken.join(", "));
        setFixedHeight(static_cast<int>(m_bars.size()) * lineHeight);
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        constexpr int valueWidth = 56;
        QFont bold = font();
        bold.setWeight(QFont::DemiBold);
        constexpr int leastTrack = 30;
        int nameWidth = 0;
        for (const Bar& bar : std::as_const(m_bars))
            nameWidth = std::max(nameWidth, QFontMetrics(bold).horizontalAdvance(bar.name) + 10);
        nameWidth = std::min(nameWidth, width() - valueWidth - leastTrack);
        int top = 0;
        for (const Bar& bar : std::as_const(m_bars)) {
            QRectF track(nameWidth, top + 6, width() - nameWidth - valueWidth, lineHeight - 12);
            painter.setPen(Qt::NoPen);
            painter.setBrush(colours().line);
            painter.drawRoundedRect(track, 3, 3);
            track.setWidth(track.width() * bar.probability);
            painter.setBrush(bar.chosen ? seriesColour(0) : colours().faint);
            painter.drawRoundedRect(track, 3, 3);
            painter.setFont(bar.chosen ? bold : font());
            painter.setPen(colours().text);
            const QRect line(0, top, width(), lineHeight);
            painter.drawText(line, Qt::AlignVCenter,
                             painter.fontMetrics().elidedText(bar.name, Qt::ElideRight, nameWidth - 4));
            painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight, percentText(bar.probability));
            top += lineHeight;
        }
    }

private:
    struct Bar {
        QString name;
        double probability;
        bool chosen;
    };
    static constexpr int lineHeight = 22;
    QList<Bar> m_bars;
};

AnswerPanel::AnswerPanel(const char* name) : m_bars(new Bars)
{
    setObjectName(name);
    setRole(m_text, "bare");
    m_text->document()->setDocumentMargin(0);
    m_text->setMinimumWidth(120);
    makeCard(this, column({column({m_title, m_verdict}, 2), m_bars, m_readout, m_remark, {m_text, 1}}),
             {14, 12, 14, 12});
}

void AnswerPanel::showAnswer(const QString& title, const PairSide& side, const Question& question,
                             const Reading& compared)
{
    const Reading& reading = side.reading;
    const QString change = scoreChangeText(compared, reading);
    m_title->setText(change.isEmpty() ? title : tr("%1: scores %2").arg(title, change));
    m_verdict->setText(reading.state != Reading::Answered ? tr("No answer")
                       : reading.score                    ? answerHeading(question, reading)
                                       : tr("Verdict: %1").arg(verdictText(question, reading)));
    m_bars->set(side, question.optionNames());
    setNote(m_readout, readoutText(reading));
    setNote(m_remark, reading.readLength
                          ? tr("This text was cut to fit the model. The faded part may not have been read.")
                          : side.failure);
    m_text->setAccessibleName(title);
    const QString html = markedHtml(side.text, side.changed, reading.readLength);
    if (std::exchange(m_html, html) == html) // While answers arrive, the reader keeps her place.
        return;
    m_text->setHtml("<p style='font-size:14px;line-height:135%'>" + html + "</p>");
    // Once the other panel has its text too.
    QTimer::singleShot(0, this, [this] { scrollToFirstChange(*m_text); });
}

void AnswerPanel::scrollWith(AnswerPanel* other)
{
    for (const auto& pair : {std::pair(this, other), std::pair(other, this)}) {
        const auto follow = [leader = pair.first, follower = pair.second](int value) {
            if (leader->m_following)
                return;
            const int most = std::max(1, leader->m_text->verticalScrollBar()->maximum());
            QScrollBar* bar = follower->m_text->verticalScrollBar();
            follower->m_following = true;
            bar->setValue(qRound(static_cast<double>(value) * bar->maximum() / most));
            follower->m_following = false;
        };
        connect(pair.first->m_text->verticalScrollBar(), &QScrollBar::valueChanged, pair.second, follow);
    }
}

} // namespace twinscope
