#include "ui/annotate/annotation_view.h"

#include "core/study/snapshots.h"
#include "core/workflows/alignment.h"
#include "ui/annotate/alignment_bar.h"
#include "ui/annotate/clinical_panel.h"
#include "ui/annotate/drawing_tools.h"
#include "ui/annotate/effort_clock.h"
#include "ui/annotate/filmstrip.h"
#include "ui/annotate/mask_caption.h"
#include "ui/annotate/mask_menu.h"
#include "ui/annotate/reading_flow.h"
#include "ui/annotate/structure_box.h"
#include "ui/annotate/suggestion_bar.h"
#include "ui/annotate/version_list.h"
#include "ui/common/controls.h"
#include "ui/common/widgets.h"
#include "ui/viewer/view_menu.h"

#include <QMenu>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

namespace gynseg {

AnnotationView::AnnotationView(StudySession& session)
    : m_session(session), m_viewer(new Viewer(session)),
      m_editor(session, m_viewer->state(), session.study()->reader()), m_loader(session),
      m_structures(new StructureBox(session, m_editor)), m_filmstrip(new Filmstrip(session))
{
    m_notice =
        newEmptyView(tr("Drop a DICOM folder or a manifest here, or use the Import button."));
    addWidget(m_notice);
    addWidget(m_viewer);
    connect(&m_editor, &MaskEditor::opened, this, &AnnotationView::showCase);
    connect(&m_editor, &MaskEditor::openingFailed, this, &AnnotationView::showNoCase);
    connect(&m_editor, &MaskEditor::structuresChanged, this,
            [this] { m_viewer->state().setOverlays(ViewState::Masks, m_structures->overlays()); });

    const Workbench bench{m_editor, m_viewer->state(), m_settings};
    m_viewer->toolBar().addWidget(m_structures);
    QMenu& menu = (new MaskMenu(session, *m_viewer, bench))->menu();
    addViewMenu(*m_viewer);
    m_viewer->toolBar().addSeparator();
    addDrawingTools(*m_viewer, bench, session);
    m_viewer->addHint();
    m_viewer->addColumn(m_filmstrip);
    addAlignment(menu);
    m_viewer->addRow(new SuggestionBar(session, m_editor, m_viewer->state()));
    followRestores();
    connect(&session, &StudySession::changed, this, &AnnotationView::followRestores);
    addSaveAlarm();
    new MaskCaption(*m_viewer, m_editor);
    m_flow = new ReadingFlow(session, *m_viewer, m_editor);
    menu.addAction(&m_flow->approveAction());
    connect(m_flow, &ReadingFlow::approved, new EffortClock(*m_viewer, session, m_editor),
            &EffortClock::note);
    addPanel();
    addCommand(m_viewer, tr("Next structure"), {}, "nextStructure", {Qt::Key_T},
               [this] { m_structures->chooseNext(); });

    connect(m_flow, &ReadingFlow::nextWanted, this, &AnnotationView::nextWanted);
    connect(m_filmstrip, &Filmstrip::caseChosen, this, &AnnotationView::caseWanted);
    connect(m_structures, &StructureBox::renaming, this, [this] { m_viewer->setEnabled(false); });
    connect(m_structures, &StructureBox::renamed, this, [this] { open(m_wanted); });
}

AnnotationView::~AnnotationView()
{
    // They use the editor and the settings.
    delete m_panel;
    m_editor.disconnect();
    m_viewer->state().tool().finish();
    m_editor.saver().flush();
    delete m_viewer;
}

void AnnotationView::addAlignment(QMenu& menu)
{
    auto* bar = new AlignmentBar(m_session, *m_viewer);
    bar->hide();
    m_viewer->addRow(bar);
    m_align = newAction(m_viewer, tr("Align DWI"), tr("Register or nudge a DWI that moved"),
                        "align", {Qt::CTRL | Qt::Key_L});
    m_align->setCheckable(true);
    menu.addAction(m_align);
    connect(m_align, &QAction::toggled, bar, &QWidget::setVisible);
    connect(&m_session, &StudySession::changed, this, [this] {
        const Case* entry = m_session.snapshot()->findCase(m_viewer->currentCase().id);
        if (!entry)
            return;
        // An import may bring a better reference, and a coordinator may blind the reader.
        const bool sameGrid = entry->grid() == m_viewer->currentCase().grid();
        if (sameGrid)
            m_viewer->panes().refresh(*entry);
        if (entry->id == m_wanted &&
            (!sameGrid || m_session.snapshot()->worklist.isBlinded(entry->id) !=
                              m_editor.drawings().front()->blinded))
            open(m_wanted);
    });
}

void AnnotationView::followRestores()
{
    inBackground(
        sharedPool(), this,
        [study = m_session.study()] { return study->setting(restoredSetting).toString(); },
        [this](const QString& when) {
            if (std::exchange(m_restored, when).value_or(when) != when && m_wanted != 0)
                open(m_wanted);
        },
        [](const QString&) {});
}

void AnnotationView::addSaveAlarm()
{
    QLabel* alarm = newParagraph({}, "alarm");
    alarm->setObjectName("unsaved");
    alarm->hide();
    m_viewer->addRow(alarm);
    connect(&m_editor.saver(), &GestureSaver::written, alarm, &QWidget::hide);
    connect(&m_editor.saver(), &GestureSaver::failed, alarm, [alarm](const QString& fault) {
        alarm->setText(
            tr("Not saved yet: %1 Your strokes are kept, and saving is tried again every second.")
                .arg(fault));
        alarm->show();
    });
}

void AnnotationView::addPanel()
{
    m_clinical = new ClinicalPanel(m_session);
    auto* versions = new VersionList(m_session, m_editor, m_viewer->state());
    connect(m_flow, &ReadingFlow::approved, versions, &VersionList::reload);
    QTabWidget* tabs = newTabs("casePanel", this);
    tabs->addTab(m_clinical, tr("Clinical"));
    tabs->addTab(versions, tr("Versions"));
    tabs->hide();
    m_panel = tabs;
}

void AnnotationView::open(Id caseId)
{
    m_wanted = caseId;
    m_flow->setOpening(true);
    m_loader.load(
        caseId, m_viewer->panes().wantedSequences(), m_viewer->state().sequences(),
        [this](const CaseImages& images) { m_editor.open(images); },
        [this](const QString& message) {
            m_session.activity().showError(message);
            showNoCase();
        });
}

void AnnotationView::showNoCase()
{
    // The list has moved on, so the last case must not pass for the chosen one.
    endOpening();
    m_panel->hide();
    m_notice->setText(tr("This case cannot be opened; the message below says why. Choose another, "
                         "or double-click it to try again."));
    setCurrentWidget(m_notice);
}

void AnnotationView::endOpening()
{
    m_flow->setOpening(false);
    m_viewer->setEnabled(true);
}

void AnnotationView::loadAhead(const std::vector<Id>& caseIds)
{
    m_loader.loadAhead(caseIds, m_viewer->panes().wantedSequences());
}

void AnnotationView::showCase(const CaseImages& images)
{
    const Case& entry = images.entry;
    if (entry.id == m_wanted)
        endOpening();
    m_viewer->open(images, m_structures->overlays());
    m_settings.calibrated = entry.grid().calibrated;
    m_settings.hasDepth = entry.grid().hasDepth();
    emit m_settings.changed();
    m_align->setChecked(false);
    m_align->setVisible(!diffusionSeriesOf(entry).empty());
    m_filmstrip->showCase(entry.id);
    m_clinical->showCase(entry.id);
    m_panel->show();
    setCurrentWidget(m_viewer);
    emit opened(entry.id);
}

QVariantMap AnnotationView::saved()
{
    return {{"viewer", m_viewer->saved()}, {"tools", m_settings.saved()}};
}

void AnnotationView::restore(const QVariantMap& saved)
{
    m_viewer->restore(saved["viewer"].toMap());
    m_settings.restore(saved["tools"].toMap());
}

} // namespace gynseg
