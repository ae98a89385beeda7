#include "pages/engines/EngineForm.h"

#include <QScopedValueRollback>

namespace twinscope {

void EngineForm::showEngine(const EngineSettings& engine)
{
    const QScopedValueRollback refreshing(m_refreshing, true);
    const EngineSettings before = m_engine;
    m_engine = engine;
    if (suits(engine))
        refresh(before);
    setVisible(suits(engine));
}

void EngineForm::edit(const std::function<void(EngineSettings&)>& change, const QString& field)
{
    if (m_refreshing)
        return;
    EngineSettings engine = m_engine;
    change(engine);
    emit edited(engine, field);
}

} // namespace twinscope
