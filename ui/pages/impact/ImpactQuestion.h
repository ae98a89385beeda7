#pragma once

#include "pages/impact/ImpactSession.h"
#include "widgets/Parts.h"

namespace twinscope {

/// The first thing about the files that is not understood, with a button for each way to settle it. It hides
/// while there is nothing to ask.
class ImpactQuestion : public QWidget
{
    Q_OBJECT

public:
    explicit ImpactQuestion(ImpactSession& session);

    void refresh(bool columnsAreShown);

signals:
    void columnsWanted();

private:
    struct Answer {
        QString title;
        std::function<void()> give;
    };

    Answer change(const QString& title, const std::function<void(impact::ImpactSetup&)>& edit) const;
    QList<Answer> answersTo(const impact::InputDoubt& doubt);
    QString advice(const impact::InputDoubt& doubt) const;

    ImpactSession& m_session;
    QLabel* m_text = label({}, "warning", "question");
    QList<QPushButton*> m_buttons{button({}, "settle", "primary"), button({}, "settleOther"),
                                  button({}, "settleThird")};
    QList<Answer> m_answers;
};

} // namespace twinscope
