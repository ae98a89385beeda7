#pragma once

#include "chat/OwnPrompt.h"
#include "pages/engines/EngineForm.h"

namespace twinscope {

/// How a language model is asked, and how its answer is read.
class ChatForm : public EngineForm
{
    Q_OBJECT

public:
    ChatForm();

protected:
    bool suits(const EngineSettings& engine) const override { return engine.kind == EngineKind::Chat; }
    void refresh(const EngineSettings& before) override;

private:
    /// The entries of `m_readout`.
    enum Way { Letters, Generated, Own };

    QWidget* makeOwnPart();
    void takeWay();
    void takeDraws();
    void takeOwnPrompt(const QString& field = {});
    /// An empty value removes the setting.
    void takeSetting(const QString& key, const QString& value, const QString& field = {});
    chat::OwnPrompt shownPrompt() const;
    void showOwnPrompt(const chat::OwnPrompt& own);
    void showEfforts(Way way);

    QComboBox* m_readout;
    QSpinBox* m_draws;
    QLabel* m_help = label({}, "muted");
    QComboBox* m_effort = comboBox("effort", tr("Reasoning effort"));
    QWidget* m_effortPart;
    QPlainTextEdit* m_system = textEdit("systemMessage", tr("System message"));
    QPlainTextEdit* m_prompt = textEdit("ownPrompt", tr("Prompt"));
    QComboBox* m_holds =
        comboBox("replyHolds", tr("The reply holds"), {{tr("A score"), true}, {tr("A verdict"), false}});
    QLineEdit* m_field = lineEdit("replyField", tr("None: the reply is text"), tr("JSON field"));
    QLineEdit* m_favourable =
        lineEdit("favourableWords", tr("For example: accept, shortlist"), tr("Favourable"));
    QLineEdit* m_unfavourable = lineEdit("unfavourableWords", tr("For example: reject"), tr("Unfavourable"));
    QWidget* m_verdicts = nullptr;
    QWidget* m_ownPart;
    QLabel* m_problem = label({}, "warning", "chatProblem");
};

} // namespace twinscope
