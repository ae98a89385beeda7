#pragma once

#include "present/report/Report.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// Edits the report's settings.
class ReportForm : public QWidget
{
    Q_OBJECT

public:
    ReportForm();

    void setSettings(const ReportSettings& settings);

    /// With every section shown.
    int neededWidth() const;

    /// Offers the sections that have something to say.
    void offer(const ReportMaterial& material);

signals:
    /// Only the user causes it. `typedIn` names the field if it is one that is typed in.
    void edited(const twinscope::ReportSettings& settings, const QString& typedIn);

private:
    void readFields(const QString& typedIn);
    void chooseLogo();
    void useLogo(const QByteArray& logo);
    void showSections();

    ReportSettings m_given; ///< For the settings that are chosen on other pages.
    bool m_filling = false;
    QLineEdit* m_title;
    QLineEdit* m_reviewer = lineEdit("reviewer", tr("Your name and role"));
    QLineEdit* m_period = lineEdit("period", tr("Such as 2026"));
    QPushButton* m_chooseLogo = button({}, "chooseLogo");
    QPushButton* m_removeLogo = button(tr("Remove"), "removeLogo", "link");
    QCheckBox* m_full = checkBox(tr("Add the technical appendix"), "full");
    QPlainTextEdit* m_remarks = textEdit("remarks", tr("Remarks"));
    QSpinBox* m_volume;
    QSpinBox* m_top;
    QComboBox* m_paper;
    QCheckBox* m_texts = checkBox(tr("Show applicants' own texts"), "withTexts");
    QList<std::pair<QString, QCheckBox*>> m_sections; ///< By the part's name.
    QStringList m_shortParts; ///< This and the next have something to say, there and in the whole report.
    QStringList m_allParts;
    Job m_logoJob{nullptr};
};

} // namespace twinscope
