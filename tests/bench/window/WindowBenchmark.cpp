// Works the real window over a large corpus, and prints as JSON how long its thread ever stalled.
//   open PROJECT       until the findings are on screen, and have been worked out again
//   explore PROJECT    the flip list, its filters and orders, and walking it
//   work CORPUS URL    the import, and a run for as long as it takes to show findings three times

#include "../../ui/Driver.h"
#include "../PeakMemory.h"
#include "support/MadeUpCorpus.h"
#include "workspace/Job.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>
#include <QLineEdit>
#include <QSet>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTimer>

#include <nlohmann/json.hpp>

#include <cstdio>

using namespace twinscope;

namespace {

/// Runs the event loop until `isDone`, and returns the longest gap between two ticks of a quick timer.
double longestStall(const std::function<bool()>& isDone)
{
    QEventLoop loop;
    QElapsedTimer gap;
    QTimer ticker;
    double longest = 0;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, &loop, [&] {
        longest = std::max(longest, static_cast<double>(gap.nsecsElapsed()) / 1e6);
        if (isDone())
            loop.quit();
        gap.start();
    });
    QTimer::singleShot(900'000, &loop, [&loop] { loop.exit(1); });
    gap.start();
    ticker.start(5);
    if (loop.exec() != 0)
        throw std::runtime_error("The window never got there.");
    return longest;
}

template <class T = QLabel>
const T* shown(const QWidget& window, const char* name)
{
    const QList<T*> all = window.findChildren<T*>(name);
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found == all.end() ? nullptr : *found;
}

QString findingOn(const QWidget& window)
{
    const QLabel* finding = shown(window, "finding");
    return finding && finding->text().contains("verdict") ? finding->text() : QString();
}

Json open(const QString& project)
{
    test::Driver user;
    QTest::qWait(300);
    QElapsedTimer clock;
    clock.start();
    user.window.openProject(project);
    const double opening = longestStall([&] { return !findingOn(user.window).isEmpty(); });
    const double seconds = static_cast<double>(clock.elapsed()) / 1e3;
    const double scoring = longestStall([&] { return clock.elapsed() > 1000 * seconds + 2500; });
    Job::waitForAll();
    QTest::qWait(300);
    return {{"seconds", seconds}, {"stalls_ms", {{"opening", opening}, {"scoring", scoring}}}};
}

/// The milliseconds from `act` until `isDone` and what it changed has been painted.
double timeOf(const std::function<void()>& act, const std::function<bool()>& isDone)
{
    QElapsedTimer clock;
    clock.start();
    act();
    while (!isDone())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    for (int pass = 0; pass < 3; ++pass) // A layout asks for a paint, and a chart's scene for another.
        QCoreApplication::processEvents();
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

Json explore(const QString& project)
{
    test::Driver user;
    const auto settle = [] {
        for (int pass = 0; pass < 2; ++pass) {
            Job::waitForAll();
            QTest::qWait(100);
        }
    };
    user.window.openProject(project);
    longestStall([&] { return !findingOn(user.window).isEmpty(); });
    settle();
    auto* list = user.window.findChild<QTableView*>("flipList");
    const auto* id = user.window.findChild<QLabel*>("personId");
    QElapsedTimer clock;
    clock.start();
    user.click("flips");
    const double stall = longestStall([id] { return id->isVisible(); });
    Json figures{{"first_list_ms", clock.restart()}};
    int resets = 0;
    QObject::connect(list->model(), &QAbstractItemModel::modelReset, list, [&resets] { ++resets; });
    auto* search = user.find<QLineEdit>("search");
    figures["first_search_ms"] =
        timeOf([search] { search->setText("the"); }, [&resets] { return resets > 0; });
    search->clear();
    Job::waitForAll();
    figures["search_ready_ms"] = clock.elapsed();

    const auto query = [&](const char* name, const std::function<void()>& act) {
        settle();
        const double took = timeOf(act, [&resets, before = resets] { return resets > before; });
        figures["queries"][name] = {{"ms", took}, {"rows", list->model()->rowCount()}};
    };
    const auto choose = [&](const char* name, const char* box, const char* entry) {
        query(name, [&] { user.choose(box, entry); });
    };
    user.click("moreFilters");
    choose("near misses", "scope", "Flips and near misses");
    choose("all pairs", "scope", "All pairs");
    choose("sort by id", "order", "By id, reversed");
    choose("sort by change", "order", "Largest fall first");
    choose("sort by label", "order", "By true label");
    query("one letter", [&] { search->setText("e"); });
    query("two words", [&] { search->setText("Hospital university"); });
    query("a rare word", [&] { search->setText("0001234"); });
    search->clear();
    choose("direction", "direction", "Worse");
    query("size of change", [&] { user.find<QDoubleSpinBox>("leastChange")->setValue(2); });
    user.choose("filterColumn", "town");
    choose("a column", "filterValue", "Town 7");
    user.click("clearFilters");
    settle();

    for (int step = 0; step < 200; ++step) {
        figures["next_ms"].push_back(timeOf([list] { QTest::keyClick(list, Qt::Key_Down); },
                                            [id, before = id->text()] { return id->text() != before; }));
    }
    user.find<QTabWidget>("personViews")->setCurrentIndex(2);
    const double ranking = longestStall([&] { return shown<QWidget>(user.window, "cloud") != nullptr; });
    figures["stalls_ms"] = {{"making the flip list", stall}, {"ranking one person", ranking}};
    return figures;
}

Json work(const QString& corpus, const QString& address)
{
    test::Driver user;
    user.click("newAudit");
    user.click("skipGuide");
    user.pickFile(user.scratch.path("audit.twinscope"));
    user.click("emptyAction");
    user.pickFile(corpus);
    user.find<QTableView>("preview");
    user.click("accept");
    Json stalls{{"import", longestStall([&] { return shown<QTableView>(user.window, "items") != nullptr; })}};
    user.click("next");
    user.type("wording", test::madeUp::question);
    user.type("optionName", "surgeon", 0);
    user.type("optionName", "nurse", 1);
    user.click("engines");
    user.trigger("addSystemOne");
    user.type("address", address);
    user.select("engineList", "Built-in");
    user.click("remove");
    user.click("run");
    stalls["making twins"] = longestStall([&] {
        const QLabel* status = shown(user.window, "status");
        return status && status->text().contains("requests to ask");
    });
    user.click("start");
    const double asking = longestStall([&] { return shown<QWidget>(user.window, "seeFindings") != nullptr; });
    user.click("seeFindings");
    QSet<QString> seen{QString()};
    const double watching = longestStall([&] {
        seen << findingOn(user.window);
        return seen.size() > 3 || (seen.size() > 1 && !shown(user.window, "partial"));
    });
    stalls["run"] = std::max(asking, watching);
    return {{"stalls_ms", stalls}};
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    Json figures = arguments.value(1) == "open"      ? open(arguments.value(2))
                   : arguments.value(1) == "explore" ? explore(arguments.value(2))
                                                     : work(arguments.value(2), arguments.value(3));
    Job::waitForAll();
    figures["peak_bytes"] = bench::peakBytes();
    std::puts(dumpJson(figures).constData());
    return 0;
}
