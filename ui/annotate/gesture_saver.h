#pragma once

#include "core/study/masks.h"

#include <QObject>
#include <QThreadPool>

namespace gynseg {

/// Commits a reader's gestures off the window's thread, in order. What cannot be written is kept
/// and tried again.
class GestureSaver : public QObject {
    Q_OBJECT

public:
    GestureSaver(std::shared_ptr<Study> study, QString reader);
    ~GestureSaver() override;

    const QString& reader() const { return m_reader; }
    void save(const Case& entry, Id startVersion, const Gesture& gesture);
    /// Waits for the writes. False if some gesture could not be written.
    bool flush();

    /// Work in this pool runs after every gesture saved so far has been tried, and may call the
    /// two functions below.
    QThreadPool& pool() { return m_pool; }
    /// The stored drawing with the unwritten gestures on top.
    Drawing drawingOf(const Case& entry);
    /// Throws Error if the case has gestures that cannot be written.
    void requireWritten(const Case& entry);

signals:
    void written();
    /// Again after each failed try.
    void failed(const QString& message);

private:
    struct Unwritten {
        Case entry;
        Id startVersion = 0;
        std::vector<Gesture> gestures;
    };

    void writeAll();

    std::shared_ptr<Study> m_study;
    QString m_reader;
    std::map<Id, Unwritten> m_unwritten; ///< only the pool's one thread touches it
    QThreadPool m_pool;
};

} // namespace gynseg
