#include "support/TestRunner.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>

int main(int argc, char** argv)
{
    // No display is needed, and the user's settings, example and keychain are out of reach.
    const QTemporaryDir home;
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TWINSCOPE_TEST_PLATFORM", "offscreen").toUtf8());
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toUtf8());
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    QDir::setCurrent(home.path()); // A file dialog would select a file there that has the name it suggests.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("twinscope");
    QApplication::setApplicationName("twinscope");
    return twinscope::test::runTests(QApplication::arguments());
}
