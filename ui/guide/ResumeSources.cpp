#include "guide/ResumeSources.h"

#include "core/Tr.h"
#include "pages/corpus/ResumePack.h"
#include "tables/TableFile.h"
#include "widgets/Dialogs.h"

namespace twinscope {

QList<ResumeSource> resumeSources()
{
    return {{Tr::tr("A folder of résumés"), Tr::tr("One PDF, Word or text file for each applicant."),
             Tr::tr("Choose a folder…"), "useFolder",
             [](QWidget* parent, const auto& chosen) {
                 chooseFolder(parent, Tr::tr("Choose the folder of résumés"), chosen);
             }},
            {Tr::tr("A spreadsheet"), Tr::tr("One row for each person, with a résumé or a short biography."),
             Tr::tr("Choose a file…"), "useFile",
             [](QWidget* parent, const auto& chosen) {
                 chooseFile(parent, Tr::tr("Choose the file of résumés"),
                            Tr::tr("Tables (%1)").arg(tableFilePatterns()), chosen);
             }},
            {Tr::tr("I have none"),
             Tr::tr("Twinscope comes with invented, model-written résumés for four jobs."),
             Tr::tr("Use the invented résumés"), "usePack", withResumePack}};
}

} // namespace twinscope
