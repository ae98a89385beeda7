#pragma once

#include "store/CaseMarkStore.h"
#include "workspace/Workspace.h"

namespace twinscope {

/// The project's stars, notes and faulty twins. A change shows at once and is saved in the background; if
/// that fails, the user is told and the saved marks come back.
class MarkBook : public QObject
{
    Q_OBJECT

public:
    MarkBook(Workspace& workspace, QObject* parent);

    /// Not before the saved marks have been read, nor in a read-only project.
    bool canSet() const { return m_loaded && !m_readOnly; }
    bool isReadOnly() const { return m_readOnly; }
    const CaseMarks& marks() const { return m_marks; }
    void set(const CaseId& id, const CaseMark& mark);

signals:
    void changed();

private:
    void load();

    Workspace& m_workspace;
    CaseMarks m_marks;
    bool m_loaded = false;
    bool m_readOnly = false;
    Job m_job{nullptr};
    Job m_accessJob{nullptr};
};

} // namespace twinscope
