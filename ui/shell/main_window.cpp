#include "ui/shell/main_window.h"

#include "core/base/files.h"
#include "core/workflows/demo.h"
#include "core/workflows/verify.h"
#include "ui/common/controls.h"
#include "ui/common/preferences.h"
#include "ui/common/widgets.h"
#include "ui/shell/shortcut_sheet.h"
#include "ui/shell/workspace.h"
#include "ui/transfer/import_flow.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QStackedWidget>
#ifdef __GLIBC__
#include "core/workflows/doctor.h"
#include "core/workflows/result_tables.h"
#include "ui/common/tables_view.h"

#include <malloc.h>

#include <QMenu>
#include <QMetaObject>
#include <QUrl>
#include <QVBoxLayout>
#endif

namespace gynseg {
namespace {

std::shared_ptr<Study> openExisting(const QString& folder, const Progress& /*progress*/)
{
    return Study::open(folder);
}

QStringList localPaths(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    return paths;
}

} // namespace

MainWindow::MainWindow(QString reader)
    : m_reader(std::move(reader)), m_pages(new QStackedWidget), m_activity(new ActivityBar)
{
#ifdef __GLIBC__
    // Left to itself, glibc raises this until whole images come from heaps that never shrink.
    mallopt(M_MMAP_THRESHOLD, 5 << 20);
    mallopt(M_TRIM_THRESHOLD, 32 << 20);
#endif
    const QList<QAction*> starts{
        newStudyAction(
            tr("New study…"), tr("Start an empty study in a new folder"), "newStudy",
            QKeySequence::New, false,
            [](const QString& folder, const Progress&) { return Study::openOrCreate(folder); }),
        newStudyAction(tr("Open study…"), tr("Open a study's folder"), "openStudy",
                       QKeySequence::Open, true, openExisting),
        newStudyAction(tr("Make a demo study…"),
                       tr("Generate synthetic cases and train on them, in about two minutes"),
                       "makeDemo", Qt::CTRL | Qt::Key_D, false,
                       [](const QString& folder, const Progress& progress) {
                           return makeDemo(folder, {}, progress);
                       })};
    m_verify = newAction(this, tr("Verify study"),
                         tr("Check the database, the checksums and the audit chain"), "verify");
    m_verify->setEnabled(false);
    connect(m_verify, &QAction::triggered, this, &MainWindow::verify);
    QAction* quit = newAction(this, tr("Quit"), tr("Close the window; training goes on"), "quit",
                              {Qt::CTRL | Qt::Key_Q});
    connect(quit, &QAction::triggered, this, &QWidget::close);
    QMenu* menu = menuBar()->addMenu(tr("&Study"));
    menu->setToolTipsVisible(true);
    menu->addActions(starts);
    menu->addSeparator();
    menu->addActions({m_verify, quit});
    QMenu* help = menuBar()->addMenu(tr("&Help"));
    help->addAction(addCommand(
        this, tr("This machine…"), tr("Which device will train, and why"), "doctor", {}, [this] {
            m_activity->run(
                this, tr("This machine"),
                [folder = m_workspace ? m_workspace->session().study()->folder() : QString()](
                    const Progress&) { return examineMachine(folder); },
                [this](const ResultTables& results) {
                    showTables(this, tr("This machine"), results);
                });
        }));
    help->addAction(addCommand(this, tr("Keys…"), tr("List and change the shortcuts"), "keys",
                               {Qt::Key_Question}, [this] { (new ShortcutSheet(*this))->open(); }));

    m_pages->addWidget(newWelcomePage(starts));
    auto* centre = new QWidget;
    auto* layout = new QVBoxLayout(centre);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_pages, 1);
    layout->addWidget(m_activity);
    setCentralWidget(centre);
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    setWindowTitle("gynseg");
    const Shortcuts chosen(*this);
}

MainWindow::~MainWindow() = default;

QWidget* MainWindow::newWelcomePage(const QList<QAction*>& actions)
{
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setSpacing(12);
    layout->addStretch(2);
    layout->addWidget(newLabel("gynseg", "title"), 0, Qt::AlignHCenter);
    layout->addWidget(newLabel(tr("Tumour segmentation studies, from scanner files to scores")), 0,
                      Qt::AlignHCenter);
    layout->addSpacing(16);
    for (QAction* action : actions) {
        QPushButton* button = newButton(action->text(), action->toolTip(), "");
        button->setMinimumSize(260, 38);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button, 0, Qt::AlignHCenter);
    }
    layout->addStretch(3);
    layout->addWidget(newLabel(tr("For research only. Not a medical device."), "muted"), 0,
                      Qt::AlignHCenter);
    return page;
}

QAction* MainWindow::newStudyAction(const QString& text, const QString& tip, const char* name,
                                    const QKeySequence& key, bool exists, const Opener& opener)
{
    QAction* action = newAction(this, text, tip, name, {key});
    const QString title = QString(text).remove(u'…');
    connect(action, &QAction::triggered, this, [this, title, exists, opener] {
        askForPaths(this, title, exists ? PathKind::Folder : PathKind::NewFolder,
                    [this, title, opener](const QStringList& paths) {
                        load(title, paths.front(), opener);
                    });
    });
    return action;
}

void MainWindow::openStudy(const QString& folder)
{
    load(tr("Open study"), folder, openExisting);
}

void MainWindow::reopenLastStudy()
{
    const QString folder = preference("lastStudy").toString();
    inBackground(
        sharedPool(), this, [folder] { return !folder.isEmpty() && Study::exists(folder); },
        [this, folder](bool exists) {
            if (exists && !m_workspace)
                openStudy(folder);
        },
        m_activity->errorHandler());
}

void MainWindow::load(const QString& title, const QString& folder, const Opener& opener)
{
    m_activity->clearMessage();
    m_activity->run(
        this, title,
        [folder, opener, reader = m_reader](const Progress& progress) {
            const std::shared_ptr<Study> study = opener(folder, progress);
            study->actAs(reader);
            return std::pair(study, StudySnapshot::of(*study));
        },
        [this](const auto& opened) {
            whenSafeToLeave([this, opened] {
                m_workspace.reset(); // it leaves its preferences for the next
                m_workspace = std::make_unique<Workspace>(opened.first, opened.second, *m_activity);
                m_pages->setCurrentIndex(m_pages->addWidget(m_workspace.get()));
                const Shortcuts chosen(*this);
                setPreference("lastStudy", opened.first->folder());
                m_verify->setEnabled(true);
                setWindowTitle(fileNameOf(opened.first->folder()) + " – gynseg");
            });
        });
}

void MainWindow::verify()
{
    m_workspace->session().run(tr("Verify study"), &verifyStudy, [this](const QStringList& faults) {
        m_activity->showMessage(faults.isEmpty()
                                    ? tr("The study is sound.")
                                    : tr("The study has faults. Restore it from a backup."),
                                faults);
    });
}

void MainWindow::whenSafeToLeave(const std::function<void()>& leave)
{
    if (!m_workspace || m_workspace->flush())
        leave();
    else
        confirm(this,
                tr("Some strokes could not be saved. If you leave this study now, they are lost."),
                tr("Lose them"), leave);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    event->setAccepted(!m_workspace || m_workspace->flush());
    if (!event->isAccepted()) {
        whenSafeToLeave([this] {
            m_workspace.reset();
            QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
        });
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).isEmpty())
        event->accept();
    event->setDropAction(Qt::CopyAction);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction); // a move would let the source delete the files
    event->accept();
    const QStringList paths = localPaths(*event->mimeData());
    if (m_workspace)
        startImport(this, m_workspace->session(), {paths});
    else
        openStudy(paths.value(0));
}

} // namespace gynseg
