#include "ui/training/experiment_view.h"

#include "core/workflows/experiment.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QVBoxLayout>
#include <algorithm>

namespace gynseg {
ExperimentView::ExperimentView(StudySession& session)
    : m_session(session), m_title(newLabel({}, "heading")), m_state(newParagraph()),
      m_cancel(newButton(tr("Cancel experiment"), tr("Stop it; the models that are done stay"),
                         "cancelExperiment")),
      m_again(newButton(tr("Try again"), tr("Compare the models again"), "compareAgain")),
      m_save(newButton(tr("Save as CSV…"), tr("Save the tables in a new folder"), "saveTables")),
      m_tables(new TablesView)
{
    m_state->setObjectName("experimentState");

    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    for (QPushButton* button : {m_cancel, m_again, m_save})
        top->addWidget(button);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 12, 8);
    layout->addLayout(top);
    layout->addWidget(m_state);
    layout->addWidget(m_tables, 1);

    connect(m_save, &QPushButton::clicked, this,
            [this] { askToSaveTables(this, m_session, m_results); });
    connect(m_again, &QPushButton::clicked, this, [this] {
        m_key = 0;
        compareIfStale();
    });
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        const auto cancel = [experiment = m_experiment](Study& study, const Progress&) {
            cancelExperiment(study, experiment);
            return true;
        };
        confirm(this, tr("Stop the experiment %1?").arg(m_experiment.name), tr("Stop experiment"),
                [this, cancel] { m_session.run(tr("Cancel experiment"), cancel, [](bool) {}); });
    });
}

void ExperimentView::follow(const Experiment& experiment)
{
    m_experiment = experiment;
    m_title->setText(experiment.name);
    m_cancel->setVisible(!experiment.finished());
    compareIfStale();
}

void ExperimentView::showEvent(QShowEvent* /*event*/)
{
    compareIfStale();
}

void ExperimentView::compareIfStale()
{
    size_t key = m_session.snapshot()->testKey();
    for (const auto& [job, settings] : m_experiment.arms)
        key = qHashMulti(key, job.uuid, static_cast<int>(job.state));
    if (!isVisible() || m_experiment.arms.empty() || std::exchange(m_key, key) == key)
        return;
    m_tables->setResults({});
    m_again->hide();
    m_save->hide();
    if (!m_experiment.finished()) {
        const auto ended = std::ranges::count_if(
            m_experiment.arms, [](const auto& arm) { return arm.job.finished(); });
        m_state->setText(tr("%1 of %2 trainings have ended. The comparison appears here after the "
                            "last; choose a run to see its curves.")
                             .arg(ended)
                             .arg(m_experiment.arms.size()));
        return;
    }
    m_state->setText(tr("Comparing the models on the test cases…"));
    m_session.run(
        tr("Comparison"),
        [experiment = m_experiment](Study& study, const Progress& progress) {
            return compareArms(study, experiment, progress);
        },
        [this, key](ResultTables results) {
            if (key == m_key)
                showResults(std::move(results));
        },
        [this, key] {
            if (key != m_key)
                return;
            m_state->setText(tr(
                "There is no result. Resolve the problem below, if there is one, and try again."));
            m_again->show();
        });
}

void ExperimentView::showResults(ResultTables results)
{
    m_results = std::move(results);
    m_again->hide();
    m_save->show();
    m_state->setText(m_results.notes.isEmpty() ? tr("Done.")
                                               : tr("Done. Read the notes below the tables."));
    m_tables->setResults(m_results);
}

} // namespace gynseg
