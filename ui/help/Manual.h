#pragma once

#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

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

    QLineEdit* m_search;
    QListWidget* m_contents;
    QTextBrowser* m_text;
    QString m_page;
};

/// Opens the window's one manual at `place`.
void showManual(QWidget* window, const QString& place);

} // namespace twinscope
