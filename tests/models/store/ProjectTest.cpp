#include "store/Project.h"

#include "store/DesignStore.h"
#include "support/TestFiles.h"
#include "support/TestRunner.h"

#include <QTest>

#include <nlohmann/json.hpp>

#include <stdexcept>

using namespace twinscope;
using namespace twinscope::test;

class ProjectTest : public QObject
{
    Q_OBJECT

private slots:
    void noExceptionGetsOutOfReadingOrWriting()
    {
        const Scratch scratch;
        const auto project = orThrow(Project::create(scratch.path("a.twinscope")));
        const QList<std::pair<std::function<void()>, QString>> faults{
            {[] { throw std::bad_alloc(); }, "not enough memory"},
            {[] { throw std::logic_error("off by one"); }, "unexpected error (off by one)"},
            {[] { throw 3; }, "unexpected error"},
            {[] { Json("a word").get<int>(); }, "is damaged"}};
        for (const auto& fault : faults) {
            const auto reading = [&fault](Database&) { fault.first(); };
            QVERIFY(readProject(project->path(), reading).error().message.contains(fault.second));
            const auto writing = [&fault](Database& database) {
                database.transaction([&] {
                    database.execute("DELETE FROM design");
                    fault.first();
                });
            };
            QVERIFY(project->write(writing).result().error().message.contains(fault.second));
        }
        QCOMPARE(orThrow(project->write(&loadDesign).result()), newDesign());
        QCOMPARE(orThrow(readProject(project->path(), loadDesign)), newDesign());
    }
};

TWINSCOPE_TEST(ProjectTest)
#include "ProjectTest.moc"
