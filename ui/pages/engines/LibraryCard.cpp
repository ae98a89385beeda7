#include "pages/engines/LibraryCard.h"

#include "builtin/MachineSpeed.h"
#include "builtin/ModelSource.h"
#include "pages/engines/LibraryRow.h"
#include "run/EngineFactory.h"
#include "widgets/Dialogs.h"

#include <QRegularExpression>
#include <QStringList>

#include <algorithm>
#include <utility>

namespace twinscope {
namespace {

bool runSameModel(const EngineSettings& a, const EngineSettings& b)
{
    return engineTarget(a) == engineTarget(b) ||
           (a.kind == b.kind && catalogueModel(a) && catalogueModel(a) == catalogueModel(b));
}

} // namespace

LibraryCard::LibraryCard()
{
    QPushButton* add = button(tr("Look up and add"), "addHubModel");
    QPushButton* folder = button(tr("Open a folder…"), "modelFolder");
    m_lookUpState->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_lookUpState->hide();
    makeCard(this, column({tag(tr("Model library"), "heading"), m_list,
                           label(tr("Or add another entailment or similarity model, or your own classifier."),
                                 "muted"),
                           row({{m_name, 1}, add, folder}), m_lookUpState}));

    const auto lookUpName = [this] {
        // People paste the address of the model's page.
        const QString name = m_name->text().trimmed().remove(
            QRegularExpression(R"(\A(https?://)?(huggingface|hf)\.co/|(?<=\w)/(tree/main/?)?\z)"));
        if (name.isEmpty())
            return setNote(m_lookUpState, tr("Type the model's name first, as owner/model."), "warning");
        lookUp(name);
    };
    connect(add, &QPushButton::clicked, this, lookUpName);
    connect(m_name, &QLineEdit::returnPressed, this, lookUpName);
    connect(folder, &QPushButton::clicked, this, [this] {
        chooseFolder(this, tr("Choose the folder that holds the model"),
                     [this](const QString& path) { lookUp(path); });
    });
}

void LibraryCard::showFor(const QList<EngineSettings>& engines)
{
    m_engines = engines;
    showModels();
    m_listing.start([](const Progress&) { return libraryModels(); },
                    [this](const Result<QList<LibraryModel>>& models) {
                        m_models = *models;
                        showModels();
                    });
    if (m_speed > 0 || m_timing.isRunning())
        return;
    m_timing.start([](const Progress&) { return machineSpeed(); },
                   [this](const Result<double>& speed) {
                       m_speed = *speed;
                       showModels();
                   });
}

// Rows are kept, because one may be downloading or have the focus.
void LibraryCard::showModels()
{
    QStringList gone = m_rows.keys();
    for (const LibraryModel& model : std::as_const(m_models)) {
        const QString target = engineTarget(model.engine);
        gone.removeOne(target);
        LibraryRow*& shown = m_rows[target];
        if (!shown) {
            m_list->addWidget(shown = new LibraryRow);
            shown->setObjectName("model-" + model.repository);
            connect(shown, &LibraryRow::engineWanted, this, &LibraryCard::engineWanted);
            connect(shown, &LibraryRow::downloadsChanged, this, &LibraryCard::downloadsChanged);
        }
        const auto runsIt = [&model](const EngineSettings& engine) {
            return runSameModel(engine, model.engine);
        };
        shown->showModel(model, std::ranges::any_of(m_engines, runsIt), m_speed);
    }
    for (const QString& target : std::as_const(gone)) {
        if (!m_rows[target]->isBusy())
            m_rows.take(target)->deleteLater();
    }
}

void LibraryCard::lookUp(const QString& name)
{
    setNote(m_lookUpState, tr("Looking at the model…"), "note");
    m_lookUp.start([name](const Progress& progress) { return builtinEngineFor(name, progress); },
                   [this](const Result<EngineSettings>& engine) {
                       setNote(m_lookUpState, engine ? QString() : engine.error().message, "warning");
                       if (!engine)
                           return;
                       m_name->clear();
                       emit engineWanted(*engine);
                       emit downloadsChanged();
                   });
}

} // namespace twinscope
