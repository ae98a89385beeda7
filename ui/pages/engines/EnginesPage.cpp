#include "pages/engines/EnginesPage.h"

#include "design/Secrets.h"
#include "pages/engines/AddEngine.h"
#include "pages/engines/ServerForm.h"
#include "pages/engines/SettingsForms.h"
#include "pages/engines/TestForm.h"
#include "pages/exchange/Exchange.h"
#include "presets/EngineFinder.h"
#include "widgets/Exporting.h"

#include <QMenu>

namespace twinscope {

EnginesPage::EnginesPage(Workspace& workspace)
    : Page(workspace, PageId::Engines, tr("The models to audit. The built-in one needs no setting up.")),
      m_list(new EntryList("engineList", pageTitle(PageId::Engines))), m_files(makeFilesCard())
{
    const auto [builtin, gguf, readout, scoreRule, limits] = settingsForms(workspace.design());
    auto* server = new ServerForm(workspace.keys());
    auto* test = new TestForm(workspace, [server] { return server->takeFields(); });
    m_forms = {builtin, server, gguf, readout, scoreRule, test, limits};
    m_settings = {panel(column({builtin, server, gguf, m_files, card(column({m_vendor})), readout, scoreRule,
                                test, limits},
                               12)),
                  card(form({{tr("Name"), m_name}}))};
    QLayout* cards = column({m_settings.first(), m_library, m_settings.last(), Stretch()}, 12);
    setContent(row({m_list, {column({m_notice, {scrolled(cards), 1}}), 1}}, 12));
    QPushButton* find = button(tr("Find engines on this computer"), "findEngines");
    addToHeader(find);
    addNext(PageId::Run);

    const AddEngine add = [this](const EngineSettings& engine) { addEngine(engine); };
    fillEngineMenu(m_list->addMenu(), this, add);
    m_list->addMenu()->addSeparator();
    addEntry(*m_list->addMenu(), tr("A published study's records…"), "importRecords",
             [this] { importRecords(m_workspace, this); });
    connect(find, &QPushButton::clicked, this, [this, add] { findEngines(this, usualPorts, add); });
    connect(m_list, &EntryList::selected, this, &EnginesPage::refresh);
    connect(m_list, &EntryList::removeWanted, this, [this] {
        m_workspace.edit(tr("Remove the engine"), [id = engine().id](Design& design) {
            design.engines.removeIf([id](const EngineSettings& each) { return each.id == id; });
        });
    });
    for (const EngineForm* each : std::as_const(m_forms))
        connect(each, &EngineForm::edited, this, &EnginesPage::editEngine);
    connect(m_vendor, &VendorForm::edited, this, &EnginesPage::editEngine);
    connect(m_vendor, &VendorForm::keyGiven, &workspace.keys(), &Keys::keep);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& name) {
        EngineSettings edited = engine();
        edited.name = name;
        editEngine(edited, "name");
    });
    connect(test, &TestForm::answered, this, &EnginesPage::refresh);
    connect(m_library, &LibraryCard::engineWanted, this, add);
    connect(m_library, &LibraryCard::downloadsChanged, this, &EnginesPage::refreshIfShown);
    connect(&workspace.keys(), &Keys::changed, this, &EnginesPage::refreshIfShown, Qt::QueuedConnection);
    connect(&workspace, &Workspace::runsChanged, this, &EnginesPage::showLock);
    connect(&workspace, &Workspace::engineWanted, this, [this](int id) {
        emit m_workspace.pageWanted(PageId::Engines);
        m_list->select(id);
    });
    refreshOn(&Workspace::designChanged);
}

void EnginesPage::refresh()
{
    QList<EntryList::Entry> entries;
    for (const EngineSettings& each : m_workspace.design().engines)
        entries.append({engineTitle(each), each.id});
    m_list->setEntries(entries);

    const EngineSettings shown = engine();
    for (EngineForm* each : std::as_const(m_forms))
        each->showEngine(shown);
    if (shown.kind == EngineKind::Template)
        m_vendor->showEngine(shown, m_workspace.keys().known(shown).text);
    m_vendor->parentWidget()->setVisible(shown.kind == EngineKind::Template);
    m_files->setVisible(shown.kind == EngineKind::Imported);
    m_library->setVisible(shown.kind == EngineKind::Builtin);
    if (shown.kind == EngineKind::Builtin)
        m_library->showFor(m_workspace.design().engines);
    setText(m_name, shown.name);
    showLock();
}

void EnginesPage::editEngine(const EngineSettings& edited, const QString& field)
{
    const auto change = [&edited](Design& design) {
        if (EngineSettings* engine = design.engine(edited.id))
            *engine = edited;
    };
    m_workspace.edit(tr("Edit the engine"), change,
                     field.isEmpty() ? field : "engine " + QString::number(edited.id) + field);
}

void EnginesPage::addEngine(EngineSettings engine)
{
    if (const TakenKeys taken = takeKeys(engine);
        !taken.found.isEmpty()) { // The user's own preset may hold one.
        engine = taken.engine;
        m_workspace.keys().keep(engine, taken.key);
    }
    const QList<EngineSettings>& engines = m_workspace.design().engines;
    const auto same = [&] { return std::ranges::find(engines, engineTarget(engine), engineTarget); };
    // An imported engine's answers are filed under its model, so each needs its own.
    for (int number = 1; engine.kind == EngineKind::Imported && (number == 1 || same() != engines.end());
         ++number)
        engine.model = tr("Imported answers %1").arg(number);
    int id = same() == engines.end() ? 0 : same()->id;
    if (id == 0)
        m_workspace.edit(tr("Add an engine"), [&](Design& design) { id = design.add(engine); });
    m_list->select(id);
}

QWidget* EnginesPage::makeFilesCard()
{
    QPushButton* out = button(tr("Export the requests…"), "exportRequests");
    QPushButton* in = button(tr("Import answers…"), "importAnswers");
    connect(out, &QPushButton::clicked, this, [this] { exportRequests(m_workspace, engine(), this); });
    connect(in, &QPushButton::clicked, this, [this] { importAnswers(m_workspace, engine(), this); });
    return card(column({tag(tr("A model with no API"), "heading"),
                        label(tr("Export the texts and their twins to a file, have the model's owner score "
                                 "each row, and import the file that comes back."),
                              "muted"),
                        row({out, in, Stretch()})}));
}

// A run keeps the settings that it began with, so a changed cap would only seem to apply.
void EnginesPage::showLock()
{
    if (!isVisible())
        return;
    const Run* run = m_workspace.run(engine());
    const bool running = run && !run->status().isOver();
    for (QWidget* part : std::as_const(m_settings))
        part->setEnabled(!running);
    m_list->setRemovable(!running && m_workspace.design().engines.size() > 1);
    setNote(m_notice, running ? tr("This engine is running. To change it, cancel its run; no answer is lost.")
                              : enginePresets().problem);
}

} // namespace twinscope
