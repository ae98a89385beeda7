#pragma once

#include "widgets/Parts.h"

#include <QDialog>

namespace twinscope {

/// Asks where the résumés are. No project is made before that is known, so that it can be named after them.
class NewAuditDialog : public QDialog
{
    Q_OBJECT

public:
    explicit NewAuditDialog(QWidget* parent);

signals:
    void chosen(const QString& resumes);
    void decisionsWanted();
    void skipped();

private:
    void showPlace();

    QLabel* m_place = label({}, "small", "projectPlace");
};

/// Where to keep a new project about this file or folder: beside the last one, or else among the user's
/// documents. No file has that path yet.
QString newProjectPath(const QString& source);

} // namespace twinscope
