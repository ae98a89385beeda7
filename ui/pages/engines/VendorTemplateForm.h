#pragma once

#include "pages/engines/EngineForm.h"
#include "pages/engines/VendorAccess.h"
#include "vendor/ReplyGuess.h"

namespace twinscope {

class Keys;

/// A vendor's API as a programmer sees it: the template, the headers and the field of the model's version. A
/// template is passed on only once it is valid and holds no key, since it will be saved.
class VendorTemplateForm : public EngineForm
{
    Q_OBJECT

public:
    /// `replies` must outlive the form.
    VendorTemplateForm(Keys& keys, const std::optional<TrialReplies>& replies);

    /// Whether something is entered that could not be passed on.
    bool hasProblem() const;

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Template; }
    void refresh(const EngineSettings& before) override;

private:
    QLayout* makeInserts();
    void useApi(const VendorApi& api, const QString& field);
    void takeRequest();
    void takeAccess(const VendorApi& access, const QString& field);

    Keys& m_keys;
    const std::optional<TrialReplies>& m_replies;
    QString m_shownRequest; ///< The valid template that the field last held.
    QPlainTextEdit* m_request = textEdit("vendorTemplate", tr("Request template"));
    QLabel* m_problem = label({}, "warning", "vendorTemplateProblem");
    VendorAccess* m_access = new VendorAccess;
    QComboBox* m_version = comboBox("versionField", tr("The field that holds the model’s version"));
};

} // namespace twinscope
