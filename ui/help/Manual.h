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

    QLineEdit* m_search = searchBox("manualSearch", tr("Search the manual"));
    QListWidget* m_contents = named(new QListWidget, "manualPages", tr("Pages of the manual"));
    QTextBrowser* m_text = named(new QTextBrowser, "manualText");
    QString m_page;
};

/// Opens the window's one manual at `place`.
void showManual(QWidget* window, const QString& place);

} // namespace twinscope
