#pragma once

#include <QAbstractButton>
#include <QAction>
#include <QAnyStringView>
#include <QCoreApplication>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QEvent>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMimeData>
#include <QMouseEvent>
#include <QPointF>
#include <QString>
#include <QTabBar>
#include <QTest>
#include <QUrl>
#include <QWidget>

namespace gynseg::test {

/// Waits for a visible descendant of this type, and of this name if one is given.
template <typename Widget>
Widget& shown(QWidget& parent, const char* name = nullptr)
{
    Widget* found = nullptr;
    const auto look = [&] {
        for (Widget* child : parent.findChildren<Widget*>(QAnyStringView(name))) {
            if (child->isVisible() && !found)
                found = child;
        }
        return found != nullptr;
    };
    if (!QTest::qWaitFor(look, 60'000) || !found) {
        const auto* error = parent.findChild<QLabel*>("errorText");
        throw std::runtime_error(std::string(name ? name : typeid(Widget).name()) +
                                 " did not appear. " + (error ? error->text().toStdString() : ""));
    }
    return *found;
}

inline void click(QWidget& parent, const char* button)
{
    QTest::mouseClick(&shown<QAbstractButton>(parent, button), Qt::LeftButton);
}

/// As its menu item would.
inline void trigger(QWidget& parent, const char* action)
{
    auto* found = parent.findChild<QAction*>(action);
    if (!found)
        throw std::runtime_error(std::string("there is no action ") + action);
    found->trigger();
}

inline void showTab(QWidget& parent, const QString& title)
{
    const auto show = [&] {
        for (QTabBar* bar : parent.findChildren<QTabBar*>()) {
            for (int i = 0; bar->isVisible() && i < bar->count(); ++i) {
                if (bar->tabText(i) == title && bar->isTabEnabled(i)) {
                    bar->setCurrentIndex(i);
                    return true;
                }
            }
        }
        return false;
    };
    if (!QTest::qWaitFor(show, 60'000))
        throw std::runtime_error("there is no tab " + title.toStdString());
}

/// Waits for a message that holds this text, and dismisses it.
inline void awaitMessage(QWidget& window, const QString& part)
{
    const auto said = [&] {
        if (const auto* error = window.findChild<QLabel*>("errorText"))
            throw std::runtime_error(error->text().toStdString());
        const auto* message = window.findChild<QLabel*>("messageText");
        return message && message->text().contains(part);
    };
    if (!QTest::qWaitFor(said, 120'000))
        throw std::runtime_error("no message said " + part.toStdString());
    click(window, "dismiss");
}

/// Shortcuts work only in the active window, and there is no window manager to see to that.
inline void press(QWidget& window, Qt::Key key, Qt::KeyboardModifiers modifiers = {})
{
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window did not become active");
    QTest::keyClick(window.windowHandle(), key, modifiers);
}

inline void drag(QWidget& widget, Qt::MouseButton button, const QPointF& from, const QPointF& to)
{
    const auto send = [&](QEvent::Type type, const QPointF& at, Qt::MouseButton cause,
                          Qt::MouseButtons held) {
        QMouseEvent event(type, at, widget.mapToGlobal(at), cause, held, {});
        QCoreApplication::sendEvent(&widget, &event);
    };
    send(QEvent::MouseButtonPress, from, button, button);
    send(QEvent::MouseMove, to, Qt::NoButton, button);
    send(QEvent::MouseButtonRelease, to, button, {});
}

inline void drop(QWidget& window, const QString& path)
{
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QDropEvent event(window.rect().center(), Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &event);
}

/// Types a path into the file dialog that is open, and accepts it.
inline void choosePath(QWidget& window, const QString& path)
{
    QDialog& chooser = shown<QFileDialog>(window);
    shown<QLineEdit>(chooser, "fileNameEdit").setText(path);
    chooser.accept();
}

} // namespace gynseg::test
