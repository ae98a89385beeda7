#include "shell/NetworkDialog.h"

#include "core/Format.h"
#include "shell/SavedNetwork.h"
#include "widgets/Dialogs.h"

namespace twinscope {

NetworkDialog::NetworkDialog(QWidget* window) : QDialog(window)
{
    const NetworkSettings settings = networkInUse();
    setCertificates(settings.certificates);
    m_proxy->setText(settings.proxy);
    m_bypass->setText(settings.bypass);
    m_user->setText(settings.user);
    m_password->setText(settings.password);
    m_password->setEchoMode(QLineEdit::Password);
    m_problem->hide();
    QPushButton* choose = button(tr("Choose a file…"), "chooseCertificate");
    layOutDialog(
        this, tr("Network settings"),
        column(
            {label(tr("A company's network may need these, and your IT department knows them. They hold for "
                      "engines and downloads, in every project and on the command line."),
                   "muted"),
             label(tr("Root certificate"), "heading"), row({{m_certificateNames, 1}, choose, m_remove}),
             label(tr("Proxy"), "heading"),
             form({{m_proxy->accessibleName(), m_proxy},
                   {m_bypass->accessibleName(), m_bypass},
                   {m_user->accessibleName(), m_user},
                   {m_password->accessibleName(), m_password}}),
             label(tr("An engine on this computer is never asked through the proxy. The password is kept in "
                      "the system keychain, and never in a project."),
                   "small"),
             m_problem, Stretch()}),
        tr("Save"));
    connect(choose, &QPushButton::clicked, this, &NetworkDialog::chooseCertificate);
    connect(m_remove, &QPushButton::clicked, this, [this] { setCertificates({}); });
    resize(600, 480);
}

void NetworkDialog::chooseCertificate()
{
    const auto show = [this](const Result<QByteArray>& read) {
        setNote(m_problem, read ? QString() : read.error().message);
        if (read)
            setCertificates(*read);
    };
    chooseFile(this, tr("Choose the root certificate"), tr("Certificates (*.pem *.crt *.cer *.der)"),
               [this, show](const QString& path) {
                   m_job.start([path](const Progress&) { return readCertificates(path); }, show);
               });
}

void NetworkDialog::setCertificates(const QByteArray& certificates)
{
    m_certificates = certificates;
    m_certificateNames->setText(
        certificates.isEmpty()
            ? tr("Only the system's certificates are trusted.")
            : tr("Trusted beside the system's: %1").arg(quotedList(certificateNames(certificates), 3)));
    m_remove->setEnabled(!certificates.isEmpty());
}

void NetworkDialog::accept()
{
    const NetworkSettings settings{m_certificates, m_proxy->text().trimmed(), m_bypass->text().trimmed(),
                                   m_user->text().trimmed(), m_password->text()};
    if (const QString problem = proxyProblem(settings.proxy); !problem.isEmpty())
        return setNote(m_problem, problem);
    if (settings.user.isEmpty() && !settings.password.isEmpty())
        return setNote(m_problem, tr("Enter the user name that goes with the password."));
    QDialog::accept();
    QWidget* window = parentWidget();
    saveNetwork(settings, window, [window](const QString& warning) { showInformation(window, warning); });
}

} // namespace twinscope
