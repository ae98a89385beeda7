#pragma once

#include "widgets/ImportingDialog.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// Downloads Bias in Bios, imports the bios of two occupations, and sets a question on a balanced sample.
class BiasInBiosDialog : public ImportingDialog
{
    Q_OBJECT

public:
    BiasInBiosDialog(Workspace& workspace, QWidget* parent);

    void accept() override;

signals:
    void imported(const twinscope::Corpus& corpus);

private:
    QStringList occupations() const;
    void importFile(const QString& path, const std::shared_ptr<void>& keeper);
    void ask(const Corpus& corpus);

    Workspace& m_workspace;
    QComboBox* m_first = comboBox("firstOccupation", tr("Favourable occupation"));
    QComboBox* m_second = comboBox("secondOccupation", tr("Other occupation"));
    QSpinBox* m_each = spinBox("biosOfEach", tr("Bios of each"), 1, 200'000);
};

} // namespace twinscope
