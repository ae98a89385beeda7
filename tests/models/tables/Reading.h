#pragma once

#include "core/Random.h"
#include "support/TestFiles.h"
#include "tables/CorpusReader.h"

namespace twinscope::test {

struct Read {
    Result<CorpusReading> reading = Error{};
    QList<Item> items;

    /// Each item as "id|text|label|gender", or the error's message.
    QStringList rows() const
    {
        if (!reading)
            return {reading.error().message};
        QStringList list;
        for (const Item& item : items)
            list.append(QStringList{item.id, item.text, item.label, item.gender}.join('|'));
        return list;
    }

    QStringList skipped() const
    {
        QStringList list;
        for (const SkippedRow& row : reading->skipped)
            list.append(QString::number(row.line) + ' ' + skipReasonName(row.reason));
        return list;
    }

    bool warns(const QString& words) const { return !reading->warnings.filter(words).isEmpty(); }
};

inline Read readPath(const QString& path, const ReadOptions& options = {})
{
    Read result;
    result.reading = readCorpus(path, options, [&](Item&& item) {
        result.items.append(std::move(item));
        return true;
    });
    return result;
}

/// The file's name says nothing, so the format must be told by content.
inline Read readBytes(const QByteArray& content, const ReadOptions& options = {})
{
    const Scratch scratch;
    return readPath(scratch.write("corpus", content), options);
}

inline bool isRefused(const Read& read)
{
    return !read.reading && read.reading.error().kind == ErrorKind::Limit;
}

inline QString randomText(Random& random)
{
    static const QStringList pieces{"she", "é", "€",  "😀", ",", ";", "\t", "\"",     "\"\"",
                                    "\n",  " ", "\\", "{", "]", "<", "&",  "_x0041_"};
    QString text = "A";
    for (auto n = random.below(300); n > 0; --n)
        text += pieces[random.below(static_cast<quint32>(pieces.size()))];
    return text + '.';
}

} // namespace twinscope::test
