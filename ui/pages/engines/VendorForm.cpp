#include "pages/engines/VendorForm.h"

#include "pages/engines/VendorCurlDialog.h"
#include "run/EngineTest.h"
#include "vendor/RequestTemplate.h"

#include <QFontDatabase>
#include <QScopedValueRollback>

namespace twinscope {
namespace {

enum Role { PointerRole = Qt::UserRole, HoldsRole };

QString fieldTitle(const QString& pointer)
{
    return pointer.isEmpty() ? VendorForm::tr("The whole reply") : pointerTitle(pointer);
}

QStringList valuesIn(const QString& text)
{
    QStringList values;
    for (const QString& value : text.split(u','))
        values << value.simplified();
    values.removeAll(QString());
    return values;
}

void showValues(QLineEdit* edit, const QStringList& values)
{
    if (valuesIn(edit->text()) != values)
        edit->setText(values.join(", "));
}

QTreeWidgetItem* itemFor(const ReplyField& field)
{
    auto* item = new QTreeWidgetItem({field.name, field.value});
    item->setData(0, PointerRole, field.pointer);
    item->setToolTip(1, plainTip(field.value));
    if (field.seemsToHold)
        item->setData(0, HoldsRole, static_cast<int>(*field.seemsToHold));
    else
        item->setFlags(Qt::ItemIsEnabled);
    for (const ReplyField& child : field.children)
        item->addChild(itemFor(child));
    return item;
}

void addValueFields(const ReplyField& field, Choices& choices)
{
    if (field.children.empty() && field.seemsToHold && !field.pointer.isEmpty())
        choices.append(
            {VendorForm::tr("%1: %2").arg(fieldTitle(field.pointer), field.value.left(40)), field.pointer});
    for (const ReplyField& child : field.children)
        addValueFields(child, choices);
}

} // namespace

VendorForm::VendorForm()
{
    setLayout(column({makeRequestStep(), makeCallStep(), makeAnswerStep()}, 18));
    m_engine.id = -1;
    showEngine({.kind = EngineKind::Template}, {});
}

QLayout* VendorForm::makeRequestStep()
{
    m_request->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_request->setFixedHeight(130);
    connect(m_request, &QPlainTextEdit::textChanged, this, &VendorForm::takeRequest);

    QBoxLayout* inserts = row({tag(tr("Insert"), "muted")}, 4);
    const QList<std::pair<QString, QString>> placeholders{
        {"{text}", tr("The text to be judged.")},
        {"{name}", tr("The person’s name in the text. There are also {first_name} and {last_name}.")},
        {"{context}", tr("The job description of your question.")},
        {"{question}", tr("The wording of your question.")},
        {"{options}", tr("The names of your options.")},
        {"{descriptions}", tr("Your options with their descriptions.")},
        {"{key}", tr("The key, if the vendor wants it inside the request.")}};
    for (const auto& entry : placeholders) {
        QPushButton* insert = button(entry.first, "insertPlaceholder", "link");
        insert->setToolTip(plainTip(entry.second));
        connect(insert, &QPushButton::clicked, this, [this, placeholder = entry.first] {
            m_request->insertPlainText(placeholder);
            m_request->setFocus();
        });
        inserts->addWidget(insert);
    }
    inserts->addStretch();

    connect(m_access, &VendorAccess::edited, this, &VendorForm::takeAccess);
    QPushButton* paste = button(tr("Paste a curl example…"), "pasteCurl");
    connect(paste, &QPushButton::clicked, this, [this] { pasteExample({}); });

    return column({tag(tr("1. The request"), "heading"),
                   row({paste,
                        {label(tr("An example from the vendor’s manual fills in the address, the key and the "
                                  "request. Or write the request below, with {text} in quotation marks where "
                                  "the text belongs."),
                               "muted"),
                         1}},
                       12),
                   m_request, inserts, m_requestProblem, m_access},
                  8);
}

QLayout* VendorForm::makeCallStep()
{
    connect(m_callButton, &QPushButton::clicked, this, [this] {
        if (m_call)
            return endCall({}, "note");
        // Taking the focus ends the typing of an address or a header, which then has time to arrive here.
        m_callButton->setFocus();
        QTimer::singleShot(0, this, &VendorForm::startCall);
    });

    m_tree->setHeaderLabels({tr("Field"), tr("Value")});
    m_tree->setUniformRowHeights(true);
    m_tree->setFixedHeight(240);
    connect(m_tree, &QTreeWidget::itemClicked, this, &VendorForm::chooseField);
    connect(m_tree, &QTreeWidget::itemActivated, this, &VendorForm::chooseField);

    return column(
        {tag(tr("2. The reply"), "heading"),
         row({m_callButton,
              {label(
                   tr("Sends one harmless sentence, and shows what comes back. None of your texts is sent."),
                   "muted"),
               1}},
             12),
         m_callNote, m_tree},
        8);
}

QLayout* VendorForm::makeAnswerStep()
{
    const auto choice = [](const QString& title, FieldHolds holds) {
        return std::pair(title, QVariant(static_cast<int>(holds)));
    };
    m_holds = comboBox("fieldHolds", tr("What the field holds"),
                       {choice(tr("A probability, from 0 to 1"), FieldHolds::Probability),
                        choice(tr("A score, on any scale"), FieldHolds::Score),
                        choice(tr("A probability for each option"), FieldHolds::Probabilities),
                        choice(tr("The name of one of my options"), FieldHolds::Option),
                        choice(tr("A verdict in the vendor’s own words"), FieldHolds::Verdict)});
    m_verdicts = panel(
        column({row({tag(tr("Favourable")), m_favourable, tag(tr("Unfavourable")), m_unfavourable}, 12),
                label(tr("Separate values by commas. A value in neither list, such as “error”, counts as a "
                         "failed request. If the second list is empty, every other value is unfavourable."),
                      "small")},
               6));

    connect(m_holds, &QComboBox::activated, this, [this] {
        edit([this](VendorApi& api) { api.holds = static_cast<FieldHolds>(m_holds->currentData().toInt()); });
    });
    connect(m_favourable, &QLineEdit::textEdited, this, [this](const QString& text) {
        edit([&](VendorApi& api) { api.favourable = valuesIn(text); }, "favourable");
    });
    connect(m_unfavourable, &QLineEdit::textEdited, this, [this](const QString& text) {
        edit([&](VendorApi& api) { api.unfavourable = valuesIn(text); }, "unfavourable");
    });
    connect(m_version, &QComboBox::activated, this, [this] {
        edit([this](VendorApi& api) { api.versionField = m_version->currentData().toString(); });
    });
    return column({tag(tr("3. The answer"), "heading"),
                   form({{tr("Field"), m_field},
                         {tr("It holds"), row({m_holds, Stretch()})},
                         {tr("Model version"), m_version}}),
                   m_verdicts, m_reading},
                  8);
}

void VendorForm::showEngine(const EngineSettings& engine, const QString& key)
{
    const VendorApi before = vendorApi(m_engine);
    const VendorApi api = vendorApi(engine);
    const bool isOther = engine.id != m_engine.id;
    if (isOther || engine.address != m_engine.address) {
        endCall({}, "note");
        showReply(std::nullopt);
    }
    m_engine = engine;
    m_key = key;

    // The user's own edits are in `before` already, so these show only undoing, or another engine.
    if (isOther || api.request != before.request)
        showRequest();
    m_access->showEngine(engine, key, isOther);
    showAnswerStep();
}

void VendorForm::showRequest()
{
    const QScopedValueRollback showing(m_showing, true);
    const QString text = vendorApi(m_engine).request;
    m_request->setPlainText(text);
    const Result<RequestTemplate> request = RequestTemplate::parse(text, m_key);
    setNote(m_requestProblem, request ? QString() : request.error().message);
}

void VendorForm::edit(const std::function<void(VendorApi&)>& change, const QString& field)
{
    VendorApi api = vendorApi(m_engine);
    change(api);
    const EngineSettings changed = withVendorApi(m_engine, api);
    if (changed == m_engine)
        return;
    m_engine = changed;
    showAnswerStep();
    emit edited(changed, field);
}

void VendorForm::takeRequest()
{
    if (m_showing)
        return;
    if (const QString text = m_request->toPlainText(); isCurlCommand(text)) {
        QTimer::singleShot(0, this, [this, text] { // Once the field has finished pasting.
            showRequest();
            pasteExample(text);
        });
        return;
    }
    const Result<RequestTemplate> request = RequestTemplate::parse(m_request->toPlainText(), m_key);
    setNote(m_requestProblem, request ? QString() : tr("Not saved yet. %1").arg(request.error().message));
    if (request)
        edit([&](VendorApi& api) { api.request = request->text(); }, "template");
}

void VendorForm::takeAccess(const VendorApi& access, const QString& field)
{
    const bool startsSigningIn = vendorApi(m_engine).oauth == OAuthClient() && access.oauth != OAuthClient();
    const QString key = m_key;
    edit(
        [&access](VendorApi& api) {
            api.keyHeader = access.keyHeader;
            api.headers = access.headers;
            api.oauth = access.oauth;
        },
        field);
    // The key's field comes first on the page, so the client secret may be there already.
    if (startsSigningIn && !key.isEmpty())
        emit keyGiven(m_engine, key);
}

void VendorForm::pasteExample(const QString& command)
{
    auto* dialog = new VendorCurlDialog(this, command);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const EngineSettings engine = dialog->appliedTo(m_engine);
        const QString key = dialog->example().key;
        if (!key.isEmpty())
            emit keyGiven(engine, key);
        emit edited(engine, {});
        showRequest();
        m_access->showEngine(m_engine, m_key, true);
    });
    dialog->open();
}

void VendorForm::startCall()
{
    if (!m_requestProblem->text().isEmpty() || m_access->hasProblem())
        return endCall(tr("Nothing was sent. Mend the request above first."), "warning");
    endCall(tr("Asking…"), "note");
    m_callButton->setText(tr("Cancel"));
    m_call = new VendorCall(m_engine, m_key, testRequest(), this);
    connect(m_call, &VendorCall::failed, this,
            [this](const Error& error) { endCall(error.message, "warning"); });
    connect(m_call, &VendorCall::replied, this, [this](const TestReply& reply) {
        showReply(reply);
        endCall(tr("The API replied. Click on the field that holds its probability, score or verdict."),
                "note");
        showAnswerStep();
    });
}

void VendorForm::endCall(const QString& note, const char* role)
{
    if (m_call) {
        m_call->disconnect(this);
        m_call->deleteLater();
        m_call.clear();
    }
    m_callButton->setText(tr("Make a test call"));
    setNote(m_callNote, note, role);
}

void VendorForm::showReply(const std::optional<TestReply>& reply)
{
    m_reply = reply;
    m_tree->clear();
    m_tree->setVisible(reply.has_value());
    if (!reply)
        return;
    m_tree->addTopLevelItem(itemFor(reply->root));
    m_tree->expandAll();
    m_tree->setColumnWidth(0, 260);
}

void VendorForm::chooseField(const QTreeWidgetItem* item)
{
    const QString pointer = item->data(0, PointerRole).toString();
    const QVariant holds = item->data(0, HoldsRole);
    if (!holds.isValid() || pointer == vendorApi(m_engine).field)
        return showAnswerStep();
    edit([&](VendorApi& api) {
        api.field = pointer;
        api.holds = static_cast<FieldHolds>(holds.toInt());
        if (api.versionField == pointer)
            api.versionField.clear();
    });
}

void VendorForm::showAnswerStep()
{
    const VendorApi api = vendorApi(m_engine);
    m_field->setText(api.field ? fieldTitle(*api.field) : tr("Not chosen yet"));
    m_holds->setEnabled(api.field.has_value());
    m_holds->setCurrentIndex(m_holds->findData(static_cast<int>(api.holds)));
    m_verdicts->setVisible(api.holds == FieldHolds::Verdict);
    showValues(m_favourable, api.favourable);
    showValues(m_unfavourable, api.unfavourable);

    Choices versions{{tr("No field (choose one if the reply names a version)"), QStringLiteral("")}};
    if (m_reply)
        addValueFields(m_reply->root, versions);
    if (!api.versionField.isEmpty() &&
        std::ranges::count(versions, QVariant(api.versionField), &Choices::value_type::second) == 0)
        versions.append({fieldTitle(api.versionField), api.versionField});
    setChoices(m_version, versions, api.versionField);
    m_version->setEnabled(versions.size() > 1);

    for (QTreeWidgetItemIterator item(m_tree); *item; ++item)
        (*item)->setSelected((*item)->data(0, PointerRole).toString() == api.field);

    Result<QString> reading = QString();
    if (m_reply && api.field)
        reading = describeReading(m_engine, *m_reply);
    else if (const QString problem = fieldProblem(api); api.field && !problem.isEmpty())
        reading = Error{ErrorKind::Usage, problem};
    setNote(m_reading, reading ? *reading : reading.error().message, reading ? "note" : "warning");
}

} // namespace twinscope
