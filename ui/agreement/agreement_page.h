#pragma once

#include "core/workflows/agreement_charts.h"
#include "ui/common/number_table.h"
#include "ui/common/study_session.h"

class QComboBox;
class QLabel;
class QMenu;
class QPushButton;
class QStackedWidget;
class QTabBar;
class QTableView;

namespace gynseg {

class ComparisonBar;
class FigureView;

/// How far radiomics features from one source of masks can stand in for those from another. It
/// measures when it comes into view, and again when the choice or the masks have changed.
class AgreementPage : public QWidget {
    Q_OBJECT

public:
    AgreementPage(StudySession& session, QWidget* parent);

signals:
    void caseWanted(Id caseId);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Agreements = std::shared_ptr<const std::vector<Agreement>>;

    QWidget* newResults();
    QMenu* newSaveMenu();
    void measureIfStale();
    void measureAgain();
    void showAgreements(Agreements agreements);
    void showChart();
    void follow(qsizetype subject, qsizetype series);
    ChartOptions chartOptions() const;
    void saveStableFeatures();

    StudySession& m_session;
    ComparisonBar* m_choice;
    QPushButton* m_again;
    QLabel* m_notes;
    QLabel* m_empty;
    QStackedWidget* m_stack;
    QTabBar* m_kinds;
    QComboBox* m_statistic;
    QComboBox* m_comparison;
    FigureView* m_figure;
    QTableView* m_table;
    NumberTable m_features;
    Agreements m_agreements;
    size_t m_key = 0; ///< of the choice and masks last measured
    int m_lastRequest = 0;
};

} // namespace gynseg
