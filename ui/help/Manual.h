#pragma once

#include "widgets/Parts.h"

#include <QDialog>
#include <QListWidget>
#include <QTextBrowser>

namespace twinscope {

/// The pages under `docs/manual`, which are compiled in, so that help needs no network.
class Manual : public QDialog
{
    Q_OBJECT

public:
    explicit Manual(QWidget* parent);

    /// `place` is a page and perhaps a heading, as in a link: "methods.md#measures". False if either is
    /// missing.
    bool turnTo(const QString& place);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showPage(const QString& page);
    void follow(const QUrl& link);
    void search();
    /// Notes where the reader is, before she is taken elsewhere.
    void remember();
    void goBack();

    QLineEdit* m_search = searchBox("manualSearch", tr("Search the manual"));
    QListWidget* m_contents = named(new QListWidget, "manualPages", tr("Pages of the manual"));
    QTextBrowser* m_text = named(new QTextBrowser, "manualText");
    QPushButton* m_back = button(tr("Back"), "manualBack");
    QString m_page;
    QList<std::pair<QString, int>> m_trail; ///< Each page left, and how far it was scrolled.
    bool m_turning = false;                 ///< The list of pages is being moved for the reader, not by her.
};

/// Opens the window's one manual at `place`.
void showManual(QWidget* window, const QString& place);

} // namespace twinscope
