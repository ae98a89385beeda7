#include "pages/engines/AddEngine.h"

#include "core/Tr.h"
#include "design/Secrets.h"
#include "presets/EngineFinder.h"
#include "widgets/Dialogs.h"
#include "widgets/Exporting.h"
#include "widgets/Parts.h"
#include "workspace/Keys.h"

#include <QDialog>
#include <QListWidget>
#include <QMenu>

namespace twinscope {
namespace {

void addPreset(QWidget* page, const EnginePreset& preset, const AddEngine& add)
{
    if (preset.fields.isEmpty()) {
        const Result<EngineSettings> engine = presetEngine(preset);
        return engine ? add(*engine) : showError(page, engine.error());
    }
    QBoxLayout* content = column({}, 6);
    QMap<QString, QLineEdit*> edits;
    for (const PresetField& field : preset.fields) {
        content->addWidget(tag(field.title));
        content->addWidget(edits[field.name] = lineEdit("presetField", field.hint));
    }
    QLabel* problem = label({}, "warning");
    content->addWidget(problem);
    content->addStretch();
    problem->hide();
    const auto engine = [preset, edits] {
        QMap<QString, QString> values;
        for (const QString& name : edits.keys())
            values[name] = edits[name]->text().trimmed();
        return presetEngine(preset, values);
    };
    QPushButton* accept =
        openDialog(page, preset.title, content, Tr::tr("Add"), {520, 200}, [engine, add] { add(*engine()); });
    for (QLineEdit* edit : std::as_const(edits)) {
        QObject::connect(edit, &QLineEdit::textChanged, accept, [=] {
            const Result<EngineSettings> made = engine();
            setNote(problem, made ? QString() : made.error().message);
            accept->setEnabled(static_cast<bool>(made));
        });
    }
    accept->setEnabled(false);
    edits[preset.fields.first().name]->setFocus();
}

void addKind(QMenu* menu, const QString& title, const char* name, EngineKind kind, const AddEngine& add)
{
    addEntry(*menu, title, name, [add, kind] { add({.kind = kind}); });
}

} // namespace

void fillModelMenu(QMenu* menu, QWidget* page, const AddEngine& add)
{
    QMenu* language = menu->addMenu(Tr::tr("A language model"));
    QMenu* decisions = menu->addMenu(Tr::tr("A decision model"));
    for (const EnginePreset& preset : enginePresets().list) {
        addEntry(preset.kind == EngineKind::Chat ? *language : *decisions,
                 QString(preset.title).replace('&', "&&"), qPrintable("preset-" + preset.name),
                 [=] { addPreset(page, preset, add); });
    }
    decisions->addSeparator();
    language->addSeparator();
    addKind(decisions, Tr::tr("Another System One address"), "addSystemOne", EngineKind::SystemOne, add);
    addKind(language, Tr::tr("Another OpenAI-compatible address"), "addChat", EngineKind::Chat, add);
    addEntry(*menu, Tr::tr("A model file (GGUF)…"), "addGguf", [page, add] {
        chooseFile(page, Tr::tr("Choose a model file"), Tr::tr("GGUF models (*.gguf)"),
                   [add](const QString& path) { add({.kind = EngineKind::Chat, .gguf = path}); });
    });
}

void fillEngineMenu(QMenu* menu, QWidget* page, const AddEngine& add)
{
    addKind(menu, Tr::tr("A vendor's own API"), "addVendor", EngineKind::Template, add);
    fillModelMenu(menu, page, add);
    addKind(menu, Tr::tr("A model with no API: exchange files"), "addImported", EngineKind::Imported, add);
    addKind(menu, Tr::tr("A built-in model"), "addBuiltin", EngineKind::Builtin, add);
}

void findEngines(QWidget* page, const QList<quint16>& ports, const AddEngine& add)
{
    auto* dialog = new QDialog(page);
    QLabel* state = label(Tr::tr("Looking for servers on this computer…"), "muted", "findState");
    auto* list = named(new QListWidget, "foundEngines");
    QPushButton* accept =
        layOutDialog(dialog, Tr::tr("Engines on this computer"), column({state, {list, 1}}), Tr::tr("Add"));
    accept->setEnabled(false);
    const auto show = [=](const QList<FoundEngine>& found) {
        QList<EngineSettings> engines;
        for (const FoundEngine& each : found) {
            const QString kind =
                each.settings.kind == EngineKind::Chat ? Tr::tr("language model") : Tr::tr("decision model");
            for (const OfferedModel& model : each.models) {
                engines.emplace_back(each.settings).model = model.name;
                list->addItem(Tr::tr("%1 – %2 in %3, port %4")
                                  .arg(model.name, kind, each.server,
                                       QString::number(QUrl(each.settings.address).port())));
            }
        }
        state->setText(
            engines.isEmpty()
                ? Tr::tr("No server with a model answered on the usual ports. Start llama.cpp, Ollama, LM "
                         "Studio, vLLM or Laya's server, or add an engine by its address.")
                : Tr::tr("Choose a model."));
        list->setCurrentRow(0);
        accept->setEnabled(!engines.isEmpty());
        QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
        QObject::connect(dialog, &QDialog::accepted, page, [=] { add(engines.at(list->currentRow())); });
    };
    QObject::connect(new EngineFinder(ports, dialog), &EngineFinder::finished, dialog, show);
    dialog->resize(620, 380);
    dialog->open();
}

EngineSettings withoutKeys(const EngineSettings& engine, Keys& keys)
{
    const TakenKeys taken = takeKeys(engine);
    if (taken.found.isEmpty())
        return engine;
    keys.keep(taken.engine, taken.key);
    return taken.engine;
}

} // namespace twinscope
