#include "ui/shell/shortcuts.h"

#include "ui/common/controls.h"
#include "ui/common/preferences.h"

#include <QAction>
#include <QObject>
#include <QWidget>
#include <algorithm>
#include <array>

namespace gynseg {
namespace {

/// ITK-SNAP's keys where they differ, and new ones for what they push aside.
const std::array<std::pair<const char*, const char*>, 19> itkSnapKeys{{
    {"crosshairTool", "1"},
    {"polygonTool", "3"},
    {"brushTool", "4"},
    {"regionTool", "5"},
    {"rulerTool", "6"},
    {"lassoTool", "8"},
    {"splineTool", "P"},
    {"promptTool", "Shift+P"},
    {"liveWireTool", "W"},
    {"showMasks", "S"},
    {"throughSlices", "G"},
    {"fit", "Ctrl+F"},
    {"find", "Ctrl+Shift+F"},
    {"findInCohort", "Ctrl+Shift+F"},
    {"resetWindows", "Ctrl+J"},
    {"nextSlice", "PgUp; Up"},
    {"previousSlice", "PgDown; Down"},
    {"nextCase", "Ctrl+PgDown"},
    {"previousCase", "Ctrl+PgUp"},
}};

QList<QAction*> actionsOf(const QWidget& window)
{
    QList<QAction*> actions = window.findChildren<QAction*>();
    actions.removeIf([](const QAction* action) {
        return action->objectName().isEmpty() || !action->property("usualKeys").isValid();
    });
    return actions;
}

QString pageOf(const QObject* part)
{
    for (; part; part = part->parent()) {
        if (QString name = part->metaObject()->className(); name.endsWith("Page"))
            return name;
    }
    return {};
}

QList<QKeySequence> keysIn(const QVariant& text)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(text.toString());
    keys.removeAll(QKeySequence());
    return keys;
}

} // namespace

Shortcuts::Shortcuts(QWidget& window) : m_window(window), m_changed(preference("shortcuts").toMap())
{
    apply();
}

void Shortcuts::apply()
{
    for (QAction* action : actionsOf(m_window))
        setKeys(*action,
                keysIn(m_changed.value(action->objectName(), action->property("usualKeys"))));
}

std::vector<Shortcuts::Entry> Shortcuts::entries() const
{
    std::vector<Entry> all;
    for (const QAction* action : actionsOf(m_window)) {
        const auto known = std::ranges::find(all, action->objectName(), &Entry::name);
        if (known == all.end())
            all.push_back({action->objectName(), action->iconText().remove(u'…'),
                           action->shortcuts(), pageOf(action)});
        else if (known->page != pageOf(action))
            known->page.clear();
    }
    return all;
}

QStringList Shortcuts::assign(const QString& name, const QList<QKeySequence>& keys)
{
    QStringList robbed;
    std::vector<Entry> all = entries();
    const auto taker = std::ranges::find(all, name, &Entry::name);
    for (Entry& entry : all) {
        if (entry.name != name && taker != all.end() && entry.meets(*taker) &&
            entry.keys.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            m_changed[entry.name] = QKeySequence::listToString(entry.keys);
            robbed << entry.text;
        }
    }
    m_changed[name] = QKeySequence::listToString(keys);
    apply();
    setPreference("shortcuts", m_changed);
    return robbed;
}

void Shortcuts::use(Preset preset)
{
    m_changed.clear();
    if (preset == Preset::ItkSnap) {
        for (const auto& [name, keys] : itkSnapKeys)
            m_changed[name] = keys;
    }
    apply();
    setPreference("shortcuts", m_changed);
}

} // namespace gynseg
