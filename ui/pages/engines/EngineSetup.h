#pragma once

#include "pages/engines/EngineForm.h"

namespace twinscope {

class ServerForm;
class VendorAnswerForm;
class VendorRequestForm;
class VendorTemplateForm;
class Workspace;
struct TrialReplies;

/// All the forms for one engine of the design, which it edits. Those that do not suit the engine are hidden.
class EngineSetup : public QWidget
{
    Q_OBJECT

public:
    /// What the guide adds. It gets two columns, with all that has a default folded away.
    struct Guided {
        QLayout* besideName;
        QWidget* firstCard;
    };

    explicit EngineSetup(Workspace& workspace, const std::optional<Guided>& guided = {});

    /// Call it again whenever the design changes.
    void showEngine(int id);
    /// Takes what is still being typed. False, with the reason shown, if it cannot be used.
    bool takeFields();
    /// Puts the cursor where the set-up starts.
    void startTyping();
    /// Null until a vendor's API has been tried with its present request.
    const TrialReplies* vendorReplies() const;

signals:
    /// A test was answered, or a key was found or changed. `showEngine` is due.
    void changed();

private:
    QWidget* makeFilesCard(bool guided);
    QWidget* makeAdvanced(QLayout* forms);
    void editEngine(EngineSettings edited, const QString& field);

    Workspace& m_workspace;
    int m_id = 0;
    bool m_isGuided;
    QList<EngineForm*> m_forms;
    ServerForm* m_server;
    VendorRequestForm* m_request;
    VendorAnswerForm* m_answer;
    VendorTemplateForm* m_template;
    QWidget* m_files;
    QPushButton* m_advanced = button({}, "advanced", "link");
    QLineEdit* m_name = lineEdit("engineName", tr("A short name"), tr("Name in the report"));
};

/// What a report can call the engine until the user names it. It never holds the address.
QString proposedName(const EngineSettings& engine);

} // namespace twinscope
