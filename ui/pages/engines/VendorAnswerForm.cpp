#include "pages/engines/VendorAnswerForm.h"

#include "design/Direction.h"
#include "pages/engines/VendorRequestForm.h"
#include "present/blocks/FigureText.h"
#include "run/EngineTest.h"
#include "workspace/Workspace.h"

#include <QUrl>

namespace twinscope {
namespace {

QString fieldTitle(const QString& pointer)
{
    return pointer.isEmpty() ? VendorAnswerForm::tr("The whole reply") : pointerTitle(pointer);
}

QString valueTitle(const ReplyValue& value)
{
    return value.qualified.isEmpty() ? fieldTitle(value.pointer)
                                     : VendorAnswerForm::tr("%1 (%2 and %3)")
                                           .arg(fieldTitle(value.pointer), shortened(value.qualified, 16),
                                                shortened(value.unqualified, 16));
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

/// What decides the replies.
auto callOf(const EngineSettings& engine)
{
    const VendorApi api = vendorApi(engine);
    return std::tuple(engine.id, engine.address, engine.model, api.request, api.headers);
}

} // namespace

VendorAnswerForm::VendorAnswerForm(Workspace& workspace, std::function<bool()> takeFields)
    : m_workspace(workspace), m_choices(makeChoices())
{
    m_button->setToolTip(plainTip(trialTexts().replace("\n\n", "\n")));
    makeCard(this,
             column({row({m_button, {m_announcement, 1}}, 12), m_note, m_choices, m_reading, m_doubt}, 8));
    end({}, "note");
    connect(m_button, &QPushButton::clicked, this, [this, takeFields = std::move(takeFields)] {
        if (m_trial)
            return end({}, "note");
        m_button->setFocus(); // Ends the typing of a header's name or a token address.
        if (!takeFields())
            return end(tr("Nothing was sent. Put right what is marked first."), "warning");
        m_workspace.keys().find(m_engine, this, [this, call = callOf(m_engine)](const QString& key) {
            if (call == callOf(m_engine)) // The keychain may have taken its time.
                start(key);
        });
    });
}

QWidget* VendorAnswerForm::makeChoices()
{
    const auto choice = [](const QString& title, FieldHolds holds) {
        return std::pair(title, QVariant(static_cast<int>(holds)));
    };
    m_holds = comboBox("fieldHolds", tr("It is"));
    setChoices(m_holds,
               {choice(tr("A score"), FieldHolds::Score),
                choice(tr("A probability"), FieldHolds::Probability),
                choice(tr("A verdict in words"), FieldHolds::Verdict),
                choice(tr("One of my question’s answers"), FieldHolds::Option),
                choice(tr("A probability for each answer"), FieldHolds::Probabilities)},
               {});
    m_field->setPlaceholderText(tr("Choose…"));
    m_verdicts =
        panel(column({row({{underTitle(m_favourable), 1}, {underTitle(m_unfavourable), 1}}, 12),
                      label(tr("List every word that the vendor uses, with commas between. Any other "
                               "counts as a failed request, or as bad news if that list is empty."),
                            "small")},
                     6));

    connect(m_field, &QComboBox::activated, this, [this](int index) {
        if (m_replies && index < m_values.size() && m_values[index].pointer != vendorApi(m_engine).field)
            edit([&](EngineSettings& engine) { engine = withAnswerIn(engine, m_values[index], *m_replies); });
    });
    connect(m_holds, &QComboBox::activated, this, [this] {
        editApi(
            [this](VendorApi& api) { api.holds = static_cast<FieldHolds>(m_holds->currentData().toInt()); });
    });
    connect(m_favourable, &QLineEdit::textEdited, this, [this](const QString& text) {
        editApi([&](VendorApi& api) { api.favourable = valuesIn(text); }, "favourable");
    });
    connect(m_unfavourable, &QLineEdit::textEdited, this, [this](const QString& text) {
        editApi([&](VendorApi& api) { api.unfavourable = valuesIn(text); }, "unfavourable");
    });
    return panel(column({row({{underTitle(m_field), 3}, {underTitle(m_holds), 2}}, 12), m_verdicts}, 8));
}

void VendorAnswerForm::refresh(const EngineSettings& before)
{
    if (callOf(before) != callOf(m_engine)) {
        m_replies.reset();
        m_values.clear();
        end({}, "note");
    }
    const QString host = QUrl(m_engine.address).host();
    m_announcement->setText(
        host.isEmpty()
            ? tr("Tries the screener with two made-up résumés. None of yours is sent.")
            : tr("Sends two made-up résumés to %1, in up to three requests. None of yours is sent.")
                  .arg(host));
    setRole(m_button, vendorApi(m_engine).field && m_replies ? "" : "primary");
    showChoices();
    showReading();
}

void VendorAnswerForm::editApi(const std::function<void(VendorApi&)>& change, const QString& field)
{
    VendorApi api = vendorApi(m_engine);
    change(api);
    edit([&api](EngineSettings& engine) { engine = withVendorApi(engine, api); }, field);
}

void VendorAnswerForm::start(const QString& key)
{
    end(tr("Asking…"), "note");
    m_button->setText(tr("Cancel"));
    m_trial = new VendorTrial(m_engine, key, testRequest(m_workspace.design(), m_engine).prompt, this);
    connect(m_trial, &VendorTrial::failed, this,
            [this](const Error& error) { end(error.message, "warning"); });
    connect(m_trial, &VendorTrial::replied, this, [this](const TrialReplies& replies) {
        m_replies = replies;
        m_values = replyValues(replies);
        end({}, "note");
        edit([&replies](EngineSettings& engine) { engine = withGuessedAnswer(engine, replies); });
        keepCharges(m_workspace, withGuessedAnswer(m_engine, replies), replies.charges);
        emit tried();
    });
}

void VendorAnswerForm::end(const QString& note, const char* role)
{
    if (m_trial) {
        m_trial->disconnect(this);
        m_trial->deleteLater();
        m_trial.clear();
    }
    m_button->setText(tr("Send a test"));
    setNote(m_note, note, role);
}

void VendorAnswerForm::showChoices()
{
    const VendorApi api = vendorApi(m_engine);
    Choices fields;
    for (const ReplyValue& value : std::as_const(m_values))
        fields.append({valueTitle(value), value.pointer});
    if (api.field && std::ranges::count(m_values, *api.field, &ReplyValue::pointer) == 0)
        fields.append({fieldTitle(*api.field), *api.field});
    setChoices(m_field, fields, api.field.value_or(QString()));
    if (!api.field)
        m_field->setCurrentIndex(-1);
    m_choices->setVisible(!fields.isEmpty());
    m_holds->setEnabled(api.field.has_value());
    m_holds->setCurrentIndex(m_holds->findData(static_cast<int>(api.holds)));
    m_verdicts->setVisible(api.holds == FieldHolds::Verdict);
    showValues(m_favourable, api.favourable);
    showValues(m_unfavourable, api.unfavourable);
}

void VendorAnswerForm::showReading()
{
    const VendorApi api = vendorApi(m_engine);
    Result<QString> reading = QString();
    if (m_replies && m_values.isEmpty())
        reading = Error{ErrorKind::Usage, tr("The reply holds no score or verdict. Check the address.")};
    else if (m_replies && !api.field)
        reading = Error{ErrorKind::Usage, tr("Choose which value of the reply is the screener’s answer.")};
    else if (usesScoreRule(m_engine) && !fieldDoubt(m_engine).isEmpty())
        reading = Error{ErrorKind::Usage, tr("A high number here may be bad news for the applicant. Say "
                                             "below which scores are better.")};
    else if (m_replies)
        reading = describeTrial(m_engine, *m_replies);
    else if (const QString problem = fieldProblem(api); api.field && !problem.isEmpty())
        reading = Error{ErrorKind::Usage, problem};
    setNote(m_reading, reading ? *reading : reading.error().message, reading ? "note" : "warning");
    setNote(m_doubt, m_replies && reading ? trialDoubt(m_engine, *m_replies) : QString());
}

} // namespace twinscope
