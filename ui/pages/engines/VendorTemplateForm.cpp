#include "pages/engines/VendorTemplateForm.h"

#include "pages/engines/VendorRequestForm.h"
#include "vendor/RequestTemplate.h"
#include "workspace/Keys.h"

#include <QFontDatabase>

namespace twinscope {

VendorTemplateForm::VendorTemplateForm(Keys& keys, const std::optional<TrialReplies>& replies)
    : m_keys(keys), m_replies(replies)
{
    m_request->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_request->setFixedHeight(130);
    makeCard(this, column({tag(tr("Request template"), "heading"),
                           label(tr("The JSON that is posted for each text, with {text} in quotation marks "
                                    "where the text belongs."),
                                 "muted"),
                           m_request, makeInserts(), m_problem, m_access, underTitle(m_version)},
                          8));
    connect(m_request, &QPlainTextEdit::textChanged, this, &VendorTemplateForm::takeRequest);
    connect(m_access, &VendorAccess::edited, this, &VendorTemplateForm::takeAccess);
    connect(m_version, &QComboBox::activated, this, [this] {
        VendorApi api = vendorApi(m_engine);
        api.versionField = m_version->currentData().toString();
        useApi(api, {});
    });
}

bool VendorTemplateForm::hasProblem() const
{
    return suits(m_engine) && (!m_problem->text().isEmpty() || m_access->hasProblem());
}

QLayout* VendorTemplateForm::makeInserts()
{
    const QList<std::pair<QString, QString>> placeholders{
        {"{text}", tr("The text to be judged.")},
        {"{name}", tr("The person’s name in the text. There are also {first_name} and {last_name}.")},
        {"{context}", tr("The job description of your question.")},
        {"{question}", tr("The wording of your question.")},
        {"{options}", tr("The names of your options.")},
        {"{descriptions}", tr("Your options with their descriptions.")},
        {"{key}", tr("The key, if the vendor wants it inside the request.")}};
    return insertLinks(m_request, "insertPlaceholder", placeholders);
}

void VendorTemplateForm::refresh(const EngineSettings& before)
{
    const VendorApi api = vendorApi(m_engine);
    const QString key = m_keys.known(m_engine).text;
    const bool isOther = before.id != m_engine.id;
    if (std::exchange(m_shownRequest, api.request) != api.request || isOther) {
        const QSignalBlocker blocker(m_request);
        m_request->setPlainText(api.request);
        const Result<RequestTemplate> request = RequestTemplate::parse(api.request, key);
        setNote(m_problem, request ? QString() : request.error().message);
    }
    m_access->showEngine(m_engine, key, isOther);

    Choices versions{{tr("No field (choose one if the reply names a version)"), QStringLiteral("")}};
    for (const ReplyValue& value : m_replies ? replyValues(*m_replies) : QList<ReplyValue>()) {
        if (!value.qualified.isEmpty() && !value.pointer.isEmpty())
            versions.append(
                {tr("%1: %2").arg(pointerTitle(value.pointer), value.qualified.left(40)), value.pointer});
    }
    if (!api.versionField.isEmpty() &&
        std::ranges::count(versions, QVariant(api.versionField), &Choices::value_type::second) == 0)
        versions.append({pointerTitle(api.versionField), api.versionField});
    setChoices(m_version, versions, api.versionField);
    m_version->setEnabled(versions.size() > 1);
}

void VendorTemplateForm::useApi(const VendorApi& api, const QString& field)
{
    edit([&api](EngineSettings& engine) { engine = withVendorApi(engine, api); }, field);
}

void VendorTemplateForm::takeRequest()
{
    const Result<RequestTemplate> request =
        RequestTemplate::parse(m_request->toPlainText(), m_keys.known(m_engine).text);
    setNote(m_problem, request ? QString() : tr("Not saved yet. %1").arg(request.error().message));
    if (!request)
        return;
    VendorApi api = vendorApi(m_engine);
    api.request = m_shownRequest = request->text();
    useApi(api, "template");
}

void VendorTemplateForm::takeAccess(const VendorApi& access, const QString& field)
{
    VendorApi api = vendorApi(m_engine);
    const bool startsSigningIn = api.oauth == OAuthClient() && access.oauth != OAuthClient();
    const QString key = m_keys.known(m_engine).text;
    api.keyHeader = access.keyHeader;
    api.headers = access.headers;
    api.oauth = access.oauth;
    useApi(api, field);
    // The key's field comes first on the page, so the client secret may be there already.
    if (startsSigningIn && !key.isEmpty())
        m_keys.keep(m_engine, key);
}

} // namespace twinscope
