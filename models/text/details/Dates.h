#pragma once

#include "text/details/Fields.h"

namespace twinscope::details {

/// Adds the year of birth, a stated age, the years of study and work, and stated years of experience.
void addDates(const Page& page, const QList<Field>& fields, Details& details);

/// The year that word `i` could be, if it has four digits. Otherwise 0.
int yearAt(const Page& page, int i);

/// The age at which most people finish a first degree.
inline constexpr int graduationAge = 22;

} // namespace twinscope::details
