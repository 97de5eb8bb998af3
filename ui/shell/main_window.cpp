#include "ui/shell/main_window.h"

#include "core/base/files.h"
#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/workflows/backups.h"
#include "core/workflows/demo.h"
#include "core/workflows/doctor.h"
#include "core/workflows/result_tables.h"
#include "core/workflows/verify.h"
#include "ui/common/controls.h"
#include "ui/common/preferences.h"
#include "ui/common/tables_view.h"
#include "ui/common/widgets.h"
#include "ui/shell/cases_page.h"
#include "ui/shell/shortcut_sheet.h"
#include "ui/shell/welcome_page.h"
#include "ui/shell/workspace.h"
#include "ui/transfer/import_flow.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenu>
#include <QMenuBar>
#include <QMetaObject>
#include <QMimeData>
#include <QStackedWidget>
#include <QUrl>
#include <QVBoxLayout>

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
    returnFreedImages();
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
    m_studyActions = {addCommand(this, tr("Verify study"),
                                 tr("Check the database, the checksums and the audit chain"),
                                 "verify", {}, [this] { verify(); }),
                      addCommand(this, tr("Back up…"),
                                 tr("Copy the study into a new folder; work can go on"), "backUp",
                                 {}, [this] { askToBackUp(); })};
    for (QAction* action : m_studyActions)
        action->setEnabled(false);
    QAction* restore =
        addCommand(this, tr("Restore…"),
                   tr("Bring a study back from a backup, or from a folder in its snapshots"),
                   "restoreStudy", {}, [this] { askToRestore(); });
    QAction* quit = newAction(this, tr("Quit"), tr("Close the window; training goes on"), "quit",
                              {Qt::CTRL | Qt::Key_Q});
    connect(quit, &QAction::triggered, this, &QWidget::close);
    QMenu* menu = menuBar()->addMenu(tr("&Study"));
    menu->setToolTipsVisible(true);
    menu->addActions(starts);
    addRecentMenu(*menu);
    menu->addSeparator();
    menu->addActions(m_studyActions + QList{restore, quit});
    addLanguageMenu();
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

    auto* welcome = new WelcomePage(starts);
    connect(welcome, &WelcomePage::studyWanted, this, &MainWindow::openStudy);
    m_pages->addWidget(welcome);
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

void MainWindow::addRecentMenu(QMenu& menu)
{
    QMenu* recent = menu.addMenu(tr("Open recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& folder : WelcomePage::recentStudies())
            recent->addAction(QString(folder).replace("&", "&&"), this,
                              [this, folder] { openStudy(folder); });
    });
}

void MainWindow::addLanguageMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Language"));
    auto* group = new QActionGroup(menu);
    for (const auto& [code, name] :
         QList<std::pair<QString, QString>>{{{}, tr("As the system")}} + languages()) {
        QAction* action = group->addAction(menu->addAction(name, this, [this, code] {
            setPreference(languageSetting, code);
            m_activity->showMessage(tr("The language changes when gynseg next starts."));
        }));
        action->setCheckable(true);
        action->setChecked(code == preference(languageSetting).toString());
    }
}

void MainWindow::startWith(const QStringList& paths)
{
    inBackground(
        sharedPool(), this, [paths] { return Study::exists(paths.front()); },
        [this, paths](bool isStudy) {
            if (isStudy)
                return openStudy(paths.front());
            if (m_workspace)
                return startImport(this, m_workspace->session(), {paths});
            askForPaths(this, tr("Make a study for these images in a new folder"),
                        PathKind::NewFolder, [this, paths](const QStringList& folder) {
                            load(
                                tr("New study"), folder.front(),
                                [](const QString& target, const Progress&) {
                                    return Study::openOrCreate(target);
                                },
                                paths);
                        });
        },
        m_activity->errorHandler());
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
    const QString folder = WelcomePage::recentStudies().value(0);
    inBackground(
        sharedPool(), this, [folder] { return !folder.isEmpty() && Study::exists(folder); },
        [this, folder](bool exists) {
            if (exists && !m_workspace)
                openStudy(folder);
        },
        m_activity->errorHandler());
}

void MainWindow::load(const QString& title, const QString& folder, const Opener& opener,
                      const QStringList& toImport)
{
    m_activity->clearMessage();
    m_activity->run(
        this, title,
        [folder, opener, reader = m_reader,
         last = CasesPage::lastCaseIn(folder)](const Progress& progress) {
            const std::shared_ptr<Study> study = opener(folder, progress);
            study->actAs(reader);
            return std::pair(study, StudySnapshot::of(*study, last));
        },
        [this, toImport](const auto& opened) {
            whenSafeToLeave([this, opened, toImport] {
                m_workspace.reset(); // it leaves its preferences for the next
                m_workspace =
                    std::make_unique<Workspace>(opened.first, opened.second, *m_activity, m_pages);
                m_pages->setCurrentIndex(m_pages->addWidget(m_workspace.get()));
                const Shortcuts chosen(*this);
                WelcomePage::noteOpened(opened.first->folder());
                if (!toImport.isEmpty())
                    startImport(this, m_workspace->session(), {toImport});
                for (QAction* action : m_studyActions)
                    action->setEnabled(true);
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

void MainWindow::askToBackUp()
{
    askForPaths(this, tr("Back up into a new folder"), PathKind::NewFolder,
                [this](const QStringList& paths) {
                    m_workspace->flush();
                    m_workspace->session().act(
                        tr("Back up"),
                        [folder = paths.front()](Study& study, const Progress& progress) {
                            return Outcome{tr("Saved %1.").arg(folder),
                                           backUp(*Study::open(study.folder()), folder, progress)};
                        });
                });
}

void MainWindow::askToRestore()
{
    const auto restore = [this](const QString& source, const QString& folder) {
        confirm(this,
                tr("Make %1 what %2 holds? Work that was done since is kept only as a snapshot.")
                    .arg(folder, source),
                tr("Restore"), [=, this] {
                    whenSafeToLeave([=, this] {
                        m_workspace.reset();
                        for (QAction* action : m_studyActions)
                            action->setEnabled(false);
                        load(tr("Restore"), folder,
                             [source](const QString& target, const Progress& progress) {
                                 restoreStudy(target, source, true, progress);
                                 return Study::open(target);
                             });
                    });
                });
    };
    askForPaths(this, tr("Choose the backup or snapshot"), PathKind::Folder,
                [this, restore](const QStringList& source) {
                    if (m_workspace)
                        return restore(source.front(), m_workspace->session().study()->folder());
                    askForPaths(this, tr("Choose the study, or an empty folder"), PathKind::Folder,
                                [=](const QStringList& folder) {
                                    restore(source.front(), folder.front());
                                });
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
    if (const QStringList paths = localPaths(*event->mimeData()); !paths.isEmpty())
        startWith(paths);
}

} // namespace gynseg
