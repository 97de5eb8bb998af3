#pragma once

#include "core/study/reviews.h"
#include "core/workflows/review.h"
#include "ui/review/review_choice.h"
#include "ui/viewer/viewer.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QString>

namespace gynseg {

/// One case's prediction over its ground truth, with the reviewer's verdicts.
class CaseReview : public Viewer {
    Q_OBJECT
public:
    explicit CaseReview(StudySession& session);

    /// Loads in the background.
    void review(const std::shared_ptr<const Reviewed>& reviewed, const ReviewItem& item,
                const QString& text);

signals:
    void judged(const Review& review);

private:
    struct Shown;

    void showOverlays();
    void addVerdict(Verdict verdict, const QString& text, const QString& tip, const char* name,
                    Qt::Key key);
    void judgeShown(Verdict verdict, const QString& reason);

    StudySession& m_session;
    std::shared_ptr<const Shown> m_shown; ///< null while another case is on its way
    QComboBox* m_layer;
    QLabel* m_legend;
    QLineEdit* m_reason;
    int m_lastRequest = 0;
};

} // namespace gynseg
