#include "pages/engines/EngineSetup.h"

#include "builtin/ModelCatalogue.h"
#include "core/Language.h"
#include "design/Addresses.h"
#include "pages/engines/ServerForm.h"
#include "pages/engines/SettingsForms.h"
#include "pages/engines/TestForm.h"
#include "pages/engines/VendorAnswerForm.h"
#include "pages/engines/VendorRequestForm.h"
#include "pages/engines/VendorTemplateForm.h"
#include "pages/exchange/Exchange.h"
#include "workspace/Workspace.h"

namespace twinscope {

QString proposedName(const EngineSettings& engine)
{
    if (engine.kind == EngineKind::Template || engine.kind == EngineKind::Imported)
        return EngineSetup::tr("The vendor’s screener");
    if (const BuiltinModel* model = engine.kind == EngineKind::Builtin ? catalogueModel(engine) : nullptr)
        return translatedData(model->title);
    if (engine.kind == EngineKind::Builtin || !engine.gguf.isEmpty())
        return engineTitle({.kind = engine.kind, .model = engine.model, .gguf = engine.gguf});
    const QString model = withoutFolders(withoutAddress(engine.model, engine.address));
    return model.isEmpty() ? EngineSetup::tr("The screener") : model;
}

EngineSetup::EngineSetup(Workspace& workspace, const std::optional<Guided>& guided)
    : m_workspace(workspace), m_isGuided(guided.has_value()), m_server(new ServerForm(workspace.keys())),
      m_request(new VendorRequestForm(workspace.keys())),
      m_answer(new VendorAnswerForm(workspace, [this] { return takeFields(); })),
      m_template(new VendorTemplateForm(workspace.keys(), m_answer->replies())),
      m_files(makeFilesCard(m_isGuided))
{
    const auto [builtin, gguf, readout, scoreRule, limits] = settingsForms(workspace.design(), m_isGuided);
    auto* test = new TestForm(workspace, [this] { return takeFields(); });
    m_forms = {builtin, m_request, m_server, gguf, readout, m_answer, scoreRule, test, m_template, limits};
    QLayout* name = row({tag(m_name->accessibleName()), {m_name, 1}}, 12);
    if (guided) {
        m_name->setMinimumWidth(200);
        setLayout(column({row({guided->besideName, {name, 1}}, 24),
                          row({{panel(column({m_request, builtin, m_server, gguf, m_files, Stretch()})), 1},
                               {panel(column({guided->firstCard, m_answer, test, scoreRule, Stretch()})), 1}},
                              12),
                          makeAdvanced(column({m_template, readout, limits}, 12))}));
    } else {
        setLayout(column({card(name), builtin, m_request, m_server, gguf, m_files, readout, m_answer,
                          scoreRule, test, limits, makeAdvanced(column({m_template}))},
                         12));
    }

    for (const EngineForm* each : std::as_const(m_forms))
        connect(each, &EngineForm::edited, this, &EngineSetup::editEngine);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& typed) {
        EngineSettings edited = *m_workspace.design().engine(m_id);
        edited.name = typed;
        editEngine(edited, "name");
    });
    connect(m_request, &VendorRequestForm::addressPasted, m_server, &ServerForm::useAddress);
    connect(m_request, &VendorRequestForm::keyWanted, m_server, &ServerForm::startTyping);
    connect(test, &TestForm::answered, this, &EngineSetup::changed);
    connect(m_answer, &VendorAnswerForm::tried, this, [this, scoreRule = scoreRule] {
        emit changed();
        if (scoreRule->isVisible())
            scoreRule->setFocus();
    });
    connect(&workspace.keys(), &Keys::changed, this, &EngineSetup::changed, Qt::QueuedConnection);
}

void EngineSetup::showEngine(int id)
{
    m_id = id;
    const EngineSettings shown = *m_workspace.design().engine(id);
    for (EngineForm* each : std::as_const(m_forms))
        each->showEngine(shown);
    m_files->setVisible(shown.kind == EngineKind::Imported);
    m_advanced->parentWidget()->setVisible(
        shown.kind == EngineKind::Template ||
        (m_isGuided && shown.kind != EngineKind::Builtin && shown.kind != EngineKind::Imported));
    setText(m_name, shown.name);
}

bool EngineSetup::takeFields()
{
    if (m_template->hasProblem())
        m_advanced->setChecked(true);
    return m_request->takeFields() && m_server->takeFields() && !m_template->hasProblem();
}

void EngineSetup::startTyping()
{
    if (m_request->isVisible())
        m_request->setFocus();
    else if (m_server->isVisible())
        m_server->startTyping();
}

const TrialReplies* EngineSetup::vendorReplies() const
{
    return m_answer->replies() && !m_answer->isHidden() ? &*m_answer->replies() : nullptr;
}

QWidget* EngineSetup::makeFilesCard(bool guided)
{
    if (guided) {
        return card(
            column({label(tr("A screener that you cannot reach yourself"), "heading"),
                    label(tr("In the last step you save a spreadsheet of the résumés and their changed "
                             "copies. Send it to whoever runs the screener. When it comes back with a "
                             "score or a verdict in each row, import it, and the findings follow."),
                          "muted")}));
    }
    QPushButton* out = button(tr("Export the requests…"), "exportRequests");
    QPushButton* in = button(tr("Import answers…"), "importAnswers");
    connect(out, &QPushButton::clicked, this,
            [this] { exportRequests(m_workspace, *m_workspace.design().engine(m_id), this); });
    connect(in, &QPushButton::clicked, this,
            [this] { importAnswers(m_workspace, *m_workspace.design().engine(m_id), this); });
    return card(column({tag(tr("A model with no API"), "heading"),
                        label(tr("Export the texts and their twins to a file, have the model's owner score "
                                 "each row, and import the file that comes back."),
                              "muted"),
                        row({out, in, Stretch()})}));
}

QWidget* EngineSetup::makeAdvanced(QLayout* forms)
{
    QWidget* folded = panel(forms);
    const auto unfold = [this, folded](bool open) {
        folded->setVisible(open);
        m_advanced->setText(open ? tr("Hide the advanced settings") : tr("Advanced…"));
    };
    m_advanced->setCheckable(true);
    connect(m_advanced, &QPushButton::toggled, this, unfold);
    QWidget* whole = panel(column({row({m_advanced, Stretch()}), folded}, 6));
    unfold(false);
    return whole;
}

void EngineSetup::editEngine(EngineSettings edited, const QString& field)
{
    const auto change = [&edited](Design& design) {
        EngineSettings* engine = design.engine(edited.id);
        if (!engine)
            return;
        if (edited.name == engine->name && engine->name == proposedName(*engine))
            edited.name = proposedName(edited);
        *engine = edited;
    };
    m_workspace.edit(tr("Edit the engine"), change,
                     field.isEmpty() ? field : "engine " + QString::number(edited.id) + field);
}

} // namespace twinscope
