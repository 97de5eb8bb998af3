#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>
#include <QStringList>
#include <QVariantMap>
#include <vector>

class QWidget;

namespace gynseg {

/// The keys of every action in a window, by the action's name.
class Shortcuts {
public:
    enum class Preset { Slicer, ItkSnap };
    struct Entry {
        QString name;
        QString text;
        QList<QKeySequence> keys;
        QString page; ///< on which alone its keys act; empty for every page

        bool meets(const Entry& other) const
        {
            return page.isEmpty() || other.page.isEmpty() || page == other.page;
        }
    };

    /// Gives the window's actions the keys that this user chose.
    explicit Shortcuts(QWidget& window);

    /// Each name once.
    std::vector<Entry> entries() const;
    /// Takes the keys from whatever had them, and returns the texts of those actions.
    QStringList assign(const QString& name, const QList<QKeySequence>& keys);
    void use(Preset preset);

private:
    void apply();

    QWidget& m_window;
    QVariantMap m_changed; ///< where the keys are not the usual ones
};

} // namespace gynseg
