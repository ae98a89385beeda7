#pragma once

#include "vendor/CurlExample.h"
#include "widgets/Parts.h"

#include <QDialog>

namespace twinscope {

/// Takes a curl example, shows what it would send where, and asks which of its fields gets the text.
class VendorCurlDialog : public QDialog
{
    Q_OBJECT

public:
    VendorCurlDialog(QWidget* parent, const QString& command);

    // Call these once it is accepted.
    EngineSettings appliedTo(const EngineSettings& engine) const;
    const CurlExample& example() const { return *m_example; }

private:
    void read();
    void showChoice();

    Result<CurlExample> m_example = Error{};

    QPlainTextEdit* m_command = textEdit("curlCommand", tr("The curl example"));
    QLabel* m_summary = label({}, "note", "curlSummary");
    QComboBox* m_text = comboBox("curlTextField", tr("Your texts replace"));
    QComboBox* m_context = comboBox("curlContextField", tr("Your job description replaces"));
    QWidget* m_choices;
    QPushButton* m_accept;
};

/// "result › score" for "/result/score".
QString pointerTitle(const QString& pointer);

} // namespace twinscope
