#pragma once

#include "guide/Step.h"

namespace twinscope {

class EngineSetup;

/// Sets up the one screener of a guided audit, of any kind. A vendor's API has to answer a test first, and
/// whatever makes the test doubtful has to be accepted expressly.
class ScreenerStep : public Step
{
    Q_OBJECT

public:
    ScreenerStep(Workspace& workspace, GuideNotes& notes);

    QString name() const override { return tr("Screener"); }
    QString heading() const override { return tr("Which screener do you want to audit?"); }
    QString obstacle() const override;
    QString nextText() const override;
    void enter() override;
    void refresh() override;
    void finish(const std::function<void()>& then) override;

private:
    QLayout* makeKinds();
    QWidget* makeQuestionCard();
    EngineSettings startingPoint(EngineKind kind) const;
    void useEngine(EngineSettings chosen);
    /// Asks the usual question about a job if the screener needs one, and otherwise none.
    void fitQuestion();
    bool dropsJob() const;
    /// What the user has to accept before she goes on; empty if nothing.
    QString doubts() const;

    QMap<EngineKind, EngineSettings> m_earlier; ///< So that a look at another kind loses nothing.
    QString m_shownDoubts;
    QMap<EngineKind, QPushButton*> m_kinds;
    QLineEdit* m_wording = lineEdit("screenerQuestion", {}, tr("The model is asked this about each résumé"));
    QWidget* m_questionCard;
    EngineSetup* m_setup;
    QLabel* m_unsent = label({}, "warning", "unsentJob");
    QCheckBox* m_accepted = checkBox(tr("I have checked the warning, and want to go on"), "acceptDoubt");
};

} // namespace twinscope
