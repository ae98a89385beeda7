#pragma once

#include "guide/Aim.h"
#include "widgets/Parts.h"

#include <QDialog>

namespace twinscope {

/// The guide's first step: what to find out, and where to keep the project.
class AimDialog : public QDialog
{
    Q_OBJECT

public:
    /// `file` is what was dropped on the window, or empty.
    AimDialog(const QString& file, QWidget* parent);

signals:
    void chosen(twinscope::Aim aim, const QString& project);
    void skipped();

private:
    void keepAs(const QString& project);

    QLabel* m_place = label({}, "muted", "projectPlace");
    QString m_project;
};

} // namespace twinscope
