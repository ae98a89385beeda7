#include "design/ImpactSetup.h"

#include <QUuid>

#include <mutex>
#include <utility>

namespace twinscope::impact {

QString selectionName(Selection selection)
{
    return selectionNames.at(static_cast<int>(selection));
}

QStringList ImpactSetup::usedColumns() const
{
    QStringList columns =
        QStringList{countColumn, outcomeColumn, truthColumn, sexColumn, raceColumn, jobColumn} +
        stageColumns + otherColumns;
    columns.removeAll(QString());
    return columns;
}

struct SheetRef::Held {
    std::mutex mutex;
    std::shared_ptr<const Sheet> sheet;
};

SheetRef::SheetRef(QString id) : m_id(std::move(id)), m_held(std::make_shared<Held>()) {}

SheetRef::SheetRef(const std::shared_ptr<const Sheet>& sheet)
    : SheetRef(QUuid::createUuid().toString(QUuid::Id128))
{
    keep(sheet);
}

std::shared_ptr<const Sheet> SheetRef::sheet() const
{
    if (!m_held)
        return nullptr;
    const std::scoped_lock lock(m_held->mutex);
    return m_held->sheet;
}

void SheetRef::keep(const std::shared_ptr<const Sheet>& sheet) const
{
    const std::scoped_lock lock(m_held->mutex);
    if (!m_held->sheet)
        m_held->sheet = sheet;
}

} // namespace twinscope::impact
