#pragma once

#include "core/study/masks.h"

#include <QObject>
#include <QThreadPool>
#include <QTimer>

namespace gynseg {

/// Commits a reader's gestures off the window's thread, in order. What cannot be written is kept
/// and tried again.
class GestureSaver : public QObject {
    Q_OBJECT

public:
    GestureSaver(std::shared_ptr<Study> study, QString reader);
    ~GestureSaver() override;

    const QString& reader() const { return m_reader; }
    void save(const Read& read, const Gesture& gesture);
    /// Waits for the writes. False if some gesture could not be written.
    bool flush();

    /// Work in this pool runs after every gesture saved so far has been tried, and may call the
    /// two functions below. It holds up later gestures, so it has to be short.
    QThreadPool& pool() { return m_pool; }
    /// The stored drawing of each structure, with the unwritten gestures on top.
    std::vector<Drawing> drawingsOf(const Case& entry);
    /// Throws Error if there are gestures that cannot be written, on this case or with 0 on any.
    void requireWritten(Id caseId);

signals:
    void written();
    /// Again after each failed try, and when a write has not returned within a second.
    void failed(const QString& message);

private:
    struct Unwritten {
        Read read;
        std::vector<Gesture> gestures;
    };

    void writeAll();

    std::shared_ptr<Study> m_study;
    QString m_reader;
    /// By case, structure and round. Only the pool's one thread touches it.
    std::map<std::tuple<Id, QString, int>, Unwritten> m_unwritten;
    int m_untried = 0;
    QTimer m_patience;
    QThreadPool m_pool;
};

} // namespace gynseg
