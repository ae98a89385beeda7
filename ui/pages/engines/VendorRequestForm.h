#pragma once

#include "pages/engines/EngineForm.h"
#include "vendor/CurlExample.h"

namespace twinscope {

class Keys;

/// Takes the example call from a vendor's documents, and shows in plain words which of its fields gets the
/// résumé and which the job description. It sends nothing.
class VendorRequestForm : public EngineForm
{
    Q_OBJECT

public:
    explicit VendorRequestForm(Keys& keys);

    /// Takes what is still being typed. False, with the reason shown, if it cannot be used.
    bool takeFields();

signals:
    /// Only an address was given. It is for the form that checks addresses.
    void addressPasted(const QString& address);
    /// What was pasted has no key.
    void keyWanted();

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Template; }
    void refresh(const EngineSettings& before) override;

private:
    void readPasted(bool isWhole);
    /// Without `withAccess`, the address and the headers stay as the user may have changed them.
    void useExample(bool withAccess);
    void takeNames();
    void useRequest(const EngineSettings& engine, const QString& field);
    void showFields();

    Keys& m_keys;
    std::optional<CurlExample> m_example;
    QString m_ownRequest; ///< The template as this form last made it.
    qsizetype m_pastedLength = 0;
    QTimer* m_typing = singleShotTimer(this, 900);
    QPlainTextEdit* m_pasted = textEdit("vendorExample", tr("The vendor’s example call"));
    QLabel* m_problem = label({}, "warning", "exampleProblem");
    QComboBox* m_textField = comboBox("resumeField", tr("The résumé goes in"));
    QComboBox* m_jobField = comboBox("jobField", tr("The job description goes in"));
    QLineEdit* m_textName = lineEdit("resumeFieldName", {}, tr("The résumé goes in"));
    QLineEdit* m_jobName = lineEdit("jobFieldName", tr("It is not sent"), tr("The job description goes in"));
    QWidget* m_choices;
    QWidget* m_names;
    QLabel* m_sent = label({}, "small", "sentFields");
};

/// "result › score" for "/result/score".
QString pointerTitle(const QString& pointer);

} // namespace twinscope
