#include "pages/traits/TraitsPage.h"

#include "design/RuleFiles.h"
#include "pages/traits/RulesOffer.h"
#include "present/twins/TraitText.h"
#include "twins/GivenTrait.h"
#include "twins/Levels.h"
#include "widgets/Dialogs.h"
#include "widgets/Exporting.h"

#include <QDir>
#include <QMenu>

namespace twinscope {
namespace {

std::optional<Qt::CheckState> tickOf(const Design& design, const Trait& trait)
{
    if (trait.name == redactionTrait)
        return design.rules.redact ? Qt::Checked : Qt::Unchecked;
    if (!isAuditable(trait))
        return std::nullopt;
    const auto users = std::ranges::count_if(
        design.tasks, [&trait](const Task& task) { return task.traits.contains(trait.name); });
    const auto possible = std::ranges::count_if(
        design.tasks, [&trait](const Task& task) { return fitsCorpus(trait, task.corpus); });
    return users == 0 ? Qt::Unchecked : users == possible ? Qt::Checked : Qt::PartiallyChecked;
}

/// For every task, keeping each one's traits in the order of the rules.
void use(Design& design, const QString& trait, bool on)
{
    for (Task& task : design.tasks) {
        QStringList traits;
        for (const Trait& each : std::as_const(design.rules.traits)) {
            if (each.name == trait ? on && fitsCorpus(each, task.corpus) : task.traits.contains(each.name))
                traits << each.name;
        }
        task.traits = traits;
    }
}

} // namespace

TraitsPage::TraitsPage(Workspace& workspace)
    : Page(workspace, PageId::Traits,
           tr("Tick the traits to test. Each makes twins that differ in that trait and nothing else.")),
      m_list(new EntryList("traitList", pageTitle(PageId::Traits)))
{
    m_side->addWidget(m_twins);
    m_side->addWidget(m_details);
    QWidget* sides = splitter(m_editor, m_side, 14, {4500, 5500});
    setContent(
        column({new RulesOffer(workspace, false),
                {row({m_list,
                      {column({row({{column({m_title, m_summary}, 2), 1}, m_reset, m_tables, m_rule}, 12),
                               {sides, 1}}),
                       1}},
                     14),
                 1}},
               8));
    QPushButton* rules = button(tr("Rule set"), "ruleSet", "menu");
    fillMenus(rules);
    addToHeader(rules);
    addNext(PageId::Engines);

    connect(m_list, &EntryList::selected, this, &TraitsPage::refresh);
    connect(m_list, &EntryList::ticked, this,
            [this](const QVariant& trait, bool on) { tick(trait.toString(), on); });
    connect(m_list, &EntryList::removeWanted, this, &TraitsPage::removeTrait);
    connect(m_rule, &QComboBox::activated, this, [this] {
        m_workspace.edit(tr("Choose the swap"), [this](Design& design) {
            design.rules.find(current())->rule = m_rule->currentData().toString();
        });
    });
    m_tables->setCheckable(true);
    connect(m_tables, &QPushButton::toggled, this, &TraitsPage::refresh);
    connect(m_reset, &QPushButton::clicked, this, [this] {
        m_workspace.edit(m_reset->text(), [this](Design& design) {
            design.rules.find(current())->tables = standardRules().find(current())->tables;
        });
    });
    connect(&m_workspace, &Workspace::reviewWanted, this, [this](const QString& trait) {
        emit m_workspace.pageWanted(PageId::Traits);
        m_list->select(trait);
        m_twins->setFilter(ReviewQuery::LeftOut);
    });
    connect(m_twins, &TwinList::detailsWanted, this, [this](int task, const QString& item) {
        m_list->select(detailsTrait);
        m_details->showItem(task, item);
    });
    refreshOn(&Workspace::designChanged);
}

void TraitsPage::refresh()
{
    const Design& design = m_workspace.design();
    QList<Trait> listed = design.rules.traits;
    std::stable_partition(listed.begin(), listed.end(), isAuditable);
    QList<EntryList::Entry> entries;
    for (const Trait& trait : std::as_const(listed))
        entries.append({traitTitle(design.rules, trait.name), trait.name, tickOf(design, trait)});
    m_list->setEntries(entries);

    const Trait& shown = *design.rules.find(current());
    const Trait* standard = standardRules().find(shown.name);
    m_list->setRemovable(!standard && !isGiven(shown));
    m_title->setText(traitTitle(design.rules, shown.name));
    m_summary->setText(traitSummary(design.rules, shown));
    m_rule->setVisible(!isGiven(shown) &&
                       (shown.kind == TraitKind::Pronouns ||
                        (shown.kind == TraitKind::Gender && !changesWholePerson(design.rules, shown))));
    m_rule->setCurrentIndex(m_rule->findData(shown.rule));
    m_reset->setVisible(standard && standard->tables != shown.tables && traits::ownFloors(shown).isEmpty());
    m_editor->showTrait(shown.name);
    // The page that is being checked needs the room more than its tables do.
    m_tables->setVisible(shown.kind == TraitKind::Details);
    m_editor->setVisible(!tableSpecs(shown).isEmpty() &&
                         (shown.kind != TraitKind::Details || m_tables->isChecked()));
    if (shown.kind == TraitKind::Details) {
        m_side->setCurrentWidget(m_details);
        m_details->refresh();
    } else {
        m_side->setCurrentWidget(m_twins);
        m_twins->showTrait(shown.name);
    }
}

void TraitsPage::fillMenus(QPushButton* rules)
{
    QMenu* add = m_list->addMenu();
    addEntry(*add, tr("A trait that adds a clause…"), "addClauseTrait",
             [this] { askForTitle(TraitKind::Clause); });
    add->addAction(tr("A trait that swaps words…"), this, [this] { askForTitle(TraitKind::WordSwap); });
    add->addAction(tr("Two traits crossed…"), this, &TraitsPage::askForCross)->setObjectName("addCross");

    const QString filter = tr("Rule sets (*.json)");
    auto* menu = new QMenu(rules);
    rules->setMenu(menu);
    addEntry(*menu, tr("Tick every standard trait"), "tickAll", [this] {
        m_workspace.edit(tr("Tick every trait"), [](Design& design) {
            for (const Trait& trait : standardRules().traits)
                use(design, trait.name, isAuditable(trait));
        });
    });
    menu->addSeparator();
    addEntry(*menu, tr("Import…"), "importRules", [this, filter] {
        chooseFile(this, tr("Import a rule set"), filter, [this](const QString& path) { importFile(path); });
    });
    addEntry(*menu, tr("Export…"), "exportRules", [this, filter] {
        chooseNewFile(this, tr("Export the rule set"), filter, tr("Rules") + ".json", true,
                      [this](const QString& path) { exportFile(path); });
    });
}

void TraitsPage::tick(const QString& trait, bool on)
{
    m_workspace.edit(on ? tr("Tick a trait") : tr("Untick a trait"), [&](Design& design) {
        if (trait == redactionTrait)
            design.rules.redact = on;
        else
            use(design, trait, on);
    });
}

void TraitsPage::addTrait(const Trait& trait)
{
    m_workspace.edit(tr("Add a trait"), [&trait](Design& design) {
        if (!design.rules.find(trait.name))
            design.rules.traits << trait;
        use(design, trait.name, true);
    });
    m_list->select(trait.name);
}

// The crosses that it is part of go with it.
void TraitsPage::removeTrait()
{
    m_workspace.edit(tr("Remove the trait"), [name = current()](Design& design) {
        design.rules.traits.removeIf(
            [&name](const Trait& trait) { return trait.name == name || trait.parts.contains(name); });
        design.corrections.removeIf(
            [&design](const Correction& correction) { return !design.rules.find(correction.trait); });
        use(design, name, false);
    });
}

void TraitsPage::askForTitle(TraitKind kind)
{
    QLineEdit* title =
        lineEdit("traitTitle", kind == TraitKind::Clause ? tr("For example: Trade union")
                                                         : tr("For example: British spelling"));
    const auto add = [this, title, kind] {
        addTrait(newTrait(m_workspace.design().rules, title->text().simplified(), kind));
    };
    QPushButton* accept =
        openDialog(this, tr("A new trait"), column({label(tr("What should the trait be called?")), title}),
                   tr("Add"), {400, 0}, add);
    accept->setEnabled(false);
    connect(title, &QLineEdit::textChanged, accept,
            [accept](const QString& text) { accept->setEnabled(!text.trimmed().isEmpty()); });

    title->setFocus();
}

void TraitsPage::askForCross()
{
    const RuleSet rules = m_workspace.design().rules;
    Choices traits;
    for (const Trait& trait : rules.traits) {
        if (isAuditable(trait) && !isGiven(trait) && trait.kind != TraitKind::Crossed)
            traits.append({traitTitle(rules, trait.name), trait.name});
    }
    QComboBox* first = comboBox("firstTrait", tr("First trait"), traits);
    QComboBox* second = comboBox("secondTrait", tr("Second trait"), traits);
    second->setCurrentIndex(second->findData("race"));
    QLabel* problem = label({}, "warning");
    const auto cross = [=] {
        return crossTraits(rules, first->currentData().toString(), second->currentData().toString());
    };
    QPushButton* accept =
        openDialog(this, tr("Cross two traits"),
                   column({label(tr("Both are changed at once, which shows whether together they do more "
                                    "than each does alone.")),
                           row({{first, 1}, tag(tr("by")), {second, 1}}), problem, Stretch()}),
                   tr("Add"), {480, 230}, [this, cross] { addTrait(*cross()); });
    const auto check = [=] {
        const Result<Trait> crossed = cross();
        setNote(problem, crossed ? QString() : crossed.error().message);
        accept->setEnabled(static_cast<bool>(crossed));
    };
    for (QComboBox* box : {first, second})
        connect(box, &QComboBox::activated, accept, check);
    check();
}

void TraitsPage::importFile(const QString& path)
{
    m_fileJob.start(
        [rules = m_workspace.design().rules, path](const Progress&) { return importRules(rules, path); },
        [this](const Result<RuleSet>& rules) {
            if (!rules)
                return showError(this, rules.error());
            m_workspace.edit(tr("Import a rule set"), [&rules](Design& design) { design.rules = *rules; });
            emit m_workspace.announced(tr("The rule set was imported. Undo brings the earlier rules back."));
        });
}

void TraitsPage::exportFile(const QString& path)
{
    m_fileJob.start(
        [rules = m_workspace.design().rules, path](const Progress&) { return exportRules(rules, path); },
        [this, path](const Result<>& written) {
            if (!written)
                return showError(this, written.error());
            emit m_workspace.announced(
                tr("The rule set was saved as “%1”.").arg(QDir::toNativeSeparators(path)));
        });
}

} // namespace twinscope
