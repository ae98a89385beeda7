#pragma once

#include "present/blocks/Section.h"
#include "studies/explorer/Groupings.h"

namespace twinscope {

QString groupingTitle(const QString& grouping);
QString groupTitle(const QString& grouping, const QString& group);

/// A bar's link names its grouping and group.
std::pair<QString, QString> parseGroupLink(const QString& link);

// These two take only what is worth comparing.

/// The flip rate of each group, marked as exploratory. `subject` says what was compared.
Chart groupChart(const Grouping& grouping, const QString& subject);

/// Names and links the `worstGroup`, or says that there is none.
Paragraph worstGroupText(const QList<Grouping>& groupings);

} // namespace twinscope
