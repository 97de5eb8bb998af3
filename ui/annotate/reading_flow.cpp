#include "ui/annotate/reading_flow.h"

#include "core/workflows/annotation.h"
#include "ui/common/controls.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QTimer>
#include <QToolBar>

namespace gynseg {

ReadingFlow::ReadingFlow(StudySession& session, Viewer& viewer, MaskEditor& editor)
    : QObject(&viewer), m_session(session), m_viewer(viewer), m_editor(editor)
{
    connect(&editor, &MaskEditor::edited, this, [this] { m_sinceGoingOn.invalidate(); });
    QToolBar* bar = &viewer.footBar();
    add(bar, tr("Skip"), tr("Leave this case until last"), "skip", Qt::Key_K, [this] {
        if (!justArrived())
            mark(Mark::Kind::Skipped, {});
    });
    add(bar, tr("Flag…"), tr("Put this case aside with a note"), "flag", Qt::Key_F,
        [this] { askForNote(); });
    add(bar, tr("No tumour"), tr("Approve this case as showing no tumour, and go to the next"),
        "noTumour", Qt::Key_X, [this] { confirmNoTumour(true); });
    QAction* next =
        add(bar, tr("Finish and next"), tr("Approve your masks, and go to the next case to read"),
            "finish", Qt::Key_N, [this] { finish(true); });
    bar->widgetForAction(next)->setProperty("role", "primary");
    m_approve = add(&viewer, tr("Approve"), tr("Approve your masks, and stay on this case"),
                    "approve", Qt::CTRL | Qt::Key_Return, [this] { finish(false); });
}

QAction* ReadingFlow::add(QWidget* owner, const QString& text, const QString& tip, const char* name,
                          const QKeySequence& key, const std::function<void()>& run)
{
    QAction* action = addCommand(owner, text, tip, name, {key}, [this, run] {
        // The reader has to see an operation's result before it can be approved.
        if (!m_opening && !m_storing && !m_editor.isBusy())
            m_editor.whenSettled(run);
    });
    action->setAutoRepeat(false);
    return action;
}

bool ReadingFlow::justArrived() const
{
    return m_sinceGoingOn.isValid() &&
           m_sinceGoingOn.elapsed() < QApplication::doubleClickInterval();
}

void ReadingFlow::goOnToNext()
{
    if (m_opening)
        return;
    emit nextWanted();
    m_sinceGoingOn.start();
}

void ReadingFlow::finish(bool goOn)
{
    const Drawing& tumour = *m_editor.drawings().front();
    const MaskState state = tumour.history.state();
    if (m_editor.hasPreview())
        emit m_editor.remarked(tr("First apply the preview (Enter) or cancel it (Esc)"));
    else if (state == MaskState() && tumour.truth != state)
        confirmNoTumour(goOn);
    else if (!justArrived())
        approve(goOn);
}

void ReadingFlow::confirmNoTumour(bool goOn)
{
    const Case& entry = m_editor.currentCase();
    QString question = tr("Approve case %1 as showing no tumour?").arg(entry.name);
    if (!m_editor.drawings().front()->history.state().fromEmpty.empty())
        question += ' ' + tr("Its mask is cleared; that can be undone.");
    confirm(&m_viewer, question, tr("&No tumour visible"), [this, goOn, id = entry.id] {
        if (id != m_editor.currentCase().id)
            return;
        m_editor.chooseStructure(tumourStructure);
        m_editor.edit([](const MaskHistory& history) { return noTumourGesture(history); });
        m_editor.whenSettled([this, goOn] { approve(goOn); });
    });
}

void ReadingFlow::store(const std::function<void(Study&)>& change,
                        const std::function<void()>& done)
{
    m_storing = true;
    inBackground(
        m_editor.saver().pool(), this,
        [study = m_session.study(), change] {
            change(*study);
            return true;
        },
        [this, done, id = m_editor.currentCase().id](bool) {
            m_storing = false;
            if (id == m_editor.currentCase().id)
                done();
            // Listing a large study would hold up the next case.
            QTimer::singleShot(m_opening ? 100 : 0, &m_session, &StudySession::refresh);
        },
        [this](const QString& message) {
            m_storing = false;
            m_session.activity().showError(message);
        });
}

void ReadingFlow::approve(bool goOn)
{
    SeenMasks seen;
    for (const auto& drawing : m_editor.drawings()) {
        if (drawing->hasDraft || drawing->read.structure == tumourStructure)
            seen[drawing->read.structure] = drawing->history.state();
    }
    store(
        [saver = &m_editor.saver(), id = m_editor.currentCase().id, seen,
         round = m_editor.drawing().read.round](Study& study) {
            saver->requireWritten(id);
            approveDrawing(study, id, saver->reader(), &seen, round);
        },
        [this, seen, goOn] {
            if (goOn)
                goOnToNext();
            m_editor.setApproved(seen);
            emit approved();
        });
}

void ReadingFlow::mark(Mark::Kind kind, const QString& note)
{
    store([entry = m_editor.currentCase(), mark = Mark{kind, m_editor.saver().reader(), note}](
              Study& study) { setMark(study, entry, mark); },
          [this] { goOnToNext(); });
}

void ReadingFlow::askForNote()
{
    const Case& entry = m_editor.currentCase();
    const QString& reader = m_editor.saver().reader();
    const auto [dialog, form] = newFormDialog(&m_viewer, tr("Flag case %1").arg(entry.name));
    auto* note = addField(form, tr("Note"), new QLineEdit,
                          tr("Everyone in the study sees it, so name no patient"), "note");
    note->setPlaceholderText(tr("Such as: motion on T2. Name no patient."));
    for (const Mark& flag : m_session.snapshot()->worklist.flagsOn(entry.id)) {
        if (flag.reader != reader)
            continue;
        note->setText(flag.note);
        QPushButton* remove = newButton(tr("Remove the flag"),
                                        tr("Put the case back on your worklist"), "removeFlag");
        remove->setAutoDefault(false);
        form->addRow(QString(), remove);
        connect(remove, &QPushButton::clicked, this, [this, dialog, entry, reader] {
            store([=](Study& study) { clearMark(study, entry, reader, Mark::Kind::Flagged); },
                  [] {});
            dialog->reject();
        });
    }
    addDialogButtons(dialog, form, tr("Flag and next"));
    connect(dialog, &QDialog::accepted, this,
            [this, note] { mark(Mark::Kind::Flagged, note->text()); });
    dialog->open();
}

} // namespace gynseg
