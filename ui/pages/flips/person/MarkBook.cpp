#include "pages/flips/person/MarkBook.h"

namespace twinscope {

MarkBook::MarkBook(Workspace& workspace, QObject* parent) : QObject(parent), m_workspace(workspace)
{
    load();
    const auto ask = [project = workspace.project()](const Progress&) {
        return project->write([](Database& database) { return database.isWritable(); }).takeResult();
    };
    m_accessJob.start(ask, [this](const Result<bool>& writable) {
        m_readOnly = writable && !*writable;
        emit changed();
    });
}

void MarkBook::load()
{
    const auto read = [](Database& database, const Progress&) { return loadCaseMarks(database); };
    m_workspace.read(m_job, read, [this](const Result<CaseMarks>& marks) {
        m_loaded = static_cast<bool>(marks);
        m_marks = marks ? *marks : CaseMarks();
        if (!marks)
            emit m_workspace.failed(marks.error());
        emit changed();
    });
}

void MarkBook::set(const CaseId& id, const CaseMark& mark)
{
    if (mark.isBlank())
        m_marks.remove(id);
    else
        m_marks[id] = mark;
    // Queued from this thread, and not from a job, so that the keystrokes of a note are saved in order.
    const auto store = [id, mark](Database& database) { storeCaseMark(database, id, mark); };
    Workspace::whenWritten(this, m_workspace.project()->write(store), [this](const Result<>& saved) {
        if (saved) {
            emit m_workspace.notesChanged();
            return;
        }
        emit m_workspace.failed(saved.error());
        load();
    });
    emit changed();
}

} // namespace twinscope
