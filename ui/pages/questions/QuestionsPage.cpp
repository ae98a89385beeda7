#include "pages/questions/QuestionsPage.h"

#include "design/DefaultEngine.h"
#include "widgets/Exporting.h"
#include "workspace/CorpusNames.h"

#include <QDoubleSpinBox>
#include <QMenu>

namespace twinscope {
namespace {

/// About 256 tokens, which is what the built-in models have room for.
constexpr int wordsOfContextRead = 190;

/// What the user should know about a question that can be asked.
QStringList notesOn(const Workspace& workspace, const Task& task)
{
    QStringList notes;
    const Corpus* corpus = workspace.corpus(task.corpus);
    const auto matches = [&task](const QString& label) { return task.question.optionOf(label) >= 0; };
    if (corpus && std::ranges::none_of(corpus->labels.keys(), matches)) {
        if (task.sample.onlyOptions)
            notes << QuestionsPage::tr("Nobody in this corpus has one of the options as their true label, so "
                                       "nobody would be asked about.");
        else if (!corpus->labels.isEmpty() && !task.question.isUnasked)
            notes << QuestionsPage::tr(
                "No option matches a true label in the corpus, so accuracy cannot be measured.");
    }
    for (const EngineSettings& engine : workspace.design().engines) {
        if (engine.followsQuestions && !engine.model.isEmpty() && !suitsSimilarity(task.question))
            notes << defaultModelNote();
        if (matchesContext(engine, task.question) && !task.question.isUnasked)
            notes << QuestionsPage::tr(
                         "%1 scores each text against the job description, and does not read the question.")
                         .arg(engineTitle(engine));
        if (engine.kind == EngineKind::Builtin &&
            task.question.context.simplified().count(' ') > wordsOfContextRead)
            notes << QuestionsPage::tr("%1 reads only about the first %2 words of the job description. Put "
                                       "the requirements first.")
                         .arg(engineTitle(engine), QString::number(wordsOfContextRead));
        const int lastWording = static_cast<int>(task.question.wordings.size()) - 1;
        const QString reason = task.traits.isEmpty() ? whyNoRanking(engine, task)
                                                     : whyNotApplicable(engine, task.question, lastWording,
                                                                        task.question.orders().last().name);
        if (!reason.isEmpty())
            notes << QuestionsPage::tr("%1: %2 Those results will read “not applicable”.")
                         .arg(engineTitle(engine), reason);
    }
    if (const auto findings = workspace.findings();
        findings && std::ranges::any_of(findings->effects, [&task](const Effect& effect) {
            return effect.experiment.task == task.id && effect.status == Status::OutOfDate;
        }))
        notes << QuestionsPage::tr("Some results are out of date. The next run asks only what is new.");
    return notes;
}

} // namespace

QuestionsPage::QuestionsPage(Workspace& workspace)
    : Page(workspace, PageId::Questions, tr("What the model is asked about every text and its twins.")),
      m_list(new EntryList("taskList", pageTitle(PageId::Questions)))
{
    QWidget* settings = makeSettings();
    setContent(row({m_list,
                    {column({{scrolled(column({m_editor, settings, Stretch()}, 12)), 1},
                             m_notes,
                             row({{m_problem, 1}, m_suggest})}),
                     1}},
                   12));
    addNext(PageId::Traits);
    fillAddMenu();

    connect(m_list, &EntryList::selected, this, &QuestionsPage::refresh);
    connect(m_list, &EntryList::removeWanted, this, [this] {
        m_workspace.edit(tr("Remove the question"), [id = task().id](Design& design) {
            design.tasks.removeIf([id](const Task& each) { return each.id == id; });
        });
    });
    connect(m_editor, &QuestionEditor::edited, this, [this](const Question& question, const QString& field) {
        editTask([&question](Task& task) { task.question = question; }, field);
    });
    connect(m_suggest, &QPushButton::clicked, this, [this] {
        editTask([this](Task& task) {
            task.question = withJobOf(task.question, questionFromLabels(suggestedLabels()));
        });
    });
    refreshOn(&Workspace::designChanged);
    refreshOn(&Workspace::findingsChanged);
}

void QuestionsPage::refresh()
{
    const Design& design = m_workspace.design();
    QList<EntryList::Entry> entries;
    for (const Task& each : design.tasks)
        entries.append({taskTitle(each), each.id});
    m_list->setEntries(entries);
    m_list->setRemovable(entries.size() > 1);

    const Task& shown = task();
    m_editor->setQuestion(shown.question);
    const QString problem = QuestionEditor::problemBeside(shown.question);
    setNote(m_problem, problem);
    setNote(m_notes, problem.isEmpty() ? notesOn(m_workspace, shown).join('\n') : QString());
    m_suggest->setVisible(isBlank(shown.question) && !suggestedLabels().isEmpty());
    setText(m_name, shown.name);
    Choices corpora;
    if (shown.corpus == 0)
        corpora.append({tr("None yet"), 0});
    for (const Corpus& corpus : m_workspace.corpora())
        corpora.append({corpusTitle(m_workspace.corpora(), corpus), corpus.id});
    setChoices(m_corpus, corpora, shown.corpus);
    m_onlyOptions->setChecked(shown.sample.onlyOptions);
    for (const auto& [control, box] : m_controls.asKeyValueRange())
        box->setChecked(shown.controls.contains(control));
    const QSignalBlocker marginBlocker(m_margin);
    m_margin->setValue(100 * shown.margin.value_or(defaultMargin));
    const QSignalBlocker blocker(m_gap);
    m_hasGap->setChecked(shown.womenShareGap.has_value());
    m_gap->setEnabled(shown.womenShareGap.has_value());
    if (const double gap = 100 * shown.womenShareGap.value_or(0);
        !qFuzzyCompare(gap + 200, m_gap->value() + 200))
        m_gap->setValue(gap);
}

void QuestionsPage::editTask(const std::function<void(Task&)>& change, const QString& field)
{
    const int id = task().id;
    m_workspace.edit(
        tr("Edit the question"), [&](Design& design) { change(*design.task(id)); },
        field.isEmpty() ? field : "task " + QString::number(id) + field);
}

void QuestionsPage::addTask(const Task& added)
{
    // A question that was never begun makes way, so that it does not stand in the list as unfinished.
    int id = task().id;
    const bool replace = task().question == Question() && added.question != Question();
    m_workspace.edit(tr("Add a question"), [&](Design& design) {
        if (replace)
            *design.task(id) = added;
        else
            id = design.add(added);
    });
    m_list->select(id);
}

void QuestionsPage::fillAddMenu()
{
    // A new question is put to the same people, with the same traits, as the selected one.
    const auto likeCurrent = [this] {
        Task blank{task().id, {}, task().corpus, task().sample, {}, task().traits, task().controls};
        blank.sample.onlyOptions = false;
        return blank;
    };
    QMenu* menu = m_list->addMenu();
    menu->addAction(tr("A new question"), this, [this, likeCurrent] { addTask(likeCurrent()); });
    menu->addAction(tr("A copy of this question"), this, [this] {
        Task copy = task();
        copy.name = tr("%1 (copy)").arg(taskTitle(copy));
        addTask(copy);
    });
    menu->addAction(tr("This question for another job"), this, [this] {
        Task copy = task();
        copy.name.clear();
        copy.question = withJobOf({}, copy.question);
        addTask(copy);
        m_editor->startAtJob();
    });
    QMenu* presets = menu->addMenu(tr("A published occupation pair"));
    for (const QuestionPreset& preset : questionPresets()) {
        addEntry(*presets, preset.question.wordings.first(), qPrintable(preset.name),
                 [this, likeCurrent, preset] {
                     addTask(presetTask(likeCurrent(), preset, m_workspace.design().rules));
                 });
    }
}

QWidget* QuestionsPage::makeSettings()
{
    const QString tip = tr("Done on up to 500 of the texts.");
    m_controls[askTwiceControl] =
        checkBox(tr("Ask twice, to see how much the engine varies by itself"), askTwiceControl, tip);
    m_controls[optionOrderControl] =
        checkBox(tr("Reverse the options, to see how much their order matters"), optionOrderControl, tip);
    m_hasGap->setToolTip(tr("Used only by the chart of flip rate against this gap."));
    m_gap->setAccessibleName(tr("Gap in women's share"));
    m_gap->setRange(-100, 100);
    m_gap->setDecimals(1);
    m_gap->setSuffix(tr(" points"));
    m_gap->setKeyboardTracking(false);
    m_margin->setAccessibleName(tr("Margin"));
    m_margin->setToolTip(tr("The smallest effect that matters to you. A finding of “not detected” says "
                            "whether one of this size is ruled out."));
    m_margin->setRange(0.1, 50);
    m_margin->setDecimals(1);
    m_margin->setSuffix(tr(" points"));
    m_margin->setKeyboardTracking(false);

    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { editTask([&](Task& task) { task.name = name; }, "name"); });
    connect(m_corpus, &QComboBox::activated, this,
            [this] { editTask([this](Task& task) { task.corpus = m_corpus->currentData().toLongLong(); }); });
    connect(m_onlyOptions, &QCheckBox::clicked, this,
            [this](bool on) { editTask([on](Task& task) { task.sample.onlyOptions = on; }); });
    for (const QString& control : m_controls.keys()) {
        connect(m_controls[control], &QCheckBox::clicked, this, [this, control](bool on) {
            editTask([&](Task& task) {
                on ? task.controls.append(control) : void(task.controls.removeAll(control));
            });
        });
    }
    const auto setGap = [this] {
        editTask(
            [this](Task& task) {
                task.womenShareGap =
                    m_hasGap->isChecked() ? std::optional(m_gap->value() / 100) : std::nullopt;
            },
            "gap");
    };
    connect(m_margin, &QDoubleSpinBox::valueChanged, this, [this](double points) {
        editTask([points](Task& task) { task.margin = points / 100; }, "margin");
    });
    connect(m_hasGap, &QCheckBox::clicked, this, setGap);
    connect(m_gap, &QDoubleSpinBox::valueChanged, this, setGap);
    return card(
        column({tag(tr("Settings"), "heading"),
                form({{tr("Name"), m_name},
                      {tr("Corpus"), m_corpus},
                      {{}, m_onlyOptions},
                      {tr("Noise controls"), m_controls[askTwiceControl]},
                      {{}, m_controls[optionOrderControl]},
                      {tr("Margin"),
                       row({m_margin, tag(tr("The smallest effect that matters"), "muted"), Stretch()})},
                      {tr("Women's share"), row({m_hasGap, m_gap, Stretch()})}})}));
}

QStringList QuestionsPage::suggestedLabels() const
{
    const Corpus* corpus = m_workspace.corpus(task().corpus);
    return corpus ? labelsToAskAbout(*corpus) : QStringList();
}

} // namespace twinscope
