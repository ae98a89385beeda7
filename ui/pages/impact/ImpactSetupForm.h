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
    QWidget* makeGroups();
    QWidget* makeDemographics();
    QComboBox* columnBox(const char* name, const QString& title, QString impact::ImpactSetup::*column,
                         QPushButton* spellings = nullptr);
    QLayout* groupField(const char* name, const QString& title, QString impact::ImpactSetup::*column,
                        impact::Role role);
    void setSelection(impact::Selection selection);
    void showOutcomes();
    void showOtherColumns(const QStringList& columns);
    bool hasSpellings(const QString& column) const;

    const Workspace& m_workspace;
    ImpactSession& m_session;
    QList<ColumnField> m_fields;
    QList<impact::AnswerChoice> m_answerChoices;

    QFormLayout* m_outcomeForm;
    QComboBox* m_source;
    QComboBox* m_selection;
    QPushButton* m_meanings;
    QSpinBox* m_top;
    QLineEdit* m_passMark;
    QCheckBox* m_lowerIsBetter;
    QComboBox* m_decimalMark;

    QBoxLayout* m_others;
    QComboBox* m_addOther;

    QLabel* m_aboutJoin;
    QWidget* m_joinFields;
    QPushButton* m_join;
    QPushButton* m_unjoin;
};

} // namespace twinscope
