#pragma once

#include "tests/support/cases.h"
#include "tests/support/driving.h"
#include "tests/support/fixtures.h"
#include "ui/annotate/annotation_view.h"
#include "ui/shell/main_window.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QEvent>
#include <QMouseEvent>
#include <QWheelEvent>

namespace gynseg::test {

/// The real window on a study, worked with the mouse and the keys as a reader would.
class Desk {
public:
    explicit Desk(const QString& folder, const QSize& size = {1366, 768},
                  const QString& reader = {})
        : study(Study::open(folder)), window(reader)
    {
        study->actAs(reader);
        window.resize(size);
        window.show();
        window.openStudy(folder);
        viewer = &shown<Viewer>(window);
        QCoreApplication::processEvents();
    }

    MaskEditor& editor() { return shown<AnnotationView>(window).editor(); }
    SliceView& view(int index = 0) const { return viewer->view(index); }
    QString openCase() const { return viewer->currentCase().name; }
    QString caption() const { return viewer->caption().text(); }
    int slice() const { return viewer->state().acquired().slice; }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { press(window, key, modifiers); }
    void set(const char* box, double value)
    {
        viewer->findChild<QDoubleSpinBox*>(box)->setValue(value);
    }
    void pick(QComboBox& box, const QString& text)
    {
        box.setCurrentIndex(box.findText(text, Qt::MatchStartsWith));
        emit box.activated(box.currentIndex());
    }

    /// Points are continuous indices of the view's slice.
    void send(int index, QEvent::Type type, const QPointF& point, Qt::MouseButtons held,
              Qt::KeyboardModifiers modifiers = {}) const
    {
        const QPointF at = view(index).gridToWidget().map(point);
        QMouseEvent event(type, at, view(index).mapToGlobal(at),
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held,
                          modifiers);
        QCoreApplication::sendEvent(&view(index), &event);
    }
    void hover(const QPointF& point, int index = 0, Qt::KeyboardModifiers modifiers = {}) const
    {
        send(index, QEvent::MouseMove, point, {}, modifiers);
    }
    /// With one point, it is a click.
    void dragThrough(const QList<QPointF>& points, int index = 0,
                     Qt::KeyboardModifiers modifiers = {}) const
    {
        hover(points.front(), index);
        send(index, QEvent::MouseButtonPress, points.front(), Qt::LeftButton, modifiers);
        for (const QPointF& point : points.mid(1))
            send(index, QEvent::MouseMove, point, Qt::LeftButton, modifiers);
        send(index, QEvent::MouseButtonRelease, points.back(), {}, modifiers);
    }
    void clickEach(const QList<QPointF>& points, int index = 0) const
    {
        for (const QPointF& point : points)
            dragThrough({point}, index);
    }
    /// With the wheel, in a view.
    void goToSlice(int slice, int index = 0) const
    {
        const QPointF at = view(index).rect().center();
        QWheelEvent event(at, view(index).mapToGlobal(at), {},
                          {0, 120 * (slice - view(index).plane()->slice)}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(&view(index), &event);
    }

    /// The reader's drawing of the open case as another process finds it, once the work is done.
    Drawing drawing(const QString& structure = tumourStructure)
    {
        if (!QTest::qWaitFor([&] { return !editor().isBusy(); }) || !editor().saver().flush())
            throw std::runtime_error("the drawing was not saved");
        return loadDrawing(*study, viewer->currentCase(), study->reader(), structure);
    }
    Mask mask(const QString& structure = tumourStructure)
    {
        return drawing(structure).history.mask();
    }

    std::shared_ptr<Study> study;
    MainWindow window;
    Viewer* viewer = nullptr;
};

} // namespace gynseg::test
