#pragma once

#include "tables/SheetWords.h"

class QWidget;

// Each lists a column's spellings as the session's current report has them, with a choice for each.
namespace twinscope {

class ImpactSession;

/// Which values of the outcome column mean "selected"; for scores, which words to leave out.
void editMeanings(QWidget* parent, ImpactSession& session);

/// Which category each value of a column of groups belongs to.
void editCategories(QWidget* parent, ImpactSession& session, const QString& column,
                    std::optional<impact::Role> role);

} // namespace twinscope
