#pragma once

#include "widgets/Parts.h"
#include "workspace/Job.h"

#include <QDialog>

namespace twinscope {

/// Sets a company's root certificate and proxy, for every project and for the command line.
class NetworkDialog : public QDialog
{
    Q_OBJECT

public:
    explicit NetworkDialog(QWidget* window);

    void accept() override;

private:
    void chooseCertificate();
    void setCertificates(const QByteArray& certificates);

    QByteArray m_certificates;
    QLabel* m_certificateNames = label({}, "", "certificateNames");
    QPushButton* m_remove = button(tr("Remove"), "removeCertificate");
    QLineEdit* m_proxy = lineEdit("proxyAddress", tr("Empty: as your desktop says"), tr("Address and port"));
    QLineEdit* m_bypass =
        lineEdit("proxyBypass", tr("Such as intranet.example.com, 10.0.0.0/8"), tr("Not for"));
    QLineEdit* m_user = lineEdit("proxyUser", {}, tr("User name"));
    QLineEdit* m_password = lineEdit("proxyPassword", {}, tr("Password"));
    QLabel* m_problem = label({}, "warning", "problem");
    Job m_job{nullptr};
};

} // namespace twinscope
