#include "core/Language.h"
#include "shell/MainWindow.h"
#include "shell/Menus.h"
#include "theme/Theme.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("twinscope");
    QApplication::setApplicationName("twinscope");
    QApplication::setApplicationVersion(TWINSCOPE_VERSION);
    QApplication::setDesktopFileName("org.twinscope.Twinscope");
    twinscope::applyLanguage(twinscope::savedLanguage());
    twinscope::loadCarriedFonts();

    QCommandLineParser parser;
    parser.setApplicationDescription(QApplication::translate("main", "Audits decision models for bias."));
    parser.addPositionalArgument("project", QApplication::translate("main", "A project to open."),
                                 "[PROJECT]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(application);

    twinscope::MainWindow window;
    constexpr int titleBar = 40;
    window.screen()->availableSize().height() < window.height() + titleBar ? window.showMaximized()
                                                                           : window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openProject(parser.positionalArguments().first());
    return QApplication::exec();
}
