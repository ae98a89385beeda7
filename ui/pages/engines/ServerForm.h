#pragma once

#include "pages/engines/EngineForm.h"
#include "pages/engines/KeyFields.h"
#include "presets/Presets.h"

#include <QPointer>

namespace twinscope {

class Keys;
class ModelLister;

/// The address, key and model of an engine that is asked over HTTP.
class ServerForm : public EngineForm
{
    Q_OBJECT

public:
    explicit ServerForm(Keys& keys);

    /// Takes what is still being typed. False, with the reason shown, if the address cannot be used.
    bool takeFields();
    /// As if it had been typed.
    void useAddress(const QString& address);
    /// Puts the cursor in the address if there is none, and else in the key.
    void startTyping();

protected:
    bool suits(const EngineSettings& engine) const override;
    void refresh(const EngineSettings& before) override;

private:
    bool takeAddress();
    void takeModel();
    void listModels();
    void offer(const QList<OfferedModel>& models);
    void showKey();

    Keys& m_keys;
    QLabel* m_title = label({}, "heading");
    QLabel* m_note = label({}, "muted");
    QLineEdit* m_address = lineEdit("address");
    KeyFields* m_key = new KeyFields;
    QLabel* m_keyPlace = label({}, "small", "keyPlace");
    QComboBox* m_model = comboBox("pickModel", tr("Model"));
    QPushButton* m_list = button(tr("List the models"), "listModels");
    QFormLayout* m_rows;
    QLabel* m_problem = label({}, "warning", "serverProblem");
    QList<OfferedModel> m_offered;
    QPointer<ModelLister> m_lister;
};

} // namespace twinscope
