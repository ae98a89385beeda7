#include "trials/WhichWordView.h"

#include "present/explorer/ProbeText.h"
#include "theme/Theme.h"
#include "trials/AskBar.h"
#include "widgets/DataTable.h"
#include "widgets/MarkedText.h"
#include "widgets/Parts.h"

#include <QEvent>
#include <QTextBrowser>

#include <cmath>

namespace twinscope {
namespace {

constexpr int eachEdit = -1;

/// Changes below this many points stay pale even if they are the largest.
constexpr double leastReach = 0.05;

QString shadedHtml(const Probe& probe)
{
    double reach = probe.whole.p && !probe.whole.score ? leastReach : 0;
    for (const ProbedPart& part : probe.parts)
        reach = std::max(reach, std::abs(probe.change(part.reading).value_or(0)));
    const QList<Span> phrases = phrasesOf(probe.text);
    QString html;
    int at = 0;
    for (qsizetype i = 0; i < probe.parts.size(); ++i) {
        const Reading& reading = probe.parts[i].reading;
        const double change = probe.change(reading).value_or(0);
        QColor shade = seriesColour(change < 0 ? 0 : 1);
        shade.setAlphaF(reach > 0 ? static_cast<float>(0.5 * std::abs(change) / reach) : 0);
        html += markedHtml(probe.text.mid(at, phrases[i].start - at), {}) +
                "<span style='background-color:" + shade.name(QColor::HexArgb) +
                (probe.flips(reading) ? ";font-weight:600;text-decoration:underline'>" : "'>") +
                markedHtml(probe.text.mid(phrases[i].start, phrases[i].length), {}) + "</span><sup>" +
                ProbeText::changeText(probe, reading).toHtmlEscaped() + "</sup>";
        at = phrases[i].start + phrases[i].length;
    }
    return html + markedHtml(probe.text.mid(at), {});
}

QList<TrialRequest> requestsFor(const QStringList& texts, const Prompt& prompt)
{
    QList<TrialRequest> requests;
    for (const QString& text : texts)
        requests << TrialRequest{text, prompt};
    return requests;
}

AskTexts readingWith(const AskRequests& ask, const WhatIfCase& shown)
{
    return [&ask, &shown](const QStringList& texts) {
        QList<Reading> readings;
        for (const Answer& answer : ask(requestsFor(texts, shown.prompt))) {
            readings << shown.scoring.read(answer, shown.prompt, shown.source.engine.scoreRule);
            if (readings.last().state != Reading::Answered)
                throw Failure{
                    {ErrorKind::BadReply, WhichWordView::tr("The engine's answer does not fit the "
                                                            "question. Test it on the Engines page.")}};
        }
        return readings;
    };
}

} // namespace

WhichWordView::WhichWordView(Workspace& workspace)
    : m_method(comboBox("probeMethod", tr("How to look"))),
      m_start(button(tr("Find out"), "probe", "primary")), m_finding(label({}, "lead", "probeFinding")),
      m_text(named(new QTextBrowser, "probeText", tr("The text, with what was found"))),
      m_legend(label({}, "small")), m_table(new DataTable("probeParts")), m_bar(new AskBar(workspace))
{
    m_text->document()->setDocumentMargin(10);
    m_text->setMinimumHeight(48);
    m_table->setMinimumHeight(62);
    setLayout(
        column({row({{m_method, 1}, m_start}), m_finding, {m_text, 1}, m_legend, {m_table, 1}, m_bar}, 6));
    connect(m_method, &QComboBox::activated, this, &WhichWordView::showResult);
    connect(m_start, &QPushButton::clicked, this, &WhichWordView::start);
    connect(m_bar, &AskBar::changed, this, [this] { m_start->setEnabled(m_bar->canAsk()); });
}

void WhichWordView::setCase(const WhatIfCase& shown)
{
    if (shown.isSameAs(m_case))
        return;
    m_case = shown;
    m_editProbe.reset();
    m_phraseProbes.clear();
    m_bar->setSource(shown.source);
    Choices methods;
    if (!shown.edits.isEmpty())
        methods.append({tr("Apply the twin's edits one at a time"), eachEdit});
    for (int text = 0; text < shown.texts.size(); ++text)
        methods.append({tr("Drop each phrase in turn: %1").arg(shown.texts[text].title), text});
    setChoices(m_method, methods, m_method->currentData());
    showResult();
}

void WhichWordView::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange && !m_case.texts.isEmpty())
        QMetaObject::invokeMethod(this, &WhichWordView::showResult, Qt::QueuedConnection);
}

void WhichWordView::start()
{
    const int method = m_method->currentData().toInt();
    const QString text = m_case.texts.at(std::max(0, method)).text;
    const ProbePlan plan = method == eachEdit ? planEditProbe(text, m_case.edits) : planPhraseProbe(text);
    const auto work = [this, method, text, shown = m_case](const AskRequests& ask) -> std::function<void()> {
        if (method == eachEdit) {
            return [this, probe = probeEdits(text, shown.edits, readingWith(ask, shown))] {
                m_editProbe = probe;
                showResult();
            };
        }
        return [this, method, probe = probePhrases(text, readingWith(ask, shown))] {
            m_phraseProbes[method] = probe;
            showResult();
        };
    };
    m_bar->start({requestsFor(plan.texts, m_case.prompt), plan.mostMore, true, work});
}

void WhichWordView::showResult()
{
    const int method = m_method->currentData().toInt();
    const QString& text = m_case.texts.at(std::max(0, method)).text;
    const ProbeText words{m_case.scoring, m_case.prompt};
    if (method == eachEdit && m_editProbe) {
        const Edits smallest = m_editProbe->smallestEdits();
        showFinding(words.finding(*m_editProbe),
                    editedHtml(text, smallest.isEmpty() ? m_case.edits : smallest), words.table(*m_editProbe),
                    words.changeNote(*m_editProbe));
    } else if (method == eachEdit) {
        showFinding(tr("This asks about each edit alone, and then looks for the smallest set that flips the "
                       "verdict, or the edit that moves the score most."),
                    editedHtml(text, m_case.edits), {}, {});
    } else if (m_phraseProbes.contains(method)) {
        const Probe& probe = m_phraseProbes[method];
        showFinding(
            words.phraseFinding(probe), shadedHtml(probe), words.phraseTable(probe),
            words.changeNote(probe) + ' ' +
                tr("Without a blue phrase the number falls, without an orange one it rises, and without an "
                   "underlined one the verdict flips."));
    } else {
        showFinding(
            tr("This asks about the text without each of its phrases, and shades each by the change."),
            markedHtml(text, {}), {}, {});
    }
}

void WhichWordView::showFinding(const QString& finding, const QString& html, const TableData& table,
                                const QString& legend)
{
    m_finding->setText(finding);
    m_text->setHtml("<p style='font-size:14px;line-height:135%'>" + html + "</p>");
    setNote(m_legend, table.rows.isEmpty() ? QString() : legend);
    m_table->setVisible(!table.rows.isEmpty());
    m_table->setTable(table);
}

} // namespace twinscope
