#pragma once

#include "core/study/database.h"
#include "core/workflows/review.h"
#include "ui/review/review_choice.h"

#include <QListWidget>
#include <QPaintEvent>
#include <QThreadPool>

namespace gynseg {

/// Thumbnails of a queue's cases, each beside that of the second model if there is one.
class Gallery : public QListWidget {
    Q_OBJECT
public:
    explicit Gallery(StudySession& session);

    void setCases(std::shared_ptr<const Reviewed> reviewed, std::vector<ReviewItem> items);

signals:
    void caseChosen(Id caseId);

protected:
    /// Pictures are made as they come into view.
    void paintEvent(QPaintEvent* event) override;

private:
    StudySession& m_session;
    std::shared_ptr<const Reviewed> m_reviewed;
    std::vector<ReviewItem> m_items;
    std::set<int> m_asked;
    int m_generation = 0;
    QThreadPool m_pool;
};

} // namespace gynseg
