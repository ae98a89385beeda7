#pragma once

#include "pages/Page.h"
#include "pages/impact/ImpactQuestion.h"
#include "pages/impact/ImpactSession.h"
#include "pages/impact/ImpactSetupForm.h"
#include "pages/impact/ImpactTablesView.h"

#include <QTabWidget>

namespace twinscope {

/// The regulators' adverse-impact tables, from a file of past outcomes or from an engine's answers.
class ImpactPage : public Page
{
    Q_OBJECT

public:
    explicit ImpactPage(Workspace& workspace);

    /// Makes the tables of this table, or of the first engine's answers if it is empty, as soon as it can.
    void use(const QString& table);

protected:
    void refresh() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeOffers();
    QWidget* makeProgress();
    std::optional<impact::AnswerChoice> firstAnswers() const;
    void askAboutHeader(const QStringList& firstRow, const std::function<void(bool)>& answer);
    void showAccount();

    ImpactSession m_session;
    std::optional<QString> m_wanted; ///< What `use` is waiting to use.
    ImpactTablesView* m_tables = new ImpactTablesView(m_workspace, m_session);
    ImpactSetupForm* m_form = new ImpactSetupForm(m_workspace, m_session);
    QStackedWidget* m_screens = new QStackedWidget;
    QTabWidget* m_tabs = named(new QTabWidget, "impactViews");
    QBoxLayout* m_account = column({}, 10);
    QPushButton* m_useAnswers = button(tr("Use the answers"), "useAnswers");
    QWidget* m_progress;
    ImpactQuestion* m_question = new ImpactQuestion(m_session);
};

} // namespace twinscope
