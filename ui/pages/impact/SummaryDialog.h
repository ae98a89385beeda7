#pragma once

class QWidget;

namespace twinscope {

class ImpactSession;

/// Asks what Local Law 144's summary must state, keeps that in the project, and saves the summary. If the
/// session's current tables cannot make one, it says why.
void offerSummary(QWidget* parent, ImpactSession& session);

} // namespace twinscope
