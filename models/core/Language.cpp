#include "core/Language.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace twinscope {
namespace {

constexpr auto translatorName = "language";

void install(const QString& catalogue, const QString& folder)
{
    auto* translator = new QTranslator(qApp);
    translator->setObjectName(translatorName);
    if (translator->load(catalogue, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages()
{
    QStringList codes{"en"};
    for (const QString& file : QDir(":/translations").entryList())
        codes << file.section('_', 1).section('.', 0, 0);
    codes.removeDuplicates();
    return codes;
}

QString languageTitle(const QString& code)
{
    const struct {
        const char* source;
        const char* comment;
    } name =
        QT_TRANSLATE_NOOP3("language", "English", "This catalogue's own language, and who translated it");
    QTranslator translator;
    const QString title = translator.load("twinscope_" + code, ":/translations")
                              ? translator.translate("language", name.source, name.comment)
                              : QString();
    return title.isEmpty() ? name.source : title;
}

QString systemLanguage()
{
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString code = name.section('-', 0, 0); languages().contains(code))
            return code;
    }
    return "en";
}

void applyLanguage(const QString& code)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(translatorName));
    install("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    install("twinscope_" + code, ":/translations");
    const QLocale system = QLocale::system();
    const QLocale chosen = code == "en" ? QLocale(QLocale::English, QLocale::UnitedKingdom) : QLocale(code);
    QLocale::setDefault(system.language() == chosen.language() ? system : chosen);
}

QString translatedData(const QString& text)
{
    return QCoreApplication::translate("data", text.toUtf8().constData());
}

} // namespace twinscope
