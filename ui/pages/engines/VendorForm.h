#pragma once

#include "pages/engines/VendorAccess.h"
#include "vendor/VendorCall.h"

#include <QPointer>
#include <QTreeWidget>

namespace twinscope {

/// Sets up a vendor's own API in three steps: the request, a test call, and a click on the answer's field.
/// A template is passed on only once it is valid and holds no key, since it will be saved.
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
    /// The key to keep for the engine as it has just been edited.
    void keyGiven(const twinscope::EngineSettings& engine, const QString& key);

private:
    QLayout* makeRequestStep();
    QLayout* makeCallStep();
    QLayout* makeAnswerStep();

    void showRequest();
    void edit(const std::function<void(VendorApi&)>& change, const QString& field = {});
    void takeRequest();
    void takeAccess(const VendorApi& access, const QString& field);
    void pasteExample(const QString& command);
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
    VendorAccess* m_access = new VendorAccess;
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
