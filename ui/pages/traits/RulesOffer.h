#pragma once

#include <QFrame>

namespace twinscope {

class Workspace;

/// Offers the harmless remarks and the personal details to a project that lacks them. It shows itself only
/// there.
class RulesOffer : public QFrame
{
    Q_OBJECT

public:
    /// With `onlyIfUsed` it stays hidden while no question would gain by them.
    RulesOffer(Workspace& workspace, bool onlyIfUsed);
};

} // namespace twinscope
