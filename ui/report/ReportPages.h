#pragma once

#include "present/report/Report.h"
#include "report/PageContent.h"

#include <QImage>
#include <QPainter>

namespace twinscope {

/// A report set in pages, from which the preview and the PDF are both painted. Any thread of a
/// QApplication can make and paint them.
struct ReportPages {
    struct Page {
        PageContent frame; ///< What is in the margins.
        PageContent body;
        double bodyScale = 1;
    };

    struct Entry {
        QString title;
        int page = 0;
        double top = 0; ///< From the page's upper edge.
    };

    /// One unit of the painter is one point.
    void paint(QPainter& painter, qsizetype page) const;

    /// The lines of a page, without its charts.
    QString text(qsizetype page) const;

    QString title;
    QSizeF size;
    QImage logo; ///< At the top right of the first page, or null.
    QList<Page> pages;
    QList<Entry> contents; ///< Where each section starts.
};

/// Throws Failure if cancelled.
ReportPages typeset(const Report& report, const Progress& progress = {});

} // namespace twinscope
