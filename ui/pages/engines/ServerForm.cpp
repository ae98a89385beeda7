#include "pages/engines/ServerForm.h"

#include "design/KeyPlaces.h"
#include "design/Secrets.h"
#include "http/Endpoint.h"
#include "presets/ModelLister.h"
#include "workspace/Keys.h"

namespace twinscope {
namespace {

/// What an engine with no preset shows in its place.
EnginePreset plainPreset(EngineKind kind)
{
    if (kind == EngineKind::SystemOne) {
        return {.title = ServerForm::tr("A System One server or service"),
                .address = "http://localhost:11434/v1/systemone",
                .note =
                    ServerForm::tr("The protocol of TypeSafe's Jev, llama.cpp, Ollama and Laya's server.")};
    }
    if (kind == EngineKind::Chat) {
        return {.title = ServerForm::tr("A language model"),
                .address = "http://localhost:8000/v1",
                .note = ServerForm::tr("Any server or service that is compatible with OpenAI's chat API.")};
    }
    return {.address = "https://api.example.com/score"};
}

} // namespace

ServerForm::ServerForm(Keys& keys) : m_keys(keys)
{
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->setCompleter(nullptr);
    m_model->lineEdit()->setObjectName("model");
    m_rows =
        form({{tr("Address"), m_address}, {tr("Model"), row({{m_model, 1}, m_list})}, {tr("Key"), m_key}});
    makeCard(this, column({m_title, m_note, m_rows, m_keyPlace, m_problem}, 6));

    connect(m_address, &QLineEdit::editingFinished, this, [this] {
        if (!m_address->text().isEmpty())
            takeAddress();
    });
    connect(m_key, &KeyFields::editingFinished, this, [this] {
        if (!m_engine.address.isEmpty() && m_key->isModified())
            takeFields();
    });
    connect(m_model, &QComboBox::activated, this, &ServerForm::takeModel);
    connect(m_model->lineEdit(), &QLineEdit::editingFinished, this, &ServerForm::takeModel);
    connect(m_list, &QPushButton::clicked, this, &ServerForm::listModels);
    connect(&m_keys, &Keys::changed, this, &ServerForm::showKey);
}

bool ServerForm::takeFields()
{
    if (!suits(m_engine))
        return true;
    takeModel();
    return takeAddress();
}

void ServerForm::useAddress(const QString& address)
{
    m_address->setText(address);
    takeAddress();
}

void ServerForm::startTyping()
{
    m_engine.address.isEmpty() ? m_address->setFocus() : m_key->setFocus();
}

bool ServerForm::suits(const EngineSettings& engine) const
{
    return engine.kind != EngineKind::Builtin && engine.kind != EngineKind::Imported && engine.gguf.isEmpty();
}

void ServerForm::refresh(const EngineSettings& before)
{
    const EnginePreset* found = enginePresets().find(m_engine.preset);
    // A preset's title must not vouch for an address that has been changed.
    const bool fits =
        found && (!found->fields.isEmpty() ? !presetFields(*found, m_engine.address).isEmpty()
                                           : QUrl(found->address).host() == QUrl(m_engine.address).host());
    const EnginePreset preset = fits ? *found : plainPreset(m_engine.kind);
    setNote(m_title, preset.title);
    setNote(m_note, preset.note);
    m_rows->setRowVisible(1, m_engine.kind != EngineKind::Template || !m_engine.model.isEmpty() ||
                                 m_engine.protocol.value("template").contains(u"{model}"));
    m_address->setPlaceholderText(tr("For example: %1").arg(preset.address));
    m_list->setVisible(m_engine.kind != EngineKind::Template && offersModelList(m_engine));
    if (before.id != m_engine.id || before.kind != m_engine.kind || before.address != m_engine.address) {
        delete m_lister;
        m_list->setEnabled(true);
        m_address->setText(m_engine.address); // Otherwise it may hold an address that is still being mended.
        // A key that was typed before there was any address is meant for the first.
        if (before.id != m_engine.id || !before.address.isEmpty())
            m_key->setModified(false);
        m_problem->hide();
        offer(preset.models);
        m_keys.find(m_engine, this, [](const QString&) {});
    }
    if (before.model != m_engine.model)
        m_model->setEditText(m_engine.model);
    showKey();
}

// An address is checked before it is saved, and a key in it goes to the key's field.
bool ServerForm::takeAddress()
{
    EngineSettings typed = m_engine;
    typed.address = m_address->text().trimmed();
    const bool isKeyTyped = m_key->isModified();
    const TakenKeys taken = takeKeys(typed, isKeyTyped ? m_key->text() : QString());
    const Result<Endpoint> endpoint =
        Endpoint::make(taken.engine.address, {}, taken.key, keyPlaces(taken.engine));
    setNote(m_problem, endpoint ? QString() : endpoint.error().message);
    if (!endpoint)
        return false;
    m_key->setModified(false);
    m_address->setText(taken.engine.address);
    edit([&taken](EngineSettings& engine) { engine = taken.engine; });
    if (isKeyTyped || !taken.found.isEmpty())
        m_keys.keep(taken.engine, taken.key);
    return true;
}

void ServerForm::takeModel()
{
    const QString model = m_model->currentText().trimmed();
    if (model == m_engine.model)
        return;
    const auto offered = std::ranges::find(m_offered, model, &OfferedModel::name);
    edit([&](EngineSettings& engine) {
        engine.model = model;
        // Another model's prices would make the plan and the cap wrong.
        if (offered != m_offered.end() || !engine.preset.isEmpty())
            engine.prices = offered == m_offered.end() ? Prices() : offered->prices;
    });
}

void ServerForm::listModels()
{
    if (!takeFields())
        return;
    m_list->setEnabled(false);
    m_lister = new ModelLister(m_engine, m_keys.known(m_engine).text, this);
    const auto end = [this](const QString& problem) {
        m_lister->deleteLater();
        m_lister.clear();
        m_list->setEnabled(true);
        setNote(m_problem, problem);
    };
    connect(m_lister, &ModelLister::failed, this, [end](const Error& error) { end(error.message); });
    connect(m_lister, &ModelLister::listed, this, [this, end](const QList<OfferedModel>& models) {
        end({});
        offer(models);
        m_model->showPopup();
    });
}

void ServerForm::offer(const QList<OfferedModel>& models)
{
    m_offered = models;
    Choices choices;
    for (const OfferedModel& model : models)
        choices.append({model.name, model.name});
    setChoices(m_model, choices, m_engine.model);
    m_model->setEditText(m_engine.model);
}

void ServerForm::showKey()
{
    const Keys::Key key = m_keys.known(m_engine);
    m_key->setPlaces(keyPlaces(m_engine));
    if (!m_key->isModified())
        m_key->setText(key.place == Keys::Key::Variable ? QString() : key.text);
    m_keyPlace->setText(m_keys.placeText(m_engine));
}

} // namespace twinscope
