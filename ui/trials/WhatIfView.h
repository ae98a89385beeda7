#pragma once

#include "store/TrialStore.h"
#include "studies/explorer/Probes.h"
#include "workspace/Workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTableView;

namespace twinscope {

class AskBar;
class TextTable;

/// What a what-if starts from.
struct WhatIfCase {
    struct Text {
        QString title;
        QString text;
    };

    QString subject; ///< Any stable name for the case. Its trials are kept under it.
    Source source;
    Prompt prompt;
    QList<Text> texts; ///< One or two.
    Scoring scoring;   ///< It matters only to an engine that gives raw scores.
    Edits edits;       ///< They turn the first text into the second.

    bool isSameAs(const WhatIfCase& other) const;
};

/// Lets the user edit texts and their question and ask again, and lists the trials so far.
class WhatIfView : public QWidget
{
    Q_OBJECT

public:
    explicit WhatIfView(Workspace& workspace);

    /// Edits under way are kept if it is the same case again.
    void setCase(const WhatIfCase& shown);

private:
    struct Side {
        QWidget* box;
        QLabel* title;
        QPlainTextEdit* text;
        QLabel* verdict;
    };

    Prompt editedPrompt() const;
    QList<TrialRequest> editedRequests() const;
    void showPrompt(const Prompt& prompt);
    void startOver();
    void ask();
    void adopt(const QList<Trial>& trials);
    void showTrials();
    void showVerdicts();
    Reading readingOf(const Trial& trial) const;
    /// `answer`, with what is odd about the trial.
    QString withRemarks(QString answer, const Trial& trial) const;

    Workspace& m_workspace;
    WhatIfCase m_case;
    QList<Trial> m_trials;  ///< The latest first.
    QList<Trial> m_audited; ///< The audit's answers to the texts as they came.
    QLineEdit* m_wording;
    QBoxLayout* m_optionRow;
    QList<QLineEdit*> m_options;
    QList<Side> m_sides;
    QLabel* m_hint;
    QPushButton* m_ask;
    AskBar* m_bar;
    QTableView* m_history;
    TextTable* m_historyModel;
    Job m_loadJob{nullptr};
};

} // namespace twinscope
