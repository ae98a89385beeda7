#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/Reliability.h"

#include <QWidget>

#include <memory>

namespace twinscope {

class SectionView;
class Workspace;

/// One tab of the Reliability page.
class ReliabilityView : public QWidget
{
public:
    void present(std::shared_ptr<const reliability::Reliability> shown);

protected:
    explicit ReliabilityView(Workspace& workspace) : m_workspace(workspace) {}

    /// Called only once `m_shown` is set.
    virtual void redraw() = 0;
    /// Those that the links on show may name.
    virtual reliability::Listings listings() const { return {}; }

    void setContent(QLayout* content);
    /// A view whose clicks go to `follow`.
    SectionView* sectionView(const char* name);
    void follow(const QString& link);

    /// Keeps the place to which the user has scrolled.
    static void fill(SectionView* view, const QList<Block>& blocks);

    Workspace& m_workspace;
    std::shared_ptr<const reliability::Reliability> m_shown;
};

QString noFiguresText();

} // namespace twinscope
