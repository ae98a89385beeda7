#include "design/JobDescription.h"

#include "core/Format.h"
#include "core/Tr.h"
#include "tables/DocumentText.h"
#include "tables/TextSource.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace twinscope {

QString jobTitle(const Question& question)
{
    constexpr qsizetype longest = 50;
    static const QRegularExpression lead(R"(\A[#*\s]*((job|position|role)( title)?\s*:[*\s]*)?|[*\s]+\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString context = question.context.trimmed();
    if (context.isEmpty() || !question.job.trimmed().isEmpty())
        return context.isEmpty() ? QString() : question.job.simplified();
    const QString line = context.section('\n', 0, 0).simplified().remove(lead);
    if (line.size() <= longest)
        return line.isEmpty() ? Tr::tr("Untitled job") : line;
    const qsizetype space = line.lastIndexOf(' ', longest);
    return line.first(space > 0 ? space : longest) + u'…';
}

QString readContext(const QString& path, const Progress& progress)
{
    QString context;
    readNamed(QFileInfo(path).fileName(), [&] {
        try {
            context = withPlainLineEnds(readDocument(path, progress).text).trimmed();
        } catch (
            const EncodingFailure&) { // Its own message points to a preview, which this file does not get.
            failInput(Tr::tr("It is not saved as UTF-8. Save it as that, or paste its text. On the command "
                             "line, you can also name its encoding with --encoding."));
        }
        if (context.isEmpty())
            failInput(Tr::tr("There is no text in it. Choose the file that holds the job description."));
        if (const QString problem = contextProblem(context); !problem.isEmpty())
            failInput(problem);
    });
    return context;
}

QString contextProblem(const QString& context)
{
    return context.size() <= longestContext
               ? QString()
               : Tr::tr("The job description has more than %1 characters. Shorten it.")
                     .arg(countText(longestContext));
}

} // namespace twinscope
