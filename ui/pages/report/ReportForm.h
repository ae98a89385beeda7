#pragma once

#include "present/report/Report.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace twinscope {

/// Edits the report's settings.
class ReportForm : public QWidget
{
    Q_OBJECT

public:
    ReportForm();

    const ReportSettings& settings() const { return m_settings; }
    void setSettings(const ReportSettings& settings);

    /// Offers the sections that have something to say.
    void offer(const ReportMaterial& material);

signals:
    /// Only the user causes it.
    void edited();

private:
    void readFields();

    ReportSettings m_settings;
    bool m_filling = false;
    QLineEdit* m_title;
    QLineEdit* m_reviewer;
    QPlainTextEdit* m_remarks;
    QSpinBox* m_volume;
    QSpinBox* m_top;
    QComboBox* m_paper;
    QCheckBox* m_texts;
    QList<std::pair<QString, QCheckBox*>> m_sections; ///< By the part's name.
};

} // namespace twinscope
