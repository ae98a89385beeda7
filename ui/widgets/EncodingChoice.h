#pragma once

#include "tables/TextSource.h"
#include "widgets/Parts.h"
#include "workspace/Job.h"

namespace twinscope {

/// Lets the user name the encoding of a file, or of a folder's files, and shows how the lines that are not
/// UTF-8 read in it. It stays hidden if there are none. The choice applies to whatever reads the file
/// afterwards.
class EncodingChoice : public QWidget
{
    Q_OBJECT

public:
    /// Takes back an earlier choice for this file, so make it before the file is read.
    explicit EncodingChoice(const QString& path);

signals:
    /// The file has been searched.
    void searched(bool needsChoice);
    void chosen();

private:
    void showExcerpts();

    QComboBox* m_encodings;
    QLabel* m_lines = label({}, "", "encodingLines");
    QList<Excerpt> m_excerpts;
    Job m_search{nullptr};
};

/// For a file that has no preview of its own. Asks for its encoding if it needs one, and then calls back with
/// `path`. Returns at once.
void chooseEncoding(QWidget* parent, const QString& path, const std::function<void(const QString&)>& chosen);

} // namespace twinscope
