#pragma once

#include "design/ImpactSetup.h"
#include "tables/Sheet.h"

namespace twinscope {
class Database;
struct Design;
} // namespace twinscope

namespace twinscope::impact {

/// What the tables are made from. Sheets never change, so this is a cheap value.
struct ImpactInputs {
    ImpactSetup setup;
    SharedSheet outcomes;     ///< A file's rows, or an engine's answers once they are read.
    SharedSheet demographics; ///< Null if the groups are in the outcomes' own columns.

    bool hasSource() const { return outcomes || setup.answers; }
    bool operator==(const ImpactInputs&) const = default;
};

/// The design's setup with the rows of its sheets, or of the engine's answers. Throws Failure.
ImpactInputs loadImpactInputs(Database& database, const Design& design, const Progress& progress = {});

/// `setup` with another rule for who is selected, and a column that suits it. A pass mark that lies outside
/// the scores, and so would select everyone or nobody, becomes the middle one of their values.
ImpactSetup withSelection(ImpactSetup setup, Selection selection, const Sheet& outcomes);

/// `setup` for these sheets: columns that they lack are dropped, and open parts are filled by name.
ImpactSetup fitted(ImpactSetup setup, const Sheet& outcomes, const Sheet* demographics);

/// `setup` with a table by the first of these columns that is named for age, unless it has one.
ImpactSetup withAgeTable(ImpactSetup setup, const QStringList& columns);

} // namespace twinscope::impact
