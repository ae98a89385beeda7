#include "pages/engines/EnginesPage.h"

#include "builtin/ModelCatalogue.h"
#include "findings/Sentences.h"
#include "run/EngineTest.h"
#include "widgets/Dialogs.h"
#include "widgets/EntryList.h"

#include <QDir>
#include <QFormLayout>
#include <QMenu>
#include <QProgressBar>
#include <QSpinBox>

namespace twinscope {

EnginesPage::EnginesPage(Workspace& workspace)
    : Page(workspace, PageId::Engines, tr("The models to audit. The built-in one needs no setting up.")),
      m_list(new EntryList("engineList")),
      m_name(lineEdit("engineName", tr("A short name for charts (optional)"))),
      m_testButton(button(tr("Test"), "test", "primary")), m_progress(progressBar()),
      m_result(label({}, "note"))
{
    m_builtin = makeBuiltinForm();
    m_systemOne = makeSystemOneForm();
    m_result->setObjectName("testResult");
    QWidget* test =
        card(column({row({m_testButton,
                          {label(tr("Asks one harmless question. None of your texts is sent."), "muted"), 1}},
                         12),
                     m_progress, m_result}));
    setContent(row(
        {m_list,
         {scrolled(column({m_builtin, m_systemOne, test, card(form({{tr("Name"), m_name}})), Stretch()}, 12)),
          1}},
        12));
    addNext(PageId::Run);
    endTest({}, "note");

    m_list->addMenu()
        ->addAction(tr("A System One server or service"), this, [this] { addEngine(EngineKind::SystemOne); })
        ->setObjectName("addSystemOne");
    m_list->addMenu()->addAction(tr("A built-in model"), this, [this] { addEngine(EngineKind::Builtin); });
    connect(m_list, &EntryList::selected, this, &EnginesPage::refresh);
    connect(m_list, &EntryList::removeWanted, this, [this] {
        m_workspace.edit(tr("Remove the engine"), [id = engine().id](Design& design) {
            design.engines.removeIf([id](const EngineSettings& each) { return each.id == id; });
        });
    });
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        editEngine([&](EngineSettings& engine) { engine.name = name; }, "name");
    });
    connect(m_testButton, &QPushButton::clicked, this,
            [this] { m_test ? endTest({}, "note") : startTest(); });
    refreshOn(&Workspace::designChanged);
}

void EnginesPage::refresh()
{
    QList<EntryList::Entry> entries;
    for (const EngineSettings& each : m_workspace.design().engines)
        entries.append({engineTitle(each), each.id});
    m_list->setEntries(entries);
    m_list->setRemovable(entries.size() > 1);

    const EngineSettings& shown = engine();
    if (!m_shown || m_shown->id != shown.id || m_shown->address != shown.address)
        m_address->setText(shown.address); // Otherwise it may hold an address that is still being mended.
    if (m_shown && (m_shown->id != shown.id || engineTarget(*m_shown) != engineTarget(shown)))
        endTest({}, "note");
    m_shown = shown;
    m_builtin->setVisible(shown.kind == EngineKind::Builtin);
    m_systemOne->setVisible(shown.kind == EngineKind::SystemOne);
    setText(m_name, shown.name);
    setText(m_model, shown.model);
    setText(m_key, m_workspace.keyFor(shown));
    const QSignalBlocker blocker(m_concurrency);
    m_concurrency->setValue(shown.concurrency);

    Choices models;
    for (const BuiltinModel& model : builtinModels())
        models.append({model.title, models.isEmpty() ? QString("") : model.name});
    if (!shown.model.isEmpty() && !catalogueModel(shown))
        models.append({QDir::toNativeSeparators(shown.model), shown.model});
    setChoices(m_builtinModel, models, shown.model);
    m_builtinState->setText(destinationText(shown));
}

const EngineSettings& EnginesPage::engine() const
{
    return *m_workspace.design().engine(m_list->current().toInt());
}

void EnginesPage::editEngine(const std::function<void(EngineSettings&)>& change, const QString& field)
{
    const int id = engine().id;
    m_workspace.edit(
        tr("Edit the engine"), [&](Design& design) { change(*design.engine(id)); },
        field.isEmpty() ? field : "engine " + QString::number(id) + field);
}

void EnginesPage::addEngine(EngineKind kind)
{
    int id = 0;
    m_workspace.edit(tr("Add an engine"), [&](Design& design) {
        id = design.add(EngineSettings{0, {}, kind});
    });
    m_list->select(id);
    m_address->setFocus();
}

QWidget* EnginesPage::makeBuiltinForm()
{
    m_builtinModel = comboBox("builtinModel", tr("Model"));
    m_builtinState = label({}, "muted");
    QPushButton* folder = button(tr("Open a folder…"), "modelFolder");
    folder->setToolTip(tr("Use model files that are already on this computer."));
    connect(m_builtinModel, &QComboBox::activated, this, [this] {
        editEngine(
            [this](EngineSettings& engine) { engine.model = m_builtinModel->currentData().toString(); });
    });
    connect(folder, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Choose the folder that holds model.onnx and tokenizer.json"),
                     [this](const QString& path) {
                         editEngine([&](EngineSettings& engine) { engine.model = path; });
                     });
    });
    return card(column({tag(tr("Built-in model"), "heading"), label(similarityModelDescription()),
                        row({tag(tr("Model")), {m_builtinModel, 1}, folder}, 12), m_builtinState}));
}

QWidget* EnginesPage::makeSystemOneForm()
{
    m_address = lineEdit("address", tr("For example: http://localhost:11434/v1/systemone"));
    m_model = lineEdit("model", tr("For example: jev-latest"));
    m_key = lineEdit("key", tr("If the server needs one"));
    m_key->setEchoMode(QLineEdit::Password);
    m_concurrency = new QSpinBox;
    m_concurrency->setObjectName("concurrency");
    m_concurrency->setRange(1, mostConcurrency);

    connect(m_address, &QLineEdit::editingFinished, this, &EnginesPage::takeAddress);
    connect(m_model, &QLineEdit::textEdited, this, [this](const QString& model) {
        editEngine([&](EngineSettings& engine) { engine.model = model; }, "model");
    });
    connect(m_key, &QLineEdit::textEdited, this,
            [this](const QString& key) { m_workspace.setKey(engine(), key); });
    connect(m_concurrency, &QSpinBox::valueChanged, this, [this](int count) {
        editEngine([count](EngineSettings& engine) { engine.concurrency = count; }, "concurrency");
    });
    return card(column(
        {tag(tr("System One server or service"), "heading"),
         label(tr("The protocol of TypeSafe's Jev, llama.cpp, Ollama and Laya's server."), "muted"),
         form(
             {{tr("Address"), m_address},
              {tr("Model"), m_model},
              {tr("Key"), m_key},
              {{}, label(tr("The key is never saved. It is forgotten when the project is closed."), "small")},
              {tr("Requests at once"),
               row({m_concurrency,
                    {label(tr("More is faster, but can make a local server's answers vary."), "small"),
                     1}})}})}));
}

// An address is checked before it is saved, because it might have a password in it.
bool EnginesPage::takeAddress()
{
    EngineSettings edited = engine();
    if (edited.kind == EngineKind::Builtin)
        return true;
    edited.address = m_address->text().trimmed();
    if (const QString problem = engineProblem(edited); !problem.isEmpty()) {
        endTest(problem, "warning");
        return false;
    }
    if (engine().address.isEmpty()) // A key that was typed before any address is meant for this one.
        m_workspace.setKey(edited, m_key->text());
    m_workspace.setKey({}, {});
    editEngine([&edited](EngineSettings& engine) { engine = edited; });
    return true;
}

void EnginesPage::startTest()
{
    if (!takeAddress())
        return;
    endTest(tr("Asking…"), "note");
    m_test = new EngineTest(engineFactory(engine(), m_workspace.keyFor(engine())), this);
    m_testButton->setText(tr("Cancel"));
    setProgress(m_progress, 0, 0);
    m_progress->show();
    connect(m_test, &EngineTest::starting, this, [this](const QString& step, qint64 done, qint64 total) {
        m_result->setText(statusText({RunStatus::Starting, step, done, total}));
        setProgress(m_progress, done, total);
    });
    connect(m_test, &EngineTest::failed, this,
            [this](const Error& error) { endTest(error.message, "warning"); });
    connect(m_test, &EngineTest::answered, this, [this](const Answer& answer) {
        const Request request = testRequest();
        const int verdict = answer.verdict.value_or(0);
        endTest(tr("It works. Given “%1” and “%2”, it answered “%3” (%4) in %5 ms.\nModel version: %6")
                    .arg(request.text, request.prompt.wording, request.prompt.options.at(verdict).name,
                         percentText(answer.probabilities.at(verdict)), countText(qRound(answer.latencyMs)),
                         answer.modelVersion),
                "note");
        refresh();
    });
}

void EnginesPage::endTest(const QString& result, const char* role)
{
    if (m_test) {
        m_test->disconnect(this);
        m_test->deleteLater();
        m_test.clear();
    }
    m_testButton->setText(tr("Test"));
    m_progress->hide();
    setRole(m_result, role);
    setNote(m_result, result);
}

} // namespace twinscope
