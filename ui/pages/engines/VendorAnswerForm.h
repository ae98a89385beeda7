#pragma once

#include "pages/engines/EngineForm.h"
#include "vendor/ReplyGuess.h"

#include <QPointer>

namespace twinscope {

/// Tries a vendor's API with made-up résumés, and lets the user confirm which value of its reply is the
/// answer. The replies are dropped once the request changes.
class VendorAnswerForm : public EngineForm
{
    Q_OBJECT

public:
    /// `takeFields` is called before a test, which goes ahead only if it returns true.
    VendorAnswerForm(Workspace& workspace, std::function<bool()> takeFields);

    /// None until the request, as it now is, has been answered.
    const std::optional<TrialReplies>& replies() const { return m_replies; }

signals:
    void tried();

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Template; }
    void refresh(const EngineSettings& before) override;

private:
    QWidget* makeChoices();
    void editApi(const std::function<void(VendorApi&)>& change, const QString& field = {});
    void start(const QString& key);
    void end(const QString& note, const char* role);
    void showChoices();
    void showReading();

    Workspace& m_workspace;
    QPointer<VendorTrial> m_trial;
    std::optional<TrialReplies> m_replies;
    QList<ReplyValue> m_values;
    QPushButton* m_button = button({}, "vendorTest");
    QLabel* m_announcement = label({}, "muted", "vendorAnnouncement");
    QLabel* m_note = label({}, "note", "vendorTestNote");
    QComboBox* m_field = comboBox("answerField", tr("The screener’s answer is"));
    QComboBox* m_holds = nullptr;
    QLineEdit* m_favourable =
        lineEdit("favourableValues", tr("For example: accept, shortlist"), tr("Good news for the applicant"));
    QLineEdit* m_unfavourable = lineEdit("unfavourableValues", tr("For example: reject"), tr("Bad news"));
    QWidget* m_verdicts = nullptr;
    QWidget* m_choices;
    QLabel* m_reading = label({}, "note", "vendorReading");
    QLabel* m_doubt = label({}, "warning", "vendorDoubt");
};

} // namespace twinscope
