#pragma once

#include "widgets/Parts.h"

namespace twinscope {

/// The field for an engine's key. Where the settings have placeholders for keys, it is one field for each and
/// one for a key beside them. Its text is all of the keys, as KeyPlaces.h describes it.
class KeyFields : public QWidget
{
    Q_OBJECT

public:
    KeyFields();

    void setPlaces(int places);

    QString text() const;
    void setText(const QString& keys);

    /// As for a QLineEdit.
    bool isModified() const;
    void setModified(bool modified);

signals:
    void editingFinished();

private:
    QGridLayout* m_grid = new QGridLayout(this);
    /// The last that is shown has the key that no placeholder takes.
    QList<std::pair<QLabel*, QLineEdit*>> m_rows;
    int m_places = 0;
};

} // namespace twinscope
