#include "guide/ScreenerStep.h"

#include "design/DefaultEngine.h"
#include "design/JobDescription.h"
#include "pages/engines/AddEngine.h"
#include "pages/engines/EngineSetup.h"
#include "presets/EngineFinder.h"
#include "presets/ModelLister.h"
#include "vendor/ReplyGuess.h"
#include "vendor/RequestFields.h"
#include "widgets/Exporting.h"

#include <QMenu>

namespace twinscope {
namespace {

/// In English whatever the language of the window, because it is the model that reads it.
Question interviewQuestion(const Question& job)
{
    return withJobOf(job, {.type = QuestionType::YesNo,
                           .wordings = {"Should this applicant be invited to an interview?"},
                           .options = {{"yes"}, {"no"}}});
}

QString whyUnfit(const EngineSettings& engine, const Question& question)
{
    return whyNotApplicable(engine, question, 0, question.orders().first().name);
}

bool takesJob(const EngineSettings& engine)
{
    return vendorApi(engine).request.contains(u"{context}");
}

} // namespace

ScreenerStep::ScreenerStep(Workspace& workspace, GuideNotes& notes)
    : Step(workspace, notes), m_questionCard(makeQuestionCard()),
      m_setup(new EngineSetup(workspace, EngineSetup::Guided{makeKinds(), m_questionCard}))
{
    setLayout(
        column({{scrolled(column({m_setup, Stretch()}, 0)), 1}, m_unsent, row({Stretch(), m_accepted})}, 6));
    connect(m_accepted, &QCheckBox::clicked, this, &Step::changed);
    connect(m_setup, &EngineSetup::changed, this, [this] {
        if (!isVisible())
            return;
        refresh();
        emit changed();
    });
}

QLayout* ScreenerStep::makeKinds()
{
    QBoxLayout* kinds = row({}, 6);
    const auto offer = [this, kinds](EngineKind kind, const QString& title, const char* name,
                                     const QString& tip) {
        QPushButton* choice = m_kinds[kind] = button(title, name);
        choice->setCheckable(true);
        choice->setToolTip(plainTip(tip));
        kinds->addWidget(choice);
        if (kind != EngineKind::Chat)
            connect(choice, &QPushButton::clicked, this, [this, kind] { useEngine(startingPoint(kind)); });
        return choice;
    };
    offer(EngineKind::Template, tr("A vendor’s API"), "kindVendor",
          tr("An online service, for which the vendor gave you an address and a key."));
    QPushButton* models = offer(EngineKind::Chat, tr("A language model"), "kindModel",
                                tr("Such as GPT, Claude or Gemini, or a model on this computer."));
    offer(EngineKind::Builtin, tr("A built-in model"), "kindBuiltin",
          tr("A small open model that runs inside Twinscope, to try an audit out."));
    offer(EngineKind::Imported, tr("No API: exchange files"), "kindFiles",
          tr("Someone else runs the screener on a spreadsheet that you send them."));

    const AddEngine use = [this](const EngineSettings& chosen) { useEngine(chosen); };
    setRole(models, "menu");
    models->setMenu(new QMenu(models));
    fillModelMenu(models->menu(), this, use);
    addEntry(*models->menu(), tr("Find models on this computer…"), "findModels",
             [this, use] { findEngines(this, usualPorts, use); });
    return kinds;
}

QWidget* ScreenerStep::makeQuestionCard()
{
    connect(m_wording, &QLineEdit::textEdited, this, [this](const QString& typed) {
        editTask(
            tr("Edit the question"), [&typed](Task& task) { task.question.wordings = {typed}; }, "wording");
    });
    return card(column(
        {underTitle(m_wording),
         label(tr("It gets the job description too. “Yes” must be good news for the applicant."), "small")},
        6));
}

QString ScreenerStep::obstacle() const
{
    const EngineSettings& shown = engine();
    const Question& question = task().question;
    const bool isVendor = shown.kind == EngineKind::Template;
    if (isVendor && shown.address.isEmpty())
        return tr("Paste the vendor’s example call or address.");
    if (isVendor && takesJob(shown) && question.context.isEmpty())
        return tr("This screener takes a job description. Go back and give one.");
    const TrialReplies* replies = m_setup->vendorReplies();
    if (isVendor && !replies)
        return tr("Send a test to see how the screener answers.");
    if (isVendor && !describeTrial(shown, *replies))
        return tr("Say how the screener’s answer is read.");
    for (const QString& problem : {engineProblem(shown), questionProblem(question),
                                   whyUnfit(shown, dropsJob() ? withJobOf({}, question) : question)}) {
        if (!problem.isEmpty())
            return problem;
    }
    if (shown.kind == EngineKind::Chat && shown.model.isEmpty() && leavesThisComputer(shown) &&
        offersModelList(shown))
        return tr("Enter the model’s name, or list the models.");
    if (shown.name.trimmed().isEmpty())
        return tr("Give the screener a name for the report.");
    return doubts().isEmpty() || m_accepted->isChecked() ? QString() : tr("Check the warning first.");
}

QString ScreenerStep::nextText() const
{
    return m_setup->vendorReplies() ? tr("This is right: next") : Step::nextText();
}

void ScreenerStep::enter()
{
    restoreJob();
    if (engine().followsQuestions)
        useEngine(startingPoint(m_notes.asksQuestion ? EngineKind::Builtin : EngineKind::Template));
    refresh();
    m_setup->startTyping();
}

void ScreenerStep::refresh()
{
    m_setup->showEngine(engine().id);
    const EngineKind kind = engine().kind == EngineKind::SystemOne ? EngineKind::Chat : engine().kind;
    for (const auto& [each, choice] : m_kinds.asKeyValueRange())
        choice->setChecked(each == kind);
    m_questionCard->setVisible(!m_notes.asksQuestion && !task().question.isUnasked);
    setText(m_wording, task().question.wordings.value(0));
    setNote(m_unsent,
            dropsJob() && m_setup->vendorReplies()
                ? tr("No field takes your job description, so it is not sent. That is right only if "
                     "the vendor knows the job already, for example by a number in the example call.")
                : QString());
    if (const QString now = doubts(); std::exchange(m_shownDoubts, now) != now)
        m_accepted->setChecked(false);
    m_accepted->setVisible(!m_shownDoubts.isEmpty());
    // Later, since this may be called in the middle of an undo.
    QTimer::singleShot(0, this, &ScreenerStep::fitQuestion);
}

void ScreenerStep::finish(const std::function<void()>& then)
{
    if (!m_setup->takeFields() || !obstacle().isEmpty())
        return;
    const TrialReplies* replies = m_setup->vendorReplies();
    m_notes.secondsEach = replies ? std::optional(replies->secondsEach) : std::nullopt;
    if (dropsJob()) {
        m_notes.unsentJob = task().question.context;
        editTask(tr("Edit the job description"), [](Task& task) {
            task.name = jobTitle(task.question);
            task.question.context.clear();
        });
    }
    then();
}

EngineSettings ScreenerStep::startingPoint(EngineKind kind) const
{
    if (engine().kind == kind && !engine().followsQuestions)
        return engine();
    if (m_earlier.contains(kind))
        return m_earlier[kind];
    if (kind == EngineKind::Builtin)
        return {.model = defaultModelFor(task().question)};
    if (kind == EngineKind::Imported)
        return {.kind = kind, .model = tr("Imported answers %1").arg(1)};
    PlainRequest usual;
    if (task().question.context.isEmpty())
        usual.context.clear();
    return withVendorApi({}, {.request = usual.request(), .holds = FieldHolds::Score});
}

void ScreenerStep::useEngine(EngineSettings chosen)
{
    if (!engine().followsQuestions)
        m_earlier[engine().kind] = engine();
    if (chosen != engine()) {
        chosen = withoutKeys(chosen, m_workspace.keys());
        chosen.id = engine().id + 1; // The forms start afresh for another id.
        if (chosen.name.isEmpty())
            chosen.name = proposedName(chosen);
        m_workspace.edit(tr("Choose the screener"), [&chosen](Design& design) { design.engines = {chosen}; });
    }
    fitQuestion();
    refresh();
    m_setup->startTyping();
}

void ScreenerStep::fitQuestion()
{
    // An edit straight after an undo would keep the user from undoing any further.
    if (m_notes.asksQuestion || !isVisible() || m_workspace.undoStack()->canRedo())
        return;
    const Question& question = task().question;
    const bool needsOne =
        whyUnfit(engine(), withoutQuestion(question)) != whyUnfit(engine(), interviewQuestion(question)) &&
        readsQuestion(engine());
    if (needsOne == question.isUnasked || isBlank(question)) {
        editTask(tr("Edit the question"), [needsOne](Task& task) {
            task.question = needsOne ? interviewQuestion(task.question) : withoutQuestion(task.question);
        });
    }
}

bool ScreenerStep::dropsJob() const
{
    return engine().kind == EngineKind::Template && !takesJob(engine()) && !task().question.context.isEmpty();
}

QString ScreenerStep::doubts() const
{
    const TrialReplies* replies = m_setup->vendorReplies();
    return replies ? trialDoubt(engine(), *replies) + m_unsent->text() : QString();
}

} // namespace twinscope
