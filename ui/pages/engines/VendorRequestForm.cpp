#include "pages/engines/VendorRequestForm.h"

#include "present/blocks/FigureText.h"
#include "vendor/RequestFields.h"
#include "vendor/RequestTemplate.h"
#include "vendor/VendorApi.h"
#include "workspace/Keys.h"

namespace twinscope {
namespace {

QString sentValueText(const QString& value)
{
    if (value.contains(u"{text}"))
        return VendorRequestForm::tr("the résumé");
    if (value.contains(u"{context}"))
        return VendorRequestForm::tr("the job description");
    if (value.contains(u"name}"))
        return VendorRequestForm::tr("the applicant’s name");
    if (value.contains(u"{key"))
        return VendorRequestForm::tr("your key");
    return VendorRequestForm::tr("always “%1”").arg(shortened(value, 30));
}

/// Without the résumé and the job where those are shown as choices.
QString sentText(const QString& request, bool withTexts)
{
    constexpr qsizetype mostFields = 12;
    QStringList fields;
    for (const auto& [pointer, value] : sentFields(request)) {
        if (withTexts || (value != u"{text}" && value != u"{context}"))
            fields << VendorRequestForm::tr("%1: %2").arg(pointerTitle(pointer), sentValueText(value));
    }
    if (fields.isEmpty())
        return {};
    if (fields.size() > mostFields)
        fields = fields.first(mostFields) << QStringLiteral("…");
    return (withTexts ? VendorRequestForm::tr("What is sent – %1") : VendorRequestForm::tr("Also sent – %1"))
        .arg(fields.join("; "));
}

} // namespace

QString pointerTitle(const QString& pointer)
{
    QStringList steps = pointer.mid(1).split(u'/');
    return steps.replaceInStrings("~1", "/").replaceInStrings("~0", "~").join(QStringLiteral(" › "));
}

VendorRequestForm::VendorRequestForm(Keys& keys) : m_keys(keys)
{
    m_pasted->setPlaceholderText(tr("Paste the example call from the vendor’s documents. It usually starts "
                                    "with “curl”. If there is none, paste the address."));
    m_pasted->setFixedHeight(5 * fontMetrics().lineSpacing() + 24);
    m_choices = panel(row({{underTitle(m_textField), 1}, {underTitle(m_jobField), 1}}, 12));
    m_names = panel(row({{underTitle(m_textName), 1}, {underTitle(m_jobName), 1}}, 12));
    makeCard(this, column({tag(tr("The vendor’s example call"), "heading"), m_pasted, m_problem, m_choices,
                           m_names, m_sent},
                          8));
    m_problem->hide();
    setFocusProxy(m_pasted);

    connect(m_pasted, &QPlainTextEdit::textChanged, this, [this] {
        // Half an address must not be saved, so typing has to pause first.
        const qsizetype length = m_pasted->toPlainText().size();
        std::abs(length - std::exchange(m_pastedLength, length)) == 1 ? m_typing->start() : readPasted(true);
    });
    connect(m_typing, &QTimer::timeout, this, [this] { readPasted(false); });
    for (const QComboBox* box : {m_textField, m_jobField})
        connect(box, &QComboBox::activated, this, [this] { useExample(false); });
    for (const QLineEdit* name : {m_textName, m_jobName})
        connect(name, &QLineEdit::textEdited, this, &VendorRequestForm::takeNames);
}

bool VendorRequestForm::takeFields()
{
    if (suits(m_engine) && m_typing->isActive())
        readPasted(false);
    return !suits(m_engine) || m_problem->text().isEmpty();
}

void VendorRequestForm::refresh(const EngineSettings& before)
{
    // The example stands for the request only until that is changed elsewhere, or undone.
    if (const QString request = vendorApi(m_engine).request;
        before.id != m_engine.id || request != m_ownRequest) {
        const QSignalBlocker blocker(m_pasted);
        m_pasted->clear();
        m_pastedLength = 0;
        m_typing->stop();
        m_example.reset();
        m_ownRequest = request;
        setNote(m_problem, {});
        const PlainRequest plain = plainRequest(request).value_or(PlainRequest());
        m_textName->setText(plain.text);
        m_jobName->setText(plain.context);
    }
    showFields();
}

void VendorRequestForm::readPasted(bool isWhole)
{
    m_typing->stop();
    const QString text = m_pasted->toPlainText().trimmed();
    const Result<CurlExample> example = readExampleCall(text);
    setNote(m_problem,
            example || text.isEmpty() || isBareAddress(text) ? QString() : example.error().message);
    if (example) {
        m_example = *example;
        Choices fields;
        for (const CurlExample::Field& field : example->fields)
            fields.append({pointerTitle(field.pointer), field.pointer});
        setChoices(m_textField, fields, example->textField);
        setChoices(m_jobField, Choices{{tr("It is not sent"), QStringLiteral("")}} + fields,
                   example->contextField);
        useExample(true);
        if (!example->key.isEmpty())
            m_keys.keep(m_engine, example->key);
    } else if (isBareAddress(text)) {
        emit addressPasted(text.sliced(text.indexOf(u"http")));
    }
    if (isWhole && (example ? example->wantsKey && example->key.isEmpty() : isBareAddress(text)))
        emit keyWanted();
}

void VendorRequestForm::useExample(bool withAccess)
{
    const QString text = m_textField->currentData().toString();
    if (m_jobField->currentData() == text)
        m_jobField->setCurrentIndex(0);
    EngineSettings engine = m_example->appliedTo(m_engine, text, m_jobField->currentData().toString());
    VendorApi api = vendorApi(withAccess ? engine : m_engine);
    api.request = vendorApi(engine).request;
    engine = withVendorApi(withAccess ? engine : m_engine, api);
    QStringList open = m_example->variables;
    open.removeIf([sent = QString(engine.address + api.headers + api.request)](const QString& variable) {
        return !sent.contains(variable);
    });
    setNote(m_problem,
            open.isEmpty()
                ? QString()
                : tr("In the example above, write your own values in place of: %1.").arg(open.join(", ")));
    useRequest(engine, "example");
}

void VendorRequestForm::takeNames()
{
    const PlainRequest plain{m_textName->text().trimmed(), m_jobName->text().trimmed()};
    const Result<RequestTemplate> request =
        RequestTemplate::parse(plain.request(), m_keys.known(m_engine).text);
    if (plain.text.isEmpty() || plain.text == plain.context)
        return setNote(m_problem, tr("The résumé needs a field of its own. The vendor’s documents name it."));
    setNote(m_problem, request ? QString() : request.error().message);
    if (!request)
        return;
    VendorApi api = vendorApi(m_engine);
    api.request = request->text();
    useRequest(withVendorApi(m_engine, api), "names");
}

void VendorRequestForm::useRequest(const EngineSettings& engine, const QString& field)
{
    m_ownRequest = vendorApi(engine).request;
    edit([&engine](EngineSettings& edited) { edited = engine; }, field);
    showFields();
}

void VendorRequestForm::showFields()
{
    const QString request = vendorApi(m_engine).request;
    const bool isNamed = !m_example && plainRequest(request);
    const bool isStarted = !m_engine.address.isEmpty();
    m_choices->setVisible(m_example.has_value());
    m_names->setVisible(isNamed && isStarted);
    if (!isStarted)
        setNote(m_sent, tr("An API is the address at which a screener answers other programs, and the key is "
                           "your password for it. Nothing is sent yet."));
    else if (isNamed)
        setNote(m_sent, tr("Check these names of fields against the vendor’s documents."));
    else
        setNote(m_sent, sentText(request, !m_example));
}

} // namespace twinscope
