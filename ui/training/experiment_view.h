#pragma once

#include "core/workflows/comparison_tables.h"
#include "ui/common/study_session.h"
#include "ui/common/tables_view.h"

#include <QShowEvent>

class QLabel;
class QPushButton;

namespace gynseg {

/// An experiment's state and, once every arm has ended, its comparison tables.
class ExperimentView : public QWidget {
    Q_OBJECT

public:
    explicit ExperimentView(StudySession& session);

    /// Call it again when the study changes.
    void follow(const Experiment& experiment);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void compareIfStale();
    void showResults(ResultTables results);

    StudySession& m_session;
    Experiment m_experiment;
    ResultTables m_results;
    size_t m_key = 0; ///< of the models and masks last compared
    QLabel* m_title;
    QLabel* m_state;
    QPushButton* m_cancel;
    QPushButton* m_again;
    QPushButton* m_save;
    TablesView* m_tables;
};

} // namespace gynseg
