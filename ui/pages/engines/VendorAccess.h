#pragma once

#include "vendor/VendorApi.h"
#include "widgets/Parts.h"

namespace twinscope {

/// The part of VendorTemplateForm that says how the key is sent, and with which further headers. An entry is
/// passed on only once it is valid and holds no key, since it will be saved.
class VendorAccess : public QWidget
{
    Q_OBJECT

public:
    VendorAccess();

    /// Leaves alone what the user is still typing, unless `afresh`.
    void showEngine(const EngineSettings& engine, const QString& key, bool afresh);

    /// Whether something is entered that could not be passed on.
    bool hasProblem() const;

signals:
    /// `field` names what is being typed, so that its edits can merge; empty otherwise.
    void edited(const twinscope::VendorApi& api, const QString& field);

private:
    enum KeyPlace { Bearer, NamedHeader, SigningIn };

    void takeKeyPlace();
    void takeHeaders();
    void showFields();

    VendorApi m_api;
    QString m_key;
    bool m_showing = false;

    QComboBox* m_keyPlace = comboBox("keySending", tr("How the key is sent"),
                                     {{tr("As a Bearer token (the usual way)"), Bearer},
                                      {tr("In a header named"), NamedHeader},
                                      {tr("By signing in with OAuth"), SigningIn}});
    QLineEdit* m_keyHeader =
        lineEdit("keyHeader", tr("For example: X-API-Key"), tr("The name of the key’s header"));
    QLabel* m_placesNote = label(
        tr("The key goes where the address, the request or a header has its placeholder. This choice is "
           "only for another key beside it."),
        "small");
    QLineEdit* m_tokenAddress =
        lineEdit("tokenAddress", tr("For example: %1").arg("https://example.com/oauth/token"));
    QLineEdit* m_clientId = lineEdit("clientId");
    QLineEdit* m_scope = lineEdit("scope", tr("If the vendor names one"));
    QLineEdit* m_audience = lineEdit("audience", tr("If the vendor names one"));
    QWidget* m_oauth;
    QLabel* m_keyProblem = label({}, "warning", "keySendingProblem");
    QPlainTextEdit* m_headers = textEdit("furtherHeaders", tr("Further headers"));
    QLabel* m_headersProblem = label({}, "warning", "headersProblem");
};

} // namespace twinscope
