#include "cli/Console.h"

#include <QDeadlineTimer>

#include <atomic>
#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace twinscope {
namespace {

std::atomic<bool> wasInterrupted = false;
std::atomic<bool> progressShown = false;

void write(std::FILE* stream, const QByteArray& bytes)
{
    if (progressShown.exchange(false))
        std::fputs("\r\033[K", stderr);
    std::fwrite(bytes.constData(), 1, bytes.size(), stream);
    std::fflush(stream);
}

/// Users' text may hold escape codes, which a terminal would obey.
QByteArray printable(QString text)
{
    text.replace(QChar(0x1b), QChar::ReplacementCharacter);
    return text.toUtf8();
}

} // namespace

void printLine(const QString& text)
{
    write(stdout, (isatty(fileno(stdout)) != 0 ? printable(text) : text.toUtf8()) + '\n');
}

void printJson(const Json& json)
{
    write(stdout, dumpJson(json, 2) + '\n');
}

void printNote(const QString& text)
{
    write(stderr, printable(text) + '\n');
}

void printProgress(const QString& text)
{
    static const bool terminal = isatty(fileno(stderr)) != 0;
    static QDeadlineTimer next(terminal ? 200 : 2000);
    if (!next.hasExpired())
        return;
    next.setRemainingTime(terminal ? 200 : 5000);
    write(stderr, printable(text) + (terminal ? "" : "\n"));
    progressShown = terminal;
}

void catchInterrupts()
{
    for (const int number : {SIGINT, SIGTERM}) {
        std::signal(number, [](int received) {
            wasInterrupted = true;
            std::signal(received, SIG_DFL); // A second one ends the program at once.
        });
    }
}

bool interrupted()
{
    return wasInterrupted;
}

} // namespace twinscope
