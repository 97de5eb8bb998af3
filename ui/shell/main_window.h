#pragma once

#include "ui/common/study_session.h"

#include <QAction>
#include <QCloseEvent>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QKeySequence>
#include <QMainWindow>
#include <QMenu>

class QStackedWidget;

namespace gynseg {

class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Without a reader's name, it is that of the packet or of the system account.
    explicit MainWindow(QString reader = {});
    ~MainWindow() override;

    void openStudy(const QString& folder);
    /// If it is still there.
    void reopenLastStudy();

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    using Opener = std::function<std::shared_ptr<Study>(const QString&, const Progress&)>;

    void addRecentMenu(QMenu& menu);
    void addLanguageMenu();
    void startWith(const QStringList& paths);
    QAction* newStudyAction(const QString& text, const QString& tip, const char* name,
                            const QKeySequence& key, bool exists, const Opener& opener);
    void load(const QString& title, const QString& folder, const Opener& opener,
              const QStringList& toImport = {});
    void verify();
    void askToBackUp();
    void askToRestore();
    /// Calls `leave` once the open study can be left without losing a stroke, or the user accepts
    /// it.
    void whenSafeToLeave(const std::function<void()>& leave);

    QString m_reader;
    QStackedWidget* m_pages;
    ActivityBar* m_activity;
    QList<QAction*> m_studyActions; ///< they need an open study
    std::unique_ptr<Workspace> m_workspace;
};

} // namespace gynseg
