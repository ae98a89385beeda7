#pragma once

#include "studies/impact/Spellings.h"

class QWidget;

// Each lists a column's spellings, with a choice for each.
namespace twinscope {

class ImpactSession;
class Workspace;

/// Which values of the outcome, a stage or the truth mean "selected"; for scores, which words to leave out.
void editMeanings(QWidget* parent, ImpactSession& session, const QString& column);

/// Which category each value of a column of groups belongs to. `offered` are categories besides their own.
void editCategories(QWidget* parent, Workspace& workspace, const QString& column,
                    QList<impact::Spelling> spellings, QStringList offered = {});

/// The same for a column of the session's current report.
void editCategories(QWidget* parent, ImpactSession& session, const QString& column);

} // namespace twinscope
