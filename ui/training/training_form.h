#pragma once

#include "core/workflows/experiment.h"
#include "ui/common/study_session.h"

#include <QShowEvent>
#include <stop_token>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;
class QTimer;

namespace gynseg {

class RecipeForm;
struct ExperimentOptions;

/// The settings of a new model or experiment, their time estimate, and the button that queues them.
class TrainingForm : public QWidget {
    Q_OBJECT

public:
    explicit TrainingForm(StudySession& session);
    ~TrainingForm() override { m_estimating.request_stop(); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addComparisonRows();
    void addClusterRows();
    void offerChoices();
    void followRecipe();
    void settingsChanged();
    ExperimentOptions options() const;
    void estimate();
    void start();
    void askAboutWeights(const ExperimentOptions& options);
    void queue(const ExperimentOptions& options);

    StudySession& m_session;
    QList<QStringList> m_choices;
    std::stop_source m_estimating;
    QFormLayout* m_form;
    RecipeForm* m_recipe = nullptr;
    QLineEdit* m_name;
    QComboBox* m_sequences;
    QDoubleSpinBox* m_minutes;
    QSpinBox* m_folds;
    QSpinBox* m_seed;
    QCheckBox* m_eachInput;
    QCheckBox* m_eachNetwork;
    QLineEdit* m_batches;
    QSpinBox* m_seeds;
    QCheckBox* m_cluster = nullptr;
    QLineEdit* m_sbatch = nullptr;
    QLabel* m_estimate;
    QTimer* m_pause; ///< between the last change and the estimate
    QPushButton* m_start;
};

} // namespace gynseg
