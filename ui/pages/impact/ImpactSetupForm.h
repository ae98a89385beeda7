#pragma once

#include "pages/impact/ImpactSession.h"
#include "widgets/Parts.h"

namespace twinscope {

/// Where the outcomes come from, who counts as selected, and which columns hold the groups.
class ImpactSetupForm : public QWidget
{
    Q_OBJECT

public:
    ImpactSetupForm(const Workspace& workspace, ImpactSession& session);

    void refresh();
    void chooseOutcomes();
    void chooseDemographics();

private:
    /// A choice of column, with the button that opens its spellings if it has one.
    struct ColumnField {
        QString impact::ImpactSetup::*column;
        QComboBox* box;
        QPushButton* spellings;
    };

    QWidget* makeOutcomes();
    QWidget* makeStages();
    QWidget* makeTruth();
    QWidget* makeGroups();
    QWidget* makeDemographics();
    QComboBox* columnBox(const char* name, const QString& title, QString impact::ImpactSetup::*column,
                         QPushButton* spellings = nullptr);
    QLayout* groupField(const char* name, const QString& title, QString impact::ImpactSetup::*column);
    void setSelection(impact::Selection selection);
    void showOutcomes();
    void showOtherColumns(const QStringList& columns);
    void showStages(const QStringList& columns);
    bool hasMeanings(const QString& column) const;
    bool hasSpellings(const QString& column) const;

    const Workspace& m_workspace;
    ImpactSession& m_session;
    QList<ColumnField> m_fields;
    QList<impact::AnswerChoice> m_answerChoices;

    QFormLayout* m_outcomeForm;
    QComboBox* m_source = comboBox("source", tr("Outcomes"));
    QComboBox* m_rowKind;
    QComboBox* m_count;
    QWidget* m_outcomeField;
    QComboBox* m_selection;
    QPushButton* m_meanings = button(tr("Values…"), "meanings");
    QSpinBox* m_top = spinBox("top", tr("Places"), 1, 5'000'000);
    QLineEdit* m_passMark = lineEdit("passMark", tr("Such as 60, 0.6 or 60%"));
    QCheckBox* m_lowerIsBetter = checkBox(tr("A lower score is better, as with a rank"), "lowerIsBetter");
    QComboBox* m_decimalMark;

    QBoxLayout* m_stages = column({}, 8);
    QComboBox* m_addStage = comboBox("addStage", tr("Add a stage"));
    QPushButton* m_truthMeanings = button(tr("Values…"), "truthMeanings");

    QBoxLayout* m_others = column({}, 8);
    QComboBox* m_addOther = comboBox("addColumn", tr("Add a table by another column"));

    QLabel* m_aboutJoin = label({}, "muted", "aboutJoin");
    QWidget* m_joinFields;
    QPushButton* m_join = button(tr("Join a sheet…"), "join");
    QPushButton* m_unjoin = button(tr("Remove it"), "unjoin");
};

} // namespace twinscope
