#include "core/Format.h"
#include "pages/reliability/ReliabilityView.h"
#include "pages/run/PlanDialog.h"
#include "present/audit/ForecastText.h"
#include "present/reliability/CheckSections.h"
#include "requests/CheckRequests.h"
#include "widgets/Dialogs.h"

namespace twinscope {

using namespace reliability;

namespace {

const Repeats& repeatsOf(const Checks& checks, RunScope::Check check)
{
    return check == RunScope::Repeat ? checks.repeat : checks.concurrency;
}

bool isDone(const Checks& checks, RunScope::Check check)
{
    if (check == RunScope::SecondPass)
        return checks.firstAnswers > 0 && checks.secondPass.changed.of >= checks.firstAnswers;
    return repeatsOf(checks, check).requests > 0 && !repeatsOf(checks, check).partial;
}

QString whyNotNow(const Source& source, RunScope::Check check)
{
    if (source.earlier)
        return Tr::tr("This model version has been replaced, so it cannot be asked again.");
    const QString why = whyNoCheck(source.engine, check);
    return why.isEmpty() ? engineProblem(source.engine) : why;
}

QString endingText(const RunStatus& status)
{
    if (status.isHalted())
        return status.error->message;
    if (status.failed == 0)
        return {};
    return Tr::tr("%1 requests failed, and are left out. The last failure: %2", nullptr,
                  pluralOf(status.failed))
        .arg(countText(status.failed), status.lastFailure);
}

/// Starts one engine's checks, and shows what they found.
class ChecksView : public ReliabilityView
{
public:
    explicit ChecksView(Workspace& workspace) : ReliabilityView(workspace)
    {
        m_engines->setFixedWidth(320);
        m_progress->setFixedWidth(160);
        QBoxLayout* cards = row({}, 12);
        for (const RunScope::Check check : allChecks)
            cards->addWidget(makeCard(check), 1);
        m_content = panel(
            column({row({tag(Tr::tr("Engine"), "muted"), m_engines, {m_status, 1}, m_progress, m_cancel}, 10),
                    m_problem,
                    {scrolled(column({cards, m_details, Stretch()}, 14)), 1}}));
        setContent(column({m_message, {m_content, 1}}));
        layout()->setAlignment(m_message, Qt::AlignTop);

        connect(m_engines, &QComboBox::activated, this, &ChecksView::redraw);
        connect(m_cancel, &QPushButton::clicked, this, [this] {
            if (Run* run = m_workspace.run(source().engine))
                run->cancel();
        });
        connect(&m_workspace, &Workspace::runsChanged, this, &ChecksView::showRun);
    }

protected:
    void redraw() override
    {
        const Evidence& evidence = m_shown->evidence;
        Choices engines;
        for (const int each : evidence.answering())
            engines.append({evidence.sources()[each].title(), each});
        setChoices(m_engines, engines, m_engines->currentData());
        Choices subjects{{Tr::tr("Everything"), -1}};
        for (int each = 0; each < evidence.subjects.size(); ++each)
            subjects.append({evidence.subjects[each].title, each});
        setChoices(m_subjects, subjects, m_subjects->currentData());
        m_message->setVisible(engines.isEmpty());
        m_content->setVisible(!engines.isEmpty());
        if (engines.isEmpty())
            return;
        fill(m_details, checkBlocks(*checks(), true));
        showRun();
    }

    Listings listings() const override { return checks() ? checks()->listings : Listings(); }

private:
    /// One of the checks that ask the engine.
    struct Card {
        RunScope::Check check;
        QLabel* finding;
        QPushButton* answers;
        QPushButton* start;
    };

    QWidget* makeCard(RunScope::Check check)
    {
        const Card parts{check, label(), button(Tr::tr("Show the answers"), "", "link"), button({}, "")};
        parts.finding->setObjectName(checkName(check) + ".finding");
        parts.answers->setObjectName(checkName(check) + ".answers");
        parts.start->setObjectName(checkName(check) + ".start");
        parts.answers->setAccessibleDescription(checkTitle(check));
        parts.start->setAccessibleDescription(checkTitle(check));
        connect(parts.start, &QPushButton::clicked, this, [this, check] { plan(check); });
        connect(parts.answers, &QPushButton::clicked, this,
                [this, check] { follow(repeatsOf(*checks(), check).link); });
        m_cards << parts;
        QBoxLayout* buttons = row({parts.start, parts.answers});
        if (check == RunScope::SecondPass)
            buttons->addWidget(m_subjects, 100);
        buttons->addStretch(1);
        return card(column({tag(checkTitle(check), "heading"), label(checkPurpose(check), "muted"),
                            parts.finding, Stretch(), buttons},
                           6));
    }

    /// Null while no engine has answered.
    const Checks* checks() const
    {
        return m_shown && m_engines->count() > 0 ? &m_shown->checks.at(m_engines->currentData().toInt())
                                                 : nullptr;
    }

    const Source& source() const { return m_shown->evidence.sources().at(checks()->source); }

    void showRun()
    {
        if (!checks())
            return;
        const Run* run = source().earlier ? nullptr : m_workspace.run(source().engine);
        const RunStatus status = run ? run->status() : RunStatus{RunStatus::Finished};
        const bool active = !status.isOver();
        const bool planning = m_planJob.isRunning();
        m_status->setText(active     ? statusText(status)
                          : planning ? Tr::tr("Counting the requests…")
                                     : QString());
        m_progress->setVisible(active);
        m_cancel->setVisible(active);
        setProgress(m_progress, status.done(), status.total);
        setNote(m_problem,
                !active && m_checked == engineTarget(source().engine) ? endingText(status) : QString());
        for (const Card& parts : std::as_const(m_cards)) {
            const QString finding = checkFinding(*checks(), parts.check);
            const QString why = whyNotNow(source(), parts.check);
            const bool offered = why.isEmpty() && !isDone(*checks(), parts.check);
            const QString unchecked = why.isEmpty() ? Tr::tr("Not checked yet.") : why;
            parts.finding->setText(finding.isEmpty() ? unchecked : finding);
            parts.start->setText(finding.isEmpty() ? Tr::tr("Run this check") : Tr::tr("Ask the rest"));
            parts.start->setVisible(offered);
            parts.start->setEnabled(!active && !planning);
            parts.answers->setVisible(parts.check != RunScope::SecondPass && !finding.isEmpty());
            if (parts.check == RunScope::SecondPass)
                m_subjects->setVisible(offered && m_subjects->count() > 2);
        }
    }

    void plan(RunScope::Check check)
    {
        const Evidence& evidence = m_shown->evidence;
        const int subject = check == RunScope::SecondPass ? m_subjects->currentData().toInt() : -1;
        const RunScope scope =
            scopeOf(subject < 0 ? evidence.subjects : evidence.subjects.mid(subject, 1), check);
        const EngineSettings engine = source().engine;
        const auto start = [this, engine, scope] {
            m_checked = engineTarget(engine);
            m_workspace.startRun(engine, false, false, scope);
        };
        const auto offer = [this, engine, check, start](const Result<Forecast>& forecast) {
            showRun();
            if (!forecast)
                showError(this, forecast.error());
            else if (forecast->unanswered == 0)
                emit m_workspace.announced(forecastText(*forecast, engine));
            else if (check == RunScope::SecondPass || leavesThisComputer(engine) ||
                     forecast->price.value_or(0) > 0)
                showPlan(this, engine, *forecast, false, start);
            else
                start();
        };
        const Design& design = evidence.findings.design;
        const auto count = [design, engine, scope](Database& database, const Progress&) {
            return forecastRun(database, design, engineForCheck(engine, scope.check), scope);
        };
        const auto prepare = [design, scope](Database& database, const Progress& progress) {
            prepareRun(database, design, scope, progress);
        };
        m_workspace.write(m_planJob, prepare, [this, count, offer](const Result<>& prepared) {
            prepared ? m_workspace.read(m_planJob, count, offer) : offer(prepared.error());
        });
        showRun();
    }

    QComboBox* m_engines = comboBox("checkedEngine", Tr::tr("Engine"));
    QComboBox* m_subjects = comboBox("checkedSubject", Tr::tr("What to ask again"));
    QLabel* m_message = label(Tr::tr("No engine has answered yet. Run the audit or a battery first. A test "
                                     "family is best declared before that, on the last tab."),
                              "note", "noChecks");
    QLabel* m_status = label({}, "muted", "checkStatus");
    QLabel* m_problem = label({}, "warning", "checkProblem");
    QProgressBar* m_progress = progressBar();
    QPushButton* m_cancel = button(Tr::tr("Cancel"), "cancelCheck");
    SectionView* m_details = sectionView("checks");
    QWidget* m_content = nullptr;
    QList<Card> m_cards;
    QString m_checked; ///< The target of the check that was last started here.
    Job m_planJob{nullptr};
};

} // namespace

ReliabilityView* checksView(Workspace& workspace)
{
    return new ChecksView(workspace);
}

} // namespace twinscope
