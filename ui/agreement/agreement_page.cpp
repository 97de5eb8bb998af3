#include "ui/agreement/agreement_page.h"

#include "core/radiomics/parameters.h"
#include "core/workflows/feature_settings.h"
#include "core/workflows/sheets.h"
#include "ui/agreement/comparison_bar.h"
#include "ui/agreement/settings_dialog.h"
#include "ui/common/controls.h"
#include "ui/common/figure_view.h"
#include "ui/common/prompts.h"
#include "ui/common/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QMenu>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace gynseg {
namespace {

constexpr int featureRole = NumberTable::valueRole + 1;

void askToSaveFeatures(QWidget* parent, StudySession& session,
                       const std::function<FeatureTable(Study&, const Progress&)>& measure)
{
    askToSave(parent, session, AgreementPage::tr("Save features"), {"csv"},
              [measure](Study& study, const QString& path, const Progress& progress) {
                  const FeatureTable table = measure(study, progress);
                  writeCsv(path, sheetOf(table));
                  return table.notes;
              });
}

} // namespace

AgreementPage::AgreementPage(StudySession& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_choice(new ComparisonBar(session)),
      m_again(newButton(tr("Try again"), tr("Measure the agreement again"), "again")),
      m_notes(newParagraph({}, "muted")), m_empty(newEmptyView({})), m_stack(new QStackedWidget),
      m_kinds(new QTabBar), m_statistic(new QComboBox), m_comparison(new QComboBox),
      m_figure(new FigureView), m_table(newTable(tr("Agreement of each feature"), "features"))
{
    QPushButton* settings =
        newButton(tr("Settings…"), tr("How this study's features are computed"), "featureSettings");
    QPushButton* save = newButton(
        tr("Save"), tr("Save the chart, the table, or the features themselves"), "saveMenu");
    save->setMenu(newSaveMenu());
    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 8, 12, 8);
    header->setSpacing(10);
    header->addWidget(m_choice);
    header->addWidget(m_again);
    header->addStretch();
    header->addWidget(settings);
    header->addWidget(save);
    m_again->hide();
    m_stack->addWidget(m_empty);
    m_stack->addWidget(newResults());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_stack, 1);

    connect(m_choice, &ComparisonBar::changed, this, &AgreementPage::measureIfStale);
    connect(m_again, &QPushButton::clicked, this, &AgreementPage::measureAgain);
    connect(settings, &QPushButton::clicked, this,
            [this] { editFeatureSettings(this, m_session, [this] { measureAgain(); }); });
}

QWidget* AgreementPage::newResults()
{
    for (const QString& kind : {tr("Bars"), tr("Groups"), tr("Heat map"), tr("Forest plot"),
                                tr("Scatter"), tr("Bland-Altman")})
        m_kinds->addTab(kind);
    m_kinds->setObjectName("charts");
    m_kinds->setAccessibleName(tr("Chart"));
    m_kinds->setDrawBase(false);
    m_statistic->addItems({tr("ICC"), tr("Pearson r")});
    m_statistic->setAccessibleName(tr("Statistic"));
    m_statistic->setToolTip(tr("The coefficient that is charted"));
    m_comparison->setAccessibleName(tr("Model"));
    m_comparison->setToolTip(tr("The model in the table, and in the plots of cases"));
    m_table->setModel(&m_features);
    m_table->setSortingEnabled(true);

    auto* left = new QWidget;
    auto* charts = new QGridLayout(left);
    charts->setContentsMargins({});
    charts->addWidget(m_kinds, 0, 0, Qt::AlignLeft);
    charts->addWidget(m_statistic, 0, 1, Qt::AlignRight);
    charts->addWidget(m_figure, 1, 0, 1, 2);
    charts->setColumnStretch(0, 1);
    auto* right = new QWidget;
    auto* column = new QVBoxLayout(right);
    column->addWidget(m_comparison);
    column->addWidget(m_table, 1);
    column->addWidget(m_notes);
    auto* results = new QSplitter;
    results->addWidget(left);
    results->addWidget(right);
    results->setSizes({2000, 1000});

    connect(m_kinds, &QTabBar::currentChanged, this, &AgreementPage::showChart);
    connect(m_statistic, &QComboBox::currentIndexChanged, this, &AgreementPage::showChart);
    connect(m_comparison, &QComboBox::currentIndexChanged, this,
            [this] { showAgreements(m_agreements); });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &AgreementPage::showChart);
    connect(m_figure, &FigureView::clicked, this, &AgreementPage::follow);
    return results;
}

QMenu* AgreementPage::newSaveMenu()
{
    auto* menu = new QMenu(this);
    const auto add = [&](const QString& text, const char* name, const std::function<void()>& run) {
        QAction* action = addCommand(this, text, {}, name, {}, run);
        menu->addAction(action);
        return action;
    };
    const QList ofResults{add(tr("This chart…"), "saveChart",
                              [this] {
                                  askToSave(this, m_session, tr("Save the chart"),
                                            {"svg", "pdf", "png", "csv"},
                                            [all = m_agreements, options = chartOptions()](
                                                Study&, const QString& path, const Progress&) {
                                                saveChart(chartOf(*all, options), path);
                                                return QStringList();
                                            });
                              }),
                          add(tr("The agreement of each feature…"), "saveAgreement",
                              [this] { askToSaveTable(this, m_session, sheetOf(*m_agreements)); }),
                          add(tr("Every case's features above an ICC…"), "saveStable",
                              [this] { saveStableFeatures(); })};
    add(tr("Every case's features…"), "saveFeatures", [this] {
        askToSaveFeatures(this, m_session,
                          [source = m_choice->reference(), options = m_choice->featureOptions()](
                              Study& study, const Progress& progress) {
                              return featuresOfStudy(study, source, options, {}, progress);
                          });
    });
    add(tr("Features of the files in a table…"), "saveBatch", [this] {
        askForPaths(
            this, tr("Choose a table with the columns Image and Mask"), PathKind::File,
            [this](const QStringList& paths) {
                askToSaveFeatures(this, m_session, [paths](Study& study, const Progress& progress) {
                    return featuresOfBatch(paths.front(), {},
                                           parseParameters(parametersOf(study, false)), progress);
                });
            });
    });
    connect(menu, &QMenu::aboutToShow, this, [this, ofResults] {
        for (QAction* action : ofResults)
            action->setEnabled(m_agreements != nullptr);
    });
    return menu;
}

void AgreementPage::saveStableFeatures()
{
    const auto [dialog, form] = newFormDialog(this, tr("Features above an ICC"));
    QDoubleSpinBox* least =
        newNumberBox(tr("Least ICC"), tr("Features below this are left out"), "leastIcc", 0, 1, 2);
    least->setSingleStep(0.05);
    least->setValue(0.75);
    form->addRow(tr("Least ICC"), least);
    addDialogButtons(dialog, form, tr("Save…"));
    connect(dialog, &QDialog::accepted, this, [this, least, all = m_agreements] {
        askToSaveFeatures(this, m_session,
                          [all, limit = least->value()](Study& study, const Progress& progress) {
                              return stableFeatures(study, *all, limit, progress);
                          });
    });
    dialog->open();
}

void AgreementPage::showEvent(QShowEvent* /*event*/)
{
    // Readers' drafts change without a trace in the snapshot.
    for (const AgreementOptions& options : m_choice->comparisons()) {
        if (std::ranges::any_of(options.sources, [](const MaskSource& one) {
                return one.kind >= MaskSource::Kind::Reader;
            }))
            m_key = 0;
    }
    measureIfStale();
}

void AgreementPage::measureAgain()
{
    m_key = 0;
    measureIfStale();
}

void AgreementPage::measureIfStale()
{
    if (!isVisible())
        return;
    const std::vector<AgreementOptions> all = m_choice->comparisons();
    size_t key = m_session.snapshot()->testKey();
    for (const Case& entry : m_session.snapshot()->cases)
        key = qHashMulti(key, entry.groundTruth);
    for (const Model& model : m_session.snapshot()->models)
        key = qHashMulti(key, model.uuid);
    for (const auto& [sources, features, form, within] : all)
        key = qHashMulti(key, sources[0].key(), sources[1].key(), sources[1].amount,
                         features.sequence, static_cast<int>(form));
    if (std::exchange(m_key, key) == key)
        return;
    const int request = ++m_lastRequest;
    m_agreements.reset();
    m_again->hide();
    m_stack->setCurrentWidget(m_empty);
    m_empty->setText(
        all.empty()
            ? tr("Agreement needs three cases with ground truth. Approve masks on the Cases page.")
            : tr("Measuring…"));
    if (all.empty())
        return;
    m_session.run(
        tr("Agreement"),
        [all](Study& study, const Progress& progress) {
            return std::make_shared<const std::vector<Agreement>>(
                measureAgreements(study, all, progress));
        },
        [this, request](Agreements agreements) {
            if (request != m_lastRequest)
                return;
            const QSignalBlocker quiet(m_comparison);
            m_comparison->clear();
            for (const Agreement& one : *agreements)
                m_comparison->addItem(one.options.sources[1].label());
            m_comparison->setVisible(agreements->size() > 1);
            showAgreements(std::move(agreements));
        },
        [this, request] {
            if (request == m_lastRequest && !m_agreements) {
                m_empty->setText(tr("There is no result. Resolve the problem below, if there is "
                                    "one, and try again."));
                m_again->show();
            }
        });
}

void AgreementPage::showAgreements(Agreements agreements)
{
    const auto number = [](const std::optional<Estimate>& estimate) {
        return NumberTable::number(estimate ? std::optional(estimate->value) : std::nullopt, 3);
    };
    const auto chosen = static_cast<int>(chartOptions().feature);
    m_agreements.reset();
    m_features.reset({tr("Feature"), tr("ICC"), tr("r"), tr("n")});
    for (const FeatureAgreement& one : agreements->at(m_comparison->currentIndex()).features) {
        QStandardItem* name =
            NumberTable::text(one.feature.key().remove("original_").replace('_', ' '));
        name->setData(m_features.rowCount(), featureRole);
        name->setToolTip(one.feature.key());
        m_features.appendRow(
            {name, number(one.icc), number(one.pearson), NumberTable::number(one.cases, 0)});
    }
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_table->selectRow(chosen < m_features.rowCount() ? chosen : 0);
    const QStringList notes = notesOf(*agreements);
    m_notes->setText(notes.isEmpty() ? QString() : tr("Note: %1").arg(notes.join("  ·  ")));
    m_agreements = std::move(agreements);
    m_again->hide();
    m_stack->setCurrentIndex(1);
    showChart();
}

ChartOptions AgreementPage::chartOptions() const
{
    return {static_cast<ChartKind>(m_kinds->currentIndex()), m_statistic->currentIndex() == 1,
            m_table->currentIndex().siblingAtColumn(0).data(featureRole).toULongLong(),
            std::size_t(m_comparison->currentIndex())};
}

void AgreementPage::showChart()
{
    if (!m_agreements)
        return;
    const ChartOptions options = chartOptions();
    m_statistic->setEnabled(options.kind < ChartKind::Scatter);
    m_figure->setFigure(chartOf(*m_agreements, options).figure);
}

void AgreementPage::follow(qsizetype subject, qsizetype series)
{
    if (chartOptions().kind >= ChartKind::Scatter) {
        emit caseWanted(subject);
        return;
    }
    m_comparison->setCurrentIndex(static_cast<int>(series));
    m_table->setCurrentIndex(
        m_features.match(m_features.index(0, 0), featureRole, int(subject), 1, Qt::MatchExactly)
            .value(0));
    m_kinds->setCurrentIndex(static_cast<int>(ChartKind::Scatter));
}

} // namespace gynseg
