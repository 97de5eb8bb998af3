#pragma once

#include <QAction>
#include <QList>
#include <QString>
#include <QStringList>
#include <QWidget>

namespace gynseg {

/// What the window shows without a study: the ways to start, and the studies opened last.
class WelcomePage : public QWidget {
    Q_OBJECT
public:
    explicit WelcomePage(const QList<QAction*>& starts);

    /// The newest first.
    static QStringList recentStudies();
    static void noteOpened(const QString& folder);

signals:
    void studyWanted(const QString& folder);
};

} // namespace gynseg
