#pragma once

#include "design/EngineSettings.h"
#include "store/Charge.h"
#include "widgets/Parts.h"

#include <functional>

namespace twinscope {

class Workspace;

/// One card of an engine's settings. It changes nothing itself: an edit is signalled, becomes an undoable
/// change to the design, and comes back through `showEngine`.
class EngineForm : public QFrame
{
    Q_OBJECT

public:
    /// Hides the form if the engine has no use for it.
    void showEngine(const EngineSettings& engine);

signals:
    /// `field` names what is being typed, so that its edits undo together; empty for a click.
    void edited(const twinscope::EngineSettings& engine, const QString& field);

protected:
    virtual bool suits(const EngineSettings& engine) const = 0;
    /// `before` is what was shown until now.
    virtual void refresh(const EngineSettings& before) = 0;

    void edit(const std::function<void(EngineSettings&)>& change, const QString& field = {});

    /// Has what a test was billed count towards the engine's spending cap.
    static void keepCharges(Workspace& workspace, const EngineSettings& engine, std::vector<Charge> charges);

    /// A row of links, each of which types its placeholder into `edit`. They come with their explanations.
    static QLayout* insertLinks(QPlainTextEdit* edit, const char* name,
                                const QList<std::pair<QString, QString>>& placeholders);

    EngineSettings m_engine;

private:
    bool m_refreshing = false;
};

} // namespace twinscope
