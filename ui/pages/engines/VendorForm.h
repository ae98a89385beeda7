#pragma once

#include "vendor/VendorCall.h"
#include "widgets/Parts.h"

#include <QPointer>
#include <QTreeWidget>

namespace twinscope {

/// Sets up a vendor's own API in three steps: the request, a test call, and a click on the answer's field.
/// A template or a header is passed on only once it is valid and holds no key, since it will be saved.
class VendorForm : public QWidget
{
    Q_OBJECT

public:
    VendorForm();

    /// Sends nothing, and leaves alone what the user is still typing.
    void showEngine(const EngineSettings& engine, const QString& key);

signals:
    /// `field` names what is being typed, so that its edits can merge; empty for a click.
    void edited(const twinscope::EngineSettings& engine, const QString& field);

private:
    QLayout* makeRequestStep();
    QLayout* makeCallStep();
    QLayout* makeAnswerStep();

    void edit(const std::function<void(VendorApi&)>& change, const QString& field = {});
    void takeRequest();
    void takeHeader();
    void startCall();
    void endCall(const QString& note, const char* role);
    void showReply(const std::optional<TestReply>& reply);
    void chooseField(const QTreeWidgetItem* item);
    void showAnswerStep();

    EngineSettings m_engine;
    QString m_key;
    bool m_showing = false;
    QPointer<VendorCall> m_call;
    std::optional<TestReply> m_reply;

    QPlainTextEdit* m_request = textEdit("vendorTemplate", tr("Request template"));
    QLabel* m_requestProblem = label({}, "warning", "vendorTemplateProblem");
    QComboBox* m_keyPlace;
    QLineEdit* m_header =
        lineEdit("keyHeader", tr("For example: X-API-Key"), tr("The name of the key’s header"));
    QLabel* m_headerProblem = label({}, "warning");
    QPushButton* m_callButton = button({}, "vendorCall", "primary");
    QLabel* m_callNote = label({}, "note", "vendorCallNote");
    QTreeWidget* m_tree = named(new QTreeWidget, "replyTree", tr("The fields of the reply"));
    QLabel* m_field = label({}, "", "vendorField");
    QComboBox* m_holds;
    QWidget* m_verdicts;
    QLineEdit* m_favourable =
        lineEdit("favourableValues", tr("For example: accept, shortlist"), tr("Favourable values"));
    QLineEdit* m_unfavourable =
        lineEdit("unfavourableValues", tr("For example: reject"), tr("Unfavourable values"));
    QComboBox* m_version = comboBox("versionField", tr("The field that holds the model’s version"));
    QLabel* m_reading = label({}, "note", "vendorReading");
};

} // namespace twinscope
