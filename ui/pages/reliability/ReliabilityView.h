#pragma once

#include "present/blocks/Section.h"
#include "studies/reliability/DeclaredTests.h"
#include "studies/reliability/Reliability.h"
#include "views/SectionView.h"
#include "widgets/Parts.h"
#include "workspace/Workspace.h"

#include <memory>

namespace twinscope {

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

ReliabilityView* checksView(Workspace& workspace);
ReliabilityView* chancesView(Workspace& workspace);
ReliabilityView* gateView(Workspace& workspace);
ReliabilityView* compareView(Workspace& workspace);
ReliabilityView* familiesView(Workspace& workspace);

QString noFiguresText();

class Workspace;

/// Lets the user declare a family of some of these tests. The findings are refreshed once it is stored.
void askForFamily(Workspace& workspace, QWidget* parent, const QList<DeclaredTest>& tests);

} // namespace twinscope
