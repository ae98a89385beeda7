#include "widgets/Fold.h"

#include "theme/Theme.h"
#include "widgets/Parts.h"

namespace twinscope {

QPushButton* foldButton(const QString& text, const QString& name)
{
    QPushButton* link = button(text, qPrintable(name), "link");
    link->setCheckable(true);
    const auto showState = [link](bool open) { link->setIcon(icon(open ? "up" : "down")); };
    QObject::connect(link, &QPushButton::toggled, link, showState);
    showState(false);
    return link;
}

QWidget* folded(const QString& text, const QString& name, QWidget* content)
{
    QPushButton* link = foldButton(text, name);
    QWidget* both = panel(column({row({link, Stretch()}), content}));
    content->hide();
    QObject::connect(link, &QPushButton::toggled, content, &QWidget::setVisible);
    return both;
}

} // namespace twinscope
