#include "ui/common/result_panel.h"

#include "core/workflows/agreement_charts.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QMetaObject>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {

ResultPanel::ResultPanel(StudySession& session, QString title, const QString& hint)
    : m_session(session), m_title(std::move(title)), m_bar(new QHBoxLayout),
      m_saveChart(
          newButton(tr("Save chart…"), tr("Save the chart as SVG, PDF or PNG"), "saveChart")),
      m_figure(new FigureView), m_tables(new TablesView)
{
    QPushButton* save =
        newButton(tr("Save as CSV…"), tr("Save the tables in a new folder"), "saveTables");
    m_bar->addWidget(newParagraph(hint, "muted"), 1);
    m_bar->addWidget(m_saveChart);
    m_bar->addWidget(save);
    m_saveChart->hide();
    m_figure->hide();
    m_figure->setMinimumHeight(400);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 8);
    layout->addLayout(m_bar);
    layout->addWidget(m_figure, 1);
    layout->addWidget(m_tables, 1);
    connect(m_figure, &FigureView::clicked, this, &ResultPanel::caseChosen);
    connect(save, &QPushButton::clicked, this,
            [this] { askToSaveTables(this, m_session, m_findings.results); });
    connect(m_saveChart, &QPushButton::clicked, this, [this] {
        askToSave(this, m_session, tr("Save chart"), {"svg", "pdf", "png"},
                  [figure = *m_findings.figure](Study&, const QString& path, const Progress&) {
                      saveChart({figure}, path);
                      return QStringList();
                  });
    });
}

void ResultPanel::addControl(QWidget* control)
{
    m_bar->insertWidget(m_bar->count() - 3, control);
}

void ResultPanel::setWork(Work work)
{
    m_work = std::move(work);
    m_stale = true;
    runIfStale();
}

void ResultPanel::runIfStale()
{
    if (!m_stale || m_running || !isVisible())
        return;
    m_stale = false;
    m_running = true;
    m_session.activity().run(
        this, m_title,
        [study = m_session.study(), work = m_work](const Progress& progress) {
            return work(*study, progress);
        },
        [this](Findings findings) {
            const bool same = std::ranges::equal(findings.results.tables, m_findings.results.tables,
                                                 {}, &ResultTable::text, &ResultTable::text);
            m_findings = std::move(findings);
            if (!same)
                m_tables->setResults(m_findings.results);
            if (m_findings.figure)
                m_figure->setFigure(*m_findings.figure);
            m_figure->setVisible(m_findings.figure.has_value());
            m_saveChart->setVisible(m_findings.figure.has_value());
        },
        [self = QPointer(this)] {
            if (!self)
                return;
            self->m_running = false;
            QMetaObject::invokeMethod(self, &ResultPanel::runIfStale, Qt::QueuedConnection);
        });
}

} // namespace gynseg
