#pragma once

#include <QDate>
#include <QLineEdit>

namespace twinscope {

/// A date that may be left empty, which QDateEdit's may not. It shows the ISO form, and takes any that can be
/// read in only one way.
class DateField : public QLineEdit
{
    Q_OBJECT

public:
    DateField(const char* name, const QString& title);

    /// Invalid while the text is empty or no date.
    QDate date() const;
    void setDate(QDate date) { setText(date.toString(Qt::ISODate)); }
};

} // namespace twinscope
