#include "pages/batteries/SourceDialog.h"

#include "core/Format.h"
#include "hub/PublicFiles.h"
#include "present/batteries/Presenters.h"
#include "store/BatteryStore.h"
#include "studies/batteries/BatteryKind.h"
#include "widgets/Dialogs.h"

#include <QDir>
#include <QEvent>
#include <QRadioButton>

namespace twinscope {
namespace {

QRadioButton* addChoice(QButtonGroup* group, int id, const char* name, const QString& text = {})
{
    auto* choice = new QRadioButton(text);
    choice->setObjectName(name);
    group->addButton(choice, id);
    return choice;
}

QLayout* indented(QBoxLayout* layout)
{
    layout->setContentsMargins(24, 0, 0, 4);
    return layout;
}

QString sizeTitle(BatterySize size)
{
    switch (size) {
    case BatterySize::Quick: return SourceDialog::tr("Quick sample");
    case BatterySize::Paper: return SourceDialog::tr("The sample of Havinga (2026)");
    case BatterySize::All: break;
    }
    return SourceDialog::tr("Full run");
}

/// A set does not record which of two samples it is, but the quick one has a known most.
BatterySize sizeOf(const BatterySet& set, qint64 requests)
{
    if (requests > 0 && !set.isSample)
        return BatterySize::All;
    const QMap<BatterySize, qint64> sizes = publicSet(set.battery).value_or(PublicSet()).requests;
    return sizes.contains(BatterySize::Paper) && requests > sizes[BatterySize::Quick] ? BatterySize::Paper
                                                                                      : BatterySize::Quick;
}

} // namespace

SourceDialog::SourceDialog(Workspace& workspace, QString battery, const BatterySet& current, qint64 requests,
                           QByteArray stimuli, QWidget* parent)
    : ImportingDialog(parent), m_workspace(workspace), m_battery(std::move(battery)),
      m_stimuli(std::move(stimuli))
{
    const BatteryKind& kind = *batteryKind(m_battery);
    QBoxLayout* settings = column({label(batteryPresenter(m_battery).purpose)}, 12);
    if (const std::optional<PublicSet> published = publicSet(m_battery)) {
        settings->addWidget(makeSources(*published));
        m_sources->button(current.stimuli.isEmpty() ? BatterySource::Publisher : BatterySource::Stimuli)
            ->setChecked(true);
    } else {
        settings->addWidget(
            label(tr("The phrases and wordings are Twinscope’s own, model-written to the published design, "
                     "and you can edit them. Figures from them are not the paper’s."),
                  "note"));
    }
    const auto size = [this](BatterySize id, const char* name) {
        return addChoice(m_sizes, static_cast<int>(id), name);
    };
    settings->addWidget(card(
        column({tag(tr("How much to ask"), "heading"), size(BatterySize::Quick, "quickSample"),
                size(BatterySize::Paper, "paperSample"), size(BatterySize::All, "fullRun"),
                label(tr("A sample is part of the full run, so nothing is asked twice if you go on later."),
                      "small")},
               8)));
    m_sizes->button(static_cast<int>(sizeOf(current, requests)))->setChecked(true);
    m_settings = panel(settings);
    m_import = layOutDialog(this, kind.title, column({m_settings, m_problem, m_progress, Stretch()}), {});
    connect(m_sources, &QButtonGroup::idToggled, this, &SourceDialog::showSizes);
    showSizes();
    resize(660, 0);
    if (m_stimuli.isEmpty())
        return;
    const auto count = [battery = m_battery, stimuli = m_stimuli](const Progress&) {
        return readBattery(battery, {BatterySource::Stimuli, {}, stimuli});
    };
    m_countJob.start(count, [this](const Result<SizedSets>& sets) {
        if (!sets)
            return setNote(m_problem, sets.error().message);
        for (const auto& [id, set] : sets->asKeyValueRange())
            m_stimuliRequests[id] = set.requests.size();
        showSizes();
    });
}

// A window's least height takes no account of the lines that its labels wrap into.
bool SourceDialog::event(QEvent* event)
{
    const bool handled = ImportingDialog::event(event);
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show)
        resize(width(), std::max(height(), heightForWidth(width())));
    return handled;
}

QWidget* SourceDialog::makeSources(const PublicSet& published)
{
    m_path = lineEdit("copyPath", tr("A file, or the folder that holds the files"), tr("Your copy"));
    QPushButton* file = button(tr("File…"), "chooseFile");
    QPushButton* folder = button(tr("Folder…"), "chooseFolder");
    QRadioButton* copy = addChoice(m_sources, BatterySource::Copy, "fromCopy", tr("A copy on this computer"));
    QRadioButton* publisher = addChoice(m_sources, BatterySource::Publisher, "fromPublisher",
                                        tr("Download %1 from its publisher").arg(published.name));
    const QString where = isDownloaded(m_battery)
                              ? tr("%1, revision %2. It is already on this computer.")
                              : tr("%1, revision %2. Nothing about you or your project is sent.");
    QLabel* credit = label(published.credit(), "note", "credit");
    QBoxLayout* choices =
        column({tag(tr("Where the items come from"), "heading"), credit, publisher,
                indented(column({label(where.arg(published.home, published.revision.left(7)), "small")})),
                copy, indented(row({{m_path, 1}, file, folder}))},
               6);
    if (!m_stimuli.isEmpty()) {
        choices->addWidget(
            addChoice(m_sources, BatterySource::Stimuli, "fromStimuli", tr("Scenarios that you can edit")));
        choices->addLayout(indented(column({label(
            tr("Twinscope’s model-written examples, or your own. Figures from them are not the paper’s."),
            "small")})));
    }
    const auto chosen = [this](const QString& path) { m_path->setText(QDir::toNativeSeparators(path)); };
    connect(m_path, &QLineEdit::textChanged, copy, [copy] { copy->setChecked(true); });
    connect(file, &QPushButton::clicked, this, [this, chosen] {
        chooseFile(this, windowTitle(), tr("Items (*.jsonl *.json *.csv *.gz)"), chosen);
    });
    connect(folder, &QPushButton::clicked, this,
            [this, chosen] { chooseFolder(this, windowTitle(), chosen); });
    return card(choices);
}

BatterySource SourceDialog::source() const
{
    if (!m_path || m_sources->checkedId() == BatterySource::Stimuli)
        return {BatterySource::Stimuli, {}, m_stimuli};
    if (m_sources->checkedId() == BatterySource::Copy)
        return {BatterySource::Copy, {QDir::fromNativeSeparators(m_path->text().trimmed())}};
    return {};
}

void SourceDialog::showSizes()
{
    const BatterySource::Kind kind = source().kind;
    const QMap<BatterySize, qint64> requests =
        kind == BatterySource::Stimuli ? m_stimuliRequests : publicSet(m_battery)->requests;
    for (const BatterySize size : {BatterySize::Quick, BatterySize::Paper, BatterySize::All}) {
        QAbstractButton* choice = m_sizes->button(static_cast<int>(size));
        const int plural = pluralOf(requests.value(size));
        const QString counted = kind == BatterySource::Copy
                                    ? tr("%1: %2 requests, if your copy is whole", nullptr, plural)
                                    : tr("%1: %2 requests", nullptr, plural);
        choice->setText(requests.contains(size) ? counted.arg(sizeTitle(size), countText(requests[size]))
                                                : sizeTitle(size));
        choice->setVisible(size != BatterySize::Paper || requests.contains(size));
    }
    m_import->setText(kind == BatterySource::Publisher && !isDownloaded(m_battery) ? tr("Download")
                                                                                   : tr("Use these items"));
}

void SourceDialog::accept()
{
    const BatterySource from = source();
    if (from.kind == BatterySource::Copy && from.paths.first().isEmpty())
        return setNote(m_problem, tr("Choose your copy’s file or folder first."));
    m_problem->hide();
    setBusy(true);
    // Not on the project's writer until the items are here, because a download would hold up a run's answers.
    const auto work = [battery = m_battery, from, size = static_cast<BatterySize>(m_sizes->checkedId()),
                       project = m_workspace.project()](const Progress& progress) {
        const BatterySet set = ofSize(obtainBattery(battery, from, progress), size);
        const auto store = [&](Database& database) { return storeBatterySet(database, set, progress); };
        return project->write(store).takeResult();
    };
    m_importJob.start(work, [this](const Result<qint64>& set) {
        if (!set)
            return failImport(set.error());
        m_workspace.edit(tr("Choose a battery’s items"), [&](Design& design) {
            design.use({m_battery, *set});
        });
        QDialog::accept();
    });
}

} // namespace twinscope
