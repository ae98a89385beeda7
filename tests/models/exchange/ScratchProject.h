#pragma once

#include "store/DesignStore.h"
#include "store/Project.h"
#include "studies/audit/Findings.h"
#include "support/TestFiles.h"

namespace twinscope::test {

/// A new project with a connection on the test's own thread.
class ScratchProject
{
public:
    Scratch files;
    Database database{created(files.path("test.twinscope")), Database::Access::Write};

    ScratchProject() { database.executeScript("PRAGMA synchronous = OFF"); }

    Design design() { return loadDesign(database); }
    Findings findings() { return computeFindings(database, design()); }

private:
    static QString created(const QString& path) { return orThrow(Project::create(path))->path(); }
};

} // namespace twinscope::test
