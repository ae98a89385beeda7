#pragma once

#include "builtin/ModelLibrary.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

#include <QMap>

namespace twinscope {

class LibraryRow;

/// The model library: what the built-in engine can run, and the ways to add another model.
class LibraryCard : public QFrame
{
    Q_OBJECT

public:
    LibraryCard();

    /// Looks at the downloads again. `engines` are the project's.
    void showFor(const QList<EngineSettings>& engines);

signals:
    void engineWanted(const twinscope::EngineSettings& engine);
    void downloadsChanged();

private:
    void showModels();
    void lookUp(const QString& name);

    QList<EngineSettings> m_engines;
    QList<LibraryModel> m_models;
    QMap<QString, LibraryRow*> m_rows; ///< By the target of the model's engine.
    double m_speed = 0;
    Job m_listing{nullptr};
    Job m_timing{nullptr};
    Job m_lookUp{nullptr};
    QBoxLayout* m_list = column({}, 8);
    QLineEdit* m_name = lineEdit("hubName", tr("A name on Hugging Face, as owner/model"),
                                 tr("A model's name on Hugging Face"));
    QLabel* m_lookUpState = label({}, "", "lookUpState");
};

} // namespace twinscope
