#include "pages/engines/EngineForm.h"

#include "requests/Spending.h"
#include "store/AnswerStore.h"
#include "store/Project.h"
#include "workspace/Workspace.h"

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

void EngineForm::keepCharges(Workspace& workspace, const EngineSettings& engine, std::vector<Charge> charges)
{
    if (charges.empty() || !mayBill(engine))
        return;
    for (Charge& charge : charges)
        charge.cost = priceOf(engine, charge);
    workspace.project()->write([charges, target = engineTarget(engine)](Database& database) {
        if (database.isWritable())
            database.transaction([&] { storeCharges(database, target, charges); });
    });
}

QLayout* EngineForm::insertLinks(QPlainTextEdit* edit, const char* name,
                                 const QList<std::pair<QString, QString>>& placeholders)
{
    QBoxLayout* links = row({tag(tr("Insert"), "muted")}, 4);
    for (const auto& entry : placeholders) {
        QPushButton* insert = button(entry.first, name, "link");
        insert->setToolTip(plainTip(entry.second));
        connect(insert, &QPushButton::clicked, edit, [edit, placeholder = entry.first] {
            edit->insertPlainText(placeholder);
            edit->setFocus();
        });
        links->addWidget(insert);
    }
    links->addStretch();
    return links;
}

} // namespace twinscope
