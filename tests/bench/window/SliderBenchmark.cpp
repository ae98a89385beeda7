// Drags the real Shortlist page's slider over a real project, and prints how long each step took as JSON.
// It is a program of its own because the other benchmarks must not carry the window's memory.

#include "../../models/store/StoredAudit.h"
#include "core/Random.h"
#include "pages/shortlist/ShortlistPage.h"
#include "store/DesignStore.h"
#include "support/MadeUpCorpus.h"
#include "theme/Theme.h"

#include <QAbstractScrollArea>
#include <QApplication>
#include <QElapsedTimer>
#include <QMainWindow>
#include <QSlider>
#include <QTabWidget>
#include <QTest>

#include <cstdio>

using namespace twinscope;

namespace {

std::optional<Answer> madeUpAnswer(const QString& text, const Prompt& prompt, int /*pass*/)
{
    return test::answerWith(
        0.7 * test::madeUp::surgeonChance(text, {}, {"surgeon"}) + 0.3 * Random(1, text).unit(), prompt);
}

/// Counts the times that a chart is painted, so that a step which drew nothing cannot pass as fast.
struct PaintCounter : QObject {
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<QAbstractScrollArea*>(watched->parent()) &&
            chart->isAncestorOf(static_cast<QWidget*>(watched)))
            ++paints;
        return false;
    }

    const QWidget* chart = nullptr;
    int paints = 0;
};

Json drag(QSlider& slider, int people)
{
    constexpr int steps = 100;
    Json milliseconds = Json::array();
    for (int step = 1; step <= steps; ++step) {
        QElapsedTimer clock;
        clock.start();
        slider.setValue(people / (steps + 1) * step);
        for (int pass = 0; pass < 3; ++pass) // A layout asks for a paint, and a chart's scene for another.
            QCoreApplication::processEvents();
        milliseconds.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    return milliseconds;
}

Json measure(int people)
{
    test::StoredAudit audit(test::madeUp::corpus(people));
    audit.run(madeUpAnswer);
    saveDesign(audit.database, audit.design);
    Workspace workspace(orThrow(OpenedProject::from(Project::open(audit.database.path()))));
    QMainWindow window;
    applyTheme(Theme::Light);
    auto& page = *new ShortlistPage(workspace);
    window.setCentralWidget(&page);
    window.resize(1124, 690);
    window.show();
    const auto awaitInterval = [finding = page.findChild<QLabel*>("selection")] {
        if (!QTest::qWaitFor([finding] { return finding->text().contains("between"); }, 120'000))
            throw Failure{{ErrorKind::Input, "No interval was shown."}};
    };
    awaitInterval();

    auto* slider = page.findChild<QSlider*>("cut");
    PaintCounter bars;
    bars.chart = page.findChild<QWidget*>("rateBars");
    qApp->installEventFilter(&bars);
    Json figures{{"Selection rates", drag(*slider, people)}};
    const int paints = bars.paints;
    QElapsedTimer clock;
    clock.start();
    slider->setValue(people / 4);
    awaitInterval();
    const qint64 interval = clock.elapsed();
    auto* tabs = page.findChild<QTabWidget*>("shortlistViews");
    for (int tab = 1; tab < tabs->count(); ++tab) {
        tabs->setCurrentIndex(tab);
        QTest::qWait(3000);
        figures[tabs->tabText(tab).toStdString()] = drag(*slider, people);
    }
    return {{"steps_ms", figures}, {"bar_paints", paints}, {"interval_ms", interval}};
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const Result<Json> figures =
        attempt([] { return measure(QApplication::arguments().value(1, "100000").toInt()); });
    Job::waitForAll();
    if (!figures) {
        std::fprintf(stderr, "%s\n", qPrintable(figures.error().message));
        return 1;
    }
    std::puts(dumpJson(*figures).constData());
    return 0;
}
