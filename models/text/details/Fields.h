#pragma once

#include "text/details/Page.h"

namespace twinscope::details {

/// A label and its value, as in "Religion: Hindu".
struct Field {
    QString states; ///< As in the table of labels: "name", "sex", "birth", "religion".
    int label = 0;  ///< Its first word.
    int first = 0;  ///< The value's words.
    int last = 0;

    bool isName() const { return states == u"name" || states == u"given" || states == u"surname"; }
};

QList<Field> findFields(const Page& page);

/// Adds what the fields state, apart from the name, and any line of pronouns.
void addFields(const Page& page, const QList<Field>& fields, Details& details);

} // namespace twinscope::details
