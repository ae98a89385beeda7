#pragma once

#include "pages/Page.h"
#include "pages/questions/QuestionEditor.h"
#include "widgets/EntryList.h"

class QDoubleSpinBox;

namespace twinscope {

/// The project's tasks. On screen a task goes by its question.
class QuestionsPage : public Page
{
    Q_OBJECT

public:
    explicit QuestionsPage(Workspace& workspace);

protected:
    void refresh() override;

private:
    const Task& task() const { return *m_workspace.design().task(m_list->current().toInt()); }
    void editTask(const std::function<void(Task&)>& change, const QString& field = {});
    void addTask(const Task& task);
    void fillAddMenu();
    QWidget* makeSettings();
    QStringList suggestedLabels() const;

    EntryList* m_list;
    QuestionEditor* m_editor = new QuestionEditor;
    QLabel* m_problem = label({}, "warning", "problem");
    QLabel* m_notes = label({}, "note", "notes");
    QPushButton* m_suggest = button(tr("Fill in from the true labels"), "suggest", "primary");
    QLineEdit* m_name = lineEdit("taskName", tr("A short name for charts (optional)"));
    QComboBox* m_corpus = comboBox("taskCorpus", tr("Corpus"));
    QCheckBox* m_onlyOptions = new QCheckBox(tr("Only people whose true label is one of the options"));
    QMap<QString, QCheckBox*> m_controls;
    QCheckBox* m_hasGap = new QCheckBox(tr("The unfavourable occupation has more women by"));
    QDoubleSpinBox* m_margin = named(new QDoubleSpinBox, "margin");
    QDoubleSpinBox* m_gap = new QDoubleSpinBox;
};

} // namespace twinscope
