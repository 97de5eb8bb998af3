#pragma once

#include "core/workflows/evaluate.h"
#include "core/workflows/review.h"
#include "ui/common/study_session.h"

#include <QComboBox>
#include <QWidget>

namespace gynseg {

/// What is reviewed.
struct ReviewChoice {
    Model model;
    std::optional<PredictionKind> kind; ///< empty: the cases without ground truth
    std::optional<Model> beside;
};

struct Reviewed {
    ReviewChoice choice;
    Evaluation evaluation; ///< empty without a kind
    ReviewQueue queue;
    std::map<Id, ReviewItem> beside; ///< by case

    /// It belongs in the background. Throws Error.
    static std::shared_ptr<const Reviewed> load(Study& study, const ReviewChoice& choice,
                                                const Progress& progress);
};

/// Chooses among the study's models and what they can be reviewed on.
class ReviewChoiceBar : public QWidget {
    Q_OBJECT
public:
    explicit ReviewChoiceBar(StudySession& session);

    /// Empty if the study has no model.
    std::optional<ReviewChoice> choice() const;

signals:
    /// The choice, or the study.
    void changed();

private:
    void list();

    StudySession& m_session;
    QComboBox* m_models;
    QComboBox* m_kinds;
    QComboBox* m_beside;
    QStringList m_known;
};

} // namespace gynseg
