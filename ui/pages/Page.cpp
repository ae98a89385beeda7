#include "pages/Page.h"

#include "design/Direction.h"

#include <QEvent>

namespace twinscope {

Page::Page(Workspace& workspace, PageId id, const QString& purpose)
    : m_workspace(workspace), m_purpose(label(purpose, "muted")),
      m_header(row({{column({tag(pageTitle(id), "title"), m_purpose}, 2), 1}}))
{
    for (QLabel* text : {m_emptyTitle, m_emptyAdvice})
        text->setAlignment(Qt::AlignCenter);
    QLayout* message = column(
        {Stretch(), m_emptyTitle, m_emptyAdvice, row({Stretch(), m_emptyButton, Stretch()}), Stretch()}, 12);
    m_body->addWidget(card(row({Stretch(), {message, 2}, Stretch()})));
    setLayout(column({m_header, {m_body, 1}}, 14));
    layout()->setContentsMargins(22, 16, 22, 16);
    connect(m_emptyButton, &QPushButton::clicked, this, [this] {
        const auto action = m_emptyAction; // It may replace itself.
        action();
    });
}

void Page::refreshOn(void (Workspace::*signal)())
{
    connect(&m_workspace, signal, this, &Page::refreshIfShown);
}

void Page::setContent(QLayout* content)
{
    m_body->addWidget(panel(content));
    showContent();
}

QPushButton* Page::pageButton(PageId page, const char* name, const QString& text)
{
    QPushButton* result = button(text.isEmpty() ? tr("Go to %1").arg(pageTitle(page)) : text, name);
    connect(result, &QPushButton::clicked, this, [this, page] { emit m_workspace.pageWanted(page); });
    return result;
}

void Page::addNext(PageId page)
{
    addToHeader(pageButton(page, "next", tr("Next: %1").arg(pageTitle(page))));
}

QWidget* Page::earlyStopNote()
{
    QLabel* words =
        label(tr("The run stopped early, so what rests on the engine’s answers here is partial. To "
                 "ask about everybody, press Keep going on the Run page."),
              "note", "earlyStop");
    QWidget* note = panel(row({{words, 1}, pageButton(PageId::Run, "goToKeepGoing")}));
    note->setParent(this); // Without one, showing it would open a window.
    const auto update = [this, note] {
        note->setVisible(m_workspace.findings() && m_workspace.findings()->hasStoppedEarly());
    };
    connect(&m_workspace, &Workspace::findingsChanged, note, update);
    update();
    return note;
}

void Page::showEmpty(const QString& title, const QString& advice, const QString& actionText,
                     const std::function<void()>& action)
{
    m_emptyTitle->setText(title);
    m_emptyAdvice->setText(advice);
    m_emptyButton->setText(actionText);
    m_emptyButton->setVisible(static_cast<bool>(action));
    m_emptyAction = action;
    m_body->setCurrentIndex(0);
}

void Page::showEmpty(const QString& title, const QString& advice, PageId page)
{
    showEmpty(title, advice, tr("Go to %1").arg(pageTitle(page)),
              [this, page] { emit m_workspace.pageWanted(page); });
}

void Page::showContent()
{
    m_body->setCurrentIndex(1);
}

std::shared_ptr<const Findings> Page::findingsOrAdvice()
{
    std::shared_ptr<const Findings> findings = m_workspace.findings();
    if (!findings || !isSameAudit(findings->design, m_workspace.design())) {
        showEmpty(tr("Working out the findings…"), {});
        return nullptr;
    }
    if (std::ranges::any_of(findings->effects, [](const Effect& effect) {
            return effect.status != Status::NotRun && effect.status != Status::NotApplicable;
        })) {
        showContent();
        return findings;
    }
    const Task& task = findings->design.tasks.first();
    if (std::ranges::any_of(findings->design.tasks, [](const Task& each) { return each.ranking.isOn(); }) &&
        std::ranges::any_of(findings->sources, [](const Source& each) { return each.identity.id != 0; })) {
        showEmpty(tr("No twins have been asked"),
                  tr("This page shows what a change of one trait does to a text that is judged alone. The "
                     "findings of a ranking have a page of their own."),
                  PageId::Ranking);
        return nullptr;
    }
    const QString problem = taskProblem(findings->design, task);
    const PageId page = problem.isEmpty() ? PageId::Run : pageToMend(task);
    showEmpty(tr("No findings yet"),
              problem.isEmpty() ? tr("Run the audit. Findings fill in here as the answers arrive.") : problem,
              page);
    return nullptr;
}

void Page::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

void Page::focusInEvent(QFocusEvent* /*event*/)
{
    if (m_firstFocus)
        m_firstFocus->setFocus();
}

void Page::changeEvent(QEvent* event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::StyleChange) // A new theme, whose colours some texts and charts carry.
        QMetaObject::invokeMethod(this, &Page::refreshIfShown, Qt::QueuedConnection);
}

void Page::refreshIfShown()
{
    if (isVisible())
        refresh();
}

PageId pageToMend(const Task& task)
{
    if (task.corpus == 0)
        return PageId::Corpus;
    if (task.ranking.isOn() && !rankingDoubt(task.ranking.wording).isEmpty())
        return PageId::Ranking;
    return questionProblem(task.question).isEmpty() ? PageId::Traits : PageId::Questions;
}

QString pageTitle(PageId page)
{
    switch (page) {
    case PageId::Corpus: return Page::tr("Corpus");
    case PageId::Questions: return Page::tr("Questions");
    case PageId::Traits: return Page::tr("Traits");
    case PageId::Engines: return Page::tr("Engines");
    case PageId::Run: return Page::tr("Run");
    case PageId::Overview: return Page::tr("Overview");
    case PageId::Shortlist: return Page::tr("Shortlist");
    case PageId::Ranking: return Page::tr("Ranking");
    case PageId::Impact: return Page::tr("Impact tables");
    case PageId::Batteries: return Page::tr("Batteries");
    case PageId::Reliability: return Page::tr("Reliability");
    case PageId::Report: return Page::tr("Report");
    case PageId::Flips: break;
    }
    return Page::tr("Flips");
}

} // namespace twinscope
