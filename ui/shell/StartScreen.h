#pragma once

#include <QWidget>

namespace twinscope {

class ProjectChooser;

/// What the window shows while no project is open.
class StartScreen : public QWidget
{
    Q_OBJECT

public:
    explicit StartScreen(ProjectChooser& chooser);
};

} // namespace twinscope
