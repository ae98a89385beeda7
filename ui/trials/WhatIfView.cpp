#include "trials/WhatIfView.h"

#include "present/explorer/PairText.h"
#include "present/explorer/ProbeText.h"
#include "trials/AskBar.h"
#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "widgets/TextTable.h"

#include <QDateTime>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTableView>
#include <QTextDocument>

namespace twinscope {
namespace {

constexpr qsizetype mostEditedOptions = 5;

/// `toPlainText` would turn non-breaking spaces into plain ones, and so ask about another text.
QString textIn(const QPlainTextEdit* edit, const QString& original)
{
    QString text = edit->document()->toRawText().replace(QChar::ParagraphSeparator, '\n');
    QString asShown = original;
    asShown.replace("\r\n", "\n").replace('\r', '\n').replace(QChar::ParagraphSeparator, '\n');
    return text == asShown ? original : text;
}

/// What was changed, in a line.
QString changeText(const TrialRequest& from, const TrialRequest& to)
{
    QStringList changes;
    if (from.prompt.wording != to.prompt.wording)
        changes << WhatIfView::tr("Question: %1").arg(to.prompt.wording);
    if (from.prompt.options != to.prompt.options) {
        QStringList names;
        for (const Option& option : to.prompt.options)
            names << option.name;
        changes << WhatIfView::tr("Options: %1").arg(names.join(", "));
    }
    for (const Edit& edit : diffWords(from.text.left(20'000), to.text.left(20'000)).mid(0, 12)) {
        const QString old = from.text.mid(edit.start, edit.length).simplified();
        const QString now = edit.replacement.simplified();
        if (old.isEmpty())
            changes << WhatIfView::tr("added “%1”").arg(now);
        else if (now.isEmpty())
            changes << WhatIfView::tr("removed “%1”").arg(old);
        else
            changes << WhatIfView::tr("%1 → %2").arg(old, now);
    }
    if (changes.isEmpty())
        return from.text == to.text ? WhatIfView::tr("Nothing") : WhatIfView::tr("The end of the text");
    return changes.join("; ");
}

} // namespace

bool WhatIfCase::isSameAs(const WhatIfCase& other) const
{
    return subject == other.subject && prompt == other.prompt && source.engine == other.source.engine &&
           source.identity.id == other.source.identity.id && scoring.favourable == other.scoring.favourable &&
           scoring.ranks == other.scoring.ranks &&
           std::ranges::equal(texts, other.texts, {}, &Text::text, &Text::text);
}

WhatIfView::WhatIfView(Workspace& workspace)
    : m_workspace(workspace), m_wording(lineEdit("trialQuestion", {}, tr("Question"))),
      m_optionRow(row({}, 6)), m_hint(label({}, "small")),
      m_ask(button(tr("Ask again"), "askAgain", "primary")), m_bar(new AskBar(workspace)),
      m_history(tableView("trials", tr("Trials"))), m_historyModel(new TextTable(m_history))
{
    QBoxLayout* sides = row({}, 10);
    for (int i = 0; i < 2; ++i) {
        Side side{nullptr, label({}, "small"), textEdit("trialText"), label({}, "heading", "trialVerdict")};
        side.text->setMinimumSize(120, 60);
        side.box = panel(column({side.title, {side.text, 1}, side.verdict}, 4));
        sides->addWidget(side.box, 1);
        m_sides << side;
    }
    m_history->setMinimumHeight(64);
    m_ask->setToolTip(tr("Ask about the texts as they now stand (Ctrl+Enter)"));
    QPushButton* reset = button(tr("Start over"), "startOver");
    setLayout(column(
        {m_wording, m_optionRow, m_hint, {sides, 5}, row({m_ask, reset, {m_bar, 1}}), {m_history, 3}}, 8));

    for (const Side& side : std::as_const(m_sides))
        connect(side.text, &QPlainTextEdit::textChanged, this, &WhatIfView::showVerdicts);
    connect(m_wording, &QLineEdit::textChanged, this, &WhatIfView::showVerdicts);
    connect(m_wording, &QLineEdit::returnPressed, this, &WhatIfView::ask);
    connect(m_ask, &QPushButton::clicked, this, &WhatIfView::ask);
    connect(reset, &QPushButton::clicked, this, &WhatIfView::startOver);
    connect(m_bar, &AskBar::changed, this, [this] { m_ask->setEnabled(m_bar->canAsk()); });
    for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Enter}) {
        auto* shortcut = new QShortcut(QKeySequence(Qt::CTRL | key), this);
        shortcut->setContext(Qt::WidgetWithChildrenShortcut);
        connect(shortcut, &QShortcut::activated, this, &WhatIfView::ask);
    }
    const auto recall = [this](const QModelIndex& index) {
        const Trial trial = m_trials.value(index.row());
        if (trial.side < 0 || trial.side >= m_case.texts.size())
            return;
        showPrompt(trial.request.prompt);
        m_sides[trial.side].text->setPlainText(trial.request.text);
    };
    connect(m_history, &QTableView::clicked, this, recall);
    connect(m_history, &QTableView::activated, this, recall);
}

void WhatIfView::setCase(const WhatIfCase& shown)
{
    if (shown.isSameAs(m_case))
        return;
    m_case = shown;
    m_case.texts = shown.texts.mid(0, m_sides.size());
    m_trials.clear();
    m_audited.clear();
    m_bar->setSource(shown.source);

    clearLayout(m_optionRow);
    m_options.clear();
    const bool editable =
        shown.prompt.type != QuestionType::YesNo && shown.prompt.options.size() <= mostEditedOptions;
    for (qsizetype i = 0; editable && i < shown.prompt.options.size(); ++i) {
        QLineEdit* option = m_options.emplace_back(lineEdit("trialOption"));
        option->setAccessibleName(tr("Option %1").arg(i + 1));
        option->setToolTip(option->accessibleName());
        m_optionRow->addWidget(option);
        setTabOrder(i == 0 ? m_wording : m_options[i - 1], option);
        connect(option, &QLineEdit::textChanged, this, &WhatIfView::showVerdicts);
        connect(option, &QLineEdit::returnPressed, this, &WhatIfView::ask);
    }
    setNote(m_hint, readsQuestion(shown.source.engine)
                        ? QString()
                        : tr("This model reads only the text and the options, and not the question."));
    startOver();
    showTrials();

    using Loaded = std::pair<QList<Trial>, QList<Trial>>;
    const auto load = [shown = m_case](Database& database, const Progress&) {
        const QString target = engineTarget(shown.source.engine);
        Loaded loaded{loadTrials(database, shown.subject, target), {}};
        for (int side = 0; side < shown.texts.size(); ++side) {
            const TrialRequest request{shown.texts[side].text, shown.prompt};
            if (const auto answer =
                    findKnownAnswer(database, target, shown.source.identity.modelVersion, request))
                loaded.second << Trial{side, request, *answer};
        }
        return loaded;
    };
    m_workspace.read(m_loadJob, load, [this](const Result<Loaded>& loaded) {
        if (!loaded)
            return showError(this, loaded.error());
        m_trials += loaded->first;
        m_audited = loaded->second;
        showTrials();
    });
}

Prompt WhatIfView::editedPrompt() const
{
    Prompt prompt = m_case.prompt;
    if (m_wording->text() != prompt.wording.simplified())
        prompt.wording = m_wording->text();
    for (qsizetype i = 0; i < m_options.size(); ++i) {
        Option& option = prompt.options[i];
        if (option.description == option.name) // A battery's answer is its own description.
            option.description = m_options[i]->text();
        option.name = m_options[i]->text();
    }
    return prompt;
}

QList<TrialRequest> WhatIfView::editedRequests() const
{
    QList<TrialRequest> requests;
    for (qsizetype side = 0; side < m_case.texts.size(); ++side)
        requests << TrialRequest{textIn(m_sides[side].text, m_case.texts[side].text), editedPrompt()};
    return requests;
}

void WhatIfView::showPrompt(const Prompt& prompt)
{
    m_wording->setText(prompt.wording == m_case.prompt.wording ? prompt.wording.simplified()
                                                               : prompt.wording);
    m_wording->setCursorPosition(0);
    for (qsizetype i = 0; i < m_options.size(); ++i) {
        m_options[i]->setText(prompt.options.value(i).name);
        m_options[i]->setCursorPosition(0);
    }
}

void WhatIfView::startOver()
{
    showPrompt(m_case.prompt);
    for (qsizetype i = 0; i < m_sides.size(); ++i) {
        const WhatIfCase::Text text = m_case.texts.value(i);
        m_sides[i].box->setVisible(i < m_case.texts.size());
        m_sides[i].title->setText(text.title);
        m_sides[i].text->setAccessibleName(text.title);
        m_sides[i].text->setPlainText(text.text);
    }
}

void WhatIfView::ask()
{
    const QList<TrialRequest> requests = editedRequests();
    const Prompt prompt = editedPrompt();
    QSet<QString> names;
    for (const Option& option : prompt.options)
        names.insert(option.name.trimmed());
    if (prompt.wording.trimmed().isEmpty() || names.contains(QString()) ||
        names.size() < prompt.options.size()) {
        return showError(
            this, {ErrorKind::Usage, tr("The question needs a wording, and each option a name of its own.")});
    }
    const auto work = [this, requests, shown = m_case, project = m_workspace.project()](
                          const AskRequests& askAbout) -> std::function<void()> {
        const QList<Answer> answers = askAbout(requests);
        QList<Trial> trials;
        for (int side = 0; side < requests.size(); ++side) {
            const bool untouched =
                requests[side].text == shown.texts[side].text && requests[side].prompt == shown.prompt;
            if (!untouched || answers[side].modelVersion != shown.source.identity.modelVersion)
                trials << Trial{side, requests[side], answers[side], timestamp()};
        }
        const auto store = [&](Database& database) {
            for (qsizetype i = 0; i < trials.size() && database.isWritable(); ++i)
                addTrial(database, shown.subject, engineTarget(shown.source.engine), trials.at(i));
        };
        orThrow(project->write(store).takeResult());
        return [this, trials, requests, answers] {
            for (int side = 0; side < requests.size(); ++side)
                m_audited << Trial{side, requests[side], answers[side]};
            adopt(trials);
        };
    };
    m_bar->start({requests, 0, false, work});
}

void WhatIfView::adopt(const QList<Trial>& trials)
{
    for (const Trial& trial : trials) {
        m_trials.removeIf([&trial](const Trial& earlier) {
            return earlier.side == trial.side && earlier.request.hash() == trial.request.hash() &&
                   earlier.answer.modelVersion == trial.answer.modelVersion;
        });
        m_trials.prepend(trial);
    }
    showTrials();
}

void WhatIfView::showTrials()
{
    QList<QStringList> rows;
    QStringList tips;
    for (const Trial& trial : std::as_const(m_trials)) {
        const WhatIfCase::Text from = m_case.texts.value(trial.side);
        const QString change = changeText({from.text, m_case.prompt}, trial.request);
        const QString answer = ProbeText{m_case.scoring, trial.request.prompt}.answer(readingOf(trial));
        rows << QStringList{from.title, withRemarks(answer, trial), change};
        const QDateTime when = QDateTime::fromString(trial.askedAt, Qt::ISODate).toLocalTime();
        tips << tr("%1\nAsked %2. Model version: %3")
                    .arg(change.left(600), QLocale().toString(when, QLocale::ShortFormat),
                         trial.answer.modelVersion);
    }
    m_historyModel->setContent(
        {TableColumn::tr("Trial of"), TableColumn::tr("Answer"), TableColumn::tr("What was changed")}, rows,
        tips);
    showVerdicts();
}

void WhatIfView::showVerdicts()
{
    const QList<TrialRequest> requests = editedRequests();
    const QList<Trial> known = m_trials + m_audited;
    Reading first;
    for (qsizetype side = 0; side < requests.size(); ++side) {
        const auto found = std::ranges::find_if(known, [&](const Trial& trial) {
            return trial.request.text == requests[side].text && trial.request.prompt == requests[side].prompt;
        });
        QLabel* verdict = m_sides[side].verdict;
        setRole(verdict, found == known.end() ? "muted" : "heading");
        if (found == known.end()) {
            verdict->setText(tr("Not asked yet"));
            continue;
        }
        const Reading reading = readingOf(*found);
        const QString heading = ProbeText{m_case.scoring, found->request.prompt}.heading(reading);
        const QString change = scoreChangeText(first, reading);
        verdict->setText(withRemarks(change.isEmpty() ? heading : tr("%1, %2").arg(heading, change), *found));
        first = reading;
    }
}

Reading WhatIfView::readingOf(const Trial& trial) const
{
    return m_case.scoring.read(trial.answer, trial.request.prompt, m_case.source.engine.scoreRule);
}

QString WhatIfView::withRemarks(QString answer, const Trial& trial) const
{
    if (trial.answer.cut)
        answer = tr("%1, text cut to fit").arg(answer);
    if (m_case.source.identity.id != 0 && trial.answer.modelVersion != m_case.source.identity.modelVersion)
        answer = tr("%1, by “%2”").arg(answer, trial.answer.modelVersion);
    return answer;
}

} // namespace twinscope
