#pragma once

#include "core/base/progress.h"
#include "core/render/figure.h"
#include "core/study/database.h"
#include "core/study/study.h"
#include "core/workflows/result_tables.h"
#include "ui/common/figure_view.h"
#include "ui/common/study_session.h"
#include "ui/common/tables_view.h"

#include <QHBoxLayout>
#include <QPushButton>
#include <QShowEvent>
#include <QWidget>

namespace gynseg {

struct Findings {
    ResultTables results;
    std::optional<Figure> figure; ///< its subjects are the cases' ids
};

/// Tables, perhaps below a chart, that are worked out when they come into view.
class ResultPanel : public QWidget {
    Q_OBJECT
public:
    using Work = std::function<Findings(Study&, const Progress&)>;

    ResultPanel(StudySession& session, QString title, const QString& hint);

    /// Call it again whenever the last findings may no longer hold.
    void setWork(Work work);
    /// Beside the hint.
    void addControl(QWidget* control);
    TablesView& tables() const { return *m_tables; }

signals:
    void caseChosen(Id caseId);

protected:
    void showEvent(QShowEvent* /*event*/) override { runIfStale(); }

private:
    void runIfStale();

    StudySession& m_session;
    QString m_title;
    Work m_work;
    bool m_stale = false;
    bool m_running = false;
    Findings m_findings;
    QHBoxLayout* m_bar;
    QPushButton* m_saveChart;
    FigureView* m_figure;
    TablesView* m_tables;
};

} // namespace gynseg
