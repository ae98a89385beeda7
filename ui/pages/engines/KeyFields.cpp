#include "pages/engines/KeyFields.h"

#include "design/KeyPlaces.h"

#include <algorithm>

namespace twinscope {

KeyFields::KeyFields()
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(6);
    setPlaces(0);
    setFocusProxy(m_rows.first().second);
}

void KeyFields::setPlaces(int places)
{
    m_places = places;
    for (auto index = static_cast<int>(m_rows.size()); index <= places; ++index) {
        const auto [title, field] = m_rows.emplace_back(tag({}, "muted"), lineEdit("key"));
        field->setEchoMode(QLineEdit::Password);
        connect(field, &QLineEdit::editingFinished, this, &KeyFields::editingFinished);
        m_grid->addWidget(title, index, 0);
        m_grid->addWidget(field, index, 1);
        if (index > 0)
            setTabOrder(m_rows[index - 1].second, field);
    }
    for (int index = 0; index < m_rows.size(); ++index) {
        const auto [title, field] = m_rows[index];
        title->setText(index < places ? tr("For %1").arg(keyPlaceholder(index + 1)) : tr("Another key"));
        title->setVisible(places > 0 && index <= places);
        field->setAccessibleName(places > 0 ? title->text() : tr("Key"));
        field->setPlaceholderText(index < places ? tr("Needed") : tr("If the server needs one"));
        field->setVisible(index <= places);
    }
}

QString KeyFields::text() const
{
    QStringList keys;
    for (int index = m_places; index >= 0; --index) {
        const QString key = m_rows[index].second->text().trimmed();
        if (!key.isEmpty() || !keys.isEmpty())
            keys.prepend(key.isEmpty() ? keyPlaceholder(index + 1) : key);
    }
    return keys.join(u' ');
}

void KeyFields::setText(const QString& keys)
{
    const DealtKeys dealt(keys, m_places);
    for (int index = 0; index < m_rows.size(); ++index) {
        const QString key = index == m_places ? dealt.rest : dealt.placed.value(index);
        m_rows[index].second->setText(keyPlaces(key) > 0 ? QString() : key);
    }
}

bool KeyFields::isModified() const
{
    return std::ranges::any_of(m_rows, [](const auto& each) { return each.second->isModified(); });
}

void KeyFields::setModified(bool modified)
{
    for (const auto& each : std::as_const(m_rows))
        each.second->setModified(modified);
}

} // namespace twinscope
