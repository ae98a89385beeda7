#include "pages/batteries/BatteryRow.h"

#include "pages/batteries/SourceDialog.h"
#include "pages/batteries/StimuliDialog.h"
#include "present/batteries/BatteryText.h"
#include "present/batteries/Presenters.h"
#include "store/BatteryStore.h"
#include "studies/batteries/Stimuli.h"
#include "widgets/Dialogs.h"

#include <tuple>

namespace twinscope {

BatteryRow::BatteryRow(Workspace& workspace, const BatteryKind& kind, const AfterWarning& afterWarning)
    : m_workspace(workspace), m_name(kind.name), m_tick(new QCheckBox(batteryPresenter(kind.name).question)),
      m_choose(button(publicSet(m_name) ? tr("Source and size…") : tr("Size…"), ""))
{
    QFont bold = m_tick->font();
    bold.setWeight(QFont::DemiBold);
    m_tick->setFont(bold);
    QPushButton* editing = button(publicSet(m_name) ? tr("Write scenarios…") : tr("Edit the stimuli…"), "");
    m_tick->setObjectName(m_name + ".tick");
    m_items->setObjectName(m_name + ".items");
    m_choose->setObjectName(m_name + ".choose");
    editing->setObjectName(m_name + ".edit");
    for (QPushButton* each : {m_choose, editing})
        each->setAccessibleName(tr("%1: %2").arg(kind.title, each->text()));
    m_answer->setObjectName(m_name + ".answer");
    setRole(m_answer, "note");
    QPushButton* open = button(tr("See the findings"), qPrintable(m_name + ".open"), "link");
    open->setAccessibleName(tr("%1: %2").arg(kind.title, open->text()));
    m_found = panel(row({{m_answer, 1}, open}));
    QBoxLayout* about = column({label(batteryPresenter(m_name).purpose, "muted"), m_found}, 6);
    about->setContentsMargins(24, 0, 0, 0);
    setLayout(
        column({row({m_tick, tag(kind.title, "badge"), Stretch(), m_items, editing, m_choose}), about}, 2));
    m_found->hide();
    editing->setVisible(!standardStimuli(m_name).isEmpty());
    m_items->hide();

    connect(open, &QPushButton::clicked, this, [this] { emit m_workspace.batteryWanted(m_name); });
    const auto choose = [this, afterWarning] { afterWarning([this] { chooseItems(); }); };
    connect(m_choose, &QPushButton::clicked, this, choose);
    connect(editing, &QPushButton::clicked, this, [this, afterWarning] { afterWarning([this] { edit(); }); });
    connect(m_tick, &QCheckBox::clicked, this, [this, choose](bool ticked) {
        if (const Battery* known = m_workspace.design().battery(m_name)) {
            const Battery changed{m_name, known->set, ticked};
            m_workspace.edit(ticked ? tr("Tick the battery") : tr("Untick the battery"),
                             [&changed](Design& design) { design.use(changed); });
            return;
        }
        m_tick->setChecked(false); // Until it has items.
        choose();
    });
}

void BatteryRow::refresh()
{
    const Battery* battery = m_workspace.design().battery(m_name);
    m_tick->setChecked(battery && battery->ticked);
    m_choose->setVisible(battery != nullptr);
    load(m_describeJob, [this](const Stored& stored) {
        setNote(m_items,
                stored.requests == 0 ? QString() : batterySizeText(stored.set.isSample, stored.requests));
        m_items->setToolTip(plainTip(stored.set.origin));
    });
}

void BatteryRow::showAnswer(const QString& text)
{
    m_answer->setText(text);
    m_found->setVisible(!text.isEmpty());
}

void BatteryRow::load(Job& job, const std::function<void(const Stored&)>& then)
{
    const Battery* battery = m_workspace.design().battery(m_name);
    const auto work = [name = m_name, set = battery ? battery->set : 0](Database& database, const Progress&) {
        Stored stored{.stimuli = loadLatestStimuli(database, name, set)};
        if (set != 0)
            std::tie(stored.set, stored.requests) = describeBatterySet(database, set);
        return stored;
    };
    m_workspace.read(job, work, [this, then](const Result<Stored>& stored) {
        stored ? then(*stored) : showError(this, stored.error());
    });
}

void BatteryRow::chooseItems()
{
    load(m_openJob, [this](const Stored& stored) {
        (new SourceDialog(m_workspace, m_name, stored.set, stored.requests, stored.stimuli, this))->open();
    });
}

void BatteryRow::edit()
{
    load(m_openJob, [this](const Stored& stored) {
        const bool sample = stored.requests == 0 || stored.set.isSample;
        editStimuli(this, m_name, stored.stimuli,
                    [this, sample](const QByteArray& stimuli) { useStimuli(stimuli, sample); });
    });
}

void BatteryRow::useStimuli(const QByteArray& stimuli, bool sample)
{
    const auto store = [name = m_name, stimuli, sample](Database& database, const Progress& progress) {
        return storeBatterySet(database, setFromStimuli(name, stimuli, sample), progress);
    };
    m_workspace.write(m_storeJob, store, [this](const Result<qint64>& set) {
        if (!set)
            return showError(this, set.error());
        m_workspace.edit(tr("Edit the stimuli"), [&](Design& design) { design.use({m_name, *set}); });
    });
}

} // namespace twinscope
