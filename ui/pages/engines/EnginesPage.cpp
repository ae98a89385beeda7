#include "pages/engines/EnginesPage.h"

#include "pages/engines/AddEngine.h"
#include "pages/exchange/Exchange.h"
#include "presets/EngineFinder.h"
#include "widgets/Exporting.h"

#include <QMenu>

namespace twinscope {

EnginesPage::EnginesPage(Workspace& workspace)
    : Page(workspace, PageId::Engines, tr("The models to audit. The built-in one needs no setting up.")),
      m_list(new EntryList("engineList", pageTitle(PageId::Engines))), m_setup(new EngineSetup(workspace))
{
    QLayout* cards = column({m_setup, m_library, Stretch()}, 12);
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
    connect(m_setup, &EngineSetup::changed, this, &EnginesPage::refreshIfShown);
    connect(m_library, &LibraryCard::engineWanted, this, add);
    connect(m_library, &LibraryCard::downloadsChanged, this, &EnginesPage::refreshIfShown);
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
    m_setup->showEngine(shown.id);
    m_library->setVisible(shown.kind == EngineKind::Builtin);
    if (shown.kind == EngineKind::Builtin)
        m_library->showFor(m_workspace.design().engines);
    showLock();
}

void EnginesPage::addEngine(EngineSettings engine)
{
    engine = withoutKeys(engine, m_workspace.keys());
    const QList<EngineSettings>& engines = m_workspace.design().engines;
    const auto same = [&] { return std::ranges::find(engines, engineTarget(engine), engineTarget); };
    // An imported engine's answers are filed under its model, so each needs its own.
    for (int number = 1; engine.kind == EngineKind::Imported && (number == 1 || same() != engines.end());
         ++number)
        engine.model = tr("Imported answers %1").arg(number);
    // A vendor's API has no model to be called after.
    if (engine.kind == EngineKind::Template) {
        engine.name = proposedName(engine);
        for (int number = 2; std::ranges::count(engines, engine.name, engineTitle) > 0; ++number)
            engine.name = proposedName(engine) + ' ' + QString::number(number);
    }
    int id = same() == engines.end() ? 0 : same()->id;
    if (id == 0)
        m_workspace.edit(tr("Add an engine"), [&](Design& design) { id = design.add(engine); });
    m_list->select(id);
    m_setup->startTyping();
}

// A run keeps the settings that it began with, so a changed cap would only seem to apply.
void EnginesPage::showLock()
{
    if (!isVisible())
        return;
    const Run* run = m_workspace.run(engine());
    const bool running = run && !run->status().isOver();
    m_setup->setEnabled(!running);
    m_list->setRemovable(!running && m_workspace.design().engines.size() > 1);
    setNote(m_notice, running ? tr("This engine is running. To change it, cancel its run; no answer is lost.")
                              : enginePresets().problem);
}

} // namespace twinscope
