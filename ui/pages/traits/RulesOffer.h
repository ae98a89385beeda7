#pragma once

#include <QFrame>

namespace twinscope {

class Workspace;

/// Offers the pool of harmless remarks to a project that has none. It shows itself only there.
class RemarksOffer : public QFrame
{
    Q_OBJECT

public:
    /// With `onlyIfUsed` it stays hidden while no question uses a trait that adds a clause.
    RemarksOffer(Workspace& workspace, bool onlyIfUsed);
};

} // namespace twinscope
