#include "widgets/Exporting.h"

#include "widgets/Dialogs.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

#include <QAbstractScrollArea>
#include <QDialog>
#include <QDir>
#include <QMainWindow>
#include <QMenu>
#include <QRegularExpression>
#include <QStatusBar>

namespace twinscope {
namespace {

QWidget* outermost(QWidget* widget)
{
    while (widget->parentWidget())
        widget = widget->parentWidget();
    return widget;
}

QString fileNameOf(const QString& title)
{
    static const QRegularExpression unsafe(R"([\\/:*?<>|.\x22\x00-\x1f])");
    const QString name = QString(title).replace(unsafe, " ").simplified().left(60).trimmed();
    return name.isEmpty() ? QStringLiteral("Twinscope") : name;
}

} // namespace

QToolButton* menuButton(QWidget* subject, const QString& title, const char* name,
                        const std::function<void(QMenu&)>& fill)
{
    QToolButton* opener = iconButton("export", title, name);
    opener->setFocusPolicy(Qt::TabFocus);
    const auto open = [subject, fill](QPoint at, bool leftwards) {
        auto* menu = new QMenu(subject);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fill(*menu);
        menu->popup(at - QPoint(leftwards ? menu->sizeHint().width() : 0, 0));
    };
    QObject::connect(opener, &QToolButton::clicked, subject,
                     [opener, open] { open(opener->mapToGlobal(opener->rect().bottomRight()), true); });
    subject->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(subject, &QWidget::customContextMenuRequested, opener,
                     [subject, opener, open](QPoint at) {
                         const auto* area = qobject_cast<QAbstractScrollArea*>(subject);
                         if (opener->isEnabled())
                             open((area ? area->viewport() : subject)->mapToGlobal(at), false);
                     });
    return opener;
}

QAction* addEntry(QMenu& menu, const QString& text, const char* name, const std::function<void()>& chosen)
{
    QAction* action = menu.addAction(text);
    action->setObjectName(name);
    QObject::connect(action, &QAction::triggered, menu.parent(), chosen);
    return action;
}

void runExport(QWidget* window, const std::function<void(const Progress&)>& work,
               const std::function<QString()>& done)
{
    QWidget* main = outermost(window);
    auto* job = new Job(main);
    QTimer* patience = singleShotTimer(job, 700);
    patience->start();
    QObject::connect(patience, &QTimer::timeout, job, [main, job] {
        auto* dialog = new QDialog(main);
        QProgressBar* bar = progressBar();
        setProgress(bar, 0, 0);
        layOutDialog(dialog, Tr::tr("Export"), column({label(Tr::tr("Exporting…")), bar}), {})->hide();
        dialog->setAttribute(Qt::WA_ShowWithoutActivating);
        dialog->setMinimumWidth(320);
        QObject::connect(job, &Job::progressed, bar,
                         [bar](qint64 finished, qint64 total) { setProgress(bar, finished, total); });
        QObject::connect(dialog, &QDialog::rejected, job, &Job::interrupt);
        QObject::connect(job, &QObject::destroyed, dialog, &QObject::deleteLater);
        dialog->show();
    });
    job->start(work, [main, job, patience, done](const Result<>& result) {
        patience->stop();
        job->deleteLater();
        if (!result)
            return showError(main, result.error());
        const QString message = done();
        if (const auto* shell = qobject_cast<QMainWindow*>(main))
            shell->statusBar()->showMessage(message, 8000);
    });
}

void saveExport(QWidget* window, const QString& title, const QString& kind, const QString& suffix,
                const std::function<void(const QString& path, const Progress&)>& write)
{
    const auto chosen = [window, write](const QString& path) {
        runExport(
            window, [write, path](const Progress& progress) { write(path, progress); },
            [path] { return Tr::tr("Saved as “%1”.").arg(QDir::toNativeSeparators(path)); });
    };
    chooseNewFile(window, Tr::tr("Save as"), kind + " (*." + suffix + ')', fileNameOf(title) + '.' + suffix,
                  true, chosen);
}

} // namespace twinscope
