#pragma once

#include "vendor/VendorCall.h"

#include <QPointer>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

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

    QPlainTextEdit* m_request;
    QLabel* m_requestProblem;
    QComboBox* m_keyPlace;
    QLineEdit* m_header;
    QLabel* m_headerProblem;
    QPushButton* m_callButton;
    QLabel* m_callNote;
    QTreeWidget* m_tree;
    QLabel* m_field;
    QComboBox* m_holds;
    QWidget* m_verdicts;
    QLineEdit* m_favourable;
    QLineEdit* m_unfavourable;
    QComboBox* m_version;
    QLabel* m_reading;
};

} // namespace twinscope
