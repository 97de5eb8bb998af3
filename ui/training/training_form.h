#pragma once

#include "ui/common/study_session.h"

class QComboBox;
class QDoubleSpinBox;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace gynseg {

struct TrainOptions;

/// The settings of a new model, and the button that queues its training.
class TrainingForm : public QWidget {
    Q_OBJECT

public:
    explicit TrainingForm(StudySession& session);

private:
    void offerChoices();
    void start();
    void queue(const TrainOptions& options);

    StudySession& m_session;
    QList<QStringList> m_choices;
    QLineEdit* m_name;
    QComboBox* m_sequences;
    QDoubleSpinBox* m_minutes;
    QSpinBox* m_folds;
    QSpinBox* m_seed;
    QLineEdit* m_changes;
    QPushButton* m_start;
};

} // namespace gynseg
