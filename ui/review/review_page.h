#pragma once

#include "ui/common/result_panel.h"
#include "ui/review/gallery.h"
#include "ui/review/queue_view.h"

#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QShowEvent>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabWidget>

namespace gynseg {

/// The reviewer's workspace: a model's predictions case by case, and its scores from every side.
/// It measures when it comes into view, and again when the model or a ground truth has changed.
class ReviewPage : public QWidget {
    Q_OBJECT
public:
    ReviewPage(StudySession& session, QWidget* parent);

signals:
    /// The reviewer's mask of it has become the prediction.
    void correctionWanted(Id caseId);

protected:
    void showEvent(QShowEvent* /*event*/) override { measureIfStale(); }

private:
    QLayout* newHeader();
    void addTabs();
    void measureIfStale();
    void showReviewed(const std::shared_ptr<const Reviewed>& reviewed);
    void showQueue(bool stay);
    void showSubgroups();
    void showModels();

    StudySession& m_session;
    std::shared_ptr<const Reviewed> m_reviewed;
    std::map<Id, Review> m_verdicts; ///< since it was measured
    size_t m_key = 0;                ///< of the models and masks last measured
    ReviewChoiceBar* m_choice;
    QComboBox* m_order;
    QSpinBox* m_seed;
    QPushButton* m_again;
    QPushButton* m_save = nullptr;
    QLabel* m_notes;
    QLabel* m_empty;
    QStackedWidget* m_stack;
    QTabWidget* m_tabs;
    QueueView* m_queue;
    Gallery* m_gallery;
    QComboBox* m_field;
    ResultPanel* m_subgroups;
    ResultPanel* m_models;
    ResultPanel* m_sources;
};

} // namespace gynseg
