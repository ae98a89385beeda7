#pragma once

class QString;
class QWidget;

namespace twinscope {

class ImpactSession;

/// Where the bands of a column start, and on which day birth dates become ages. The session needs a report.
void editBands(QWidget* parent, ImpactSession& session, const QString& name);

} // namespace twinscope
