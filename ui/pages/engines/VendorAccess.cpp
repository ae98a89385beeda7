#include "pages/engines/VendorAccess.h"

#include "design/KeyPlaces.h"
#include "vendor/Headers.h"

#include <QScopedValueRollback>

namespace twinscope {
namespace {

QString notSavedText(const QString& problem)
{
    return problem.isEmpty() ? problem : VendorAccess::tr("Not saved yet. %1").arg(problem);
}

} // namespace

VendorAccess::VendorAccess()
{
    m_oauth = panel(column({form({{tr("Token address"), m_tokenAddress},
                                  {tr("Client ID"), m_clientId},
                                  {tr("Scope"), m_scope},
                                  {tr("Audience"), m_audience}}),
                            label(tr("Enter the client secret under “Key”, above. It goes only to the token "
                                     "address, and Twinscope renews the token by itself."),
                                  "small")},
                           6));
    m_headers->setFixedHeight(56);
    m_headers->setPlaceholderText(tr("If the vendor asks for any: one on each line, as in “X-Version: 2”"));
    // A label that wraps is cut short inside a row of a form, so these stand between the rows.
    setLayout(column({tag(m_keyPlace->accessibleName(), "small"),
                      row({m_keyPlace, {m_keyHeader, 1}, Stretch()}, 12), m_placesNote, m_oauth, m_keyProblem,
                      underTitle(m_headers), m_headersProblem},
                     6));

    connect(m_keyPlace, &QComboBox::activated, this, [this](int place) {
        takeKeyPlace();
        if (place != Bearer)
            (place == SigningIn ? m_tokenAddress : m_keyHeader)->setFocus();
    });
    // Not while typing: the start of a key would pass for a header's name.
    for (const QLineEdit* edit : {m_keyHeader, m_tokenAddress, m_clientId, m_scope, m_audience})
        connect(edit, &QLineEdit::editingFinished, this, &VendorAccess::takeKeyPlace);
    connect(m_headers, &QPlainTextEdit::textChanged, this, &VendorAccess::takeHeaders);
}

void VendorAccess::showEngine(const EngineSettings& engine, const QString& key, bool afresh)
{
    const QScopedValueRollback showing(m_showing, true);
    const VendorApi before = std::exchange(m_api, vendorApi(engine));
    m_key = key;
    m_placesNote->setVisible(keyPlaces(engine) > 0);
    // The user's own edits are in `before` already, so these show only undoing, or another engine.
    if (afresh || m_api.keyHeader != before.keyHeader || m_api.oauth != before.oauth) {
        const OAuthClient& client = m_api.oauth;
        m_keyPlace->setCurrentIndex(client != OAuthClient()     ? SigningIn
                                    : m_api.keyHeader.isEmpty() ? Bearer
                                                                : NamedHeader);
        m_keyHeader->setText(m_api.keyHeader);
        m_tokenAddress->setText(client.tokenAddress);
        m_clientId->setText(client.id);
        m_scope->setText(client.scope);
        m_audience->setText(client.audience);
        setNote(m_keyProblem, keyHeaderProblem(m_api.keyHeader, key));
        showFields();
    }
    if (afresh || m_api.headers != before.headers) {
        m_headers->setPlainText(m_api.headers);
        setNote(m_headersProblem, headersProblem(m_api.headers, key));
    }
}

bool VendorAccess::hasProblem() const
{
    return !m_keyProblem->text().isEmpty() || !m_headersProblem->text().isEmpty();
}

void VendorAccess::showFields()
{
    m_keyHeader->setVisible(m_keyPlace->currentIndex() == NamedHeader);
    m_oauth->setVisible(m_keyPlace->currentIndex() == SigningIn);
}

void VendorAccess::takeKeyPlace()
{
    if (m_showing)
        return;
    VendorApi api = m_api;
    const int place = m_keyPlace->currentIndex();
    api.keyHeader = place == NamedHeader ? m_keyHeader->text().trimmed() : QString();
    api.oauth = place == SigningIn
                    ? OAuthClient{m_tokenAddress->text().trimmed(), m_clientId->text().trimmed(),
                                  m_scope->text().trimmed(), m_audience->text().trimmed()}
                    : OAuthClient();
    QString problem = keyHeaderProblem(api.keyHeader, m_key) + oauthProblem(api.oauth, m_key);
    if (place == SigningIn && api.oauth == OAuthClient())
        problem = tr("Enter the token address and the client ID.");
    setNote(m_keyProblem, notSavedText(problem));
    if (problem.isEmpty() && api != m_api)
        emit edited(m_api = api, {});
    showFields();
}

void VendorAccess::takeHeaders()
{
    if (m_showing)
        return;
    const QString problem = headersProblem(m_headers->toPlainText(), m_key);
    setNote(m_headersProblem, notSavedText(problem));
    if (!problem.isEmpty())
        return;
    m_api.headers = headerLines(headersIn(m_headers->toPlainText()));
    emit edited(m_api, "headers");
}

} // namespace twinscope
